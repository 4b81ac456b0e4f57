"""`spuddle sim`."""

import gc
import os
import signal
import socket
import sys
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from spuddle.cli.options import DataDir, Host, PhotosDir, Port, Webcam, Wled
from spuddle.cli.owners_data import data_folder, good_settings
from spuddle.cli.public_url import AllowHost, PublicUrl
from spuddle.inputs import BadInput

if TYPE_CHECKING:
    from spuddle.appliance.access import Secrets


def sim(
    port: Port = 8000,
    host: Host = "0.0.0.0",
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    photos: PhotosDir = None,
    webcam: Webcam = None,
    wled: Wled = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Makes the dice and bots repeatable.")
    ] = None,
    public_url: PublicUrl = None,
    allow_host: AllowHost = None,
    data_dir: DataDir = None,
) -> None:
    """Run the whole console on simulated hardware, in a browser."""
    gc.disable()  # Starting makes little to collect. `serve` turns the collector on again.
    import random
    import threading
    import webbrowser

    from spuddle.appliance.camera import messages as sources
    from spuddle.appliance.camera.poller import require, start_camera
    from spuddle.appliance.data_folder import load_secrets
    from spuddle.runner.clock import WallClock

    if photos and webcam is not None:
        raise BadInput("give --photos or --webcam, not both")
    seed = random.getrandbits(32) if seed is None else seed
    source: sources.Source = sources.SimulatedTray(seed)
    if photos:
        source = sources.Photos(photos)
    elif webcam is not None:
        source = sources.Webcam(webcam)
    settings = good_settings(data_folder(data_dir))
    settings.wled_for_this_run = wled

    # SIGTERM acts as Ctrl-C does, so that events which wait for the disk get a last try.
    stop_as_by_ctrl_c()
    again = False
    with ExitStack() as running, suppress(KeyboardInterrupt):
        # The camera starts first, so that it loads OpenCV while this process loads the rest.
        camera = running.enter_context(closing(start_camera(source, settings)))
        from spuddle.appliance.simulation import Simulation
        from spuddle.web import event_loop
        from spuddle.web.serving import listen, serve

        listener = running.enter_context(listen(host, port))
        if not isinstance(source, sources.SimulatedTray):
            require(camera)
        load_secrets(settings.folder)  # At a keyboard, a damaged file stops the command.
        simulation = Simulation(
            WallClock(), settings, camera, seed, shop_parts=True, pads_are_drawn=True
        )
        running.enter_context(closing(simulation))
        console, secrets = simulation.console, simulation.console.secrets

        bound, port = listener.getsockname()[:2]
        here = "127.0.0.1" if bound == "0.0.0.0" else bound
        link = f"http://{here}:{port}/?key="
        print(f"Spuddle is at {link}{secrets.link_key}  (Ctrl-C stops it)")
        print("That link needs no PIN, so keep it to yourself. Give other people the ones below.")
        announce(listener, secrets, public_url)
        if browser:
            page = link + secrets.new_one_use_key()
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        again = event_loop.run(serve(console, listener, public_url, allow_host, simulation))
    if again:
        restart("--port", str(port), "--no-browser")


def stop_as_by_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A script's `&` would ignore it.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))


def restart(*options: str) -> None:
    """Becomes this command again, under the same process number, so that systemd sees no stop."""
    command = [sys.executable, *sys.orig_argv[1:], *options]
    if sys.platform == "win32":
        # Its `exec` splits a path at each space, and tells the window that we have ended.
        import subprocess

        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the new console too.
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)


def announce(listener: socket.socket, secrets: "Secrets", public_url: str | None) -> None:
    import segno

    from spuddle.web.serving import address

    site, pin = public_url or address(*listener.getsockname()), secrets.pin
    print(f"Big screen: {site}/screen\nHost:       {site}/host  PIN {pin}\nPhones:     {site}/play")
    if public_url:
        print(f"Long PIN:   {secrets.long_pin}  (for when strangers have used up the PIN's tries)")
    if "utf" in (sys.stdout.encoding or "").lower():
        segno.make(f"{site}/play").terminal(compact=True)
    sys.stdout.flush()
