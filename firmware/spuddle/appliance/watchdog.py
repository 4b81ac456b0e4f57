"""Tells systemd that the console is ready, and then that its loop is still coming round."""

import math
import os
import re
import socket
from collections.abc import Callable
from contextlib import suppress

from spuddle.runner.clock import Clock

_GLANCE_SECONDS = 0.2
_FEEDS_A_TIMEOUT = 4


class Watchdog:
    def __init__(self, clock: Clock, stepped_at: Callable[[], float]) -> None:
        self._clock, self._stepped_at = clock, stepped_at
        self._last_step = stepped_at()
        self._feed_due: float | None = None
        self._interval = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6 / _FEEDS_A_TIMEOUT
        self._socket_name = re.sub("^@", "\0", os.environ.get("NOTIFY_SOCKET", ""))
        if self._socket_name:  # Outside systemd there is nobody to tell.
            clock.every(lambda: _GLANCE_SECONDS, self._glance)

    def _glance(self) -> None:
        step, now = self._stepped_at(), self._clock.now()
        if step == self._last_step or (self._feed_due is not None and now < self._feed_due):
            return
        self._last_step = step
        with (
            suppress(OSError),  # The next glance tries again.
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line,
        ):
            line.setblocking(False)
            line.sendto(b"READY=1" if self._feed_due is None else b"WATCHDOG=1", self._socket_name)
            self._feed_due = now + (self._interval or math.inf)
