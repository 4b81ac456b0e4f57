"""The socket behind /play. A token is a team's identity; its name never is."""

from fastapi import WebSocket

from spuddle.appliance.access import PHONE_COOKIE, Token, new_guest
from spuddle.room.command import Command, Role, Sender
from spuddle.room.returning import id_tonight
from spuddle.room.seating import Claim, Join
from spuddle.room.solo import Solo, is_needed_at
from spuddle.rounds.refusals import Refused, Why
from spuddle.runner.runner import Runner
from spuddle.web import messages
from spuddle.web.connection import REPLACED, Connection
from spuddle.web.rehearsal import REHEARSAL_OVER
from spuddle.web.routing import TheServer, router
from spuddle.web.server import Server

for_anyone = router(public=True)
_AT_THE_DOOR = {"stage": "outside", "needs_room_code": True, "actions": ()}


@for_anyone.websocket("/ws/phone")
async def phone_socket(socket: WebSocket, server: TheServer) -> None:
    await socket.accept()
    if server.rehearsal.is_over_for(socket):
        return await socket.close(REHEARSAL_OVER)
    phone = _Phone(server, socket)
    server.identify(phone.connection, "")
    server.rehearsal.admit(phone.connection)
    try:
        await phone.connection.run(messages.FROM_PHONE, phone.obey)
    finally:
        server.identify(phone.connection, "")
        server.visits.move(phone.connection, server.runner)
        del server.phones[phone.connection]


