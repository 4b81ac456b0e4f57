"""The names that people give themselves."""

import re
import unicodedata
from functools import lru_cache

from spuddle.rounds.refusals import Refused, Why

MAX_NAME = 60
_MAX_TYPED = 10 * MAX_NAME
_JOINERS = "\u200c\u200d"  # They shape Persian words, and hold some emoji together.
# The flags of England, Scotland and Wales are a black flag, then a code in invisible letters.
_FLAGS = "|".join(
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"gb{nation}\x7f")
    for nation in ("eng", "sct", "wls")
)
_CHARACTER = re.compile(f"{_FLAGS}|.", re.DOTALL)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MARKS_ON_A_LETTER = 3


def clean_name(typed: str) -> str:
    """The name as it is shown, without stray spaces or characters that cannot be seen."""
    too_long = Refused(Why.LONG_NAME, most=MAX_NAME)
    if len(typed) > _MAX_TYPED:
        raise too_long
    kept = []
    marks = 0
    for character in _CHARACTER.findall(unicodedata.normalize("NFC", typed)):
        category = unicodedata.category(character[0])
        marks = marks + 1 if category.startswith("M") else 0
        if character.isspace() or character in _BLANK_LETTERS:
            kept.append(" ")
        elif character in _JOINERS or not _unprintable(character[0]):
            # A tower of accents would spill over the other teams on the screen.
            kept.append(character if marks <= _MARKS_ON_A_LETTER else "")
    name = " ".join("".join(kept).split()).strip(_JOINERS + " ")
    if not name_key(name):
        raise Refused(Why.NO_NAME)
    if len(name) > MAX_NAME:
        raise too_long
    return name


@lru_cache(maxsize=4096)  # The same teams come to every night of the league.
def name_key(name: str) -> str:
    """A key that ignores a name's case, spaces, curly quotes and invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    return "".join(c for c in _CHARACTER.findall(folded) if not _invisible(c[0]))


def _unprintable(character: str) -> bool:
    never_a_character = ord(character) & 0xFFFE == 0xFFFE or "\ufdd0" <= character <= "\ufdef"
    return never_a_character or unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co")


def _invisible(character: str) -> bool:
    if character.isspace() or _unprintable(character) or character == "\u034f":
        return True
    return "VARIATION SELECTOR" in unicodedata.name(character, "")
