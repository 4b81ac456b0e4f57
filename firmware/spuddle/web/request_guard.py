"""What every request must pass: our own name and origin, and limits on size, rate and sockets."""

import re
from collections import Counter
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spuddle.web import limits
from spuddle.web.addresses import OwnNames, client_address, may_be_a_tunnel, site_name
from spuddle.web.server import Server

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; connect-src 'self' ws: wss:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_UNKNOWN_NAME = (
    "This console does not answer to the name {0}. "
    "If that name is yours, start the console with --allow-host {0}."
)
_PHOTO = "/api/photo"
_LARGE_UPLOADS = {"/api/setup/restore": limits.MAX_BACKUP_BYTES, _PHOTO: limits.MAX_PHOTO_BYTES}


class RequestGuard:
    def __init__(self, app: ASGIApp, server: Server, names: OwnNames) -> None:
        self._app, self._names, now = app, names, server.runner.now
        self._secrets, self._room_access = server.secrets, server.room_access
        self._requests = limits.RateLimit(limits.REQUESTS, now)
        self._crowd_requests = limits.RateLimit(limits.CROWD_REQUESTS, now)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guard = self._guard_request if scope["type"] == "http" else self._guard_socket
        await guard(HTTPConnection(scope), receive, send)

    async def _guard_request(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, app, headers = request.scope, self._app, _HEADERS
        # Programs such as curl call their JSON a form. `Origin` is what keeps other sites out.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        if refusal := self._refusal(request) or self._body_refusal(request):
            app = JSONResponse({"error": refusal[1]}, refusal[0])
        elif cookie := self._room_access.cookie_for_link(request):
            # The redirect takes the key out of the address bar, which a projector may show.
            app = RedirectResponse(quote("/" + scope["path"].lstrip("/")), 303)
            headers = headers | {"Set-Cookie": cookie}
        elif self._room_access.was_scanned(request):
            headers = headers | {"Set-Cookie": self._room_access.room_cookie(request)}
        await app(scope, receive, _with_headers(send, headers))

    async def _guard_socket(self, socket: HTTPConnection, receive: Receive, send: Send) -> None:
        exists = socket.scope["path"].startswith("/ws/")
        if self._refusal(socket) or not exists or not self._has_room_for(socket):
            return await send({"type": "websocket.close"})
        client = Counter([client_address(socket)])
        self._sockets += client
        try:
            return await self._app(socket.scope, receive, send)
        finally:
            self._sockets -= client

    def _refusal(self, connection: HTTPConnection) -> tuple[int, str] | None:
        headers, client = connection.headers, client_address(connection)
        if (name := site_name(headers.get("host", ""))) not in self._names:
            return 403, _UNKNOWN_NAME.format(name[:253])
        # A proxy may have rewritten the host, so the public URL is taken as it is.
        origin = headers.get("origin", self._room_access.public_url)
        if origin != self._room_access.public_url and _site(origin or "") != headers.get("host"):
            return 403, "Requests from other sites are refused."
        crowd = self._room_access.public_url or may_be_a_tunnel(connection)
        requests = self._crowd_requests if crowd else self._requests
        if not (self._secrets.is_owner(connection) or requests.take(client)):
            return 429, "Too many requests. Wait a moment."
        return None

    def _body_refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        length, path = request.headers.get("content-length", "0"), request.scope["path"]
        if "transfer-encoding" in request.headers or not re.fullmatch(r"[0-9]{1,20}", length):
            return 411, "A request must state its length."
        if int(length) > (most := _LARGE_UPLOADS.get(path, limits.MAX_UPLOAD_BYTES)):
            return 413, f"An upload can be up to {most:,} bytes."
        if path == _PHOTO:  # Its route takes in a body only from a player or the host.
            return None
        # Otherwise a stranger could have a large body parsed on the loop, by an open route.
        if int(length) > limits.MAX_MESSAGE_BYTES and not self._secrets.is_owner(request):
            return 401, "Enter the PIN."
        return None

    def _has_room_for(self, socket: HTTPConnection) -> bool:
        each, in_all = limits.MAX_SOCKETS_AN_ADDRESS, limits.MAX_SOCKETS
        if not self._room_access.admits(socket):
            in_all = limits.MAX_SOCKETS_A_CROWD  # The rest are kept for the room.
        elif self._room_access.public_url or may_be_a_tunnel(socket):
            each = limits.MAX_SOCKETS_A_CROWD  # A pub's Wi-Fi has one address.
        has_room = self._sockets[client_address(socket)] < each and self._sockets.total() < in_all
        return has_room or self._secrets.is_owner(socket)


def _site(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc or None
    except ValueError:
        return None


def _with_headers(send: Send, added: dict[str, str]) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in added.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
