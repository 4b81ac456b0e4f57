"""Talks to a web app by calling it, so that no port is opened and no address is dialled."""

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

    def scope(self, kind: str, url: str, **headers: str) -> Scope:
        path, _, query = url.partition("?")
        headers = {"host": self.server, **self.headers, **headers}
        return {
            "type": kind,
            "path": path,
            "query_string": query.encode(),
            "client": (self.address, 50000),
            "server": (self.server, 80),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }


@dataclass
class Response:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""


async def request(app: ASGIApp, caller: Caller, url: str, post: Json | None = None) -> Response:
    body, response = json.dumps(post).encode() if post else b"", Response()
    headers = {"content-length": str(len(body)), "content-type": "application/json"}
    inbox: asyncio.Queue[Message] = asyncio.Queue()
    inbox.put_nowait({"type": "http.request", "body": body})

    async def take(message: Message) -> None:
        response.status = message.get("status", response.status)
        response.headers |= {k.decode(): v.decode() for k, v in message.get("headers", ())}
        response.body += message.get("body", b"")

    method = "POST" if post else "GET"
    await app({**caller.scope("http", url, **headers), "method": method}, inbox.get, take)
    if response.status >= 400:
        raise ConnectionError(f"{method} {url} gave {response.status}: {response.body.decode()}")
    return response


class Socket:
    """A client's end of a WebSocket. Nothing moves along it until the loop runs."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, app: ASGIApp, caller: Caller, url: str
    ) -> None:
        self.frames: list[str | bytes] = []
        self.accepted = False
        self.closed_with: int | None = None
        self.reading = asyncio.Event()
        """While this is clear, the client has stalled and takes nothing that it is sent."""
        self.reading.set()
        self.outbox: asyncio.Queue[Message] = asyncio.Queue()
        self.outbox.put_nowait({"type": "websocket.connect"})
        serving = app(caller.scope("websocket", url), self.outbox.get, self._take)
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
        await self.reading.wait()
        if message["type"] == "websocket.accept":
            self.accepted = True
        elif message["type"] == "websocket.close":
            self.closed_with = message.get("code", 1000)
        else:
            self.frames.append(message.get("text") or message["bytes"])
