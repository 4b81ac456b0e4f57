"""Does the slow work of requests away from the loop, so that the game never waits for it."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from starlette.exceptions import HTTPException

from spuddle.web import limits

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Worker:
    """It has one thread, because each busy thread competes with the loop for the interpreter."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    async def run(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def run_for(
        self, client: str, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Clients take turns, so one that asks for a great deal delays only itself."""
        if self._waiting[client] >= limits.MAX_WAITING_JOBS:
            raise HTTPException(429, "Your earlier requests are still waiting. Wait a moment.")
        self._waiting[client] += 1
        try:
            async with self._turns.setdefault(client, asyncio.Lock()):
                return await self.run(work, *arguments)
        finally:
            self._waiting[client] -= 1
            if not self._waiting[client]:
                del self._waiting[client], self._turns[client]
