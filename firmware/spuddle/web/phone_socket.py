"""The socket behind /play. A token is a team's identity; its name never is."""

from fastapi import WebSocket

from spuddle.appliance.access import Token, new_guest
from spuddle.room.command import Command, Role, Sender
from spuddle.room.seating import Claim, Join
from spuddle.room.solo import Solo
from spuddle.rounds.refusals import Refused, Why
from spuddle.runner.runner import Runner
from spuddle.web import messages
from spuddle.web.connection import REPLACED, Connection
from spuddle.web.routing import TheServer, router
from spuddle.web.server import Server

for_anyone = router(public=True)
_AT_THE_DOOR = {"stage": "outside", "needs_room_code": True, "actions": ()}


@for_anyone.websocket("/ws/phone")
async def phone_socket(socket: WebSocket, server: TheServer) -> None:
    await socket.accept()
    phone = _Phone(server, socket)
    server.identify(phone.connection, "")
    try:
        await phone.connection.run(messages.FROM_PHONE, phone.obey)
    finally:
        server.identify(phone.connection, "")
        server.visits.move(phone.connection, server.runner)
        del server.phones[phone.connection]


class _Phone:
    def __init__(self, server: Server, socket: WebSocket) -> None:
        self._server, self._backend = server, server.backend
        self._after_game = 0  # This goes into its token: see `Token.after_game`.
        self.connection = Connection(socket, self._backend.runner.now, self._view)

    @property
    def _guest(self) -> str:
        return self._server.phones[self.connection]

    @property
    def _runner(self) -> Runner:
        return self._server.visits.runner_of(self.connection)

    @property
    def _admitted(self) -> bool:
        """A team's card or token is as good as the room code, for as long as it has a place."""
        socket, room = self.connection.socket, self._runner.room
        return self._server.room_access.admits(socket) or self._guest in room.guests

    def _view(self) -> object:
        if not self._admitted:
            return _AT_THE_DOOR
        return self._runner.audiences.phone(self._guest)

    async def obey(self, message: messages.Message | Command, envelope: messages.Envelope) -> None:
        match message:
            case messages.Hello(token, insist):
                known = self._server.secrets.read_token(token) or Token("")
                self._after_game = known.after_game
                self._resume(await self._server.league.id_tonight(known.guest), insist)
            case messages.Rejoin(code):
                await self._rejoin(code)
            case _ if not self._admitted:
                raise Refused(Why.ROOM_CODE_FIRST)
            case Join() | Solo():
                await self._join(message, envelope.step)
            case Command():
                await self._runner.ask(message, Sender(Role.PHONE, self._guest), envelope.step)
                if isinstance(message, Claim):
                    self._take_over(message.seat)
        self.connection.refresh()

    def _resume(self, guest: str, insist: bool) -> None:
        """A flat phone that wakes up must not snatch its team from the one that took over."""
        holders = self._holders(guest)
        if not insist and any(_handset(other) != _handset(self.connection) for other in holders):
            self.connection.close(REPLACED)
        else:
            self._become(guest)

    async def _join(self, joining: Join | Solo, step: int | None) -> None:
        if not self._server.may_join(self.connection.socket):
            raise Refused(Why.TOO_MANY_JOINS)
        # Connected first, so that the table never sees the new seat as one whose phone has gone.
        before, guest = self._guest, self._guest or new_guest()
        self._server.identify(self.connection, guest)
        try:
            await self._runner.ask(joining, Sender(Role.PHONE, guest), step)
        except Refused:
            self._server.identify(self.connection, before)
            raise
        self._become(guest)

    async def _rejoin(self, code: str) -> None:
        if not self._server.code_guesses.take(self.connection.socket):
            raise Refused(Why.TOO_MANY_CODES)
        guest = self._server.secrets.guest_with_code(code, self._runner.room.guests)
        guest = guest or await self._server.league.welcome_back(code)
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
