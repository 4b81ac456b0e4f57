"""What the pad, ring and speaker drivers cost. Run: python -m tests.benchmarks.drivers"""

import time
from itertools import count
from queue import SimpleQueue
from unittest.mock import patch

import miniaudio
import numpy as np

from spuddle_hardware import sound_card
from spuddle_hardware.mixer import Mixer
from spuddle_hardware.pads import Pads
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings
from spuddle_hardware.sim.pads import SimulatedPads
from spuddle_hardware.sim.rings import SimulatedRings
from tests.hardware.test_sound_card import hum


def report_cpu(name, action, hertz):
    repeats = 2000
    start = time.process_time()
    for _ in range(repeats):
        action()
    seconds = (time.process_time() - start) / repeats
    print(f"{name}: {seconds * 1000:.3f} ms of CPU, {seconds * hertz:.1%} of a core at {hertz} Hz")


def pads_and_rings():
    pads = Pads(SimulatedPads().pin_factory)
    report_cpu("idle scan", lambda: pads.scan(0), 200)
    layout = RingLayout()
    rings = Rings(SimulatedRings(layout), layout)
    frames = np.random.default_rng(0).integers(0, 256, (2, layout.size, 3), dtype=np.uint8)
    ticks = count()
    report_cpu("new frame", lambda: rings.show(frames[next(ticks) % 2]), 50)
    report_cpu("unchanged frame", lambda: rings.show(frames[0]), 50)


def speaker():
    heard, take = SimpleQueue(), Mixer.take

    def overheard(mixer, samples):
        block = take(mixer, samples)
        if block.any():
            heard.put(time.perf_counter())
        return block

    with (
        patch.object(sound_card, "_backends", lambda: [miniaudio.Backend.NULL]),
        patch.object(Mixer, "take", overheard),
    ):
        card, click, delays = sound_card.SoundCard(), hum(1000, seconds=0.001), []
        for pause in np.random.default_rng(0).uniform(0.01, 0.03, 200):
            time.sleep(pause)
            start = time.perf_counter()
            card.play(click)
            delays.append(1000 * (heard.get() - start))
        median, worst = np.percentile(delays, [50, 99])
        print(f"play to first block: median {median:.1f} ms, p99 {worst:.1f} ms of wall time")
        start = time.process_time()
        time.sleep(3)
        print(f"silent speaker: {(time.process_time() - start) / 3:.1%} of a core")
        card.close()


if __name__ == "__main__":
    pads_and_rings()
    speaker()
