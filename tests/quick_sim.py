"""`spuddle sim` on a clock that skips every wait but the timer, and that a test can move on.

Each line of its input is a number of seconds to skip, or `stop` to skip no more waits.
`tests.running.Sim` starts it.
"""

import asyncio
import sys
import threading

from spuddle import cli
from spuddle.appliance import simulation
from spuddle.appliance.devices import Pace
from spuddle.room.flow import deadline
from spuddle.runner import clock

GLIMPSE = 0.03  # real seconds for which each knock and spoken turn is on show


class MovableClock(clock.WallClock):
    skipped = 0.0

    def now(self):
        return super().now() + self.skipped

    def move_to(self, moment):
        self.skipped += max(0, moment - self.now())
        self.wake()


class QuickSimulation(simulation.Simulation):
    def __init__(self, clock, settings, camera, seed, **options):
        super().__init__(clock, settings, camera, seed, Pace(scans=50, frames=5), **options)
        self.skipping = True
        self.console.runner.listeners.append(self._skip_waits)
        threading.Thread(target=self._follow_input, daemon=True).start()

    def _skip_waits(self):
        table, clock = self.console.runner.audiences.table, self.console.clock
        clock.move_to(table.guarded_until)
        if (due := deadline(self.console.runner.room)) and not table.timer and self.skipping:
            asyncio.get_running_loop().call_later(GLIMPSE, clock.move_to, due)

    def _follow_input(self):
        for line in sys.stdin:
            if line.strip() == "stop":
                self.skipping = False
            else:
                self.console.clock.move_to(self.console.clock.now() + float(line))


def main():
    clock.WallClock, simulation.Simulation = MovableClock, QuickSimulation
    cli.main()


if __name__ == "__main__":
    main()
