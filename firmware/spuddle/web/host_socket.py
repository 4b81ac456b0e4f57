"""The PIN, and the socket behind /host."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from spuddle.room.command import HOST, Command
from spuddle.room.hosting import Enter, EnterList
from spuddle.web import messages
from spuddle.web.connection import NEEDS_PIN, Connection
from spuddle.web.routes import Body, Caller, Routes, Text, read
from spuddle.web.server import Server

routes = Routes()
_THE_LONG_WAY = "Type the long PIN, which the console prints when it starts, or try again later."


class _Pin(Body):
    pin: Text
    screen: bool = False  # True lets the browser in as a big screen, and not as the owner.


@routes.http("POST", "/api/pin", Caller.ANYONE)
async def enter_pin(request: Request, server: Server) -> Response:
    asked, secrets = read(_Pin, await request.body()), server.secrets
    if not secrets.is_long_pin(asked.pin):
        if not server.pin_guesses.take(request):
            way_in = _THE_LONG_WAY if server.door.public_url else "Wait a minute."
            raise HTTPException(429, f"Too many wrong PINs. {way_in}")
        if not secrets.is_pin(asked.pin):
            raise HTTPException(401, "That is not the PIN.")
        server.pin_guesses.give_back(request)
    cookie = server.door.screen_cookie if asked.screen else server.door.owner_cookie
    return Response(status_code=204, headers={"Set-Cookie": cookie(request)})


@routes.socket("/ws/host")
async def host_socket(socket: WebSocket, server: Server) -> None:
    if not server.secrets.is_owner(socket):
        return await socket.close(NEEDS_PIN)

    async def obey(message: messages.Message | Command, envelope: messages.Envelope) -> None:
        if isinstance(message, Enter):
            message = EnterList(await server.league.entries([message.name]))
        assert isinstance(message, Command)
        await server.runner.ask(message, HOST, envelope.step)
        connection.send(type="done", command=envelope.type)

    connection = Connection(socket, server.runner.now, lambda: _view(server), rest=0.15)
    with server.among(server.hosts, connection):
        return await connection.run(messages.FROM_HOST, obey)


def _view(server: Server) -> dict[str, object]:
    audiences = server.runner.audiences
    return {
        **vars(audiences.host(server.runner.now())),
        **server.invitation(),
        "codes": {guest: server.secrets.code(guest) for guest in audiences.room.guests},
    }
