"""`spuddle run` on simulated chips: from its start to telling systemd, and then at rest.

python -m tests.benchmarks.appliance
"""

import os
import socket
import subprocess
import sys
import tempfile
import time

import psutil

from tests.benchmarks.figures import finish, report

RUN = """
from spuddle.cli import box, main
from spuddle.appliance.chips import RingLayout, SimulatedChips

box._a_pi = lambda **_: SimulatedChips(RingLayout())
main()
"""


def measure(console, systemd):
    assert systemd.recv(99) == b"READY=1"
    report("CPU from start to ready", sum(console.cpu_times()[:2]), "s", under=2)
    time.sleep(20)
    family = [console, *console.children(recursive=True)]
    before = sum(process.io_counters().write_bytes for process in family)
    time.sleep(20)
    written = sum(process.io_counters().write_bytes for process in family) - before
    report("Written in 20 idle seconds", written, "B", under=1)
    memory = sum(process.memory_full_info().pss for process in family)
    report("Memory (PSS), all processes", memory / 1e6, "MB", under=250)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(120)
        options = ["--host", "127.0.0.1", "--port", "0", "--data-dir", folder]
        unit = os.environ | {"NOTIFY_SOCKET": f"{folder}/notify"}
        command = [sys.executable, "-c", RUN, "run", *options]
        with psutil.Popen(command, env=unit, stdout=subprocess.DEVNULL) as console:
            try:
                measure(console, systemd)
            finally:
                console.terminate()
    finish()
