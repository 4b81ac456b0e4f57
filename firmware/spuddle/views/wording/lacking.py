"""Which letters a refused word lacked, as the end of a sentence."""

from collections.abc import Sequence

from spuddle.grammar import counted, listed
from spuddle.rules.dice import QU, WILD, letters_lacking

NO_JOKER = "there is no joker left for it"  # A pad shows no letters, only that it needs one.


def lacking(word: str, faces: Sequence[str], jokers: int) -> str:
    """Gives, for example, "there is no Z and no second E, with only 1 joker to help"."""
    short = letters_lacking(word, faces)
    letters = [_too_few(c, word.upper().count(c) - short[c], faces) for c in short]
    spares = {"joker": jokers, "wild die": faces.count(WILD)}
    spare = [counted(n, noun).replace("dies", "dice") for noun, n in spares.items() if n]
    help_ = f", with only {listed(spare)} to help" if spare else ""
    return f"there is {listed(letters)}{help_}"


def _too_few(letter: str, there: int, faces: Sequence[str]) -> str:
    if QU in faces and letter in QU:  # The letter is on show, but only as half of a die.
        return f"no spare {letter}"
    which = {0: "no", 1: "no second", 2: "no third"}.get(there, "no further")
    return f"{which} {letter}"
