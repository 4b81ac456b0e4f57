"""What the pytest plug-in costs those who use it, and those who do not."""

import re
import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from spuddle.rules import SPACES
from spuddle.testing import Box
from tests.benchmarks.figures import finish, report


def seconds_for_a_game(*, unhurried):
    """From switching on to switching off, with a pad, a phone and the default settings."""
    began = time.process_time()
    with TemporaryDirectory() as folder, Box(folder) as box:
        box.red.press(2)
        ann = box.phone("Ann")
        box.go()
        for length in SPACES:
            box.throw("CRANESTILODU")
            box.wait(1.5)
            box.red.press(length)
            ann.answer(None)
            if not unhurried:
                box.go()
            box.wait_for("say")
            box.wait(20 if unhurried else 0)
            while box.stage == "say":
                box.go()
        assert (box.stage, box.board()) == ("over", {"red": list(SPACES)})
    return time.process_time() - began


def milliseconds_to_import():
    command = [sys.executable, "-X", "importtime", "-c", "import pytest, spuddle.pytest_plugin"]
    times = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return int(re.search(r"(\d+) \| spuddle.pytest_plugin", times)[1]) / 1000


if __name__ == "__main__":
    report("CPU for the first game of a run", seconds_for_a_game(unhurried=False), "s", under=1)
    for what, unhurried in [("a later game", False), ("one whose timers all run out", True)]:
        games = [seconds_for_a_game(unhurried=unhurried) for _ in range(5)]
        report(f"CPU for {what}, median of five", statistics.median(games), "s", under=1)
    report("importing the plug-in", milliseconds_to_import(), "ms", under=5)
    finish()
