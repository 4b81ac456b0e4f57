"""A running console: its rooms, the table's devices and log, and what the pages may ask of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from spuddle.appliance.advice import on_pads, on_speaker, on_store, part
from spuddle.appliance.camera import requests
from spuddle.appliance.camera.poller import aim
from spuddle.appliance.camera.requests import Inspection
from spuddle.appliance.devices import Devices
from spuddle.appliance.live_settings import LiveSettings
from spuddle.appliance.settings import NEED_A_RESTART
from spuddle.appliance.settings_file import SettingsFile, allowed, describe, with_labels
from spuddle.box.voice import Listener
from spuddle.room.decide import resume
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.room.upkeep import Announce
from spuddle.rounds.refusals import Refused, Why
from spuddle.runner.clock import Clock
from spuddle.runner.rooms import Rooms
from spuddle.runner.runner import Runner
from spuddle.runner.saver import Saver
from spuddle.store.log import Store
from spuddle.store.past_games import recall
from spuddle.web.ports import Part
from spuddle.web.worker import Worker

LOG_SECONDS = 0.5


class Console:
    """This is the pages' `Backend`. Its `runner` is the table's, which alone has the devices."""

    def __init__(
        self,
        clock: Clock,
        store: Store,
        file: SettingsFile,
        seed: int,
        attach_devices: Callable[[Runner], Devices],
    ) -> None:
        self.clock, self.store, self.rooms = clock, store, Rooms(clock)
        self.boot_faults: dict[str, str | None] = {}
        """What was found wrong at power-on, by the part's name."""
        chosen = file.settings
        room = Room(chosen, chosen.words, chosen.dice_to_roll, seed)
        if last_game := store.last_game():  # A demo has none, and recalls nobody.
            room = replace(room, memory=recall(store))
        room = resume(room, last_game, store.last_night(), clock.now())

        self._saver = Saver(store, clock, lambda news: self.runner.tell(news))
        self.runner: Runner = self.rooms.open(room, self._saver.save)
        self._saver.start()
        self.devices = attach_devices(self.runner)
        self.rooms.add(self.devices)
        self.live_settings = LiveSettings(file, self.runner, clock)
        self._camera_worker = Worker("camera")
        for problem in file.problems:
            self.runner.tell(Announce(News.BAD_SETTING, detail=problem))

    def close(self) -> None:
        self.clock.stop()
        self._saver.catch_up()
        self.live_settings.write()
        self.devices.close()
        self.store.close()

    def hear(self, listener: Listener) -> None:
        self.devices.sound.listeners.append(listener)

    def health(self) -> dict[str, Part]:
        devices, camera, file = self.devices, self.devices.camera_poller, self.live_settings.file
        wrong = [self.live_settings.fault, *file.problems, file.settings.word_clash]
        starting = "starting, and has not answered yet"
        parts = {
            "pads": on_pads(devices.header.pads, expected=file.settings.has_pads),
            "rings": part(devices.rings_fault, "frames are going out, but the LEDs cannot answer"),
            "camera": part(camera.fault if camera.has_looked else starting),
            "speaker": on_speaker(devices.speaker.fault),
            "store": on_store(self.store),
            "settings": part("; ".join(dict.fromkeys(map(with_labels, filter(None, wrong))))),
        }
        faults = {**self.boot_faults, "lessons": camera.lessons_fault}
        return parts | {name: part(with_labels(fault)) for name, fault in faults.items() if fault}

    def log_faults(self, write: Callable[[str], None]) -> None:
        """From now on, writes a line whenever a part fails or recovers."""
        written: dict[str, str | None] = {}

        def glance() -> None:
            if not self.devices.camera_poller.has_looked:
                return
            for name, state in self.health().items():
                fault = None if state.ok else state.detail
                if fault != written.get(name):
                    write(f"{name}: {state.detail}")
                written[name] = fault

        self.clock.every(lambda: LOG_SECONDS, glance)

    def settings(self) -> dict[str, dict[str, Any]]:
        values = self.live_settings.current.model_dump(mode="json")
        return {
            name: rule
            | {"value": values[name], "allowed": allowed(name), "restart": name in NEED_A_RESTART}
            for name, rule in describe().items()
        }

    async def change_settings(self, changes: Mapping[str, object]) -> dict[str, str]:
        live = self.live_settings
        before = aim(live.current, live.file.path.parent)
        if problems := await live.change(changes):
            return problems
        if (after := aim(live.current, live.file.path.parent)) != before:
            await self._camera_worker.run(self.devices.camera.ask, after)
        if live.fault:
            raise Refused(Why.NOT_SAVED, fault=live.fault)
        return {}

    async def inspect(self, *, hold: bool) -> Inspection:
        inspection = await self._ask_camera(requests.Inspect(self.clock.now(), hold))
        assert isinstance(inspection, Inspection)
        return inspection

    async def read_photo(self, file: bytes) -> Inspection:
        inspection = await self._ask_camera(requests.ReadPhoto(file))
        assert isinstance(inspection, Inspection)
        return inspection

    async def teach(self, dice: Sequence[tuple[float, float, str | None]]) -> None:
        await self._ask_camera(requests.Teach(tuple(dice)))

    async def forget_lessons(self) -> None:
        await self._ask_camera(requests.Forget())

    async def _ask_camera(self, request: requests.Request) -> object:
        self.devices.stir()
        answer = await self._camera_worker.run(self.devices.camera.ask, request)
        if isinstance(answer, requests.Fault):
            raise Refused(Why.CAMERA, fault=answer.why)
        return answer
