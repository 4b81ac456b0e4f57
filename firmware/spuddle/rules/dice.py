"""Faces, and whether they spell a word."""

from collections import Counter
from collections.abc import Iterable

from spuddle.rules.game import RuleError

WILD = "?"
QU = "QU"
_FACES = frozenset((*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", QU, WILD))


def read_face(text: str) -> str:
    """A face as the engine spells it: "A" to "Z", "QU", or "?" for a wild or blank one."""
    face = text.strip()
    # Outside ASCII, upper() would turn a dotless i or a long s into a letter.
    if face.isascii() and (face := face.upper() or WILD) in _FACES:
        return face
    raise RuleError(f"unknown face {text!r}; a face is a letter, QU or ?")


def jokers_needed(word: str, faces: Iterable[str]) -> int:
    """The fewest extra letters that the word needs, once the wild faces are used up."""
    faces = list(map(read_face, faces))
    return max(0, letters_lacking(word, faces).total() - faces.count(WILD))


def letters_lacking(word: str, faces: Iterable[str]) -> Counter[str]:
    """The letters of the word that only a wild face or a joker could give."""
    word = word.strip().upper()
    held = Counter(map(read_face, faces))
    # A QU die spells nothing else, so using it is never worse than leaving it.
    letters = Counter(word.replace(QU, "", held.pop(QU, 0)))
    del held[WILD]
    return letters - held
