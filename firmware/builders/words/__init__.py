"""Makes the word lists and meanings in `spuddle/words/data`: see README.md here."""
