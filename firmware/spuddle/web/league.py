"""What the routes and sockets share of the records: reading them, correcting them, showing them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from spuddle.appliance.access import Secrets, new_guest
from spuddle.appliance.console import Console
from spuddle.records import commands
from spuddle.records.past import PastNight
from spuddle.records.records import Records
from spuddle.room import returning
from spuddle.room.command import CONSOLE, HOST, Role, Sender
from spuddle.room.seating import Join
from spuddle.room.upkeep import Recall
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage
from spuddle.store.database import StoreError
from spuddle.views.season import Found, words_found
from spuddle.web.worker import Worker

_T = TypeVar("_T")


class League:
    def __init__(self, backend: Console, secrets: Secrets) -> None:
        self._store, self._runner, self._secrets = backend.store, backend.runner, secrets
        self._found: dict[str, Found] = {}
        # It has its own, so that a long read of the history never holds up the host.
        self._worker = Worker("league")
        self._stage = self._runner.room.stage
        self._shown_at: tuple[int, int] | None = None
        self._runner.listeners.append(self._follow)

    @property
    def on_screen(self) -> bool:
        """It stays until the next step, so that it can never hide the dice."""
        return self._shown_at == self.moment

    @property
    def moment(self) -> tuple[int, int]:
        table = self._runner.audiences.table
        return table.step, len(table.seats)

    def show(self, shown: bool) -> None:
        room = self._runner.room
        if shown and (room.round or (room.format.seats and not room.between_games)):
            raise Refused(Why.SCREEN_IN_USE)
        self._shown_at = self.moment if shown else None

    async def read(self, view: Callable[[Records], _T]) -> _T:
        return await self._worker.run(lambda: view(self._store.records()))

    async def correct(self, command: commands.Command, revision: int) -> None:
        """Returns once the table has been told of it."""
        if identify := returning.about_tonight(self._runner.room, command):
            if revision != await self.read(lambda records: records.revision):
                raise Refused(Why.OUT_OF_DATE)
            return await self._runner.ask(identify, HOST)
        try:
            await self._worker.run(self._store.correct, command, revision)
        except StoreError:  # An erasure that fails half way has still hidden the name.
            await self._tell_the_table()
            raise
        return await self._tell_the_table()

    def found(self, night: PastNight) -> Found:
        """The words that each team found. It may read the disk, so call it within `read`."""
        if night.id not in self._found and (whole := self._store.night(night.number)):
            self._found[night.id] = words_found(whole)
        return self._found.get(night.id, {})

    def entries(self, names: Iterable[str]) -> tuple[tuple[str, str], ...]:
        return returning.entries(self._runner.room, names, new_guest)

    async def welcome_back(self, code: str) -> str | None:
        """The team of an old card or a no-show's. Unless it is in, it now waits to be approved."""
        cards = returning.cards(self._runner.room)
        card = await self._worker.run(self._secrets.guest_with_code, code, cards)
        if not card:
            return None
        guest, name = returning.entry_of_card(self._runner.room, card)
        if (night := self._runner.room.tonight) and guest not in night.teams:
            with suppress(Refused):  # The phone's view says why it cannot join.
                await self._runner.ask(Join(name), Sender(Role.PHONE, guest))
        return guest

    async def _tell_the_table(self) -> None:
        await self._runner.ask(Recall(await self._worker.run(self._store.recall)), CONSOLE)

    def _follow(self) -> None:
        """Closing the night puts the league on the big screen."""
        before, self._stage = self._stage, self._runner.room.stage
        if (before, self._stage) == (Stage.PODIUM, Stage.JOIN):
            self._shown_at = self.moment
