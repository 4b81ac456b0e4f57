"""Opens a room for each daily game that is being played, and keeps its player's phones in it."""

import math
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from secrets import token_hex
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection

from spuddle.appliance.access import Token
from spuddle.formats import daily, played_at_home
from spuddle.formats.party_game import PartyGame
from spuddle.room import solo
from spuddle.room.upkeep import Recall
from spuddle.rounds.dates import read_day
from spuddle.rounds.events import Abandoned
from spuddle.rounds.names import name_key
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Seat
from spuddle.rounds.series import GameRecord
from spuddle.runner.runner import Runner
from spuddle.views.daily import at_the_table, in_own_room
from spuddle.views.phone import PhoneView
from spuddle.web import limits
from spuddle.web.addresses import client_address, may_be_a_tunnel
from spuddle.web.connection import Connection

if TYPE_CHECKING:
    from spuddle.web.server import Server

_UNFINISHED_OFFERED = 3


@dataclass(eq=False)
class _Game:
    key: str  # The store knows the game by this.
    record: GameRecord
    runner: Runner | None = None  # The game has one only while its room is open.

    @property
    def format(self) -> PartyGame:
        format_ = played_at_home(self.record)
        assert format_
        return format_

    @property
    def day(self) -> date:
        day = self.format.day
        assert day
        return day

    @property
    def seat(self) -> Seat:
        return self.record.seats[0]

    def is_continued_by(self, other: "_Game") -> bool:
        """Two people may share a phone, so another name makes another game."""
        names = {name_key(each.seat.guest_name or "") for each in (self, other)} - {""}
        return self.day == other.day and len(names) < 2


