"""What a laptop needs and the box does not: to stay awake, and advice when no phone gets in."""

from collections.abc import Callable

from spuddle.appliance.awake import Awake
from spuddle.web.addresses import client_address, may_be_a_tunnel
from spuddle.web.connection import Connection
from spuddle.web.server import Server

PATIENCE_SECONDS = 90
_MOST_ADDRESSES = 3


class Laptop:
    def __init__(self, server: Server, other_sites: Callable[[], list[str]] | None) -> None:
        """`other_sites` is None if phones are not meant to reach this machine directly."""
        self._server, self._other_sites = server, other_sites
        self._was_reached = False
        self._invited_at: float | None = None
        self.awake = Awake()

    def look(self) -> None:
        server, now = self._server, self._server.runner.now()
        visited = any(map(_is_another_device, [*server.phones, *server.screens, *server.hosts]))
        self.awake.hold(visited or bool(server.screens or server.hosts))
        self._was_reached |= visited
        if self._invited_at is None and server.screens:
            self._invited_at = now
        overdue = self._invited_at is not None and now - self._invited_at >= PATIENCE_SECONDS
        server.unreached = None
        if overdue and self._other_sites and not self._was_reached:
            others = self._other_sites()[:_MOST_ADDRESSES]
            server.unreached = {"others": [f"{site}/play" for site in others]}


def _is_another_device(connection: Connection) -> bool:
    """The laptop's own browser may call it by its network address, and passes any firewall."""
    socket = connection.socket
    return not may_be_a_tunnel(socket) and client_address(socket) != socket.scope["server"][0]
