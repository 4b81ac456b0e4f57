"""Trace straight lines of dice, measuring in dice so that distance and slant do not matter."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from spuddle_vision.reading import WILD, Die
from spuddle_vision.views import Floats

NEAREST = 0.7
"""Two dice in a line are at least this far apart. Lengths are in dice, from middle to middle."""
OUT_OF_LINE = 0.5
"""The next die may lie this far to one side."""
UPRIGHT = 0.8
"""Players turn this share of a row's dice the right way up."""
_WAYS = np.array([0.46, 0.04, 0.46, 0.04])
"""How often a line reads forwards, backwards as a column, backwards, and forwards as a column."""


class Layout:
    """Where the dice lie. Places and directions are complex numbers, in picture widths."""

    def __init__(self, dice: Sequence[Die], aspect: float) -> None:
        self._dice = dice
        self.places = np.array([complex(die.x, die.y * aspect) for die in dice])
        self._axes = np.array([np.multiply(die.axes, die.size) for die in dice])
        seen = np.abs([self.seen_by(one, self.places - at) for one, at in enumerate(self.places)])
        self.apart: Floats = (seen + seen.T) / 2

    def seen_by(self, die: int, offsets: Floats | complex) -> Floats:
        """Offsets in the picture, as so many dice across and down this die's face."""
        across, down = self._axes[die]
        along_face = (np.conj(offsets) * down).imag + 1j * (np.conj(across) * offsets).imag
        seen: Floats = along_face / (np.conj(across) * down).imag
        return seen

    def heading(self, line: Sequence[int]) -> complex:
        """The direction that best fits a line, from its first die towards its last."""
        return complex(np.dot(np.arange(len(line)) - (len(line) - 1) / 2, self.places[list(line)]))

    def beyond(self, line: Sequence[int], places: Floats) -> Floats:
        """How far these places are past the line's last die (real), and to its side (imaginary)."""
        # Only the last few dice count, since a row laid by hand may bend.
        recent = list(line[-4:])
        heading, middle = self.heading(recent), self.places[recent].mean()
        end = middle + heading * ((self.places[line[-1]] - middle) / heading).real
        ahead = self.seen_by(line[-1], heading)
        offsets: Floats = self.seen_by(line[-1], places - end) * abs(ahead) / ahead
        return offsets

    def lines(self, reach: float) -> Iterator[list[int]]:
        """Every line whose steps are within `reach`. Lines may cross or share dice."""
        joined: set[frozenset[int]] = set()
        pairs = np.argwhere(np.triu((self.apart > NEAREST) & (self.apart < reach)))
        for pair in sorted(pairs.tolist(), key=lambda pair: self.apart[*pair]):
            if frozenset(pair) in joined or self._separated(*pair):
                continue
            line = pair
            # A longer line has a truer heading, so the first end is tried again.
            for _ in range(3):
                line = self._extended(line, reach)[::-1]
            joined.update(map(frozenset, pairwise(line)))
            yield line

    def skews(self, line: list[int]) -> Floats:
        """How far each die is turned from lying square to the line."""
        heading = self.heading(line)
        # A blank face does not show how its die is turned.
        lettered = [die for die in line if self._dice[die].face != WILD]
        bearings = np.array([self._bearing(die, heading) for die in lettered or line])
        skews: Floats = np.abs((bearings + np.pi / 4) % (np.pi / 2) - np.pi / 4)
        return skews

    def ways(self, dice: Sequence[int], heading: complex) -> Floats:
        """For each of `_WAYS`, the odds of these letters' turns against a throw's."""
        ways: Floats = _WAYS.copy()
        for die in dice:
            quarters = round(self._bearing(die, heading) / (np.pi / 2))
            facing = np.roll(self._dice[die].turns, -quarters)
            ways *= 4 * (UPRIGHT * facing + (1 - UPRIGHT) * (1 - facing) / 3)
        return ways

    def _bearing(self, die: int, heading: complex) -> float:
        return float(np.angle(self.seen_by(die, heading)))

    def _separated(self, one: int, other: int) -> bool:
        """Whether a third die lies between two."""
        by_way_of = self.apart[one] + self.apart[other]
        return bool((by_way_of < 1.2 * self.apart[one, other]).sum() > 2)

    def _extended(self, line: list[int], reach: float) -> list[int]:
        while True:
            offsets, steps = self.beyond(line, self.places), self.apart[line[-1]]
            ahead = (offsets.real > NEAREST) & (np.abs(offsets.imag) < OUT_OF_LINE)
            ahead[line] = False
            nearest = int(np.where(ahead, steps, np.inf).argmin())
            if not ahead[nearest] or steps[nearest] >= reach or self._separated(line[-1], nearest):
                return line
            line = [*line, nearest]
