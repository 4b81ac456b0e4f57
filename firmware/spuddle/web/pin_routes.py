"""Gives cookies for the PIN and the room code."""

from fastapi import HTTPException, Request, Response

from spuddle.web.routing import Body, Text, TheServer, router

for_anyone = router(public=True)
_THE_LONG_WAY = "Type the long PIN, which the console prints when it starts, or try again later."


class Pin(Body):
    pin: Text
    screen: bool = False  # True lets the browser in as a big screen, and not as the owner.


class RoomCode(Body):
    code: Text


@for_anyone.post("/api/pin", status_code=204)
async def enter_pin(typed: Pin, request: Request, reply: Response, server: TheServer) -> None:
    access = server.room_access
    if not server.secrets.is_long_pin(typed.pin):
        if not server.pin_guesses.take(request):
            way_in = _THE_LONG_WAY if access.public_url else "Wait a minute."
            raise HTTPException(429, f"Too many wrong PINs. {way_in}")
        if not server.secrets.is_pin(typed.pin):
            raise HTTPException(401, "That is not the PIN.")
        server.pin_guesses.give_back(request)
    cookie = access.screen_cookie if typed.screen else access.owner_cookie
    reply.headers["Set-Cookie"] = cookie(request)


@for_anyone.post("/api/room", status_code=204)
async def enter_room(typed: RoomCode, request: Request, reply: Response, server: TheServer) -> None:
    if not server.code_guesses.take(request):
        raise HTTPException(429, "Too many wrong codes. Scan the big screen, or wait a minute.")
    if not server.room_access.is_code(typed.code):
        raise HTTPException(401, "That is not the room code.")
    server.code_guesses.give_back(request)
    reply.headers["Set-Cookie"] = server.room_access.room_cookie(request)
