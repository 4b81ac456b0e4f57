"""The box as a whole: its devices, camera process, settings, power-on, setup and serving."""
