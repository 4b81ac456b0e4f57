"""How a draft would be made from the dice. It asks no word list, so it gives no verdict away."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from spuddle.grammar import counted, listed
from spuddle.rounds.refusals import Refused
from spuddle.rounds.round import typed_word
from spuddle.rules import SPACES
from spuddle.rules.dice import WILD, dice_for
from spuddle.rules.game import Board
from spuddle.views.why_not import lacking
from spuddle.views.wording import labels
from spuddle.views.wording.script import written


class LetterSource(StrEnum):
    DIE = "die"
    WILD = "wild"
    JOKER = "joker"
    MISSING = "missing"


@dataclass(frozen=True)
class DraftSpelling:
    letters: tuple[LetterSource, ...] = ()
    used: tuple[int, ...] = ()  # These are places in the view's `faces`.
    line: str = ""


def draft_spelling(draft: str, faces: Sequence[str], board: Board) -> DraftSpelling:
    """A phone that is not shown the dice gives no `faces`, and so learns nothing about them."""
    try:
        word = typed_word(draft)
    except Refused as refused:
        return DraftSpelling(line=refused.sentence)
    if not word:
        return DraftSpelling()
    letters, used = _sources(word, faces, board.jokers_left) if faces else ((), ())
    missing = LetterSource.MISSING in letters
    if missing:  # No joker is spent on a word that cannot be made.
        letters = tuple(LetterSource.MISSING if s == LetterSource.JOKER else s for s in letters)

    def given_by(source: LetterSource) -> list[str]:
        return [word[n].upper() for n, each in enumerate(letters) if each == source]

    jokers = given_by(LetterSource.JOKER)
    the_only_one = len(jokers) == board.jokers_left == 1
    line = written(
        labels.SPELLING,
        ["missing"] if missing else [_length_case(len(word), board), "spelt"],
        letters=counted(len(word), "letter"),
        length=len(word),
        lacking=missing and lacking(word, faces, board.jokers_left),
        wild=listed(given_by(LetterSource.WILD)),
        jokered=listed(jokers),
        jokers=labels.YOUR_JOKER if the_only_one else counted(len(jokers), "joker"),
    )
    return DraftSpelling(letters, used, line)


def _sources(
    word: str, faces: Sequence[str], jokers: int
) -> tuple[tuple[LetterSource, ...], tuple[int, ...]]:
    letters, dice = [], dice_for(word, faces)
    for die in dice:
        if die is not None:
            letters.append(LetterSource.WILD if faces[die] == WILD else LetterSource.DIE)
        else:
            in_hand = letters.count(LetterSource.JOKER) < jokers
            letters.append(LetterSource.JOKER if in_hand else LetterSource.MISSING)
    return tuple(letters), tuple(sorted({die for die in dice if die is not None}))


def _length_case(length: int, board: Board) -> str:
    if length > SPACES[-1] and not board.player.any_length:
        return "long"
    covered = length in SPACES and length not in board.open_spaces and not board.player.any_length
    return "covered" if covered else "open"
