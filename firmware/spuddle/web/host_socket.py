"""The socket behind /host."""

from fastapi import WebSocket

from spuddle.room.command import HOST, Command
from spuddle.runner.runner import Runner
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
    runner = server.rehearsal.runner_for(socket)

    async def obey(message: messages.Message | Command, envelope: messages.Envelope) -> None:
        assert isinstance(message, Command)
        await runner.ask(message, HOST, envelope.step)
        connection.send(type="done", command=envelope.type)

    connection = Connection(socket, server.runner.now, lambda: _view(server, runner), rest=0.15)
    server.rehearsal.admit(connection)
    with server.listed_in(server.hosts, connection):
        return await connection.run(messages.FROM_HOST, obey)


def _view(server: Server, runner: Runner) -> dict[str, object]:
    audiences = runner.audiences
    return {
        **vars(audiences.host(server.runner.now())),
        **server.invitation(),
        "codes": {guest: server.secrets.code(guest) for guest in audiences.room.guests},
    }
