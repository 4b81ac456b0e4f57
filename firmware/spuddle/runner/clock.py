"""Time, and the background work that goes by it: for real, or as fast as the machine can."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Event, Thread
from typing import Protocol

Job = Callable[[], None]
Period = Callable[[], float]
"""Seconds between runs of a job. It is asked after each run."""


class Clock(Protocol):
    is_real: bool
    """If it is not, no time passes while slow work is waited for."""

    def now(self) -> float: ...

    async def wait(self, until: float) -> None:
        """Returns at that time, or as soon as `wake` is called. Raises what a job raised."""

    def wake(self) -> None:
        """Any thread may call this."""

    def every(self, period: Period, job: Job) -> None:
        """Repeats a job that may block, without holding up the loop."""

    def on_demand(self, job: Job) -> Job:
        """Gives a function that has the job run soon. Demands made while it waits count as one."""

    def stop(self) -> None:
        """Ends the jobs."""


class WallClock:
    """Monotonic, since a Pi does not know the date. Each job has a thread."""

    is_real = True

    def __init__(self) -> None:
        self._woken = False
        self._sleeper: asyncio.Future[None] | None = None
        self._stopped = Event()
        self._threads: list[tuple[Thread, Event]] = []
        self._failure: Exception | None = None

    def now(self) -> float:
        return time.monotonic()

    async def wait(self, until: float) -> None:
        loop = asyncio.get_running_loop()
        self._sleeper = loop.create_future()
        alarm = loop.call_later(0 if self._woken else until - self.now(), self._rouse)
        try:
            await self._sleeper
        finally:
            alarm.cancel()
            self._sleeper, self._woken = None, False
        if self._failure:
            raise self._failure

    def wake(self) -> None:
        self._woken = True
        if sleeper := self._sleeper:
            with suppress(RuntimeError):  # The loop may have closed.
                sleeper.get_loop().call_soon_threadsafe(self._rouse)

    def every(self, period: Period, job: Job) -> None:
        def repeat() -> None:
            due = self.now()
            while not self._stopped.is_set():
                job()
                due = max(due + period(), self.now())
                time.sleep(max(0, due - self.now()))

        self._start(repeat, Event())

    def on_demand(self, job: Job) -> Job:
        wanted = Event()

        def serve() -> None:
            while wanted.wait() and not self._stopped.is_set():
                wanted.clear()
                job()

        self._start(serve, wanted)
        return wanted.set

    def stop(self) -> None:
        self._stopped.set()
        for thread, wanted in self._threads:
            wanted.set()
            thread.join(timeout=1)

    def _rouse(self) -> None:
        if self._sleeper and not self._sleeper.done():
            self._sleeper.set_result(None)

    def _start(self, work: Job, wanted: Event) -> None:
        def guarded() -> None:
            try:
                work()
            except Exception as error:
                # Dead pads with a live loop would look healthy for ever. A restart resumes.
                self._failure = error
                self.wake()

        thread = Thread(target=guarded, daemon=True)
        self._threads.append((thread, wanted))
        thread.start()


@dataclass
class _Repeat:
    due: float
    period: Period
    job: Job


class FastClock:
    """Never sleeps. Jobs run in step with it, so the same seed gives the same game."""

    is_real = False

    def __init__(self) -> None:
        self._now = 0.0
        self._woken = False
        self._repeats: list[_Repeat] = []

    def now(self) -> float:
        return self._now

    async def wait(self, until: float) -> None:
        while not self._woken:
            repeat = min(self._repeats, key=lambda repeat: repeat.due, default=None)
            if repeat is None or repeat.due > until:
                self._now = max(self._now, until)
                break
            self._now = max(self._now, repeat.due)
            repeat.job()
            repeat.due += repeat.period()
        self._woken = False

    def wake(self) -> None:
        self._woken = True

    def jump(self, seconds: float) -> None:
        """Time passes with nothing run, as when a laptop is suspended."""
        self._now += seconds
        for repeat in self._repeats:
            repeat.due += seconds

    def every(self, period: Period, job: Job) -> None:
        self._repeats.append(_Repeat(self._now, period, job))

    def on_demand(self, job: Job) -> Job:
        return job

    def stop(self) -> None:
        self._repeats.clear()
