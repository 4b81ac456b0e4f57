"""The owner's settings, pub picture and camera, and a player's photo of the dice."""

from base64 import b64encode
from typing import Annotated

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from pydantic import Field, JsonValue, TypeAdapter, ValidationError

from spuddle.appliance.camera.messages import Inspection
from spuddle.room import transitions
from spuddle.room.command import HOST, Role, Sender
from spuddle.room.dice import Face, Fraction
from spuddle.room.photos import PlayPhoto
from spuddle.rounds.tray import MAX_DICE
from spuddle.web.routing import OWNER, Body, TheServer, large_body, raw_body, router

for_the_owner, for_players = router(OWNER, public=True), router(public=False)
_CHANGES = TypeAdapter(dict[str, JsonValue])


class Lesson(Body):
    x: Fraction
    y: Fraction
    face: Face | None  # None says that there is no die here.


class Lessons(Body):
    dice: Annotated[list[Lesson], Field(min_length=1, max_length=2 * MAX_DICE)]


@for_the_owner.get("/api/settings")
async def settings(server: TheServer) -> object:
    return server.backend.settings()


@for_the_owner.patch("/api/settings", openapi_extra=raw_body("application/json"))
async def change_settings(request: Request, server: TheServer) -> object:
    try:
        # FastAPI's parser would pass on half of a surrogate pair, which no file could store.
        changes = _CHANGES.validate_json(await request.body())
    except ValidationError:
        raise HTTPException(400, "Send the settings as one JSON object.") from None
    if problems := await server.backend.change_settings(changes):
        return JSONResponse({"error": "; ".join(problems.values()), "problems": problems}, 400)
    return server.backend.settings()


@for_the_owner.put("/api/pub-picture", status_code=204, openapi_extra=raw_body("image/*"))
async def replace_picture(request: Request, server: TheServer) -> None:
    upload = await request.body()
    await server.off_the_loop(request, lambda: server.picture.replace(upload))
    server.renew_invitation()


@for_the_owner.delete("/api/pub-picture", status_code=204)
async def remove_picture(request: Request, server: TheServer) -> None:
    await server.off_the_loop(request, server.picture.remove)
    server.renew_invitation()


@for_the_owner.post("/api/inspect")
async def inspect(server: TheServer, hold: bool = False) -> object:
    worker = server.backend.devices.camera.worker
    seen = await server.backend.ask_camera(worker.inspect, server.runner.now(), hold)
    details = ("tray", "warnings", "taught", "settled")
    return _picture_and_dice(seen) | {name: getattr(seen, name) for name in details}


@for_the_owner.post("/api/lessons", status_code=204)
async def teach(lessons: Lessons, server: TheServer) -> None:
    dice = [(die.x, die.y, die.face) for die in lessons.dice]
    worker = server.backend.devices.camera.worker
    await server.backend.ask_camera(worker.teach, dice)


@for_the_owner.delete("/api/lessons", status_code=204)
async def forget_lessons(server: TheServer) -> None:
    worker = server.backend.devices.camera.worker
    await server.backend.ask_camera(worker.forget)


@for_players.post("/api/photo")
async def read_photo(request: Request, server: TheServer) -> object:
    """The body is not taken in until its sender is known to be someone who could play it."""
    room, token = server.rehearsal.runner_for(request).room, server.secrets.bearer_token(request)
    if not (token or server.secrets.is_owner(request)):
        raise HTTPException(401, "Join the game, or enter the PIN.")
    transitions.check(room, PlayPhoto(), Sender(Role.PHONE, token.guest) if token else HOST)
    if not server.photos.take():
        raise HTTPException(429, "Too many photos. Wait a few seconds.")
    photo = await large_body(request)
    worker = server.backend.devices.camera.worker
    seen = await server.backend.ask_camera(worker.read_photo, photo)
    return _picture_and_dice(seen) | {"count": room.options.dice_count}


def _picture_and_dice(seen: Inspection) -> dict[str, object]:
    return {"picture": f"data:image/jpeg;base64,{b64encode(seen.jpeg).decode()}", "dice": seen.dice}
