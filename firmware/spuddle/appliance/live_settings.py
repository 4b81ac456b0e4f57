"""Changes the settings of a running console, and keeps their file in step with the room."""

import asyncio
from collections.abc import Mapping
from threading import Lock

from spuddle.appliance.settings import WORD_LISTS, Settings
from spuddle.appliance.settings_file import SettingsFile, problems_with
from spuddle.inputs import BadInput
from spuddle.room.command import CONSOLE
from spuddle.room.notices import News
from spuddle.room.upkeep import Announce, Configure
from spuddle.runner.clock import Clock
from spuddle.runner.runner import Runner
from spuddle.runner.saver import RETRY_SECONDS
from spuddle.words import solve


class LiveSettings:
    def __init__(self, file: SettingsFile, runner: Runner, clock: Clock) -> None:
        self.file, self._runner = file, runner
        self.fault: str | None = None
        """Why the file could not be written."""
        self._tried = file.settings
        self._writing, self._changing = Lock(), asyncio.Lock()
        write_soon = clock.on_demand(self.write)
        runner.listeners.append(lambda: None if self.current is self._tried else write_soon())
        runner.options_saved = lambda: asyncio.to_thread(self.write)
        clock.every(lambda: RETRY_SECONDS, self.write)

    @property
    def current(self) -> Settings:
        settings = self._runner.room.options
        assert isinstance(settings, Settings)
        return settings

    async def change(self, changes: Mapping[str, object]) -> dict[str, str]:
        async with self._changing:  # Two at once would each undo the other.
            before = None
            while before is not self.current:  # A pad may change one meanwhile.
                before = self.current
                checked = await asyncio.to_thread(_checked, before, changes)
            if not isinstance(checked, Configure):
                return checked
            await self._runner.ask(checked, CONSOLE)
        return {}

    def write(self) -> None:
        """Any thread may call this. It returns once the newest settings have been tried."""
        with self._writing:
            if (wanted := self.current) is self._tried and not self.fault:
                return
            try:
                self.file.save(wanted)
                self.fault = None
            except BadInput as error:
                if str(error) != self.fault:
                    self._runner.tell(Announce(News.NOT_SAVING, detail=str(error)))
                self.fault = str(error)
            self._tried = wanted


def _checked(current: Settings, changes: Mapping[str, object]) -> Configure | dict[str, str]:
    """Gives the command that makes the changes, or else what is wrong with each bad one."""
    values = current.values_after(changes)
    if problems := problems_with(values):
        return problems
    settings = Settings.model_validate(values)
    # Only a change is refused: a file from release 1 may hold such a word, and must open.
    if (fault := settings.word_list_fault) and (lists := changes.keys() & WORD_LISTS):
        return {min(lists): f"{min(lists)}: {fault}"}
    words = settings.words
    for each in (words, words.everyday):
        solve("AT", each)  # This builds the list's index, which the game would otherwise wait for.
    return Configure(settings, words, settings.dice_to_roll)
