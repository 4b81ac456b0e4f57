"""How long this machine takes over the work that players wait for, by the wall clock."""

import os
import statistics
import tempfile
import timeit
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.selftest import DRAWN_ROLL
from spuddle.appliance.settings import Settings
from spuddle.words import solve
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.metering import SETTLE_SECONDS

_QUICK_TRIES, _SLOW_TRIES = 50, 5
Timing = dict[str, float]


async def timings(hardware: Hardware) -> tuple[dict[str, Timing | None], str | None]:
    """Gives the timings, with None for a part that does not work, and OpenCV's version."""
    reading, opencv = None, None
    async with hardware.camera() as camera:
        with suppress(HardwareError):
            trial = await hardware.run(camera.worker.try_the_reader, DRAWN_ROLL, _SLOW_TRIES)
            reading, opencv = _summary(trial.seconds), trial.opencv_version
        pictures = await _timing(_pictures(hardware, camera))
    return {
        "reading a drawn roll": reading,
        "a scan of the pads": await _timing(_scans(hardware)),
        "a frame of light": await _timing(_frames(hardware)),
        "taking and reading a picture": pictures,
        "finding every word in a roll": await _timing(hardware.run(_solving, hardware.settings)),
        "a write to the disk": await _timing(hardware.run(_writes, hardware.file.folder)),
    }, opencv


async def _timing(measuring: Awaitable[list[float]]) -> Timing | None:
    with suppress(HardwareError, OSError):  # The self-test names the fault.
        return _summary(await measuring)
    return None


async def _scans(hardware: Hardware) -> list[float]:
    """A running console has a thread that scans, and a scan beside it would garble both."""
    if not hardware.header.kit_pads:
        return []
    seconds = []
    for _ in range(_QUICK_TRIES):
        hardware.scan()
        seconds.append(hardware.header.scan_seconds)
        await hardware.wait(0.01)
    return seconds


async def _frames(hardware: Hardware) -> list[float]:
    rings = hardware.header.rings(hardware.settings.layout)
    # An unchanged frame is not sent. These two differ by one dim LED, and the last is dark.
    dim, dark = np.zeros((2, rings.layout.size, 3), np.uint8)
    dim[0] = 64
    seconds = []
    for frame in [dim, dark] * (_QUICK_TRIES // 2):
        seconds += _timed(partial(rings.show, frame), tries=1)
        await hardware.wait(0.01)
    return seconds


async def _pictures(hardware: Hardware, camera: CameraProcess) -> list[float]:
    await hardware.watch(camera, SETTLE_SECONDS + 1, for_roll=False)
    return await hardware.run(_timed, lambda: camera.worker.inspect(hardware.now(), False))


def _solving(settings: Settings) -> list[float]:
    words = settings.words
    solve(DRAWN_ROLL, words)  # The first search builds the index.
    return _timed(lambda: solve(DRAWN_ROLL, words))


def _writes(folder: Path) -> list[float]:
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:

        def write_a_page() -> None:
            file.write(bytes(4096))
            os.fsync(file.fileno())

        return _timed(write_a_page)


def _timed(work: Callable[[], object], tries: int = _SLOW_TRIES) -> list[float]:
    return timeit.repeat(work, number=1, repeat=tries)


def _summary(seconds: list[float]) -> Timing | None:
    if not seconds:
        return None
    median, worst = statistics.median(seconds), max(seconds)
    return {"median": round(median * 1000, 3), "worst": round(worst * 1000, 3), "of": len(seconds)}
