"""The text of every spoken clip, by the clip's name."""

import re
from string import ascii_uppercase

from spuddle.box.recordings import read_index
from spuddle.box.script import NUMBERS, phrases


def lines() -> dict[str, str]:
    """A phrase keeps the name that it was first recorded under."""
    names = {entry["text"]: name for name, entry in read_index().items()}
    return {
        **{
            names.get(text) or "_".join(re.findall("[a-z]+", text.lower())): text
            for text in phrases()
        },
        **{f"number-{number}": f"{number}." for number in NUMBERS},
        **{f"face-{letter.lower()}": f"{letter}." for letter in ascii_uppercase},
        "face-qu": "Q U.",
        "face-wild": "wild.",
        "face-gap": "joker.",
    }


def longest_reading(text: str) -> float:
    """In seconds. A clip that lasts longer holds more than its text."""
    return 0.55 + sum(0.25 if character.isdigit() else 0.09 for character in text)
