"""Reads the dice in a phone's photo. Nothing is played until its letters are sent on a socket."""

from base64 import b64encode

from starlette.exceptions import HTTPException
from starlette.requests import Request

from spuddle.room import transitions
from spuddle.room.command import HOST, Role, Sender
from spuddle.room.photos import PlayPhoto
from spuddle.web import limits
from spuddle.web.routes import Caller, Routes, large_body
from spuddle.web.server import Server


class Photos:
    def __init__(self, server: Server) -> None:
        self._photos = limits.RateLimit(limits.PHOTOS, server.runner.now)
        self.routes = Routes()
        self.routes.http("POST", "/api/photo", Caller.ANYONE)(self._read)

    async def _read(self, request: Request, server: Server) -> object:
        """The body is not taken in until its sender is known to be someone who could play it."""
        room = server.runner.room
        transitions.check(room, PlayPhoto(), _sender(request, server))
        if not self._photos.take():
            raise HTTPException(429, "Too many photos. Wait a few seconds.")
        seen = await server.backend.read_photo(await large_body(request))
        return {
            "picture": f"data:image/jpeg;base64,{b64encode(seen.jpeg).decode()}",
            "dice": seen.dice,
            "count": room.options.dice_count,
        }


def _sender(request: Request, server: Server) -> Sender:
    if token := server.secrets.bearer_token(request):
        return Sender(Role.PHONE, token.guest)
    if not server.secrets.is_owner(request):
        raise HTTPException(401, "Join the game, or enter the PIN.")
    return HOST
