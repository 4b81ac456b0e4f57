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
    return dice_for(word, faces).count(None)


def letters_lacking(word: str, faces: Iterable[str]) -> Counter[str]:
    """The letters of the word that only a wild face or a joker could give."""
    dice = dice_for(word, (face for face in faces if read_face(face) != WILD))
    return Counter(c for c, die in zip(word.strip().upper(), dice, strict=True) if die is None)


def dice_for(word: str, faces: Iterable[str]) -> list[int | None]:
    """For each letter, the place of the die that gives it, or None if it needs a joker."""
    word = word.strip().upper()
    unused: list[str | None] = list(map(read_face, faces))

    def take(face: str) -> int | None:
        if face not in unused:
            return None
        place = unused.index(face)
        unused[place] = None
        return place

    dice: list[int | None] = []
    while (at := len(dice)) < len(word):
        # A QU die spells nothing else, so using it is never worse than leaving it.
        if word.startswith(QU, at) and QU in unused:
            dice += [take(QU)] * len(QU)
        else:
            dice.append(take(word[at] if word[at] in unused else WILD))
    return dice
