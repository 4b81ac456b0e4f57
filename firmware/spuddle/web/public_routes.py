"""What needs no PIN: the big screen's view and codes, health, and the word check."""

import io
from functools import lru_cache

import segno
from segno.helpers import make_wifi_data
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from spuddle.rounds.refusals import Refused, Why
from spuddle.web import messages
from spuddle.web.connection import NEEDS_PIN, Connection
from spuddle.web.routes import Body, Caller, Query, Routes, Text, read
from spuddle.web.server import Server

routes = Routes()


class _Check(Query):
    word: Text


class _RoomCode(Body):
    code: Text


@lru_cache(maxsize=8)
def qr_svg(url: str) -> bytes:
    svg = io.BytesIO()
    segno.make_qr(url, error="m", encoding="utf-8").save(
        svg, kind="svg", border=3, light="#fff", omitsize=True
    )
    return svg.getvalue()


async def qr_response(request: Request, server: Server, text: str) -> Response:
    """The text may be a secret, so no cache may keep the picture."""
    svg = await server.off_the_loop(request, lambda: qr_svg(text))
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


@routes.http("POST", "/api/room", Caller.ANYONE)
async def enter_room(request: Request, server: Server) -> Response:
    typed = read(_RoomCode, await request.body())
    if not server.code_guesses.take(request):
        raise HTTPException(429, "Too many wrong codes. Scan the big screen, or wait a minute.")
    if not server.door.is_code(typed.code):
        raise HTTPException(401, "That is not the room code.")
    server.code_guesses.give_back(request)
    return Response(status_code=204, headers={"Set-Cookie": server.door.room_cookie(request)})


@routes.http("GET", "/api/view", Caller.ROOM)
async def view(request: Request, server: Server) -> object:
    return {**server.screen_view(with_wifi=False), "now": server.runner.now()}


@routes.http("GET", "/healthz", Caller.ANYONE)
async def health(request: Request, server: Server) -> object:
    parts = server.backend.health()
    told = parts if server.door.admits(request) else {}  # a fault may name files and devices
    return {"ok": all(part.ok for part in parts.values()), "parts": told}


@routes.http("GET", "/api/check", Caller.ANYONE)
async def check(request: Request, server: Server) -> object:
    word = read(_Check, request.query_params).word
    # The room is looked at when the job's turn comes, since by then a roll may have begun.
    return await server.off_the_loop(request, lambda: server.runner.audiences.check(word))


@routes.http("GET", "/join.svg", Caller.ROOM)
async def join_code(request: Request, server: Server) -> object:
    query = f"?room={server.door.room_pass}" if server.door.public_url else ""
    return await qr_response(request, server, server.join_url + query)


@routes.http("GET", "/wifi.svg", Caller.ROOM)
async def wifi_code(request: Request, server: Server) -> object:
    if not server.secrets.is_owners_screen(request):
        raise HTTPException(401, "Enter the PIN.")
    if not (wifi := server.wifi()):
        raise HTTPException(404, "There is no Wi-Fi network to show.")
    password = wifi["password"] or None
    network = make_wifi_data(wifi["name"], password, "WPA" if password else "nopass")
    return await qr_response(request, server, network)


@routes.socket("/ws/screen")
async def screen_socket(socket: WebSocket, server: Server) -> None:
    if not server.door.admits(socket):
        return await socket.close(NEEDS_PIN)
    with_wifi, shown = server.secrets.is_owners_screen(socket), b""

    def view() -> bytes:
        nonlocal shown
        if server.door.admits(socket):
            shown = server.screen_json(with_wifi=with_wifi)
        else:  # it came in by yesterday's code, and must not learn today's
            connection.close(NEEDS_PIN)
        return shown

    async def refuse(*_: object) -> None:
        raise Refused(Why.NOT_NOW)

    connection = Connection(socket, server.runner.now, view, rest=0.05)
    with server.among(server.screens, connection), server.among(server.speakers, connection):
        return await connection.run(messages.FROM_SCREEN, refuse)
