"""What needs no PIN: the big screen's view, pictures and sounds, health, and the word check."""

import io
from functools import lru_cache

import segno
from fastapi import HTTPException, Request, Response, WebSocket
from pydantic_core import to_json
from segno.helpers import make_wifi_data

from spuddle import __version__
from spuddle.box.recordings import recording
from spuddle.rounds.refusals import Refused, Why
from spuddle.views.audiences import WordCheck
from spuddle.web import messages, rehearsal
from spuddle.web.byte_ranges import ranged_response
from spuddle.web.connection import NEEDS_PIN, Connection
from spuddle.web.routing import ROOM, Text, TheServer, router
from spuddle.web.server import Server

for_anyone, for_the_room = router(public=True), router(ROOM, public=True)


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


@for_the_room.get("/api/view")
async def view(server: TheServer) -> object:
    return {**server.screen_view(with_wifi=False), "now": server.runner.now()}


@for_anyone.get("/healthz")
async def health(request: Request, server: TheServer) -> object:
    parts = server.backend.health()
    # A fault may name files and devices, so strangers on a public address are not told the parts.
    told = parts if server.room_access.admits(request) else {}
    return {"ok": all(part.ok for part in parts.values()), "version": __version__, "parts": told}


@for_anyone.get("/api/check")
async def check_a_word(word: Text, request: Request, server: TheServer) -> WordCheck:
    # The room is looked at when the job's turn comes, since by then a roll may have begun.
    return await server.off_the_loop(request, lambda: server.runner.audiences.check(word))


@for_anyone.get("/sound/{name}", response_class=Response)
async def sound(name: str, request: Request, server: TheServer) -> Response:
    # Every recording is served, so none tells of the PIN. A word is served only once it is said.
    try:
        clip = server.sounds.played.get(name) or recording(name)
    except KeyError:
        raise HTTPException(404, "That sound has not been played.") from None
    media_type = "audio/wav" if clip.data[:4] == b"RIFF" else "audio/mpeg"
    return ranged_response(request, clip.data, media_type)


@for_the_room.get("/join.svg", response_class=Response)
async def join_code(request: Request, server: TheServer) -> Response:
    parts = [f"room={server.room_access.room_pass}"] if server.room_access.public_url else []
    query = "&".join([*parts, "rehearsal"] if rehearsal.is_wanted_by(request) else parts)
    return await qr_response(request, server, server.join_url + (query and f"?{query}"))


@for_anyone.get("/wifi.svg", response_class=Response)
async def wifi_code(request: Request, server: TheServer) -> Response:
    if not server.secrets.is_owners_screen(request):
        raise HTTPException(401, "Enter the PIN.")
    if not (wifi := server.wifi()):
        raise HTTPException(404, "There is no Wi-Fi network to show.")
    password = wifi["password"] or None
    network = make_wifi_data(wifi["name"], password, "WPA" if password else "nopass")
    return await qr_response(request, server, network)


@for_the_room.get("/pub-picture.webp", response_class=Response)
async def picture(server: TheServer) -> Response:
    if not (webp := server.picture.webp):
        raise HTTPException(404, "The pub has no picture.")
    # It is compressed already, and naming an encoding stops the loop from doing so again.
    return Response(webp, media_type="image/webp", headers={"Content-Encoding": "identity"})


@for_anyone.websocket("/ws/screen")
async def screen_socket(socket: WebSocket, server: TheServer) -> None:
    await socket.accept()
    if not server.room_access.admits(socket):
        return await socket.close(NEEDS_PIN)
    if server.rehearsal.is_over_for(socket):
        return await socket.close(rehearsal.REHEARSAL_OVER)
    with_wifi, shown = server.secrets.is_owners_screen(socket), b""
    runner = server.rehearsal.runner_for(socket)

    def view() -> bytes:
        nonlocal shown
        if not server.room_access.admits(socket):
            connection.close(NEEDS_PIN)  # It had yesterday's code, and must not learn today's.
        elif runner is server.runner:
            shown = server.screen_json(with_wifi=with_wifi)
        else:
            shown = to_json(vars(runner.audiences.screen) | server.invitation(with_wifi=with_wifi))
        return shown

    async def refuse(*_: object) -> None:
        raise Refused(Why.NOT_NOW)

    connection = Connection(socket, server.runner.now, view, rest=0.05)
    server.rehearsal.admit(connection)
    screens = server.screens if runner is server.runner else server.rehearsal.screens
    with server.listed_in(screens, connection):
        return await connection.run(messages.FROM_SCREEN, refuse)
