"""The rings as places that the game can name: spaces, the rim and the centre."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spuddle.rounds.seats import COLOURS, Colour
from spuddle.rules import SPACES
from spuddle_hardware.ring_layout import RingLayout

Leds: TypeAlias = NDArray[np.intp]
Ink: TypeAlias = NDArray[np.float32]
"""Red, green and blue from 0 to 1, for one LED or for each of several."""


def ink(red: int, green: int, blue: int) -> Ink:
    return np.array([red / 255, green / 255, blue / 255], np.float32)


# These differ in lightness as well as hue, so that they stay apart for colour-blind players.
INKS = {
    Colour.RED: ink(255, 45, 20),
    Colour.BLUE: ink(20, 90, 255),
    Colour.YELLOW: ink(255, 210, 0),
    Colour.PINK: ink(255, 110, 235),
    Colour.WHITE: ink(255, 255, 255),
    Colour.GREEN: ink(0, 205, 120),
}
WARM = ink(255, 214, 160)
AMBER = ink(255, 150, 0)
GO = ink(40, 255, 90)
FAULT = ink(255, 30, 30)
COOL = ink(90, 190, 255)
WHITE = ink(255, 255, 255)
VIOLET = ink(170, 0, 255)


class Canvas:
    """The LEDs by place. From the outside in, they are the rim, spaces 7 to 2 and the centre."""

    def __init__(self, layout: RingLayout) -> None:
        self.size = layout.size
        self.turn = layout.turn.astype(np.float32)
        self.rim: Leds = np.flatnonzero(layout.ring == 0)
        self.centre: Leds = np.flatnonzero(layout.ring > len(SPACES))
        self.arcs = {colour: _slice_of(layout, 0, colour) for colour in COLOURS}
        self.spaces = {
            (colour, space): _slice_of(layout, SPACES[-1] + 1 - space, colour)
            for colour in COLOURS
            for space in SPACES
        }
        self.slices = {
            colour: np.concatenate([self.spaces[colour, space] for space in SPACES])
            for colour in COLOURS
        }
        self.depth = (layout.ring / layout.ring.max()).astype(np.float32)

    def blank(self) -> Ink:
        return np.zeros((self.size, 3), np.float32)


def _slice_of(layout: RingLayout, ring: int, colour: Colour) -> Leds:
    """The sixth of a ring nearest the slice's centre, clockwise."""
    leds = np.flatnonzero(layout.ring == ring)
    # The small bias breaks a tie the same way for every slice, so no two share an LED.
    offset = (layout.turn[leds] - colour.place / len(COLOURS) + 0.5 + 1e-6) % 1 - 0.5
    nearest = np.argsort(np.abs(offset))[: len(leds) // len(COLOURS)]
    return leds[nearest[np.argsort(offset[nearest])]]
