"""What the pages may ask of the console."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from spuddle.appliance.camera.poller import aim
from spuddle.appliance.camera.requests import (
    Fault,
    Forget,
    Inspect,
    Inspection,
    ReadPhoto,
    Request,
    Teach,
)
from spuddle.appliance.console import Console
from spuddle.appliance.health import health
from spuddle.appliance.settings import NEED_A_RESTART, WORD_LISTS, Settings
from spuddle.appliance.settings_file import allowed, describe, problems_with
from spuddle.box.voice import Listener
from spuddle.room.command import CONSOLE, Command, Sender
from spuddle.room.upkeep import Configure
from spuddle.rounds.refusals import Refused, Why
from spuddle.store.log import Store
from spuddle.views.audiences import Audiences
from spuddle.web.ports import Part
from spuddle.web.worker import Worker
from spuddle.words import solve


class ConsoleBackend:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._changing_settings = asyncio.Lock()
        self._camera_worker, self._settings_worker = Worker("camera"), Worker("settings")

    @property
    def audiences(self) -> Audiences:
        return self._console.audiences

    @property
    def store(self) -> Store:
        return self._console.store

    def now(self) -> float:
        return self._console.clock.now()

    async def ask(self, command: Command, sender: Sender, step: int | None = None) -> None:
        options = self._console.room.options
        await self._console.ask(command, sender, step)
        # Whoever changes a setting waits for it to be written, although the game does not.
        if self._console.saver.settings_waiting and self._console.room.options is not options:
            await self._settings_worker.run(self._console.saver.write_settings)

    def tell(self, command: Command) -> None:
        self._console.tell(command)

    def listen(self, listener: Callable[[], None]) -> None:
        self._console.listeners.append(listener)

    def hear(self, listener: Listener) -> None:
        self._console.sound.listeners.append(listener)

    def health(self) -> dict[str, Part]:
        return health(self._console)

    def settings(self) -> dict[str, dict[str, Any]]:
        values = self._console.room.options.model_dump(mode="json")
        return {
            name: rule
            | {"value": values[name], "allowed": allowed(name), "restart": name in NEED_A_RESTART}
            for name, rule in describe().items()
        }

    async def change_settings(self, changes: Mapping[str, object]) -> dict[str, str]:
        async with self._changing_settings:  # Two at once would each undo the other.
            current = None
            while current is not self._console.room.options:  # A pad may change one meanwhile.
                current = self._console.room.options
                assert isinstance(current, Settings)
                checked = await self._settings_worker.run(_checked, current, changes)
            if not isinstance(checked, Configure):
                return checked
            await self.ask(checked, CONSOLE)
        settings = checked.options
        assert isinstance(current, Settings)
        assert isinstance(settings, Settings)
        folder = self._console.saver.settings.path.parent
        if aim(settings, folder) != aim(current, folder):
            await self._camera_worker.run(self._console.devices.camera.ask, aim(settings, folder))
        if fault := self._console.saver.settings_fault:
            raise Refused(Why.NOT_SAVED, fault=fault)
        return {}

    async def inspect(self, *, hold: bool) -> Inspection:
        inspection = await self._camera(Inspect(self.now(), hold))
        assert isinstance(inspection, Inspection)
        return inspection

    async def read_photo(self, file: bytes) -> Inspection:
        inspection = await self._camera(ReadPhoto(file))
        assert isinstance(inspection, Inspection)
        return inspection

    async def teach(self, dice: Sequence[tuple[float, float, str | None]]) -> None:
        await self._camera(Teach(tuple(dice)))

    async def forget_lessons(self) -> None:
        await self._camera(Forget())

    async def _camera(self, request: Request) -> object:
        self._console.stir()
        answer = await self._camera_worker.run(self._console.devices.camera.ask, request)
        if isinstance(answer, Fault):
            raise Refused(Why.CAMERA, fault=answer.why)
        return answer


def _checked(current: Settings, changes: Mapping[str, object]) -> Configure | dict[str, str]:
    """Gives the command that makes the changes, or else what is wrong with each bad one."""
    values = current.values_after(changes)
    if problems := problems_with(values):
        return problems
    settings = Settings.model_validate(values)
    # Only a change is refused: a file from release 1 may hold such a word, and must open.
    if (clash := settings.word_clash) and (lists := changes.keys() & WORD_LISTS):
        return {min(lists): f"{min(lists)}: {clash}"}
    words = settings.words
    for each in (words, words.everyday):
        solve("AT", each)  # This builds the list's index, which the game would otherwise wait for.
    return Configure(settings, words, settings.dice_to_roll)
