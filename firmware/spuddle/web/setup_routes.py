"""The routes behind /setup. All need the PIN, since a backup holds it."""

from typing import Literal

from fastapi import Request, Response

from spuddle.setup_steps import Step
from spuddle.web.routing import OWNER, Body, Text, TheServer, large_body, router

for_the_owner = router(OWNER, public=False)


class _Answer(Body):
    question: Text
    text: Text


@for_the_owner.get("/api/setup")
async def view(server: TheServer) -> object:
    return server.setup.view()


@for_the_owner.post("/api/setup/steps/{step}", status_code=204)
async def start(step: Step | Literal["selftest", "report"], server: TheServer) -> None:
    server.setup.start(step)


@for_the_owner.post("/api/setup/answer", status_code=204)
async def answer(given: _Answer, server: TheServer) -> None:
    server.setup.answer(given.question, given.text)


@for_the_owner.post("/api/setup/stop", status_code=204)
async def stop(server: TheServer) -> None:
    server.setup.stop()


@for_the_owner.post("/api/setup/restart", status_code=204)
async def restart(server: TheServer) -> None:
    server.setup.restart()


@for_the_owner.get("/api/setup/backup")
async def backup(request: Request, server: TheServer) -> Response:
    return _download("spuddle-backup.zip", await server.off_the_loop(request, server.setup.backup))


@for_the_owner.get("/api/setup/report")
async def report(server: TheServer) -> Response:
    return _download("spuddle-report.zip", server.setup.report())


@for_the_owner.post("/api/setup/restore", status_code=204)
async def restore(request: Request, server: TheServer, name: Text = "the file") -> None:
    server.setup.restore(name, await large_body(request))


def _download(name: str, zipped: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(zipped, media_type="application/zip", headers=headers)
