"""Times the features through each way that users reach them, at the usual size and ten times it.

python -m tests.benchmarks.features [--seed N] [commands|routes|sockets|plugin ...]

inputs.py gives the usual sizes. Each part is listed with its slowest feature first.
"""

import argparse
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tests.benchmarks.features import commands, plugin, routes, sockets
from tests.benchmarks.features.inputs import Inputs

PARTS = {"commands": commands, "routes": routes, "sockets": sockets, "plugin": plugin}


class Timing:
    def __init__(self):
        self.milliseconds = {}

    def add(self, name, seconds):
        self.milliseconds[name] = 1000 * seconds

    @contextmanager
    def __call__(self, name):
        started = time.perf_counter()
        yield
        self.add(name, time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        sizes = [
            Inputs(Path(folder), scale, Random(given.seed))
            for folder, scale in ((small, 1), (large, 10))
        ]
        for part in given.parts:
            usual, tenfold = timings = Timing(), Timing()
            for inputs, timing in zip(sizes, timings, strict=True):
                PARTS[part].time_all(inputs, timing)
            print(f"\n{part + ', in ms':<58}{'usual':>8}{'ten times':>11}")
            for name, slow in sorted(tenfold.milliseconds.items(), key=lambda row: -row[1]):
                print(f"{name:<58}{usual.milliseconds[name]:8.0f}{slow:11.0f}", flush=True)


if __name__ == "__main__":
    main()
