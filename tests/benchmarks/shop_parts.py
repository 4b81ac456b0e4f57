"""From a key of a USB pad to its DDP frame, on the real clock and a socket on loopback.

python -m tests.benchmarks.shop_parts
"""

import asyncio
import socket
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from spuddle.appliance.camera.messages import SimulatedTray
from spuddle.appliance.camera.poller import require, start_camera
from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.console import Console
from spuddle.appliance.settings_file import SettingsFile
from spuddle.box.canvas import Canvas
from spuddle.rounds.seats import COLOURS
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import WallClock
from spuddle.testing.machine import store_settings
from spuddle.web.serving import _SWITCH_SECONDS
from spuddle_hardware.wled import open_link
from tests.benchmarks.figures import finish, p99, report
from tests.hardware.simulated_usb import SimulatedInputDevices
from tests.hardware.test_usb_pads import in_socket

PRESSES_A_PAD = 50


def newest_frame(controller):
    """It waits for one only if none has come."""
    controller.settimeout(2)
    packet = controller.recv(2000)
    controller.settimeout(0)
    with suppress(BlockingIOError):
        while True:
            packet = controller.recv(2000)
    return np.frombuffer(packet[10:], np.uint8).reshape(-1, 3)


def play(console, pads, controller):
    luck, canvas, delays = Random(1), Canvas(console.devices.rings.layout), []
    time.sleep(3)
    for pad in pads:
        pad.tap("2")
        time.sleep(0.3)
    while console.runner.audiences.table.stage != Stage.THINK:
        pads[0].tap("GO")
        time.sleep(1.2)
    time.sleep(1.2)
    newest_frame(controller)  # The socket is full of old frames, and has been dropping new ones.
    for colour, pad in [*zip(COLOURS, pads, strict=True)] * PRESSES_A_PAD:
        time.sleep(luck.uniform(0.08, 0.12))
        leds = canvas.slices[colour]
        before = newest_frame(controller)[leds].sum()
        pressed = time.monotonic()
        pad.tap(str(luck.randint(2, 7)))
        while newest_frame(controller)[leds].sum() <= before:
            assert time.monotonic() < pressed + 2, "the press never showed"
        delays.append(1000 * (time.monotonic() - pressed))
    return delays


async def measure(folder, controller):
    usb_pads = [f"{colour} {in_socket(colour.place)}" for colour in COLOURS]
    wled = "{}:{}".format(*controller.getsockname())
    game = {"teach": "never", "own_dice": True, "timer": 300}
    store_settings(folder, game | {"usb_pads": usb_pads, "wled": wled})
    settings = SettingsFile(folder)
    require(camera := start_camera(SimulatedTray(1), settings))
    chips = SimulatedChips(settings.settings.layout, camera)
    chips.simulated, chips.wled_link = False, open_link
    chips.input_devices = SimulatedInputDevices()
    pads = [chips.input_devices.plug(colour.place) for colour in COLOURS]
    with closing(Console(chips, WallClock(), settings, 1)) as console:
        running = asyncio.create_task(console.rooms.run())
        try:
            return await asyncio.to_thread(play, console, pads, controller)
        finally:
            running.cancel()


if __name__ == "__main__":
    sys.setswitchinterval(_SWITCH_SECONDS)  # A console that serves its pages does the same.
    with (
        tempfile.TemporaryDirectory() as scratch,
        socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(("127.0.0.1", 0))
        delays = asyncio.run(measure(Path(scratch), listener))
    report("USB key down to its DDP frame, median", median(delays), "ms")
    report(f"USB key down to its DDP frame, p99 of {len(delays)}", p99(delays), "ms", under=15)
    finish()
