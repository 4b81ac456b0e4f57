"""Limits that no route could keep: on silent connections, bare frames, and bursts of either kind.

uvicorn has no setting for these, so they extend its two protocols.
"""

import asyncio
import math
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from spuddle.web import limits
from spuddle.web.connection import FLOODING

_QUIET_SECONDS = 0.08
_BYTES_A_TURN = 256  # One read can hold 40,000 frames, and the game must not wait for them all.


class Turns:
    """Runs one job in each turn of the loop, so that the game's own steps come between them.

    The loop would otherwise serve every connection that is ready before it looked at its timers.
    """

    def __init__(self) -> None:
        self._jobs: dict[Callable[[], None], None] = {}
        self._turn_is_taken = False
        self.beat = -math.inf
        """No job starts just before or just after this time on the loop's clock."""

    def take(self, job: Callable[[], None]) -> None:
        self._jobs[job] = None
        if not self._turn_is_taken:
            self._next()

    def _next(self) -> None:
        self._turn_is_taken, loop = bool(self._jobs), asyncio.get_running_loop()
        if self._jobs and abs(loop.time() - self.beat) < _QUIET_SECONDS:
            loop.call_at(self.beat + _QUIET_SECONDS, self._next)
        elif self._jobs:
            loop.call_soon(self._next)
            del self._jobs[job := next(iter(self._jobs))]
            job()


class Deadlines:
    """Cuts off each connection in time. The request guard counts sockets in use instead."""

    def __init__(self) -> None:
        self._by_address: dict[str, dict[asyncio.Transport, asyncio.TimerHandle]] = {}
        self._addresses: dict[asyncio.Transport, str] = {}

    def set(self, transport: asyncio.Transport, seconds: float) -> None:
        self.clear(transport)
        address = self._addresses[transport] = (transport.get_extra_info("peername") or [""])[0]
        timer = asyncio.get_running_loop().call_later(seconds, self._cut_off, transport)
        self._by_address.setdefault(address, {})[transport] = timer
        if len(self._addresses) > limits.MAX_CONNECTIONS:
            # Refusing the newest would lock out the host. The greediest address loses its oldest.
            greediest = max(self._by_address.values(), key=len)
            self._cut_off(next(iter(greediest)))

    def clear(self, transport: asyncio.Transport) -> None:
        if (address := self._addresses.pop(transport, None)) is not None:
            self._by_address[address].pop(transport).cancel()
            if not self._by_address[address]:
                del self._by_address[address]

    def _cut_off(self, transport: asyncio.Transport) -> None:
        self.clear(transport)
        transport.abort()  # Closing would wait for the client to read.


class Http(H11Protocol):
    def __init__(self, deadlines: Deadlines, turns: Turns, **options: Any) -> None:
        super().__init__(**options)
        self._deadlines, self._turns = deadlines, turns

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadlines.set(transport, limits.STALLED_SECONDS)

    def handle_events(self) -> None:
        self.flow.pause_reading()
        self._turns.take(self._handle_events_now)

    def _handle_events_now(self) -> None:
        if self.transport.is_closing():
            return
        self.flow.resume_reading()
        request = self.cycle
        super().handle_events()
        if self.cycle is not request:
            self._deadlines.set(self.transport, limits.REQUEST_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadlines.clear(self.transport)
        super().connection_lost(exc)


class Socket(WebSocketsSansIOProtocol):
    """A short message is read in `turns`. The rest of a long one or a burst waits in `backlog`."""

    def __init__(self, deadlines: Deadlines, turns: Turns, backlog: Turns, **options: Any) -> None:
        super().__init__(**options)
        self._deadlines, self._turns, self._backlog = deadlines, turns, backlog
        self._frames = limits.RateLimit(limits.FRAMES, self.loop.time)
        self._flooded = False
        self._unread = bytearray()

    async def run_asgi(self) -> None:
        if not self._flooded:
            self._deadlines.clear(self.transport)
        try:
            await super().run_asgi()
        finally:
            if self in self.connections and not self._flooded:  # A flood has its own deadline.
                self._deadlines.set(self.transport, limits.STALLED_SECONDS)

    def data_received(self, data: bytes) -> None:
        self._unread += data
        self.transport.pause_reading()
        self._turns.take(self._read_a_little)

    def _read_a_little(self) -> None:
        if self._flooded or self.transport.is_closing():
            return
        data = bytes(self._unread[:_BYTES_A_TURN])
        del self._unread[:_BYTES_A_TURN]
        super().data_received(data)
        if self._unread:
            self._backlog.take(self._read_a_little)
        elif not (self._flooded or self.read_paused):
            self.transport.resume_reading()

    def handle_events(self) -> None:
        if all(self._frames.take() for _ in self.conn.events):
            return super().handle_events()
        self._flooded = True
        self.conn.fail(FLOODING)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return self._deadlines.set(self.transport, 1)  # It has a second to read why.

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadlines.clear(self.transport)
        super().connection_lost(exc)
