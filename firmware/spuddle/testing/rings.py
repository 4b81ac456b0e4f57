"""Reads the board from the LEDs' frames, as a player reads it by eye."""

from bisect import bisect_right
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spuddle.box.canvas import INKS, WARM, Canvas
from spuddle.rules import SPACES
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import GAMMA, Frame

Look = Literal["pawn", "joker", "blinking"]
_Film = NDArray[np.float64]
"""Moments x LEDs x colours, from 0 to 1."""

_BLINK_SECONDS = 0.9  # long enough to see one whole blink
LOOK_SECONDS = 1.2 + _BLINK_SECONDS
"""At a reveal, new pieces stay lit for a while before they start to blink."""
_INKS = np.array([*INKS.values(), WARM])
_HUES = _INKS / _INKS.max(axis=1, keepdims=True)
_BRIGHT = 0.42  # No empty space is brighter than this.
_FAINT = 0.3  # On a resting box, a piece is at least this bright.
_DIPPED = 0.38  # A blink, or half of a joker, falls below this share of its brightness.
_PIXELS = 600


class Shown(NamedTuple):
    at: float
    frame: Frame
    dimming: float


def read_spaces(layout: RingLayout, shown: list[Shown], now: float) -> dict[str, dict[int, Look]]:
    """How each lit space has just looked, by slice."""
    film, canvas, slices = _latest_film(shown, now), Canvas(layout), {}
    for colour in INKS:
        spaces = {space: _Space(film[:, canvas.spaces[colour, space]]) for space in SPACES}
        dimmest = min(space.brightness for space in spaces.values())
        lit = min(_BRIGHT, max(_FAINT, 2 * dimmest))
        if looks := {n: space.look for n, space in spaces.items() if space.brightness > lit}:
            slices[colour.value] = looks
    return slices


def draw(layout: RingLayout, frame: Frame, path: Path | str) -> None:
    from PIL import Image, ImageDraw  # Few tests want a picture, and it is slow to import.

    picture = Image.new("RGB", (_PIXELS, _PIXELS), "#181818")
    pitch = _PIXELS / 2 / len(layout.counts)
    radii, angles = (len(layout.counts) - 1 - layout.ring) * pitch, 2 * np.pi * layout.turn
    places = _PIXELS / 2 + radii * np.array([np.sin(angles), -np.cos(angles)])
    pen, size = ImageDraw.Draw(picture), 0.36 * pitch
    for (x, y), colour in zip(places.T.tolist(), frame.tolist(), strict=True):
        pen.ellipse((x - size, y - size, x + size, y + size), tuple(colour))
    picture.save(path)


def _latest_film(shown: list[Shown], now: float) -> _Film:
    """Sampled evenly, since a frame is sent only when it changes. An eye adjusts to dimming."""
    moments = np.linspace(now - _BLINK_SECONDS, now, 19)
    samples = (shown[bisect_right(shown, at, key=lambda each: each.at) - 1] for at in moments)
    return np.array([each.frame / 255 / each.dimming ** (1 / GAMMA) for each in samples])


class _Space:
    def __init__(self, film: _Film) -> None:
        colours = film.reshape(-1, 3)
        brightest = colours[colours.max(axis=1).argmax()]
        ink = np.abs(_HUES * brightest.max() - brightest).sum(axis=1).argmin()
        self._warm_white = ink == len(INKS)
        self._leds = film.max(axis=2) / _INKS[ink].max()
        self._levels = self._leds.max(axis=1)
        # A key press makes its whole slice flash, but too briefly to reach this percentile.
        self.brightness = float(np.percentile(self._levels, 70))

    @property
    def look(self) -> Look:
        # At the end of a game, the settled pieces that broke a tie pulse a warm white.
        if self._levels.min() < _DIPPED * self._levels.max() and not self._warm_white:
            return "blinking"
        return "joker" if (self._leds.min(axis=1) < _DIPPED * self._levels).any() else "pawn"
