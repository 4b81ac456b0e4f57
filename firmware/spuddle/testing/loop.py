"""An event loop on simulated time, on which things happen in the same order at every run."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._callbacks = 0
        super().__init__()

    def time(self) -> float:
        return self._now()

    def call_soon(self, *arguments: Any, **options: Any) -> asyncio.Handle:  # type: ignore[override]
        self._callbacks += 1
        return super().call_soon(*arguments, **options)

    def run_in_executor(self, _: object, work: Any, *arguments: Any) -> asyncio.Future[Any]:  # type: ignore[override]
        """Does the work at once, since threads would leave the order of events to luck."""
        done = self.create_future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done

    async def settle(self, step: Callable[[], Awaitable[None]]) -> None:
        """Gives `step` and every task turns, until only the passing of time could wake any."""
        # A task may leave work for `step` in the first quiet turn, so it takes two to be sure.
        quiet_turns = 0
        while quiet_turns < 2:
            with_only_our_own = self._callbacks + 1
            await step()
            await asyncio.sleep(0)
            quiet_turns = quiet_turns + 1 if self._callbacks == with_only_our_own else 0

    def close(self) -> None:
        # Time has stopped, so a task that waits while it cleans up must be cancelled again.
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_until_complete(asyncio.sleep(0))
            for task in tasks:
                if task.done() and not task.cancelled():
                    task.result()  # This raises whatever went wrong in cleaning up.
        super().close()
