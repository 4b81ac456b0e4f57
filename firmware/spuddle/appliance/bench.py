"""The box's parts, as the steps of setup and the selftest use them."""

import socket
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, closing

from spuddle.appliance.camera.poller import LOOKS_A_SECOND
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.camera.requests import Fault, Inspect, Inspection, Look, Request, Sight
from spuddle.appliance.chips import Chips
from spuddle.appliance.header import Header
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.rounds.tray import Tray
from spuddle.web.ports import Part
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import PadEvent
from spuddle_hardware.speaker import Speaker


class Bench:
    """With no console running. `BorrowedBench` gets the same parts from one that is."""

    def __init__(self, chips: Chips, header: Header, file: SettingsFile) -> None:
        self.chips, self.header, self.file = chips, header, file
        self.site = f"http://{socket.gethostname().partition('.')[0]}.local"
        """Where the box is on any network."""

    @property
    def settings(self) -> Settings:
        return self.file.settings

    def save(self, changes: Mapping[str, object]) -> None:
        self.file.save(Settings.model_validate(self.settings.model_dump() | dict(changes)))

    def now(self) -> float:
        return self.chips.now()

    def wait(self, seconds: float) -> None:
        self.chips.wait(seconds)

    def scan(self) -> list[PadEvent]:
        return self.header.pads.scan(self.now())

    def speaker(self, card: str) -> AbstractContextManager[Speaker]:
        return closing(self.chips.speaker(card))

    def camera(self) -> AbstractContextManager[CameraProcess]:
        return closing(self.chips.camera(self.file))

    def new_roll(self, camera: CameraProcess) -> Tray | None:
        sight = ask(camera, Look(self.now(), want_picture=False))
        assert isinstance(sight, Sight)
        return sight.tray if sight.rolled else None

    def with_opencv(self, check: Callable[[], Part]) -> Part:
        return check()

    def watch(self, camera: CameraProcess, seconds: float, *, for_roll: bool) -> Tray | None:
        """Until the time is up, or the roll that it is for has come."""
        for _ in range(round(seconds * LOOKS_A_SECOND)):
            if (roll := self.new_roll(camera)) and for_roll:
                return roll
            self.wait(1 / LOOKS_A_SECOND)
        return None

    def inspect(self, camera: CameraProcess) -> Inspection:
        seen = ask(camera, Inspect(self.now(), hold=False))
        assert isinstance(seen, Inspection)
        return seen


def ask(camera: CameraProcess, request: Request) -> object:
    if isinstance(answer := camera.ask(request), Fault):
        raise HardwareError(answer.why)
    return answer
