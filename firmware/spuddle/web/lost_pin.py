"""Gives the PIN to a phone that proves that it is at the box, by leaving certain dice in the tray.

The camera is the one part that every box has.
"""

from dataclasses import dataclass
from secrets import SystemRandom, token_hex

from starlette.exceptions import HTTPException
from starlette.requests import Request

from spuddle.web.routes import Body, Caller, Routes, Text, read
from spuddle.web.server import Server

FEWEST_DICE, DICE_LEFT = 8, 4
TASK_SECONDS = 180


@dataclass(frozen=True)
class _Task:
    ticket: str
    faces: list[str]
    ends: float


class _Claim(Body):
    ticket: Text


class LostPin:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._task: _Task | None = None  # only one, or the owner's dice might fit a stranger's
        self.routes = Routes()
        self.routes.http("POST", "/api/pin/task", Caller.ANYONE)(self._set_task)
        self.routes.http("POST", "/api/pin/claim", Caller.ANYONE)(self._claim)

    async def _set_task(self, request: Request, _: Server) -> dict[str, object]:
        if len(faces := await self._faces(request)) < FEWEST_DICE:
            few = f"The camera sees {len(faces)} dice. Roll {FEWEST_DICE} or more into the tray."
            raise HTTPException(409, few)
        left = sorted(SystemRandom().sample(faces, DICE_LEFT))
        self._task = _Task(token_hex(16), left, self._server.runner.now() + TASK_SECONDS)
        return {"ticket": self._task.ticket, "faces": left}

    async def _claim(self, request: Request, _: Server) -> dict[str, object]:
        claim = read(_Claim, await request.body())
        faces, task = await self._faces(request), self._task
        if not task or task.ticket != claim.ticket or self._server.runner.now() > task.ends:
            raise HTTPException(409, "That took too long, or another phone has asked. Start again.")
        if faces != task.faces:
            raise HTTPException(409, f"The camera sees {' '.join(faces) or 'no still dice'}.")
        self._task = None
        self._server.pin_guesses.give_back(request)  # for typing it in
        return {"pin": self._server.secrets.pin}

    async def _faces(self, request: Request) -> list[str]:
        server = self._server
        if server.door.came_by_public_url(request):
            raise HTTPException(409, "The PIN is given out only on the box's own network.")
        if not server.runner.room.between_games:
            raise HTTPException(409, "The PIN is not given out during a game or a pub night.")
        if not server.pin_guesses.take(request):
            raise HTTPException(429, "Too many tries. Wait a minute.")
        return sorted(die.face for die in (await server.backend.inspect(hold=False)).dice)
