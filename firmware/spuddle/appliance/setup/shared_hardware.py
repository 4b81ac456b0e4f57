"""The parts of a running console, as one step of setup uses them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from typing import TypeVar

from spuddle.appliance.camera.messages import RibbonCamera
from spuddle.appliance.camera.poller import aim, ribbon_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.console import Console
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.settings_file import with_labels
from spuddle.appliance.setup.prompter import StepFailed
from spuddle.rounds.tray import Tray
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.network import HTTP_PORT
from spuddle_hardware.pad_events import PadEvent
from spuddle_hardware.speaker import Speaker

_Result = TypeVar("_Result")


class SharedHardware(Hardware):
    """The console goes on scanning and looking, and keeps what it finds for the step."""

    def __init__(self, console: Console, open_card: str, port: int) -> None:
        super().__init__(console.chips, console.devices.header, console.live_settings.file)
        self.site += "" if port == HTTP_PORT else f":{port}"
        self.stopped: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        """Once this holds a reason, the step fails with it when it next waits."""
        self._console, self._devices, self._open_card = console, console.devices, open_card
        self._devices.presses.clear()

    async def save(self, changes: Mapping[str, object]) -> None:
        await self.wait(0)
        if problems := await self._console.change_settings(changes):
            raise StepFailed("; ".join(map(with_labels, problems.values())))

    def now(self) -> float:
        return self._console.clock.now()

    async def wait(self, seconds: float, *or_until: asyncio.Future[str]) -> None:
        awaited = [self.stopped, *or_until]
        await asyncio.wait(awaited, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if self.stopped.done():
            raise StepFailed(self.stopped.result())

    async def run(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        return await asyncio.to_thread(work, *arguments)

    def scan(self) -> list[PadEvent]:
        presses = self._devices.presses
        return [presses.popleft() for _ in range(len(presses))]

    def speaker(self, card: str) -> AbstractContextManager[Speaker]:
        is_open = card == self._open_card
        return nullcontext(self._devices.speaker) if is_open else super().speaker(card)

    @asynccontextmanager
    async def camera(self) -> AsyncIterator[CameraProcess]:
        camera, wanted = self._devices.camera, ribbon_camera(self.settings)
        if isinstance(camera.source, RibbonCamera) and camera.source != wanted:
            await self.run(camera.change_source, wanted)  # It is focused only as it opens.
        try:
            yield camera
        finally:
            await self.run(camera.aim, aim(self.settings, self.file.folder))

    async def new_roll(self, camera: CameraProcess) -> Tray | None:
        if fault := self._devices.camera_poller.fault:
            raise HardwareError(fault)
        return self._devices.rolls.pop() if self._devices.rolls else None
