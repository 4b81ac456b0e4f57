"""Every way to read a row among the dice, with the odds that someone laid it so.

`find_rows` must choose by sight alone, and allows no gaps. This is for a caller that knows more,
such as a word's length. Odds are against the dice having fallen there, and lengths are in dice.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from spuddle_vision.lines import Layout
from spuddle_vision.reading import Reading
from spuddle_vision.views import Floats

REACH = 3.0
BESIDE, ACROSS_A_GAP = (1.0, 1.45), (1.95, 2.8)
"""A step from one die to the next usually falls in one of these two ranges."""
SLIP = 0.08
"""A step is e times rarer for each such length that it lies outside its range."""
ASIDE, TURNED = 0.13, 0.1
"""A laid die is usually this far from its line, and this many radians from square to it."""
CROWD = 0.8
"""Spare dice that are pushed together cover this share of the table."""
GAPS = 0.1
NEAR, ELBOW_ROOM, CROWDED, IN_LINE = 1.3, 1.8, 0.02, 0.05
"""A spare die multiplies a row's odds by CROWDED if it is near, and by IN_LINE if it is in line."""
PRIOR_ODDS = 6.0
FAINTEST = 0.01


@dataclass(frozen=True)
class PossibleRow:
    dice: tuple[int | None, ...]
    """Indexes into the reading's dice, in reading order. None is a gap for a joker."""
    odds: float
    clear: bool
    """Nothing that could not be read lies by it."""


def possible_rows(reading: Reading, aspect: float) -> list[PossibleRow]:
    """The likeliest row comes first. `aspect` is the picture's height over its width."""
    if len(reading.dice) < 2:
        return []
    layout = Layout(reading.dice, aspect)
    places = [
        complex(doubt.x, doubt.y * aspect)
        for doubt in reading.doubts
        if doubt.x is not None and doubt.y is not None
    ]
    unread = np.array([at for at in places if np.abs(layout.places - at).min() > 1e-6])
    rows = (row for line in _lines(layout) for row in _readings(layout, list(line), unread))
    return sorted((row for row in rows if row.odds > FAINTEST), key=lambda row: -row.odds)


def _lines(layout: Layout) -> set[tuple[int, ...]]:
    """Parts of lines count too, because a spare die may lie at an end, or beyond a gap."""
    found = set()
    for line in (*layout.lines(REACH), *layout.lines(ACROSS_A_GAP[0])):
        wide = np.flatnonzero(layout.apart[line[:-1], line[1:]] > BESIDE[1]) + 1
        for start, end in combinations(sorted({0, 1, *wide, len(line) - 1, len(line)}), 2):
            if len(part := tuple(line[start:end])) > 1:
                found.add(min(part, part[::-1]))
    return found


def _readings(layout: Layout, line: list[int], unread: Floats) -> Iterator[PossibleRow]:
    """Read the line both ways, with and without each gap that might be only untidiness."""
    odds = PRIOR_ODDS * _neatness(layout, line) * _isolation(layout, line)
    ways = layout.ways(line, layout.heading(line))
    steps = [_steps(step) for step in layout.apart[line[:-1], line[1:]]]
    clear = not any(
        (np.abs(layout.seen_by(die, unread - layout.places[die])) < ELBOW_ROOM).any()
        for die in line
    )
    for spacing in product(*steps):
        dice: list[int | None] = [line[0]]
        for die, (gap, _) in zip(line[1:], spacing, strict=True):
            dice += [None, die] if gap else [die]
        spaced = odds * float(np.prod([chance for _, chance in spacing]))
        yield PossibleRow(tuple(dice), spaced * float(ways[0] + ways[3]), clear)
        yield PossibleRow(tuple(dice[::-1]), spaced * float(ways[1] + ways[2]), clear)


def _steps(step: float) -> list[tuple[bool, float]]:
    """Weigh the step as a gap and as no gap, and leave out a choice that is far less likely."""

    def density(least: float, most: float) -> float:
        return float(np.exp(-max(least - step - SLIP, step - most, 0) / SLIP) / (most - least))

    both = [(False, density(*BESIDE)), (True, GAPS * density(*ACROSS_A_GAP))]
    return [each for each in both if each[1] > 0.002 * max(both[0][1], both[1][1])]


def _neatness(layout: Layout, line: list[int]) -> float:
    """How straight the line is, and how squarely its dice lie."""
    heading, places = layout.heading(line), layout.places[line]
    ahead = layout.seen_by(line[0], heading)
    aside = (layout.seen_by(line[0], places - places.mean()) * abs(ahead) / ahead).imag
    # Any two dice lie in a line, so the second may be anywhere round the first.
    straight = np.prod(_bell(aside, ASIDE)) / _bell(np.zeros(1), ASIDE)[0] ** 2 / (2 * np.pi)
    square = np.prod(_bell(layout.skews(line), TURNED) * np.pi / 2)
    return float(straight * square / CROWD ** (len(line) - 1))


def _bell(values: Floats, spread: float) -> Floats:
    """A density with long tails, since hands are careless: Student's t with four degrees."""
    density: Floats = 0.375 / spread * (1 + (values / spread) ** 2 / 4) ** -2.5
    return density


def _isolation(layout: Layout, line: list[int]) -> float:
    others = np.delete(np.arange(len(layout.places)), line)
    nearest = layout.apart[line][:, others].min(axis=0)
    nudging = np.interp(nearest, (NEAR, ELBOW_ROOM), (1, 0)).sum()
    ends = np.append(*(layout.beyond(way, layout.places[others]) for way in (line, line[::-1])))
    in_line = (ends.real > 0.5) & (np.abs(ends.imag) < 0.5)
    # One that would make the row a letter longer counts twice.
    lengthening = (in_line & (ends.real < BESIDE[1] + 2 * SLIP)).sum()
    return float(
        CROWDED ** (nudging + lengthening) * IN_LINE ** (in_line & (ends.real < REACH)).sum()
    )
