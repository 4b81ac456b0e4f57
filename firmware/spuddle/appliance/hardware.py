"""The box's parts, as the steps of setup and the selftest use them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, closing
from typing import TypeVar

from spuddle.appliance.camera.messages import Inspection
from spuddle.appliance.camera.poller import LOOKS_A_SECOND
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.chips import Chips
from spuddle.appliance.header import Header
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.inputs import BadInput
from spuddle.rounds.tray import Tray
from spuddle_hardware.errors import PinBusy
from spuddle_hardware.metering import SETTLE_SECONDS
from spuddle_hardware.pad_events import PadEvent
from spuddle_hardware.speaker import Speaker

_Result = TypeVar("_Result")


class Hardware:
    """It drives the parts itself. `SharedHardware` has the same parts from a running console."""

    def __init__(self, chips: Chips, header: Header, file: SettingsFile) -> None:
        self.chips, self.header, self.file = chips, header, file
        self.site = f"http://{socket.gethostname().partition('.')[0]}.local"
        """Where the box is on any network."""

    @property
    def settings(self) -> Settings:
        return self.file.settings

    async def save(self, changes: Mapping[str, object]) -> None:
        self.file.save(Settings.model_validate(self.settings.model_dump() | dict(changes)))

    def now(self) -> float:
        return self.chips.now()

    async def wait(self, seconds: float) -> None:
        self.chips.wait(seconds)

    def scan(self) -> list[PadEvent]:
        return self.header.scan(self.now())

    def speaker(self, card: str) -> AbstractContextManager[Speaker]:
        return closing(self.chips.speaker(card))

    @asynccontextmanager
    async def camera(self) -> AsyncIterator[CameraProcess]:
        with closing(self.chips.camera(self.file)) as camera:
            yield camera

    async def run(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        """Does work that may be slow."""
        return work(*arguments)

    async def new_roll(self, camera: CameraProcess) -> Tray | None:
        sight = await self.run(camera.worker.look, self.now(), False)
        return sight.tray if sight.rolled else None

    async def watch(self, camera: CameraProcess, seconds: float, *, for_roll: bool) -> Tray | None:
        """Watches until the time is up or, with `for_roll`, until the dice are rolled."""
        for _ in range(round(seconds * LOOKS_A_SECOND)):
            if (roll := await self.new_roll(camera)) and for_roll:
                return roll
            await self.wait(1 / LOOKS_A_SECOND)
        return None

    async def settled_picture(self, camera: CameraProcess) -> Inspection:
        await self.watch(camera, SETTLE_SECONDS + 1, for_roll=False)
        return await self.inspect(camera)

    async def inspect(self, camera: CameraProcess) -> Inspection:
        return await self.run(camera.worker.inspect, self.now(), False)


def without_a_console(
    chips: Chips, file: SettingsFile, work: Callable[[Hardware], Awaitable[_Result]]
) -> _Result:
    # `asyncio.run` would ignore the first Ctrl-C at a prompt.
    with closing(Header(chips, file)) as header, closing(asyncio.new_event_loop()) as loop:
        # Two programs on one set of wires would each find faults that are not there.
        if not header.kit_pads and isinstance(header.pins_fault, PinBusy):
            raise BadInput(
                f"{header.pins_fault}. If that is the running console, put `sudo` before this "
                "command, which pauses it, or run `sudo systemctl stop spuddle` first"
            )
        return loop.run_until_complete(work(Hardware(chips, header, file)))
