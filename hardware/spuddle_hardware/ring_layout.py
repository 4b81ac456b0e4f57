"""Where each LED of the rings is, and the order in which they are chained."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.ring_chain import ChainOrder, Direction, check_ring_counts
from spuddle_hardware.wiring import RING_COUNTS


@dataclass(frozen=True)
class RingLayout:
    """A set of concentric rings, as seen from above.

    A frame lists the outermost ring first, and each ring clockwise from 12 o'clock, however
    the set is chained and mounted. `ring` and `turn` follow the frame.
    """

    counts: tuple[int, ...] = RING_COUNTS  # They count the LEDs in each ring, outermost first.
    order: ChainOrder = "outside-in"
    start_degrees: float = 0.0  # The chain enters each ring here, clockwise from 12 o'clock.
    direction: Direction = "clockwise"  # The chain runs this way round each ring.

    def __post_init__(self) -> None:
        check_ring_counts(self.counts)

    @property
    def size(self) -> int:
        return sum(self.counts)

    @cached_property
    def ring(self) -> NDArray[np.intp]:
        """Each LED's ring; 0 is the outermost."""
        return np.repeat(np.arange(len(self.counts), dtype=np.intp), self.counts)

    @cached_property
    def turn(self) -> NDArray[np.float64]:
        """Each LED's position in turns clockwise from 12 o'clock, from 0 up to 1."""
        turns = [(np.arange(count) + self._entry(count) % 1) / count for count in self.counts]
        return np.concatenate(turns)

    @cached_property
    def chain(self) -> NDArray[np.intp]:
        """For each LED along the wire, its index in a frame."""
        step = 1 if self.direction == "clockwise" else -1
        rings = []
        for ring, count in enumerate(self.counts):
            places = (int(self._entry(count)) + step * np.arange(count, dtype=np.intp)) % count
            rings.append(sum(self.counts[:ring]) + places)
        return np.concatenate(rings if self.order == "outside-in" else rings[::-1])

    def _entry(self, count: int) -> float:
        """Where the chain enters a ring, counted in LEDs from 12 o'clock."""
        return round(self.start_degrees % 360 * count / 360, 6)
