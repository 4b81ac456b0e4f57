"""Makes the shipped models from rendered scenes. Not installed; see README.md here."""
