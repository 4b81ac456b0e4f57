"""The box's devices, which show the table's room and send it keys and dice."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from spuddle.appliance.camera.poller import LOOKS_A_SECOND, CameraPoller
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.header import Header
from spuddle.box.keys import Keys
from spuddle.box.lights import Lights
from spuddle.box.sound import Sound
from spuddle.room.command import BOX
from spuddle.room.flow import deadline
from spuddle.room.notices import News
from spuddle.room.upkeep import Announce
from spuddle.rounds.tray import Tray
from spuddle.runner.clock import Clock
from spuddle.runner.runner import Runner
from spuddle.views.wording.prompts import Ask
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import ButtonChange, KeyChange, PadEvent
from spuddle_hardware.rings import Frame, Rings
from spuddle_hardware.speaker import Speaker


@dataclass(frozen=True)
class Pace:
    """How many times a second the pads are scanned, the rings drawn and the tray looked at."""

    scans: int = 100
    frames: int = 50
    looks: int = LOOKS_A_SECOND

    def at_most(self, other: "Pace") -> "Pace":
        return Pace(
            min(self.scans, other.scans),
            min(self.frames, other.frames),
            min(self.looks, other.looks),
        )


USUAL_PACE = Pace()
IDLE_PACE = Pace(scans=30, frames=5, looks=2)  # An empty lobby may last all day.
HEAT_PACE = Pace(scans=30, frames=5)  # Nobody sits at the box, and the rings show only a timer.
IDLE_AFTER = 3.0
REST_AFTER = 600.0
RESTING_GLOW = 0.4


class Devices:
    def __init__(
        self,
        runner: Runner,
        clock: Clock,
        pace: Pace,
        header: Header,
        rings: Rings,
        speaker: Speaker,
        camera: CameraProcess,
    ) -> None:
        self.header, self.rings, self.speaker, self.camera = header, rings, speaker, camera
        self.camera_poller = CameraPoller(camera)
        self.sound = Sound(speaker, in_real_time=clock.is_real)
        self.rings_fault: str | None = None
        self.boot_lights: Callable[[float], Frame | None] = lambda now: None
        """While this gives a frame, it is shown in place of the game."""
        self.presses: deque[PadEvent] = deque(maxlen=100)
        self.rolls: deque[Tray] = deque(maxlen=1)
        """During a step of setup, presses and rolls wait in these two for the step to take them."""
        self._runner, self._clock = runner, clock
        self._keys, self._lights = Keys(), Lights(rings.layout)
        self._full_pace = self._pace = pace
        self._stirred_at = self._touched_at = self._frame_due = self.due = clock.now()
        self._resting = False
        self._view = runner.audiences.table
        self._frame: Frame | None = None
        self._speaker_fault: str | None = None
        self._send_frame = clock.on_demand(self._write_rings)

        self.sound.change(self._view, clock.now())
        runner.listeners.append(self._follow_the_room)
        clock.every(self._scan_period, self._scan)
        clock.every(lambda: 1 / self._pace.looks, self._look)

    def stir(self) -> None:
        """Any thread may say that someone is at the box, which then runs at full pace."""
        self._stirred_at = self._touched_at = now = self._clock.now()
        if self._pace is not self._full_pace:
            self._pace, self._frame_due, self.due = self._full_pace, now, now
            self._clock.wake()

    def overlay(self, now: float) -> Frame | None:
        if self._runner.room.setup_step:
            # The driver does not send a frame twice, so the step has the wire to itself.
            return np.zeros((self.rings.layout.size, 3), np.uint8)
        return self.boot_lights(now)

    async def step(self) -> None:
        if (now := self._clock.now()) >= self.due:
            self._perform(now, draw=now >= self._frame_due)

    def close(self) -> None:
        for device in (self.sound, self.camera, self.rings, self.speaker):
            device.close()

    def _follow_the_room(self) -> None:
        before, self._view = self._view, self._runner.audiences.table
        if self._view != before:  # An extra frame would give away that someone is typing.
            self._stirred_at = now = self._clock.now()
            self.sound.change(self._view, now)
            # The rings do not show how many teams have answered.
            self._perform(now, draw=replace(before, answered=self._view.answered) != self._view)

    def _perform(self, now: float, *, draw: bool) -> None:
        self.sound.tick(now)
        if draw:
            self._draw(now)
        # Speech is made of clips, and a slow pace would leave gaps between them.
        next_clip = now + 1 / self._full_pace.frames
        self.due = min(self._frame_due, next_clip) if self.sound.speaking else self._frame_due
        if (fault := self.speaker.fault) and not self._speaker_fault:
            self._runner.tell(Announce(News.NO_SPEAKER, detail=fault))
        self._speaker_fault = fault

    def _draw(self, now: float) -> None:
        frame = self.overlay(now)
        if frame is not None:
            self._stirred_at = self._touched_at = now
        self._choose_pace(now)
        glow = RESTING_GLOW if self._resting else 1
        self._frame = self._lights.frame(self._view, now, glow) if frame is None else frame
        self._send_frame()
        period = 1 / self._pace.frames
        if now >= self._frame_due:
            self._frame_due += period * (1 + (now - self._frame_due) // period)
        elif self._frame_due > now + 1.5 * period:  # The pace has just quickened.
            self._frame_due = now + period

    def _choose_pace(self, now: float) -> None:
        room = self._runner.room
        if deadline(room):
            self._stirred_at = now
        unused_for = now - max(self._stirred_at, self._runner.used_at)
        resting = unused_for > REST_AFTER
        idle = resting or (self._view.prompt.ask == Ask.JOIN and unused_for > IDLE_AFTER)
        self._pace = self._full_pace
        if idle and not self.sound.speaking:
            self._pace = self._full_pace.at_most(IDLE_PACE)
        elif not room.format.uses_the_box and now - self._touched_at > IDLE_AFTER:
            self._pace = self._full_pace.at_most(HEAT_PACE)
        if resting != self._resting and self.header.light:
            self.header.light.switch(on=not resting)
        self._resting = resting

    def _write_rings(self) -> None:
        assert self._frame is not None
        try:
            self.rings.show(self._frame)
            self.rings_fault = None
        except HardwareError as error:
            self.rings_fault = str(error)

    def _scan_period(self) -> float:
        """With no SPI frame to wait for, most of a USB key's delay is the wait for a scan."""
        return 1 / self._pace.scans / (2 if self.header.usb.plugged else 1)

    def _scan(self) -> None:
        now = self._clock.now()
        if events := self.header.scan(now):
            self.stir()
        if self._runner.room.setup_step:
            presses = [e for e in events if isinstance(e, KeyChange | ButtonChange) and e.down]
            self.presses.extend(presses)
            events = [event for event in events if event not in presses]
        for command in self._keys.read(events, now):
            self._runner.tell(command, BOX, now)

    def _look(self) -> None:
        if self._resting:
            self.camera_poller.rest()
        elif seen := self.camera_poller.look(self._clock.now()):
            if seen.tray and seen.rolled and self._runner.room.setup_step:
                self.rolls.append(seen.tray)
            self._runner.tell(seen)
