"""The routes behind /setup. All need the PIN, since a backup holds it."""

from typing import Literal

from starlette.requests import Request
from starlette.responses import Response

from spuddle.setup_steps import Step
from spuddle.web.routes import Body, Caller, Query, Routes, Text, large_body, read
from spuddle.web.server import Server
from spuddle.web.setup_port import Setup

routes = Routes()


def _setup(request: Request) -> Setup:
    setup: Setup = request.app.state.setup
    return setup


class _Step(Query):
    step: Step | Literal["selftest"]


class _Upload(Query):
    name: Text = "the file"


class _Answer(Body):
    question: Text
    text: Text


@routes.http("GET", "/api/setup", Caller.OWNER)
async def view(request: Request, server: Server) -> object:
    return _setup(request).view()


@routes.http("POST", "/api/setup/steps/{step}", Caller.OWNER)
async def start(request: Request, server: Server) -> None:
    _setup(request).start(read(_Step, request.path_params).step)


@routes.http("POST", "/api/setup/answer", Caller.OWNER)
async def answer(request: Request, server: Server) -> None:
    given = read(_Answer, await request.body())
    _setup(request).answer(given.question, given.text)


@routes.http("POST", "/api/setup/stop", Caller.OWNER)
async def stop(request: Request, server: Server) -> None:
    _setup(request).stop()


@routes.http("POST", "/api/setup/restart", Caller.OWNER)
async def restart(request: Request, server: Server) -> None:
    _setup(request).restart()


@routes.http("GET", "/api/setup/backup", Caller.OWNER)
async def backup(request: Request, server: Server) -> object:
    headers = {
        "Content-Disposition": 'attachment; filename="spuddle-backup.zip"',
        "Cache-Control": "no-store",
    }
    packed = await server.off_the_loop(request, _setup(request).backup)
    return Response(packed, media_type="application/zip", headers=headers)


@routes.http("POST", "/api/setup/restore", Caller.OWNER)
async def restore(request: Request, server: Server) -> None:
    _setup(request).restore(read(_Upload, request.query_params).name, await large_body(request))
