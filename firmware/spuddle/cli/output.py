"""How the commands print."""

import json
import sys

BAD_INPUT = 2


def complain(message: str) -> None:
    """Prints one line on standard error, whatever the message holds."""
    print(f"spuddle: {plain(message)}", file=sys.stderr)


def plain(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)
