"""Add the doubts that the reader cannot have, and decide when a new reading is news."""

from collections.abc import Sequence
from dataclasses import replace

from spuddle_vision.live.stack import find_stack
from spuddle_vision.live.vote import faces
from spuddle_vision.photo import Picture
from spuddle_vision.reading import Doubt, DoubtKind, Reading

_MOST_LOST = 2
_TOO_FEW = (DoubtKind.MISSING, DoubtKind.STACKED)
"""A stack explains a missing die, and is the first thing to nudge."""


def doubt_a_stack(reading: Reading, frame: Picture, count: int | None) -> Reading:
    if stack := find_stack(frame, reading.dice, complete=len(reading.dice) == count):
        others = (doubt for doubt in reading.doubts if doubt.kind not in _TOO_FEW)
        return replace(reading, sure=False, doubts=(Doubt(DoubtKind.STACKED, *stack), *others))
    return reading


def doubt_missing_dice(reading: Reading, earlier_counts: Sequence[int]) -> Reading:
    """`earlier_counts` are the numbers of dice in the rolls before this one."""
    match earlier_counts:
        case [*_, usual, again] if usual == again and 0 < usual - len(reading.dice) <= _MOST_LOST:
            if not any(doubt.kind in _TOO_FEW for doubt in reading.doubts):
                doubts = (*reading.doubts, Doubt(DoubtKind.MISSING))
                return replace(reading, sure=False, doubts=doubts)
    return reading


def is_news(roll: Reading, reading: Reading, touched: bool) -> bool:
    """A roll is not taken back because dice are hidden or harder to read than they were."""
    lost = len(roll.dice) - len(reading.dice)
    if roll.sure:
        return reading.sure and touched and lost <= 0 and faces(reading) != faces(roll)
    if reading.sure:
        # One of the doubtful dice may never have been there.
        return lost <= 1 or any(doubt.kind == DoubtKind.EXTRA for doubt in roll.doubts)
    if lost:
        return lost < 0
    cleared = len(roll.doubts) - len(reading.doubts)
    return cleared > 0 or (cleared == 0 and faces(reading) != faces(roll))
