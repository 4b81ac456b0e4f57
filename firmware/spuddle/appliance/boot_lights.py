"""At power-on each slice of the rings stands for one part: green if it works, or blinking red."""

import math

import numpy as np

from spuddle.appliance.console import Console
from spuddle.appliance.health import health
from spuddle.box.canvas import FAULT, GO, WARM, Canvas
from spuddle.box.motion import blink, comet
from spuddle.rounds.seats import Colour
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
    """They give way to the game as soon as anyone starts to play."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._canvas = Canvas(console.devices.rings.layout)
        self._first_prompt = console.audiences.table.prompt
        self._judged_at = math.inf
        self._over = False

    def __call__(self, now: float) -> Frame | None:
        if self._over:
            return None
        console, canvas = self._console, self._canvas
        if console.camera_poller.has_looked:  # the camera is the last to wake
            self._judged_at = min(self._judged_at, now)
        faults = {name for name, part in health(console).items() if not part.ok}
        age, frame = now - self._judged_at, canvas.blank()
        if age < 0:
            frame[canvas.rim] = WARM * comet(canvas.turn[canvas.rim], now, 1.2, 0.7)
        else:
            for colour, names in PARTS.items():
                ink = FAULT * blink(age, 1.0) if faults.intersection(names) else GO
                frame[canvas.slices[colour]] = 0.6 * ink
        played = console.audiences.table.prompt != self._first_prompt
        self._over = played or age >= (FAULT_SECONDS if faults else WELL_SECONDS)
        return None if self._over else (frame * 255).astype(np.uint8)
