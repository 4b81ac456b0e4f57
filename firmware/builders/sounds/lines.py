"""The text of every spoken clip, by the clip's name."""

import re
from string import ascii_uppercase

from spuddle.box.recordings import read_index
from spuddle.box.script import NUMBERS
from spuddle.rounds.seats import Colour
from spuddle.views.wording.notices import ADDRESS, AND, BOT, DOT, NOTICES
from spuddle.views.wording.prompts import PROMPTS
from spuddle.views.wording.script import parts, sentences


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


def phrases() -> list[str]:
    """The text of every recording that the catalogue can call for."""
    scripts = [ADDRESS, *(wording.say for wording in (*PROMPTS.values(), *NOTICES.values()))]
    said = (words for s in scripts for sentence in sentences(s) for words, _ in parts(sentence))
    names = (colour.title() for colour in Colour)
    return list(dict.fromkeys(filter(None, (*map(str.strip, said), *names, AND, BOT, DOT))))


def longest_reading(text: str) -> float:
    """In seconds. A clip that lasts longer holds more than its text."""
    return 0.55 + sum(0.25 if character.isdigit() else 0.09 for character in text)
