"""Gives cookies for the PIN and the room code, and the PIN to someone who has lost it.

They prove that they are at the box by leaving certain dice in the tray, because the camera is the
one part that every box has.
"""

from dataclasses import dataclass
from secrets import SystemRandom, token_hex

from fastapi import HTTPException, Request, Response

from spuddle.web.routing import Body, Text, TheServer, router
from spuddle.web.server import Server

for_anyone, for_lost_pins = router(public=True), router(public=False)
FEWEST_DICE, DICE_LEFT = 8, 4
TASK_SECONDS = 180
_THE_LONG_WAY = "Type the long PIN, which the console prints when it starts, or try again later."


class Pin(Body):
    pin: Text
    screen: bool = False  # True lets the browser in as a big screen, and not as the owner.


class RoomCode(Body):
    code: Text


class _Claim(Body):
    ticket: Text


@dataclass(frozen=True)
class _Task:
    ticket: str
    faces: list[str]
    ends: float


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


@for_lost_pins.post("/api/pin/task")
async def set_task(request: Request, server: TheServer) -> object:
    if len(faces := await _faces(request, server)) < FEWEST_DICE:
        few = f"The camera sees {len(faces)} dice. Roll {FEWEST_DICE} or more into the tray."
        raise HTTPException(409, few)
    left = sorted(SystemRandom().sample(faces, DICE_LEFT))
    task = _Task(token_hex(16), left, server.runner.now() + TASK_SECONDS)
    request.app.state.pin_task = task  # With two tasks, the owner's dice might fit a stranger's.
    return {"ticket": task.ticket, "faces": left}


@for_lost_pins.post("/api/pin/claim")
async def claim_pin(claim: _Claim, request: Request, server: TheServer) -> object:
    faces = await _faces(request, server)
    task: _Task | None = getattr(request.app.state, "pin_task", None)
    if not task or task.ticket != claim.ticket or server.runner.now() > task.ends:
        raise HTTPException(409, "That took too long, or another phone has asked. Start again.")
    if faces != task.faces:
        raise HTTPException(409, f"The camera sees {' '.join(faces) or 'no still dice'}.")
    request.app.state.pin_task = None
    server.pin_guesses.give_back(request)  # They will need a try to type it in.
    return {"pin": server.secrets.pin}


async def _faces(request: Request, server: Server) -> list[str]:
    if server.room_access.came_by_public_url(request):
        raise HTTPException(409, "The PIN is given out only on the box's own network.")
    if not server.runner.room.between_games:
        raise HTTPException(409, "The PIN is not given out during a game or a pub night.")
    if not server.pin_guesses.take(request):
        raise HTTPException(429, "Too many tries. Wait a minute.")
    return sorted(die.face for die in (await server.backend.inspect(hold=False)).dice)
