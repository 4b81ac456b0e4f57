"""What the rings show in place of the game at power-on: which parts work."""

import math
from collections.abc import Callable

import numpy as np

from spuddle.appliance.advice import Part
from spuddle.appliance.devices import Devices
from spuddle.box.canvas import FAULT, GO, WARM, Canvas
from spuddle.box.motion import blink, comet
from spuddle.rounds.seats import Colour
from spuddle.runner.runner import Runner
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

    def __init__(
        self, runner: Runner, devices: Devices, health: Callable[[], dict[str, Part]]
    ) -> None:
        self._runner, self._poller, self._health = runner, devices.camera_poller, health
        self._canvas = Canvas(devices.rings.layout)
        self._first_prompt = runner.audiences.table.prompt
        self._judged_at = math.inf
        self._over = False

    def __call__(self, now: float) -> Frame | None:
        if self._over:
            return None
        canvas = self._canvas
        if self._poller.has_looked:  # The camera is the last to wake.
            self._judged_at = min(self._judged_at, now)
        faults = {name for name, part in self._health().items() if not part.ok}
        age, frame = now - self._judged_at, canvas.blank()
        if age < 0:
            frame[canvas.rim] = WARM * comet(canvas.turn[canvas.rim], now, 1.2, 0.7)
        else:
            for colour, names in PARTS.items():
                ink = FAULT * blink(age, 1.0) if faults.intersection(names) else GO
                frame[canvas.slices[colour]] = 0.6 * ink
        played = self._runner.audiences.table.prompt != self._first_prompt
        self._over = played or age >= (FAULT_SECONDS if faults else WELL_SECONDS)
        return None if self._over else (frame * 255).astype(np.uint8)
