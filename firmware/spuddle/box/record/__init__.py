"""Makes the clips in `sounds/`. Only developers run it: see README.md here."""
