"""Lends a running console's parts to one step, which has a thread of its own."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from concurrent import futures
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

import numpy as np

from spuddle.appliance.bench import Bench
from spuddle.appliance.camera.poller import aim, ribbon_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.camera.requests import RibbonCamera
from spuddle.appliance.console import Console
from spuddle.appliance.settings_file import with_labels
from spuddle.appliance.setup.maker import StepFailed
from spuddle.room.dice import Seen
from spuddle.rounds.tray import Tray
from spuddle.web.ports import Part
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import ButtonChange, KeyChange, PadEvent
from spuddle_hardware.speaker import Speaker

_T = TypeVar("_T")


class BorrowedBench(Bench):
    """Make it on the loop. The console goes on scanning and looking, and passes on what it gets."""

    def __init__(self, own: Bench, console: Console, card: str) -> None:
        """`card` is the sound card that the console has open."""
        super().__init__(own.chips, own.header, own.file)
        self.site = own.site
        self._console, self._card = console, card
        self._loop = asyncio.get_running_loop()
        self._presses: deque[PadEvent] = deque(maxlen=100)
        self._rolls: deque[Tray] = deque(maxlen=1)
        self._given_back: futures.Future[Any] = futures.Future()
        self._hooks = console.devices.intercept, console.devices.overlays
        # A frame that is already showing is not sent again, so the step has the wire to itself.
        dark = np.zeros((console.devices.rings.layout.size, 3), np.uint8)
        console.devices.intercept, console.devices.overlays = self._intercept, [lambda now: dark]
        console.devices.stir()

    def give_back(self, why: str = "") -> None:
        """If the step is still running, it fails with `why` when it next waits."""
        if not self._given_back.done():
            self._console.devices.intercept, self._console.devices.overlays = self._hooks
            self._given_back.set_exception(StepFailed(why))

    def on_the_loop(self, work: Coroutine[Any, Any, _T]) -> _T:
        if self._given_back.done():
            work.close()
            self._given_back.result()
        done = asyncio.run_coroutine_threadsafe(work, self._loop)
        futures.wait([done, self._given_back], return_when=futures.FIRST_COMPLETED)
        if done.cancel():
            self._given_back.result()
        return done.result()

    def save(self, changes: Mapping[str, object]) -> None:
        if problems := self.on_the_loop(self._console.change_settings(changes)):
            raise StepFailed("; ".join(map(with_labels, problems.values())))

    def now(self) -> float:
        return self._console.clock.now()

    def wait(self, seconds: float) -> None:
        self.on_the_loop(asyncio.sleep(seconds))

    def scan(self) -> list[PadEvent]:
        return [self._presses.popleft() for _ in range(len(self._presses))]

    def speaker(self, card: str) -> AbstractContextManager[Speaker]:
        ours = card == self._card
        return nullcontext(self._console.devices.speaker) if ours else super().speaker(card)

    @contextmanager
    def camera(self) -> Iterator[CameraProcess]:
        camera, wanted = self._console.devices.camera, ribbon_camera(self.settings)
        if isinstance(camera.source, RibbonCamera) and camera.source != wanted:
            camera.change_source(wanted)  # its focus and exposure are set as it opens
        try:
            yield camera
        finally:
            camera.ask(aim(self.settings, self.file.path.parent))

    def new_roll(self, camera: CameraProcess) -> Tray | None:
        if fault := self._console.devices.camera_poller.fault:
            raise HardwareError(fault)
        return self._rolls.pop() if self._rolls else None

    def with_opencv(self, check: Callable[[], Part]) -> Part:
        """In a process of its own, or the console would carry OpenCV until it stopped."""
        from multiprocessing import get_context

        with futures.ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(check).result()

    def _intercept(self, event: object) -> bool:
        match event:
            case KeyChange(down=True) | ButtonChange(down=True):
                self._presses.append(event)
                return True
            case Seen(Tray() as tray, rolled=True):
                self._rolls.append(tray)
        return False