class _Phone:
    def __init__(self, server: Server, socket: WebSocket) -> None:
        self._server, self._daily = server, server.daily_rooms
        self._after_game: int | None = None  # This goes into its token: see `Token.after_game`.
        self.connection = Connection(socket, server.runner.now, self._view)

    @property
    def _guest(self) -> str:
        return self._server.phones[self.connection]

    @property
    def _is_borrowed(self) -> bool:
        return self._after_game is not None

    @property
    def _runner(self) -> Runner:
        return self._server.visits.runner_of(self.connection)

    @property
    def _table(self) -> Runner:
        """The room that it would join, which is never that of its own daily game."""
        return self._server.runner if self._daily.has(self.connection) else self._runner

    @property
    def _admitted(self) -> bool:
        """A team's card or token is as good as the room code, for as long as it has a place."""
        socket, room = self.connection.socket, self._table.room
        return self._server.room_access.admits(socket) or self._guest in room.guests

    @property
    def _may_play_daily(self) -> bool:
        """A phone in a rehearsal, or with a seat that it took over, is left where it is."""
        return self._admitted and self._table is self._server.runner and not self._is_borrowed

    def _confirmed_as(self, guest: str) -> str:
        """A phone that asked to be a listed team is that team once the host has confirmed it."""
        room = self._table.room
        return guest if guest in room.guests else room.arrivals.granted.get(guest, guest)

    def _view(self) -> object:
        if (team := self._confirmed_as(self._guest)) != self._guest:
            self._take_over(team)
        if not (self._admitted or self._daily.has(self.connection)):
            return _AT_THE_DOOR
        view = self._runner.audiences.phone(self._guest)
        return self._daily.add_to(view, self.connection, self._guest)

    async def obey(self, message: messages.Message | Command, envelope: messages.Envelope) -> None:
        match message:
            case messages.Hello(token, insist):
                kept = token or self.connection.socket.cookies.get(PHONE_COOKIE, "")
                known = self._server.secrets.read_token(kept) or Token("")
                self._after_game = known.after_game
                guest = id_tonight(self._table.room, known.guest)
                if self._may_play_daily:
                    await self._daily.resume(self.connection.socket, guest)
                self._resume(guest, insist)
            case messages.Rejoin(code):
                await self._rejoin(code)
            case messages.PutAside():
                self._daily.put_aside(self._guest)
            case Command() if self._daily.has(self.connection) and not isinstance(
                message, Join | Solo
            ):
                await self._runner.ask(message, Sender(Role.PHONE, self._guest), envelope.step)
            case _ if not self._admitted:
                raise Refused(Why.ROOM_CODE_FIRST)
            case Solo(name, str(day)) if not self._table.room.is_rehearsal:
                await self._play_daily(name, day)
            case Join() | Solo():
                await self._join(message, envelope.step)
            case Command():
                await self._runner.ask(message, Sender(Role.PHONE, self._guest), envelope.step)
                if isinstance(message, Claim):
                    self._take_over(message.seat)
        self.connection.refresh()

    def _resume(self, guest: str, insist: bool) -> None:
        """A flat phone that wakes up must not snatch its team from the one that took over."""
        if (team := self._confirmed_as(guest)) != guest:
            guest, self._after_game = team, self._server.last_finished_game()
        holders = self._holders(guest)
        if not insist and any(_handset(other) != _handset(self.connection) for other in holders):
            self.connection.close(REPLACED)
        else:
            self._become(guest)

    async def _join(self, joining: Join | Solo, step: int | None) -> None:
        self._server.count_a_join(self.connection.socket)
        # Connected first, so that the table never sees the new seat as one whose phone has gone.
        before, guest = self._guest, self._guest_for(joining.name)
        self._server.identify(self.connection, guest)
        try:
            await self._table.ask(joining, Sender(Role.PHONE, guest), step)
        except Refused:
            self._server.identify(self.connection, before)
            raise
        if guest != before:
            self._after_game = None
        self._daily.put_aside(guest)
        self._become(guest)

    def _guest_for(self, name: str) -> str:
        """A phone that took over a seat is that player only for as long as it keeps the seat."""
        room = self._table.room
        if not self._is_borrowed or room.tonight:
            return self._guest or new_guest()
        if not (seat := room.seat(self._guest)):
            return new_guest()
        players = room.memory.players
        if players.player_on(self._guest, name) not in (None, players.player_at(seat)):
            raise Refused(Why.NAME_TAKEN)
        return self._guest

    async def _play_daily(self, name: str, day: str) -> None:
        """A phone that took over a seat plays as itself, and not with that player's attempt."""
        self._server.count_a_join(self.connection.socket)
        if is_needed_at(self._table.room, self._guest):
            raise Refused(Why.PLAYING_ALREADY)
        guest = new_guest() if self._is_borrowed or not self._guest else self._guest
        await self._daily.play(self.connection.socket, guest, name, day)
        self._after_game = None
        self._become(guest)

    async def _rejoin(self, code: str) -> None:
        if not self._server.code_guesses.take(self.connection.socket):
            raise Refused(Why.TOO_MANY_CODES)
        guest = self._server.secrets.guest_with_code(code, self._table.room.guests)
        if not (guest or self._table.room.is_rehearsal):
            guest = await self._server.league.welcome_back(code)
        if guest is None:
            raise Refused(Why.NO_SUCH_CODE)
        self._server.code_guesses.give_back(self.connection.socket)
        self._take_over(guest)
        if not self._admitted:  # an old card, with no night to join
            self.connection.refresh()
            raise Refused(Why.ROOM_CODE_FIRST)

    def _take_over(self, guest: str) -> None:
        """Whoever takes a seat gets its game, but not the games that its last phone played."""
        if guest != self._guest:
            self._after_game = self._server.last_finished_game()
        self._become(guest)

    def _become(self, guest: str) -> None:
        """A team has one phone, the newest, but may have it open in several tabs."""
        server, handset = self._server, _handset(self.connection)
        replaced = [
            other for other in self._holders(guest) if not handset or _handset(other) != handset
        ]
        server.identify(self.connection, guest)
        if not self._table.room.is_rehearsal:
            self._daily.bring(self.connection, may_enter=self._may_play_daily)
        for other in replaced:
            server.identify(other, "")
            other.close(REPLACED)
        token = server.secrets.token(guest, self._after_game) if guest else None
        code = server.secrets.code(guest) if guest else None
        self.connection.send(type="identity", id=guest or None, token=token, code=code)

    def _holders(self, guest: str) -> list[Connection]:
        phones = self._server.phones.items() if guest else ()
        return [other for other, held in phones if held == guest and other is not self.connection]


def _handset(connection: Connection) -> str | None:
    """What a browser calls itself, so that its own dead socket never keeps it out."""
    return connection.socket.query_params.get("handset")
