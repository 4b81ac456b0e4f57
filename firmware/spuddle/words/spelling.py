"""How the lists spell a word: in the letters a to z, as the dice do."""

import unicodedata
from enum import StrEnum

SHORTEST = 2
LONGEST = 45

# Unicode does not take these apart into a plain letter and a mark.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "\u0131": "i"})
# These Unicode categories hold accents, and the invisible characters that come with pasted text.
_DROPPED = ("Mn", "Cf")


class Spelling(StrEnum):
    """Whether COLOUR scores, or COLOR, or both."""

    UK = "uk"
    US = "us"
    EITHER = "either"


def fold(text: str) -> str:
    """A typed word as the lists hold it: trimmed, in lower case and without accents."""
    if text.isascii():
        return text.strip().lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(part for part in parts if unicodedata.category(part) not in _DROPPED).strip()


def spelling_fault(word: str) -> str | None:
    """Why no list could hold this folded word, or None if one could."""
    if word and not (word.isascii() and word.isalpha()):
        return "not made of the letters A to Z alone"
    if len(word) < SHORTEST:
        return "too short: a word needs two letters"
    if len(word) > LONGEST:
        return f"too long: no word has more than {LONGEST} letters"
    return None
