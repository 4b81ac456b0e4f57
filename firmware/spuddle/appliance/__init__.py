"""The box as a whole: its devices, camera process, settings, secrets and setup."""
