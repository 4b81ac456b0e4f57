"""The Spuddle console. Only `spuddle.rules`, `spuddle.testing` and the command are public."""
