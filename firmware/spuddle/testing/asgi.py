"""Opens a web app's sockets by calling it, so that no port is opened and no address is dialled."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from starlette.types import ASGIApp, Message, Scope

Json = dict[str, Any]
SERVER = "10.0.0.1"


@dataclass(frozen=True)
class Caller:
    """Who the app is told is calling."""

    address: str
    headers: Mapping[str, str] = field(default_factory=dict)
    server: str = SERVER

    def scope(self, url: str) -> Scope:
        path, _, query = url.partition("?")
        headers = {"host": self.server, **self.headers}
        return {
            "type": "websocket",
            "path": path,
            "query_string": query.encode(),
            "client": (self.address, 50000),
            "server": (self.server, 80),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }


class Socket:
    """A client's end of a WebSocket. Nothing moves along it until the loop runs."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, app: ASGIApp, caller: Caller, url: str
    ) -> None:
        self.frames: list[str | bytes] = []
        self.closed_with: int | None = None
        self.outbox: asyncio.Queue[Message] = asyncio.Queue()
        self.outbox.put_nowait({"type": "websocket.connect"})
        serving = app(caller.scope(url), self.outbox.get, self._take)
        self.task = asyncio.ensure_future(serving, loop=loop)

    @property
    def view(self) -> Json:
        texts = (json.loads(frame) for frame in reversed(self.frames) if isinstance(frame, str))
        view: Json = next(message["view"] for message in texts if message["type"] == "view")
        return view

    def heard(self, kind: str, since: int = 0) -> list[Json]:
        """The messages of one type, from that frame on."""
        texts = (json.loads(frame) for frame in self.frames[since:] if isinstance(frame, str))
        return [message for message in texts if message["type"] == kind]

    def post(self, frame: str | bytes) -> None:
        kind = "text" if isinstance(frame, str) else "bytes"
        self.outbox.put_nowait({"type": "websocket.receive", kind: frame})

    def disconnect(self) -> None:
        self.outbox.put_nowait({"type": "websocket.disconnect", "code": 1001})

    async def _take(self, message: Message) -> None:
        if message["type"] == "websocket.close":
            self.closed_with = message.get("code", 1000)
        elif message["type"] == "websocket.send":
            self.frames.append(message.get("text") or message["bytes"])
