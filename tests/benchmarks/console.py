"""Start-up, memory, idling, and the timing of keys, knocks and frames, on the real clock.

python -m tests.benchmarks.console
"""

import asyncio
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
import psutil
from websockets.sync.client import connect

from spuddle.appliance.camera.messages import SimulatedTray
from spuddle.appliance.camera.poller import require, start_camera
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.simulation import Simulation
from spuddle.box.canvas import Canvas
from spuddle.room.command import BOX
from spuddle.room.flow import deadline
from spuddle.room.go import Go
from spuddle.room.pads import Press
from spuddle.rounds.seats import COLOURS
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import WallClock
from tests.benchmarks.figures import finish, p99, report
from tests.running import Sim

WIRE = 0.008  # a frame's time on the SPI line, during which the real driver blocks
ROUNDS = 12


def seconds_to_answer(folder):
    started = time.perf_counter()
    with Sim(folder, timed=True) as sim, closing(HTTPConnection("127.0.0.1", sim.port)) as page:
        page.request("GET", "/healthz")
        assert page.getresponse().status == 200
        return time.perf_counter() - started


def seconds_to_check():
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "spuddle", "check", "word"], capture_output=True, check=True
    )
    return time.perf_counter() - started


def at_rest(folder):
    with Sim(folder, timed=True) as sim:
        time.sleep(5)
        parent = psutil.Process(sim.process.pid)
        family = [parent, *parent.children(recursive=True)]

        def used():
            cpu = sum(sum(process.cpu_times()[:2]) for process in family)
            return np.array([cpu, sum(process.io_counters().write_bytes for process in family)])

        before = used()
        time.sleep(20)
        cpu, written = used() - before
        report("Idle, all processes", 100 * cpu / 20, "%", under=10)
        report("Written while idle", written, "B", under=1)
        box = f"ws://127.0.0.1:{sim.port}/ws/box"
        with connect(box, additional_headers=sim.owner_headers(), max_queue=None) as page:
            for _ in range(8):
                page.send('{"type": "throw"}')
                time.sleep(1.5)
            memory = sum(process.memory_info().rss for process in family) / 1e6
        report("Memory after eight rolls with a page open, all processes", memory, "MB", under=250)


class Stopwatch:
    """Six players declare again and again, while dice are thrown under the camera without pause."""

    def __init__(self, simulation):
        self.simulation, self.console = simulation, simulation.console
        self.canvas = Canvas(simulation.rings.layout)
        self.frames, self.keys, self.knocks, self.reveals, self.rates = [], [], [], [], []
        self._due = None
        simulation.rings.on_frame = self._on_frame
        simulation.speaker.on_play = self._on_play

    def _on_frame(self, seen):
        time.sleep(WIRE)
        self.frames.append((time.monotonic(), seen))

    def _on_play(self, clip, _volume):
        late = {"cue-knock": self.knocks, "cue-reveal": self.reveals}.get(clip.name)
        if late is not None and self.console.runner.audiences.table.prompt.ask != "together":
            late.append(time.monotonic() - self._due)
        self._due = deadline(self.console.runner.room) or self._due

    def play(self):
        luck = Random(1)
        for colour in COLOURS:
            self.console.runner.tell(Press(colour, "2"), BOX)
        for _ in range(ROUNDS):
            while self.console.runner.audiences.table.stage != Stage.THINK:
                self.console.runner.tell(Go(), BOX)
                time.sleep(0.2)
            time.sleep(1.1)
            started, first = time.monotonic(), len(self.frames)
            for pad in [*range(6)] * 4:
                time.sleep(luck.uniform(0.05, 0.1))
                self._press(pad)
            self.rates.append((len(self.frames) - first) / (time.monotonic() - started))
            self.console.runner.tell(Go(), BOX)
            time.sleep(0.3)
            self._due = deadline(self.console.runner.room)
            while self.console.runner.audiences.table.stage != Stage.SAY:
                time.sleep(0.05)

    def _press(self, pad):
        leds = self.canvas.slices[COLOURS[pad]]
        before, first = int(self.simulation.rings.seen[leds].sum()), len(self.frames)
        pressed = time.monotonic()
        self.simulation.pads.press(pad, pad)
        self.simulation.pads.release(pad, pad)
        while not (lit := [at for at, seen in self.frames[first:] if seen[leds].sum() > before]):
            assert time.monotonic() < pressed + 2, "the press never showed"
            time.sleep(0.02)
        self.keys.append(lit[0] - pressed)


async def timing(folder):
    (folder / "settings.toml").write_text('teach = "never"\nown_dice = true\ntimer = 5')
    settings = SettingsFile(folder)
    camera = start_camera(SimulatedTray(1), settings)
    require(camera)
    simulation = Simulation(WallClock(), settings, camera, 1)
    stopwatch, done = Stopwatch(simulation), threading.Event()

    def keep_the_reader_busy():
        while not done.is_set():
            simulation.throw()
            done.wait(1.2)

    with closing(simulation):
        game = asyncio.create_task(simulation.console.rooms.run())
        throwing = asyncio.create_task(asyncio.to_thread(keep_the_reader_busy))
        try:
            await asyncio.to_thread(stopwatch.play)
        finally:
            done.set()
            await throwing
            game.cancel()
    keys, knocks, reveals = stopwatch.keys, stopwatch.knocks, stopwatch.reveals
    report(
        f"Key down to the end of its frame, p99 of {len(keys)}", 1000 * p99(keys), "ms", under=30
    )
    report(f"A knock's lateness, worst of {len(knocks)}", 1000 * max(knocks), "ms", under=10)
    report(f"The fourth beat's, worst of {len(reveals)}", 1000 * max(reveals), "ms", under=10)
    report("Frames a second while the rings move", median(stopwatch.rates), at_least=50)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        start = median(seconds_to_answer(scratch) for _ in range(5))
        report("`spuddle sim`, start to first answer", start, "s", under=2)
        report("`spuddle check`", median(seconds_to_check() for _ in range(9)), "s")
        at_rest(scratch)
        asyncio.run(timing(Path(scratch)))
    finish()


if __name__ == "__main__":
    main()