class DailyRooms:
    """A closed room loses nothing, since its game is opened again from what was stored."""

    def __init__(self, server: "Server") -> None:
        self._server, self._table = server, server.runner
        self._unfinished: dict[str, list[_Game]] = {}  # Each guest's oldest comes first.
        self._on_show: dict[str, _Game] = {}  # A guest's phones are in this game's room.
        self._open: dict[Runner, _Game] = {}
        self._memory = self._table.room.memory
        self._starting: set[str] = set()
        self._own_starts = limits.RateLimit(limits.DAILY_GAMES, self._table.now)
        self._all_starts = limits.RateLimit(limits.ALL_DAILY_GAMES, self._table.now)
        for key, events in server.backend.store.own_games().items():
            self._remember(game := _Game(key, GameRecord.replay(events)))
            self._on_show[game.seat.id] = game
        self._table.listeners.append(self._call_back_to_the_table)
        self._table.listeners.append(self._follow_the_players)
        server.backend.rooms.add(self)

    def has(self, phone: Connection) -> bool:
        return self._server.visits.runner_of(phone) in self._open

    def finished_with(self, day: date, token: Token | None) -> str | None:
        """The token's guest, unless it took over a seat or has yet to finish that day's game."""
        if not token or token.is_borrowed:
            return None
        playing = (game.format for game in self._unfinished.get(token.guest, ()))
        return None if any(g.day == day and not g.is_a_replay for g in playing) else token.guest

    def add_to(self, view: PhoneView, phone: Connection, guest: str) -> PhoneView:
        """Adds the daily game to the view of any phone that is free to play it."""
        if solo.is_needed_at(self._table.room, guest):
            return view
        if (runner := self._server.visits.runner_of(phone)) is self._table:
            unfinished = self._unfinished.get(guest, [])[-_UNFINISHED_OFFERED:]
            return at_the_table(view, [game.format for game in unfinished])
        if game := self._open.get(runner):
            return in_own_room(view, runner.room, game.format, not self._server.backend.store.fault)
        return view

    async def play(self, request: HTTPConnection, guest: str, name: str, day: str) -> None:
        """Goes on with the guest's game of that day, or starts one. `bring` then shows it."""
        if guest in self._starting:
            raise Refused(Why.PLAYING_ALREADY)
        started = solo.start_daily(self._table.room, guest, name, read_day(day))
        new = _Game(token_hex(8), GameRecord(started))
        own = (game for game in self._unfinished.get(guest, ()) if game.is_continued_by(new))
        game = next(own, new)
        self._starting.add(guest)
        try:
            self._make_space_for(game)
            if game is new:
                await self._start(request, game)
            await self._prepare(request, game)
            self._open_room(game)
        finally:
            self._starting.discard(guest)
        if self._on_show.get(guest) is not game:
            self.put_aside(guest)
        self._on_show[guest] = game

    async def resume(self, request: HTTPConnection, guest: str) -> None:
        """Opens the room that a phone was in before it slept, or before a restart."""
        if solo.is_needed_at(self._table.room, guest):
            self._on_show.pop(guest, None)
        if (game := self._on_show.get(guest)) and not game.runner:
            await self._prepare(request, game)
            try:
                self._open_room(game)
            except Refused:  # The table offers it again.
                self._on_show.pop(guest, None)

    def bring(self, phone: Connection, *, may_enter: bool) -> None:
        """Moves a phone that has just said who it is to the room in which that guest is."""
        game = self._on_show.get(self._server.phones[phone])
        if may_enter and game and game.runner:
            self._server.visits.move(phone, game.runner)
        elif self.has(phone):
            self._server.visits.move(phone, self._table)

    def put_aside(self, guest: str) -> None:
        """Sends each of the guest's tabs back to the table."""
        if (game := self._on_show.pop(guest, None)) and game.runner:
            for phone in self._server.visits.visitors(game.runner):
                self._server.visits.move(phone, self._table)

    @property
    def due(self) -> float:
        used_at = min((runner.used_at for runner in self._open), default=math.inf)
        return used_at + limits.IDLE_ROOM_SECONDS

    async def step(self) -> None:
        while self.due <= self._table.now():
            self._close(min(self._open, key=lambda runner: runner.used_at))

    async def _start(self, request: HTTPConnection, game: _Game) -> None:
        self._count_a_start(request)
        played = partial(self._has_played, game.seat, game.day)
        replay = await self._server.off_the_loop(request, played)
        for other in self._on_other_phones(game):
            if other.format.enters_history:
                replay = True
            else:
                await self._discard(other)
        game.record = GameRecord(replace(game.record.started, replay=replay))
        await self._server.backend.save_own_game(game.key, [game.record.started])
        self._remember(game)

    def _on_other_phones(self, game: _Game) -> list[_Game]:
        """The unfinished games that the same player has for the same day."""
        players = self._table.room.memory.players
        if not (player := players.player_at(game.seat)):
            return []
        games = (each for guest in player.phones for each in self._unfinished.get(guest, ()))
        return [g for g in games if g.day == game.day and players.player_at(g.seat) is player]

    async def _discard(self, game: _Game) -> None:
        """A game that was only opened would otherwise be a second first attempt."""
        if game not in (unfinished := self._unfinished[game.seat.id]):
            return  # It ended while another was being discarded.
        unfinished.remove(game)
        if self._on_show.get(game.seat.id) is game:
            self.put_aside(game.seat.id)
        if game.runner:
            self._close(game.runner)
        await self._server.backend.save_own_game(game.key, [Abandoned()])

    def _has_played(self, seat: Seat, day: date) -> bool:
        """It reads the disk, so call it off the loop."""
        history = self._server.backend.store.records().history
        attempts = history.attempts_on_phone(seat.id, seat.guest_name or "")
        return any(game.day == day for game in attempts)

    def _count_a_start(self, request: HTTPConnection) -> None:
        """No one address can use up what is allowed to all."""
        if self._server.secrets.is_owner(request):
            return
        has_one_left = may_be_a_tunnel(request) or self._own_starts.take(client_address(request))
        if not (has_one_left and self._all_starts.take()):
            raise Refused(Why.TOO_MANY_DAILY_GAMES)

    async def _prepare(self, request: HTTPConnection, game: _Game) -> None:
        await self._server.off_the_loop(request, partial(daily.prepare, game.day))

    def _remember(self, game: _Game) -> None:
        self._unfinished.setdefault(game.seat.id, []).append(game)

    def _make_space_for(self, game: _Game) -> None:
        if game.runner or len(self._open) < limits.MAX_DAILY_ROOMS:
            return
        empty = [r for r in self._open if not (self._server.visits.visitors(r) or r.is_saving)]
        if not empty:
            raise Refused(Why.TOO_MANY_ROOMS, most=limits.MAX_DAILY_ROOMS)
        self._close(min(empty, key=lambda runner: runner.used_at))

    def _open_room(self, game: _Game) -> None:
        if game.runner:
            return
        self._make_space_for(game)
        room = solo.own_room(self._table.room, game.record, game.day, self._table.now())
        save = self._server.backend.save_own_game
        runner = self._server.visits.open(room, lambda room: save(game.key, room.game_events))
        runner.listeners.append(partial(self._follow, game, runner))
        game.runner, self._open[runner] = runner, game

    def _follow(self, game: _Game, runner: Runner) -> None:
        record, guest = runner.room.format.game, game.seat.id
        game.record = record or replace(game.record, abandoned=True)
        if game.record.finished and game in self._unfinished.get(guest, ()):
            self._unfinished[guest].remove(game)
        if not record:
            self._close(runner)

    def _close(self, runner: Runner) -> None:
        self._server.visits.close(runner)
        if game := self._open.pop(runner, None):
            game.runner = None
            if game.record.finished and self._on_show.get(game.seat.id) is game:
                del self._on_show[game.seat.id]

    def _follow_the_players(self) -> None:
        """A player who is renamed or forgotten is so in an unfinished daily game too."""
        before, self._memory = self._memory, self._table.room.memory
        if self._memory.serial != before.serial:
            for game in (game for games in self._unfinished.values() for game in games):
                game.record = game.record.with_seats(
                    self._memory.players.relabel(game.record.seats)
                )
            for runner in self._open:
                runner.tell(Recall(self._memory))

    def _call_back_to_the_table(self) -> None:
        """A game at the table waits for nobody, and a daily game can."""
        for game in list(self._open.values()):
            if solo.is_needed_at(self._table.room, game.seat.id):
                self.put_aside(game.seat.id)
