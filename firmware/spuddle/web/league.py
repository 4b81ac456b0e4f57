"""What the routes and sockets share of the season: who has played before, and what is on show."""

from collections.abc import Iterable
from contextlib import suppress

from spuddle.appliance.access import Secrets, new_guest
from spuddle.appliance.console import Console
from spuddle.night.night import Night
from spuddle.night.register import LeagueTeam
from spuddle.night.seasons import Seasons
from spuddle.night.summary import Summary
from spuddle.room.command import Role, Sender
from spuddle.room.seating import Join
from spuddle.rounds.names import name_key
from spuddle.rounds.refusals import Refused
from spuddle.rounds.stages import Stage
from spuddle.views.season import Found, words_found
from spuddle.web.worker import Worker


class League:
    def __init__(self, backend: Console, secrets: Secrets) -> None:
        self._backend, self._secrets = backend, secrets
        self._found: dict[str, Found] = {}
        # It has its own, so that a long read of the history never keeps a team from joining.
        self.worker = Worker("league")
        self._stage = backend.runner.room.stage
        self._shown_at: tuple[int, int] | None = None
        backend.runner.listeners.append(self._show_after_a_night)

    @property
    def tonight(self) -> Night | None:
        return self._backend.runner.room.tonight

    @property
    def on_screen(self) -> bool:
        """The league shows only until the next step, so that it can never hide the dice."""
        return self._shown_at == self.moment

    @property
    def moment(self) -> tuple[int, int]:
        table = self._backend.runner.audiences.table
        return table.step, len(table.seats)

    def show(self, shown: bool) -> None:
        self._shown_at = self.moment if shown else None

    async def seasons(self) -> Seasons:
        return await self.worker.run(self._backend.store.seasons)

    def found(self, night: Summary) -> Found:
        """The words that each team found. It may read the disk, so call it in the worker."""
        if night.key not in self._found and (whole := self._backend.store.night(night.number)):
            self._found[night.key] = words_found(whole)
        return self._found.get(night.key, {})

    async def entries(self, names: Iterable[str]) -> tuple[tuple[str, str], ...]:
        """Gives an id for each of the host's names. A team that has played before has its own."""
        seasons = await self.seasons()
        known = ((seasons.register.by_name.get(name_key(name)), name) for name in names)
        return tuple(
            (self.id_of(seasons, team) if team else new_guest(), name) for team, name in known
        )

    def id_of(self, seasons: Seasons, team: LeagueTeam) -> str:
        """Gives its id tonight, or else that of its waiting phone, or else its latest."""
        if entry := self._entry(seasons, team):
            return entry
        room = self._backend.runner.room
        free = [id_ for id_ in seasons.register.ids(team) if id_ not in room.guests]
        return next((id_ for id_ in free if id_ in room.online), free[0] if free else new_guest())

    async def id_tonight(self, guest: str) -> str:
        """The team of a phone that comes back may be in under another of its ids."""
        if not (guest and self.tonight) or guest in self.tonight.teams:
            return guest
        seasons = await self.seasons()
        entry = self._entry(seasons, seasons.register.by_id.get(guest))
        # Anyone can type a team's name, so only the host's approval makes that entry the team's.
        return entry if entry and self.tonight and self.tonight.teams[entry].approved else guest

    async def welcome_back(self, code: str) -> str | None:
        """Gives the team of an old or unused card. Unless it is in, it now waits for approval."""
        seasons = await self.seasons()
        cards, by_id = self.tonight.cards if self.tonight else {}, seasons.register.by_id
        if not (guest := self._secrets.guest_with_code(code, [*cards, *by_id])):
            return None
        if entry := self._entry(seasons, by_id.get(guest)):
            return entry
        name = (cards.get(guest) or by_id[guest]).name
        guest = cards[guest].id if guest in cards else guest
        if self.tonight:
            with suppress(Refused):  # The phone's view says why it cannot join.
                await self._backend.runner.ask(Join(name), Sender(Role.PHONE, guest))
        return guest

    def _entry(self, seasons: Seasons, team: LeagueTeam | None) -> str | None:
        playing = seasons.playing(self.tonight) if team and self.tonight else {}
        return next((id_ for id_, each in playing.items() if each is team), None)

    def _show_after_a_night(self) -> None:
        """Closing the night puts the league on the big screen."""
        before, self._stage = self._stage, self._backend.runner.room.stage
        if (before, self._stage) == (Stage.PODIUM, Stage.JOIN):
            self.show(True)
