"""Puts the pages, routes and sockets together."""

from collections.abc import Callable, Iterable

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from spuddle import __version__
from spuddle.appliance.console import Console
from spuddle.appliance.setup.phone_setup import NotNow, PhoneSetup
from spuddle.appliance.simulation import Simulation
from spuddle.inputs import BadInput
from spuddle.rounds.refusals import Refused, Why
from spuddle.web import (
    history_routes,
    host_socket,
    owner_routes,
    phone_socket,
    pin_routes,
    public_routes,
    results_routes,
    season_routes,
    setup_routes,
)
from spuddle.web.addresses import OwnNames, site_name
from spuddle.web.pages import add_pages
from spuddle.web.request_guard import RequestGuard
from spuddle.web.server import Server
from spuddle.web.simulated_box import SimulatedBox

_ROUTE_MODULES = (
    public_routes,
    pin_routes,
    phone_socket,
    host_socket,
    owner_routes,
    results_routes,
    season_routes,
    history_routes,
    setup_routes,
)
_EXPLAINED = (Refused, NotNow, BadInput, HTTPException, RequestValidationError, ClientDisconnect)
# These would be wrong at any moment, so they are bad input and not a conflict.
_MISTYPED = {Why.BAD_DATE, Why.NO_NAME, Why.LONG_NAME}


def make_app(
    backend: Console,
    address: Callable[[], str],
    simulator: Simulation | None,
    setup: PhoneSetup,
    allowed_hosts: Iterable[str] = (),
) -> FastAPI:
    # FastAPI's own pages of docs load their scripts from the internet, so there are none.
    app = FastAPI(title="Spuddle", version=__version__, openapi_url=None)
    app.state.server = server = Server(backend, address, setup)
    # `include_router` would prepare each route again at its first request, during a game.
    for module in _ROUTE_MODULES:
        for router in vars(module).values():
            app.router.routes += router.routes if isinstance(router, APIRouter) else ()
    if simulator:
        app.add_api_websocket_route("/ws/box", SimulatedBox(server, simulator).serve)
    app.add_route("/openapi.json", _describe_the_routes)
    add_pages(app, simulated=bool(simulator))

    for kind in _EXPLAINED:
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    names = OwnNames(map(site_name, (address(), *allowed_hosts)))
    app.add_middleware(RequestGuard, server=server, names=names)
    return app


async def _describe_the_routes(request: Request) -> Response:
    return JSONResponse(await request.app.state.server.off_the_loop(request, request.app.openapi))


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        # A place such as ("body", "dice", 0, "x") names its field second, if it has one.
        field = [part for part in fault["loc"][:2] if isinstance(part, str)][-1]
        return JSONResponse({"error": f"Bad {ascii(field)[1:-1]}: {fault['msg']}"}, 400)
    if isinstance(error, Refused):
        return JSONResponse({"error": error.sentence}, 400 if error.why in _MISTYPED else 409)
    return JSONResponse({"error": str(error)}, 409 if isinstance(error, NotNow) else 400)
