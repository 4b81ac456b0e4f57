"""Drivers for the pads, rings, camera and speaker, which know nothing of the game."""
