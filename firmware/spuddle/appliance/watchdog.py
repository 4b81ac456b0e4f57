"""Tells systemd that the console is ready, and then that its loop is still coming round."""

import math
import os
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
        self._socket_name = os.environ.get("NOTIFY_SOCKET", "")

    def start(self) -> None:
        """Outside systemd, this does nothing."""
        if self._socket_name:
            self._clock.every(lambda: _GLANCE_SECONDS, self._glance)

    def _glance(self) -> None:
        step, now = self._stepped_at(), self._clock.now()
        if step == self._last_step or (self._feed_due is not None and now < self._feed_due):
            return
        self._last_step = step
        with suppress(OSError):  # The next glance tries again.
            self._send(b"READY=1" if self._feed_due is None else b"WATCHDOG=1")
            self._feed_due = now + (self._interval or math.inf)

    def _send(self, message: bytes) -> None:
        name = self._socket_name
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(message, "\0" + name[1:] if name.startswith("@") else name)
