"""Puts the pages, routes and sockets together."""

import mimetypes
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute
from starlette.staticfiles import StaticFiles

from spuddle.inputs import BadInput
from spuddle.rounds.refusals import Refused, Why
from spuddle.store.mends import Stale
from spuddle.views.wording.refusals import sentence
from spuddle.web import host_socket, phone_socket, public_routes
from spuddle.web.access import Secrets
from spuddle.web.addresses import OwnNames, site_name
from spuddle.web.gate import Gate
from spuddle.web.late_routes import add_later
from spuddle.web.lost_pin import LostPin
from spuddle.web.photo_routes import Photos
from spuddle.web.ports import Backend, Simulator
from spuddle.web.server import Server
from spuddle.web.setup_port import NotNow, Setup
from spuddle.web.simulated_box import SimulatedBox
from spuddle.web.sounds import Sounds

_MISTYPED = {Why.BAD_DATE, Why.NO_NAME, Why.LONG_NAME}  # wrong at any moment, so not a conflict
STATIC = Path(__file__).with_name("static")


def make_app(
    backend: Backend,
    secrets: Secrets,
    address: Callable[[], str],
    simulator: Simulator | None,
    setup: Setup,
    allowed_hosts: Iterable[str] = (),
) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and modules then fail
    server = Server(backend, secrets, address)
    routes = [*public_routes.routes, *phone_socket.routes, *host_socket.routes]
    routes += [*LostPin(server).routes, *Sounds(server).routes, *Photos(server).routes]
    app = Starlette(
        routes=[*routes, *(SimulatedBox(server, simulator).routes if simulator else ())]
    )
    app.state.server, app.state.setup = server, setup
    for page in STATIC.glob("*/index.html"):
        if page.parent.name != "box":
            app.add_route(f"/{page.parent.name}", _page(page.parent.name))
    app.add_route("/", _page("box") if simulator else lambda _: RedirectResponse("/play"))
    app.mount("/static", StaticFiles(directory=STATIC))
    add_later(app.router, _beyond_the_game)

    for kind in (Refused, NotNow, BadInput, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    names = OwnNames(map(site_name, (address(), *allowed_hosts)))
    app.add_middleware(Gate, secrets=secrets, names=names, now=backend.runner.now)
    return app


def _beyond_the_game() -> list[BaseRoute]:
    from spuddle.web import (
        history_routes,
        owner_routes,
        results_routes,
        season_routes,
        setup_routes,
    )

    modules = (history_routes, owner_routes, results_routes, season_routes, setup_routes)
    return [route for module in modules for route in module.routes]


def _page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(_: Request) -> Response:
        return FileResponse(STATIC / name / "index.html")

    return page


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, Refused):
        return JSONResponse({"error": sentence(error)}, 400 if error.why in _MISTYPED else 409)
    return JSONResponse({"error": str(error)}, 409 if isinstance(error, NotNow | Stale) else 400)
