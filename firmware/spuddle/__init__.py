"""The Spuddle console. Only `spuddle.rules`, `spuddle.testing` and the command are public."""

__version__ = "0.3.0"
