"""Runs the console with its pages, on one loop, until it is told to stop."""

import asyncio
import errno
import gc
import mimetypes
import socket
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

import uvicorn

from spuddle.appliance.console import Console
from spuddle.appliance.memory import give_back_free_memory
from spuddle.appliance.setup.phone_setup import PhoneSetup
from spuddle.appliance.simulation import Simulation
from spuddle.box.script import for_address
from spuddle.inputs import BadInput, cause
from spuddle.room.flow import deadline
from spuddle.rounds.stages import Stage
from spuddle.web.app import make_app
from spuddle.web.laptop import Laptop
from spuddle.web.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES, MAX_SOCKETS
from spuddle.web.protocols import Deadlines, Http, Socket, Turns
from spuddle.web.server import Server
from spuddle_hardware.network import HTTP_PORT, other_addresses, own_address

EVERYWHERE = "0.0.0.0"
_PORT_FORBIDDEN = (errno.EACCES, 10013)  # Windows has a number of its own for sockets.
_BACKLOG = 512
_NETWORK_SECONDS = 5
_KNOCK_SECONDS = 5  # This is long enough for the reveal to have reached every phone too.
_ACCEPTS_A_TURN = 2
_OPEN_FILES = MAX_SOCKETS + MAX_CONNECTIONS + 256  # The rest are for files, pipes and devices.
# A busy thread may keep the interpreter this long each time that the loop wants it back, and a
# reveal wants it back dozens of times. The sound card too must have it every 5 ms.
_SWITCH_SECONDS = 0.0001


class _WebServer(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """asyncio has one figure both for its accepts in a turn and for the kernel's queue."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_BACKLOG)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=_BACKLOG)
    except OSError as error:
        why = cause(error).partition(" (while attempting")[0]
        if error.errno == errno.EADDRINUSE:
            why = "another program is using that port; stop it, or choose another with --port"
        elif error.errno in _PORT_FORBIDDEN:
            why = "the system does not let this user have that port; choose another with --port"
        raise BadInput(f"cannot listen on {host}, port {port}: {why}") from error
    # Connections inherit this. Without it, a reply's second part waits 40 ms for the first's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(host: str, port: int) -> str:
    """Where a phone finds us. It is looked up each time, since a network may come up later."""
    if host == EVERYWHERE:
        host = own_address()
    return f"http://{host}" if port == HTTP_PORT else f"http://{host}:{port}"


async def serve(
    console: Console,
    listener: socket.socket,
    public_url: str | None,
    allowed_hosts: Sequence[str] | None,
    simulator: Simulation | None = None,
) -> bool:
    """Returns whether the owner has asked for a restart."""
    host, port = listener.getsockname()  # Uvicorn closes it before the game has stopped.
    console.devices.sound.address = lambda: for_address(address(host, port), console.secrets.pin)
    mimetypes.knownfiles.clear()  # The system's own lists would take half a megabyte.
    setup = PhoneSetup(console, port, lambda: setattr(server, "should_exit", True))
    app = make_app(
        console, lambda: public_url or address(host, port), simulator, setup, allowed_hosts or ()
    )
    deadlines, requests, backlog = Deadlines(), Turns(), Turns()
    protocols: dict[str, Any] = {
        # Each has its own line, so that a flood of requests does not hold up a phone's answer.
        "http": partial(Http, deadlines, requests),
        "ws": partial(Socket, deadlines, Turns(), backlog),
    }
    config = uvicorn.Config(
        app,
        **protocols,
        backlog=_ACCEPTS_A_TURN,
        log_level="error",
        lifespan="off",
        proxy_headers=bool(public_url),  # Uvicorn believes only a proxy on this machine.
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It costs memory for each phone, and views are small.
        timeout_graceful_shutdown=1,
    )
    config.load()
    gc.freeze()  # Otherwise a full collection would walk every module, and hold up a reveal.
    gc.enable()
    give_back_free_memory()
    sys.setswitchinterval(_SWITCH_SECONDS)
    console.runner.listeners.append(partial(_spare_the_knock, console, requests, backlog))
    _allow_a_full_pub()
    server = _WebServer(config)
    pages = asyncio.create_task(server.serve([listener]))
    game = asyncio.create_task(console.rooms.run())
    is_open = host == EVERYWHERE and not public_url
    other_sites = partial(_other_sites, port) if is_open else None
    laptop = Laptop(app.state.server, other_sites) if simulator else None
    tasks = [pages, game, asyncio.create_task(_follow_the_network(app.state.server, laptop))]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        if laptop:
            laptop.awake.hold(False)
    ended.pop().result()
    return setup.view().restarting


def _spare_the_knock(console: Console, *lines: Turns) -> None:
    """Keeps the loop free around each beat, even on a slow machine that is flooded."""
    room, loop = console.runner.room, asyncio.get_running_loop()
    if room.stage != Stage.KNOCK or (due := deadline(room)) is None:
        return
    for line in lines:
        line.beat = loop.time() + due - console.runner.now()
    if gc.isenabled():  # A request can leave so many objects that collecting them is slow.
        gc.disable()
        loop.call_later(_KNOCK_SECONDS, gc.enable)


def _other_sites(port: int) -> list[str]:
    return [address(other, port) for other in other_addresses()]


async def _follow_the_network(server: Server, laptop: Laptop | None) -> None:
    while True:
        if laptop:
            laptop.look()
        await server.look_at_the_network()
        await asyncio.sleep(_NETWORK_SECONDS)


def _allow_a_full_pub() -> None:
    """macOS starts a process with room for only 256 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
