"""Settings, calibration and teaching, for whoever owns the box."""

from base64 import b64encode
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from spuddle.room.dice import Face, Fraction
from spuddle.rounds.tray import MAX_DICE
from spuddle.web.routes import Body, Caller, Query, Routes, read
from spuddle.web.server import Server

routes = Routes()


class _Inspect(Query):
    hold: bool = False


class _Lesson(Body):
    x: Fraction
    y: Fraction
    face: Face | None  # None: there is no die here


class _Lessons(Body):
    dice: Annotated[list[_Lesson], Field(min_length=1, max_length=2 * MAX_DICE)]


@routes.http("GET", "/api/settings", Caller.OWNER)
async def settings(request: Request, server: Server) -> object:
    return server.backend.settings()


@routes.http("PATCH", "/api/settings", Caller.OWNER)
async def change_settings(request: Request, server: Server) -> object:
    try:
        changes = TypeAdapter(dict[str, Any]).validate_json(await request.body())
    except ValidationError:
        raise HTTPException(400, "Send the settings as one JSON object.") from None
    if problems := await server.backend.change_settings(changes):
        return JSONResponse({"error": "; ".join(problems.values()), "problems": problems}, 400)
    return server.backend.settings()


@routes.http("POST", "/api/inspect", Caller.OWNER)
async def inspect(request: Request, server: Server) -> object:
    seen = await server.backend.inspect(hold=read(_Inspect, request.query_params).hold)
    return {
        "picture": f"data:image/jpeg;base64,{b64encode(seen.jpeg).decode()}",
        "dice": seen.dice,
        "tray": seen.tray,
        "warnings": seen.warnings,
        "taught": seen.taught,
        "settled": seen.settled,
    }


@routes.http("POST", "/api/lessons", Caller.OWNER)
async def teach(request: Request, server: Server) -> None:
    lessons = read(_Lessons, await request.body())
    await server.backend.teach([(die.x, die.y, die.face) for die in lessons.dice])


@routes.http("DELETE", "/api/lessons", Caller.OWNER)
async def forget(request: Request, server: Server) -> None:
    await server.backend.forget_lessons()
