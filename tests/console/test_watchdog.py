"""What systemd hears, on a socket of the test's own."""

import asyncio
import os
import socket
import sys
import tempfile

import pytest

from spuddle.appliance.watchdog import Watchdog
from spuddle.runner.clock import FastClock

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")


class Loop:
    def __init__(self):
        self.clock, self.stepped_at = FastClock(), 0.0
        Watchdog(self.clock, lambda: self.stepped_at)

    def runs(self, seconds):
        for _ in range(seconds):
            self.stepped_at += 1
            self.hangs(1)

    def hangs(self, seconds):
        asyncio.run(self.clock.wait(self.clock.now() + seconds))


@pytest.fixture(params=["file", "abstract"])
def systemd(request, monkeypatch):
    with (
        tempfile.TemporaryDirectory() as folder,  # a socket's path must be short
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line,
    ):
        name = f"{folder}/notify" if request.param == "file" else f"@spuddle-test-{os.getpid()}"
        line.bind(name.replace("@", "\0"))
        line.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", name)
        monkeypatch.setenv("WATCHDOG_USEC", "20000000")
        yield line


def heard(line):
    messages = []
    while True:
        try:
            messages.append(line.recv(100).decode())
        except BlockingIOError:
            return messages


def test_it_is_ready_once_the_loop_has_come_round_and_fed_only_while_it_does(systemd):
    loop = Loop()
    loop.hangs(30)
    assert heard(systemd) == []
    loop.runs(18)
    assert heard(systemd) == ["READY=1"] + ["WATCHDOG=1"] * 3
    loop.hangs(5)
    heard(systemd)
    loop.hangs(60)
    assert heard(systemd) == []
    loop.runs(1)
    assert heard(systemd) == ["WATCHDOG=1"]


def test_a_unit_with_no_watchdog_hears_only_that_it_is_ready(systemd, monkeypatch):
    monkeypatch.delenv("WATCHDOG_USEC")
    Loop().runs(30)
    assert heard(systemd) == ["READY=1"]
