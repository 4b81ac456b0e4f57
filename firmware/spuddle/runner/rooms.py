"""The one loop, which runs every open room by the one clock."""

import math
from typing import Protocol

from spuddle.room.room import Room
from spuddle.runner.clock import Clock
from spuddle.runner.runner import Runner, Save


class Timed(Protocol):
    """Something that is stepped each time that the loop comes round, and by `due` at the latest."""

    @property
    def due(self) -> float: ...

    async def step(self) -> None: ...


class Rooms:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.stepped_at = clock.now()
        self._timed: list[Timed] = []

    def open(self, room: Room, save: Save | None = None) -> Runner:
        """Starts to run a room. Without `save`, nothing that happens in it is stored."""
        self.add(runner := Runner(room, self.clock, save))
        return runner

    def close(self, runner: Runner) -> None:
        runner.refuse_the_rest()
        self._timed = [each for each in self._timed if each is not runner]

    def add(self, timed: Timed) -> None:
        self._timed = [*self._timed, timed]  # A step may be going through the old list.

    async def run(self, seconds: float = math.inf) -> None:
        end = self.clock.now() + seconds
        while True:
            await self.step()
            if self.clock.now() >= end:
                return
            await self.clock.wait(min([end, *(each.due for each in self._timed)]))

    async def step(self) -> None:
        self.stepped_at = self.clock.now()
        for each in self._timed:
            await each.step()
