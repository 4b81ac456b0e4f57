"""The console and its web app on one simulated loop. The wiring of both is kept here."""

import shutil
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, cast
from unittest.mock import patch

from starlette.applications import Starlette

from spuddle import file_names
from spuddle.appliance import access, data_folder
from spuddle.appliance.camera.messages import Photos, SimulatedTray
from spuddle.appliance.camera.poller import RETRY_SECONDS, require, start_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile, problems_with
from spuddle.appliance.setup.phone_setup import PhoneSetup
from spuddle.appliance.simulation import Simulation
from spuddle.box.script import for_address
from spuddle.rounds.refusals import Refused
from spuddle.runner.clock import FastClock
from spuddle.testing.asgi import SERVER, Socket
from spuddle.testing.camera import InstantCamera
from spuddle.testing.loop import SimulatedLoop
from spuddle.testing.rings import Shown
from spuddle.web.app import make_app

T = TypeVar("T")
MOMENT = 0.1
"""Time moves in steps of this many seconds, so that phones see what they would have seen."""


def store_settings(folder: Path, changes: Mapping[str, object]) -> None:
    """Settings that are not named keep the values that the folder has for them."""
    data_folder.prepare(folder)
    file = SettingsFile(folder)
    values = file.settings.values_after(changes)
    if problems := problems_with(values):
        raise ValueError("; ".join(problems.values()))
    file.path.touch()  # Writing the whole commented file would take longer than many a test.
    file.save(Settings.model_validate(values))


class Machine:
    allowed_hosts: tuple[str, ...] = ()

    def __init__(
        self, folder: Path, camera: str | Path, seed: int, url: str = f"http://{SERVER}"
    ) -> None:
        self.folder, self._camera, self._seed, self._url = folder, camera, seed, url
        self.clock = FastClock()
        self.sounds: list[tuple[float, str, float]] = []
        """When each clip was played, its name and its volume."""
        self.shown: list[Shown] = []
        self.restarts = 0
        """Counts the times that setup has asked for the console to be restarted."""
        self.switch_on()

    def switch_on(self) -> None:
        with ExitStack() as running:
            file = SettingsFile(self.folder)
            self.settings = file.settings
            self.camera = self._open_camera(file, running)
            camera = cast(CameraProcess, self.camera)
            self.simulation = Simulation(self.clock, file, camera, self._seed)
            running.callback(self.simulation.close)
            self.console = self.simulation.console
            self.pin = self.console.secrets.pin
            self._record()
            self.loop = running.enter_context(closing(SimulatedLoop(self.clock.now)))
            self._sockets: list[Socket] = []
            self._guest_ids = self.guest_ids()
            self.serve()
            self._running = running.pop_all()

    def switch_off(self) -> None:
        self._running.close()

    def cut_power(self) -> None:
        """Whatever the console does to its log on the way down is undone."""
        at_the_cut = {path: path.read_bytes() for path in self.folder.glob(f"{file_names.LOG}*")}
        self.switch_off()
        for path, content in at_the_cut.items():
            path.write_bytes(content)

    def serve(self, simulator: Simulation | None = None) -> None:
        """Makes the web app. With a `simulator`, it also has the simulator's page."""

        def restart() -> None:
            self.restarts += 1

        async def on_the_loop() -> Starlette:
            return make_app(
                self.console, lambda: self._url, simulator, self.setup, self.allowed_hosts
            )

        self.console.devices.sound.address = lambda: for_address(self._url, self.pin)
        self.setup = PhoneSetup(self.console, 80, restart)
        self.app = self.loop.run_until_complete(on_the_loop())

    def guest_ids(self) -> Iterator[str]:
        """They follow from the seed, but must not repeat those of the folder's earlier games."""
        store = self.console.store
        stored = f"{store.streams_at_start} {len(store.last_game())} {store.last_night()}"
        luck = Random(f"{self._seed} {stored}")
        while True:
            if (guest := luck.randbytes(6).hex()) not in self.console.runner.room.guests:
                yield guest

    @property
    def booting(self) -> bool:
        """Whether the rings are still showing which parts work."""
        return self.console.devices.overlay(self.clock.now()) is not None

    def attach(self, socket: Socket) -> None:
        """Lets a new socket open. From now on, a fault in its handler is raised."""
        self._sockets.append(socket)
        self.settle()

    def run(self, request: Coroutine[Any, Any, T]) -> T:
        """Runs a request to the web app beside the console, in no simulated time."""
        task = self.loop.create_task(request)
        while not task.done():
            self.settle()
        return task.result()

    def wait(self, seconds: float) -> None:
        self.wait_until(lambda: False, seconds)

    def wait_until(self, met: Callable[[], bool], seconds: float) -> bool:
        """Says whether it was met in that time."""

        async def let_time_pass() -> None:
            while not met() and (left := end - self.clock.now()) > 1e-9:
                await self.console.rooms.run(min(left, MOMENT))
                await self.loop.settle(self.console.rooms.step)

        end = self.clock.now() + seconds
        self.play(let_time_pass())
        return met()

    def wait_for_a_change(self, seconds: float) -> bool:
        """Says whether the views may have changed in that time."""
        runner = self.console.runner
        before = runner.audiences
        return self.wait_until(lambda: runner.audiences is not before, seconds)

    def settle(self) -> None:
        self.play(self.console.rooms.step())

    def play(self, move: Coroutine[Any, Any, None]) -> None:
        """Runs a move that drives the console, and all that follows from it in no time."""

        async def and_settle() -> None:
            await move
            await self.loop.settle(self.console.rooms.step)

        with patch.object(access, "token_hex", lambda _: next(self._guest_ids)):
            self.loop.run_until_complete(and_settle())
        for ended in [socket for socket in self._sockets if socket.task.done()]:
            self._sockets.remove(ended)
            ended.task.result()  # This raises whatever its handler did.

    @contextmanager
    def hands_in_the_tray(self) -> Iterator[Simulation]:
        try:
            yield self.simulation
        except Refused as refusal:
            raise ValueError(refusal.sentence) from None
        if isinstance(camera := self.camera, InstantCamera):
            self.wait_until(lambda: not camera.has_news, 2 * RETRY_SECONDS)

    def _open_camera(self, file: SettingsFile, running: ExitStack) -> CameraProcess | InstantCamera:
        match self._camera:
            case "instant":
                return InstantCamera(self._seed)
            case "rendered":
                camera = start_camera(SimulatedTray(self._seed), file)
            case Path() as photos:
                if photos.is_file():
                    folder = running.enter_context(TemporaryDirectory())
                    photos = Path(shutil.copy(photos, folder)).parent
                camera = start_camera(Photos(photos), file)
            case other:
                raise ValueError(f'camera must be "instant", "rendered" or a Path, not {other!r}')
        require(running.enter_context(closing(camera)))
        return camera

    def _record(self) -> None:
        now, simulation = self.clock.now, self.simulation
        driver = self.console.devices.rings
        self.shown.append(Shown(now(), simulation.rings.seen, driver.dimming))
        simulation.rings.on_frame = lambda seen: self.shown.append(
            Shown(now(), seen, driver.dimming)
        )
        simulation.speaker.on_play = lambda clip, volume: self.sounds.append(
            (now(), clip.name, volume)
        )
