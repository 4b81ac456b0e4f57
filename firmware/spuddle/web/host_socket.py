"""The socket behind /host."""

from fastapi import WebSocket

from spuddle.room.command import HOST, Command
from spuddle.room.hosting import Enter, EnterList
from spuddle.web import messages
from spuddle.web.connection import NEEDS_PIN, Connection
from spuddle.web.routing import TheServer, router
from spuddle.web.server import Server

for_anyone = router(public=True)


@for_anyone.websocket("/ws/host")
async def host_socket(socket: WebSocket, server: TheServer) -> None:
    await socket.accept()
    if not server.secrets.is_owner(socket):
        return await socket.close(NEEDS_PIN)

    async def obey(message: messages.Message | Command, envelope: messages.Envelope) -> None:
        if isinstance(message, Enter):
            entries = await server.league.entries([message.name])
            message = EnterList(entries, on_paper=message.on_paper)
        assert isinstance(message, Command)
        await server.runner.ask(message, HOST, envelope.step)
        connection.send(type="done", command=envelope.type)

    connection = Connection(socket, server.runner.now, lambda: _view(server), rest=0.15)
    with server.listed_in(server.hosts, connection):
        return await connection.run(messages.FROM_HOST, obey)


def _view(server: Server) -> dict[str, object]:
    audiences = server.runner.audiences
    return {
        **vars(audiences.host(server.runner.now())),
        **server.invitation(),
        "codes": {guest: server.secrets.code(guest) for guest in audiences.room.guests},
    }
