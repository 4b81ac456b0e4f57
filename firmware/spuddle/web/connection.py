"""One client's socket. A slow client gets the newest of each thing, and delays nobody else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from spuddle.room.command import Command
from spuddle.rounds.refusals import Refused
from spuddle.web import limits, messages

NEEDS_PIN = 4401
REPLACED = 4409
FLOODING = 4429
_MAX_WAITING = 100

Obey = Callable[[messages.Message | Command, messages.Envelope], Awaitable[None]]


class Connection:
    def __init__(
        self,
        socket: WebSocket,
        now: Callable[[], float],
        view: Callable[[], object],
        rest: float = 0,
    ) -> None:
        """`view` may give JSON ready made. `rest` is the least time between views."""
        self.socket = socket
        self._now, self._view, self._rest = now, view, rest
        self._stale, self._sent_view = True, b""
        self._messages: deque[str] = deque(maxlen=_MAX_WAITING)
        self._streams: dict[bytes, bytes] = {}
        self._has_news = asyncio.Event()
        self._closing: int | None = None

    def refresh(self) -> None:
        self._stale = True
        self._has_news.set()

    def send(self, **message: object) -> None:
        self._messages.append(to_json(message).decode())
        self._has_news.set()

    def stream(self, tag: bytes, data: bytes) -> None:
        """Sends a binary frame, in place of any with the same tag that has yet to go."""
        self._streams[tag] = data
        self._has_news.set()

    def close(self, code: int) -> None:
        self._closing = code
        self._has_news.set()

    async def run(
        self, kinds: messages.Kinds, obey: Obey, rate: limits.Rate = limits.MESSAGES
    ) -> None:
        """Sends and receives until either stops. The first view sent is the whole view."""
        self._has_news.set()
        tasks = [
            asyncio.create_task(work)
            for work in (self._send_forever(), self._receive_forever(kinds, obey, rate))
        ]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for task in ended:
            with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):  # The client has gone.
                task.result()

    async def _send_forever(self) -> None:
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            async with asyncio.timeout(limits.STALLED_SECONDS):
                sent_a_view = await self._send_view()
                while self._messages:
                    await self.socket.send_text(self._messages.popleft())
                while self._streams:
                    await self.socket.send_bytes(b"".join(self._streams.popitem()))
                if self._closing:
                    return await self.socket.close(self._closing)
            if sent_a_view and self._rest:
                await asyncio.sleep(self._rest)

    async def _send_view(self) -> bool:
        if not self._stale:
            return False
        self._stale = False
        view = self._view()
        view = view if isinstance(view, bytes) else to_json(view)
        if view != self._sent_view:
            self._sent_view = view
            await self.socket.send_text(
                f'{{"type":"view","now":{self._now()},"view":{view.decode()}}}'
            )
        return True

    async def _receive_forever(self, kinds: messages.Kinds, obey: Obey, rate: limits.Rate) -> None:
        rate_limit = limits.RateLimit(rate, self._now)
        while (received := await self.socket.receive())["type"] == "websocket.receive":
            if not rate_limit.take():
                return await self.socket.close(FLOODING)
            text = received.get("text") or ""
            try:
                if text == "ping":
                    self.send(type="pong")
                else:
                    await obey(*messages.read(text, kinds))
            except Refused as refusal:
                self.send(type="refused", code=refusal.code, error=refusal.sentence)
        return None
