"""Makes the clips in `spuddle/box/sounds`: see README.md here."""
