"""A running console: its rooms, the table's devices and log, and what the pages may ask of them."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from typing import Any, TypeVar, TypeVarTuple

from spuddle.appliance import data_folder
from spuddle.appliance.advice import Part, on_pads, on_rings, on_speaker, on_store, part
from spuddle.appliance.boot_lights import BootLights
from spuddle.appliance.camera.poller import aim
from spuddle.appliance.chips import Chips
from spuddle.appliance.devices import USUAL_PACE, Devices, Pace
from spuddle.appliance.header import Header
from spuddle.appliance.live_settings import LiveSettings
from spuddle.appliance.settings import NEED_A_RESTART, Settings
from spuddle.appliance.settings_file import SettingsFile, allowed, describe, with_labels
from spuddle.appliance.watchdog import Watchdog
from spuddle.inputs import BadInput
from spuddle.room.decide import resume
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.room.upkeep import Announce
from spuddle.rounds.events import GameEvent
from spuddle.rounds.refusals import Refused, Why
from spuddle.runner.clock import Clock
from spuddle.runner.rooms import Rooms
from spuddle.runner.runner import Runner
from spuddle.runner.saver import Saver
from spuddle.store.log import Store
from spuddle_hardware.errors import HardwareError

_Answer = TypeVar("_Answer")
_Given = TypeVarTuple("_Given")
LOG_SECONDS = 0.5
_PASSING_PIN = ". Until that is mended, the PIN changes at every start"


class Console:
    """Whatever is wrong, it starts and says so. Only a second one on the same data is refused.

    A `demo` may run beside another. `runner` is the table's, which alone has the devices.
    """

    def __init__(
        self,
        chips: Chips,
        clock: Clock,
        file: SettingsFile,
        seed: int,
        pace: Pace = USUAL_PACE,
        *,
        demo: bool = False,
        pads_are_drawn: bool = False,
    ) -> None:
        self.chips, self.clock, self.rooms = chips, clock, Rooms(clock)
        self._boot_faults: dict[str, str] = {}
        self._asking = asyncio.Lock()
        folder, chosen = file.folder, file.settings
        with ExitStack() as running:
            with self._noting_a_fault("folder"):
                data_folder.prepare(folder)
            self.secrets = data_folder.new_secrets()
            if not demo:
                running.enter_context(data_folder.sole_console(folder, must_lock=False))
                with self._noting_a_fault("folder"):
                    if not self._boot_faults and not file.path.exists():
                        file.save(chosen)
                with self._noting_a_fault("pin", _PASSING_PIN):
                    self.secrets = data_folder.load_secrets(folder)

            header = running.enter_context(closing(Header(chips, file)))
            camera = running.enter_context(closing(chips.camera(file)))
            with self._noting_a_fault("power"):
                chips.check_power()
            speaker = chips.speaker(chosen.sound_card)
            self.store = Store(folder, demo=demo)
            self._open_the_table(chosen, seed, pads_are_drawn)
            rings = header.rings(chosen.layout, chosen.brightness)
            self.devices = Devices(self.runner, clock, pace, header, rings, speaker, camera)
            self.rooms.add(self.devices)
            self.live_settings = LiveSettings(file, self.runner, clock)
            self._running = running.pop_all()
        for problem in file.problems:
            self.runner.tell(Announce(News.BAD_SETTING, detail=problem))
        self.devices.boot_lights = BootLights(self.runner, self.devices, self.health)
        Watchdog(clock, lambda: self.rooms.stepped_at)

    @contextmanager
    def _noting_a_fault(self, name: str, outlook: str = "") -> Iterator[None]:
        try:
            yield
        except (BadInput, HardwareError, OSError) as error:
            self._boot_faults[name] = f"{error}{outlook}"

    def _open_the_table(self, chosen: Settings, seed: int, pads_are_drawn: bool) -> None:
        store, clock = self.store, self.clock
        room = Room(chosen, chosen.words, chosen.dice_to_roll, seed, memory=store.recall())
        room = replace(room, pads_are_drawn=pads_are_drawn)
        room = resume(room, store.last_game(), store.last_night(), clock.now())

        self._saver = Saver(store, clock, lambda news: self.runner.tell(news))
        self.runner: Runner = self.rooms.open(room, self._saver.save, goes_first=True)
        self._saver.start()

    def close(self) -> None:
        with self._running:
            self.clock.stop()
            self._saver.catch_up()
            self.live_settings.write()
            self.devices.close()
            self.store.close()

    async def save_own_game(self, key: str, events: Sequence[GameEvent]) -> None:
        """Stores more of a game that is not at the table, in one commit."""
        await self._saver.save_own_game(key, events)

    def health(self) -> dict[str, Part]:
        devices, camera, file = self.devices, self.devices.camera_poller, self.live_settings.file
        wrong = [self.live_settings.fault, *file.problems, file.settings.word_list_fault]
        starting = "starting, and has not answered yet"
        parts = {
            "pads": on_pads(devices.header, expected=file.settings.has_pads),
            "rings": on_rings(devices.header, devices.rings_fault),
            "camera": part(camera.fault if camera.has_looked else starting),
            "speaker": on_speaker(devices.speaker.fault),
            "store": on_store(self.store),
            "settings": part("; ".join(dict.fromkeys(map(with_labels, filter(None, wrong))))),
        }
        faults = {
            **self._boot_faults,
            "light": str(devices.header.pins_fault or ""),
            "lessons": camera.lessons_fault,
        }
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
        """Gives each setting's JSON schema, with its `value`, what is `allowed`, and `restart`."""
        values = self.live_settings.current.model_dump(mode="json")
        return {
            name: rule
            | {"value": values[name], "allowed": allowed(name), "restart": name in NEED_A_RESTART}
            for name, rule in describe().items()
        }

    async def change_settings(self, changes: Mapping[str, object]) -> dict[str, str]:
        """Changes all or none. Returns what is wrong with each bad one."""
        live = self.live_settings
        before = aim(live.current, live.file.folder)
        if problems := await live.change(changes):
            return problems
        if (after := aim(live.current, live.file.folder)) != before:
            await self.ask_camera(self.devices.camera.aim, after)
        if live.fault:
            raise Refused(Why.NOT_SAVED, fault=live.fault)
        return {}

    async def ask_camera(self, call: Callable[[*_Given], _Answer], *given: *_Given) -> _Answer:
        async with self._asking:  # A camera that has hung then holds up only one thread.
            return await asyncio.to_thread(lambda: self.wait_for_camera(call, *given))

    def wait_for_camera(self, call: Callable[[*_Given], _Answer], *given: *_Given) -> _Answer:
        self.devices.stir()
        try:
            return call(*given)
        except HardwareError as fault:
            raise Refused(Why.CAMERA, fault=str(fault)) from None
