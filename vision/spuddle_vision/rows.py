"""Find the rows that dice have been laid in, and which way each one reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from spuddle_vision.lines import Layout
from spuddle_vision.reading import Reading
from spuddle_vision.views import Floats

GAP = "_"
BESIDE = (1.55, 1.8)
"""Dice whose middles are nearer than this are side by side: in a tight row, and in a loose one."""
ACROSS_A_GAP = 2.75
CLOSE_CALL = 0.06
"""A step this near to either limit might have been meant the other way."""
CROOKED = np.radians(17)
"""A line whose dice are turned from it by more than this, on average, fell that way."""
PLAIN_ODDS = 300
"""The odds at which a row is taken to read only one way. Two letters may both be upside down."""
SPACE = 1.42
"""Among four dice or more that touch, a step this long is a space between words."""


@dataclass(frozen=True)
class Row:
    """Dice in reading order, as indexes into the reading's. None is a gap for a joker."""

    dice: tuple[int | None, ...]
    word: str
    """The faces joined, with `GAP` for a gap."""
    sure: bool
    """No face, gap or end of the row is in doubt."""
    reversible: bool
    """The letters do not show which way it reads, so the order is a guess."""


def find_rows(reading: Reading, aspect: float, *, jokers: bool = False) -> tuple[Row, ...]:
    """The rows of two dice or more, longest first. `aspect` is the picture's height over its width.

    A gap one die wide ends a row, unless `jokers` may stand in such gaps.
    """
    if len(reading.dice) < 2:
        return ()
    finder = _RowFinder(reading, aspect, jokers)
    return tuple(sorted(map(finder.row, finder.chosen()), key=lambda row: -len(row.dice)))


class _RowFinder:
    def __init__(self, reading: Reading, aspect: float, jokers: bool) -> None:
        self._reading, self._aspect, self._jokers = reading, aspect, jokers
        self._layout = Layout(reading.dice, aspect)

    def chosen(self) -> Iterator[list[int]]:
        """The lines that look meant. Words may cross, but a block's columns are not words."""
        lines = self._layout.lines(ACROSS_A_GAP if self._jokers else BESIDE[1])
        if not self._jokers:
            lines = (part for line in lines for part in self._split(line))
        square = (line for line in lines if self._layout.skews(line).mean() < CROOKED)
        meant = [(self._merit(line), line) for line in square if not self._is_jumble(line)]
        rows: list[set[int]] = []
        for merit, line in sorted(meant, key=lambda one: (self._is_column(one[1]), -one[0])):
            own = set(line).difference(*rows)
            crosses = merit > 0 and all(len(row.intersection(line)) < 2 for row in rows)
            if len(own) == len(line) or (crosses and len(own) > len(line) / 3):
                rows.append(set(line))
                yield line

    def row(self, line: list[int]) -> Row:
        heading = self._layout.heading(line)
        ways = self._layout.ways(line, heading)
        odds = (ways[0] + ways[3]) / (ways[1] + ways[2])
        # Where the letters say little, the photographer is likely to be facing the word.
        rightwards = heading.real + 0.5 * heading.imag > 0
        if odds * (2 if rightwards else 0.5) < 1:
            line = line[::-1]
        steps, beside = self._steps(line)
        places: list[int | None] = [line[0]]
        for die, step in zip(line[1:], steps, strict=True):
            places += [None, die] if step > beside else [die]
        dice = self._reading.dice
        close_call = np.abs(steps[:, None] - (beside, ACROSS_A_GAP)).min() < CLOSE_CALL
        return Row(
            tuple(places),
            "".join(GAP if place is None else dice[place].face for place in places),
            sure=all(dice[die].sure for die in line) and not close_call and self._is_whole(line),
            reversible=bool(1 / PLAIN_ODDS < odds < PLAIN_ODDS),
        )

    def _steps(self, line: list[int]) -> tuple[Floats, float]:
        """The steps from die to die, and the longest that leaves two of them side by side."""
        steps = self._layout.apart[line[:-1], line[1:]]
        usual = np.median(steps[steps < BESIDE[1]]) if (steps < BESIDE[1]).sum() > 1 else 1
        least = BESIDE[0] if self._jokers or len(steps) < 3 else SPACE
        return steps, float(np.clip(1.35 * usual, least, BESIDE[1]))

    def _split(self, line: list[int]) -> list[list[int]]:
        steps, beside = self._steps(line)
        ends = [0, *(np.flatnonzero(steps > beside) + 1), len(line)]
        return [line[start:end] for start, end in pairwise(ends) if end - start > 1]

    def _is_jumble(self, line: list[int]) -> bool:
        """Whether the line is part of a block of dice that face all ways, as in a shaken tray."""
        near = self._layout.apart[line] < BESIDE[0]
        near[:, line] = False
        if near.any(axis=1).mean() <= 0.75:
            return False
        block = [*line, *np.flatnonzero(near.any(axis=0))]
        return bool(self._layout.ways(block, self._layout.heading(line)).sum() < 1.2 ** len(block))

    def _merit(self, line: list[int]) -> float:
        """Log odds that a line was laid and did not fall so: upright, square and without gaps."""
        steps, beside = self._steps(line)
        upright = np.log(self._layout.ways(line, self._layout.heading(line)).sum())
        square = np.maximum(1 - (self._layout.skews(line) / CROOKED) ** 2, -2).sum()
        return float(upright + square + np.where(steps > beside, -1, 1).sum())

    def _is_column(self, line: list[int]) -> bool:
        ways = self._layout.ways(line, self._layout.heading(line))
        return bool(ways[1] + ways[3] > 3 * (ways[0] + ways[2]))

    def _is_whole(self, line: list[int]) -> bool:
        """False if something unread lies by the row, or a die that might be its next."""
        places = []
        for doubt in self._reading.doubts:
            if doubt.x is None or doubt.y is None:
                return False
            places.append(complex(doubt.x, doubt.y * self._aspect))
        others = np.append(np.delete(self._layout.places, line), places)
        reach = (ACROSS_A_GAP if self._jokers else BESIDE[0]) + 3 * CLOSE_CALL
        for way in (line, line[::-1]):
            offsets = self._layout.beyond(way, others)
            if ((offsets.real > 0.5) & (offsets.real < reach) & (abs(offsets.imag) < 0.75)).any():
                return False
        return self._is_clear_between(line, others)

    def _is_clear_between(self, line: list[int], others: Floats) -> bool:
        places = self._layout.places
        return not any(
            (abs(self._layout.seen_by(one, others - (places[one] + places[next_]) / 2)) < 0.8).any()
            for one, next_ in pairwise(line)
        )
