"""Blinks the PIN on the rings as the box says it, since a missing speaker cannot be sensed."""

import numpy as np

from spuddle.appliance.console import Console
from spuddle.box.canvas import INKS
from spuddle.room.notices import News
from spuddle.rounds.seats import COLOURS
from spuddle.rounds.stages import Stage
from spuddle_hardware.rings import Frame

BEAT = 0.35
_GAP = 4  # dark beats before each figure


class PinLights:
    """The whole board blinks, so it can be read before the rings are set up."""

    def __init__(self, console: Console, pin: str) -> None:
        self._console = console
        self._beats = [
            INKS[COLOURS[place % len(COLOURS)]] * lit
            for place, figure in enumerate(filter(str.isdecimal, pin))
            for lit in [0] * _GAP + [1, 0] * (int(figure) or 10)
        ]
        self._asked_at, self._seats = float("-inf"), console.room.seats
        self._showing = False

    def __call__(self, now: float) -> Frame | None:
        room = self._console.room
        for notice in room.notices:
            if notice.news == News.ADDRESS and notice.at > self._asked_at:
                self._asked_at, self._seats, self._showing = notice.at, room.seats, True
        if not self._showing:
            return None
        beat = int((now - self._asked_at) / BEAT)
        if beat >= len(self._beats) or room.stage != Stage.JOIN or room.seats != self._seats:
            self._showing = False
            return None
        size = self._console.devices.rings.layout.size
        return np.tile(self._beats[beat] * 128, (size, 1)).astype(np.uint8)
