"""Make one reading of three frames of the same still dice."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from spuddle_vision.live.thumbnail import apart
from spuddle_vision.photo import Picture
from spuddle_vision.reading import Die, Doubt, DoubtKind, Reading

FRAMES = 3
_GRAINY = 0.03
"""Frames are averaged when their noise is above this share of the picture's highlights."""


def vote(frames: Sequence[Picture], read: Callable[[Picture], Reading]) -> Reading:
    """Read the frames one by one, and stop as soon as two sure readings agree."""
    first, second, third = frames
    if np.array_equal(first, third):
        return read(third)
    if _grainy(first, third):
        # Single frames would outvote the better picture that they make together.
        recent = _blend(second, third, 1 / 2)
        first, second, third = _blend(first, second, 1 / 2), recent, _blend(first, recent, 1 / 3)
    readings = [read(third), read(second)]
    if all(reading.sure for reading in readings) and faces(readings[0]) == faces(readings[1]):
        return readings[0]
    return _tally([*readings, read(first)], aspect=first.shape[0] / first.shape[1])


def faces(reading: Reading) -> list[str]:
    return sorted(die.face for die in reading.dice)


def _tally(readings: Sequence[Reading], aspect: float) -> Reading:
    # The middle count leaves out a die, or a gap, that only one frame had.
    count = sorted(len(reading.dice) for reading in readings)[1]
    lead = min((r for r in readings if len(r.dice) == count), key=lambda r: len(r.doubts))
    dice = tuple(
        _elect([d for reading in readings for d in reading.dice if apart(die, d, aspect) < 0.4])
        for die in lead.dice
    )
    doubts = (
        *(doubt for doubt in lead.doubts if doubt.kind != DoubtKind.FACE),
        *(Doubt(DoubtKind.FACE, die.x, die.y) for die in dice if not die.sure),
    )
    return Reading(dice, sure=bool(dice) and not doubts, doubts=doubts)


def _elect(votes: Sequence[Die]) -> Die:
    """A face is as certain as its second-best frame, and in doubt if a rival was ever sure."""
    winner = max(votes, key=lambda die: sum(v.confidence for v in votes if v.face == die.face))
    support = sorted((v.confidence for v in votes if v.face == winner.face), reverse=True)
    rivals = [die for die in votes if die.face != winner.face]
    contested = len(support) < 2 or any(rival.sure for rival in rivals)
    return replace(
        winner,
        confidence=sum(support[:2]) / FRAMES if contested else support[1],
        alternatives=tuple(dict.fromkeys([*(die.face for die in rivals), *winner.alternatives])),
    )


def _grainy(one: Picture, other: Picture) -> bool:
    sample, again = one[::8, ::8].astype(np.float32), other[::8, ::8]
    noise = float(np.abs(sample - again).mean())
    return noise > _GRAINY * float(np.percentile(sample, 99))


def _blend(one: Picture, other: Picture, share: float) -> Picture:
    return np.asarray(cv2.addWeighted(one, share, other, 1 - share, 0), np.uint8)
