"""Why a word does not count, as the end of a sentence."""

from collections.abc import Sequence

from spuddle.grammar import counted, listed
from spuddle.room.room import Room
from spuddle.rules import Outcome
from spuddle.rules.dice import QU, WILD, letters_lacking
from spuddle.views.wording.labels import NO_JOKER, REJECTED


def why_not(room: Room, seat: str) -> str | None:
    """Why the seat's word was refused, if it has been revealed and was."""
    if not ((round_ := room.revealed) and (move := round_.moves.get(seat))):
        return None
    word = round_.play(seat).word or ""
    if move.outcome == Outcome.NOT_IN_DICE:
        jokers = round_.boards[seat].jokers_left
        return NO_JOKER if seat in round_.pads else lacking(word, round_.roll.faces, jokers)
    if move.outcome != Outcome.NOT_A_WORD:
        return None
    return (None if word in round_.rulings else room.words.why_not(word)) or REJECTED


def lacking(word: str, faces: Sequence[str], jokers: int) -> str:
    """Gives, for example, "there is no Z and no second E, with only 1 joker to help"."""
    short = letters_lacking(word, faces)
    letters = [_too_few(c, word.upper().count(c) - short[c], faces) for c in short]
    spares = ((jokers, "joker", "jokers"), (faces.count(WILD), "wild die", "wild dice"))
    spare = [counted(number, noun, plural) for number, noun, plural in spares if number]
    help_ = f", with only {listed(spare)} to help" if spare else ""
    return f"there is {listed(letters)}{help_}"


def _too_few(letter: str, there: int, faces: Sequence[str]) -> str:
    if QU in faces and letter in QU:  # The letter is on show, but only as half of a die.
        return f"no spare {letter}"
    which = {0: "no", 1: "no second", 2: "no third"}.get(there, "no further")
    return f"{which} {letter}"
