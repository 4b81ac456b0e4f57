"""What the rings show in place of the game: which parts work at power-on, and the PIN."""

import math

import numpy as np

from spuddle.appliance.console import Console
from spuddle.box.canvas import FAULT, GO, INKS, WARM, Canvas
from spuddle.box.motion import blink, comet
from spuddle.room.notices import News
from spuddle.rounds.seats import COLOURS, Colour
from spuddle.rounds.stages import Stage
from spuddle_hardware.rings import Frame

PARTS = {
    Colour.RED: ("pads",),
    Colour.BLUE: ("camera", "light"),
    Colour.YELLOW: ("speaker",),
    Colour.PINK: ("store", "folder", "pin"),
    Colour.WHITE: ("settings",),
    Colour.GREEN: ("power",),
}
WELL_SECONDS = 2.0
FAULT_SECONDS = 10.0


class BootLights:
    """Each slice is green if its part works, or else blinks red, until anyone starts to play."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._canvas = Canvas(console.devices.rings.layout)
        self._first_prompt = console.runner.audiences.table.prompt
        self._judged_at = math.inf
        self._over = False

    def __call__(self, now: float) -> Frame | None:
        if self._over:
            return None
        console, canvas = self._console, self._canvas
        if console.devices.camera_poller.has_looked:  # The camera is the last to wake.
            self._judged_at = min(self._judged_at, now)
        faults = {name for name, part in console.health().items() if not part.ok}
        age, frame = now - self._judged_at, canvas.blank()
        if age < 0:
            frame[canvas.rim] = WARM * comet(canvas.turn[canvas.rim], now, 1.2, 0.7)
        else:
            for colour, names in PARTS.items():
                ink = FAULT * blink(age, 1.0) if faults.intersection(names) else GO
                frame[canvas.slices[colour]] = 0.6 * ink
        played = console.runner.audiences.table.prompt != self._first_prompt
        self._over = played or age >= (FAULT_SECONDS if faults else WELL_SECONDS)
        return None if self._over else (frame * 255).astype(np.uint8)


BEAT = 0.35
_GAP = 4  # This many dark beats come before each figure.


class PinLights:
    """The whole board blinks the PIN as it is said, since a missing speaker cannot be sensed."""

    def __init__(self, console: Console, pin: str) -> None:
        self._console = console
        self._beats = [
            INKS[COLOURS[place % len(COLOURS)]] * lit
            for place, figure in enumerate(filter(str.isdecimal, pin))
            for lit in [0] * _GAP + [1, 0] * (int(figure) or 10)
        ]
        self._asked_at, self._seats = float("-inf"), console.runner.room.seats
        self._showing = False

    def __call__(self, now: float) -> Frame | None:
        room = self._console.runner.room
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
