"""The one loop, which runs every open room by the one clock."""

import math
from typing import Protocol

from spuddle.room.room import Room
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import Clock
from spuddle.runner.runner import Runner, Save

_SECONDS_KEPT_FREE = 0.1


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
        self._first: Runner | None = None

    def open(self, room: Room, save: Save | None = None, *, goes_first: bool = False) -> Runner:
        """Starts to run a room. Without `save`, nothing that happens in it is stored.

        The loop waits for the saves of the one room that `goes_first`, and for no other's.
        """
        self.add(runner := Runner(room, self.clock, save, goes_first=goes_first))
        if goes_first:
            self._first = runner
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
            await self.clock.wait(min([end, *(each.due for each in self._free_to_step())]))

    async def step(self) -> None:
        self.stepped_at = self.clock.now()
        for each in self._free_to_step():
            await each.step()

    def _free_to_step(self) -> list[Timed]:
        """Just before a beat of the knock, no other room may begin a commit."""
        first = self._first
        knocking = first and first.room.stage == Stage.KNOCK
        if not (first and knocking and 0 < first.due - self.clock.now() < _SECONDS_KEPT_FREE):
            return self._timed
        return [each for each in self._timed if each is first or not isinstance(each, Runner)]
