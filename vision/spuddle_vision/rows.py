"""Find the rows that dice have been laid in, and which way each one reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from spuddle_vision.lines import Layout
from spuddle_vision.reading import Reading

BESIDE = (1.55, 1.8)
"""Dice are side by side within the first distance in a tight row, and the second in a loose one."""
CROOKED = np.radians(17)
"""A line whose dice are turned from it by more than this, on average, fell that way."""
SPACE = 1.42
"""Among four dice or more that touch, a step this long is a space between words."""


@dataclass(frozen=True)
class DiceRow:
    dice: tuple[int, ...]
    """These are indexes into the reading's dice, in reading order."""
    word: str


def find_rows(reading: Reading, aspect: float) -> tuple[DiceRow, ...]:
    """The rows of two dice or more, longest first. `aspect` is the picture's height over its width.

    A gap one die wide ends a row.
    """
    if len(reading.dice) < 2:
        return ()
    layout = Layout(reading.dice, aspect)
    lines = sorted((_forwards(layout, line) for line in _chosen(layout)), key=len, reverse=True)
    return tuple(DiceRow(line, "".join(reading.dice[die].face for die in line)) for line in lines)


def _chosen(layout: Layout) -> Iterator[list[int]]:
    """The lines that look meant. Words may cross, but a block's columns are not words."""
    lines = (part for line in layout.lines(BESIDE[1]) for part in _split(layout, line))
    square = (line for line in lines if layout.skews(line).mean() < CROOKED)
    meant = [(_laid_odds(layout, line), line) for line in square if not _is_jumble(layout, line)]
    rows: list[set[int]] = []
    for odds, line in sorted(meant, key=lambda one: (_is_column(layout, one[1]), -one[0])):
        own = set(line).difference(*rows)
        crosses = odds > 0 and all(len(row.intersection(line)) < 2 for row in rows)
        if len(own) == len(line) or (crosses and len(own) > len(line) / 3):
            rows.append(set(line))
            yield line


def _forwards(layout: Layout, line: list[int]) -> tuple[int, ...]:
    heading = layout.heading(line)
    ways = layout.ways(line, heading)
    odds = (ways[0] + ways[3]) / (ways[1] + ways[2])
    # Where the letters say little, the photographer is likely to be facing the word.
    odds *= 2 if heading.real + 0.5 * heading.imag > 0 else 0.5
    return tuple(line if odds >= 1 else line[::-1])


def _split(layout: Layout, line: list[int]) -> list[list[int]]:
    """Cut a line wherever a step is too long for two dice to be side by side."""
    steps = layout.apart[line[:-1], line[1:]]
    usual = np.median(steps) if len(steps) > 1 else 1
    beside = np.clip(1.35 * usual, BESIDE[0] if len(steps) < 3 else SPACE, BESIDE[1])
    ends = [0, *(np.flatnonzero(steps > beside) + 1), len(line)]
    return [line[start:end] for start, end in pairwise(ends) if end - start > 1]


def _is_jumble(layout: Layout, line: list[int]) -> bool:
    """Whether the line is part of a block of dice that face all ways, as in a shaken tray."""
    near = layout.apart[line] < BESIDE[0]
    near[:, line] = False
    if near.any(axis=1).mean() <= 0.75:
        return False
    block = [*line, *np.flatnonzero(near.any(axis=0))]
    return bool(layout.ways(block, layout.heading(line)).sum() < 1.2 ** len(block))


def _laid_odds(layout: Layout, line: list[int]) -> float:
    """These are log odds. A line that was laid is long, upright and square."""
    upright = np.log(layout.ways(line, layout.heading(line)).sum())
    square = np.maximum(1 - (layout.skews(line) / CROOKED) ** 2, -2).sum()
    return float(upright + square + len(line) - 1)


def _is_column(layout: Layout, line: list[int]) -> bool:
    ways = layout.ways(line, layout.heading(line))
    return bool(ways[1] + ways[3] > 3 * (ways[0] + ways[2]))
