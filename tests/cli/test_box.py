"""`run`, `selftest` and `setup`."""

import io
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from threading import Timer

import pytest

from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.setup.simulated_prompter import SCRAMBLED
from spuddle.cli import box
from spuddle_hardware import pi

# A Pi with nothing on its header, no libraries for it, and a card on which no file can grow.
BARE_PI = """
import resource, sys
from spuddle.cli import main
from spuddle_hardware import pi

pi.model = lambda: "Raspberry Pi 5 Model B Rev 1.0"
sys.modules.update(lgpio=None, spidev=None, miniaudio=None)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
main()
"""


@pytest.mark.parametrize("command", ["run", "selftest", "setup"])
def test_elsewhere_than_a_pi_it_stops_at_once(spuddle, data, monkeypatch, command):
    monkeypatch.setattr(pi, "model", lambda: None)
    assert spuddle(command).refused("not a Raspberry Pi", "GPIO", "sim")
    assert list(data.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux" or bool(pi.model()), reason="needs Linux, and no Pi")
@pytest.mark.parametrize(
    ("options", "camera"), [([], "picamera2"), (["--webcam", "63"], "webcam 63 cannot be opened")]
)
def test_a_bare_pi_with_a_full_card_serves_tells_systemd_and_stops_cleanly(
    data, options, camera, request
):
    command = [sys.executable, "-Bc", BARE_PI, "run", "--host", "127.0.0.1", "--port", "0"]
    command += options
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(120)
        unit = os.environ | {"NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "1000000"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=unit, process_group=0, **pipes) as console:
            # Reading a pipe has no time limit, and the camera's process holds one open too.
            give_up = Timer(180, os.killpg, (console.pid, signal.SIGKILL))
            request.addfinalizer(give_up.cancel)
            give_up.start()
            try:
                found = (re.search(r":(\d+)/host +PIN \d{6}", line) for line in console.stdout)
                page = HTTPConnection("127.0.0.1", int(next(filter(None, found))[1]))
                assert (systemd.recv(99), systemd.recv(99)) == (b"READY=1", b"WATCHDOG=1")
                assert camera in next(line for line in console.stderr if "camera: " in line)
                page.request("GET", "/healthz")
                parts = json.load(page.getresponse())["parts"]
                page.close()
            finally:
                console.terminate()
            assert "Traceback" not in console.stderr.read()
    assert console.returncode == 0
    assert not any(parts[name]["ok"] for name in ("pads", "rings", "speaker", "store", "pin"))
    assert "apt install python3-spidev" in parts["rings"]["detail"]


def test_the_simulated_box_passes_its_selftest(spuddle):
    ran = spuddle("selftest", "--sim", "--json")
    checks = {check["name"]: check for check in ran.json[0]["checks"]}
    assert (ran.status, {check["ok"] for check in checks.values()}) == (0, {True})
    assert checks["reader"]["detail"] == "read all 12 dice in a test picture"


def test_a_failed_check_is_marked_and_exits_with_1(spuddle, data):
    (data / "settings.toml").write_text("mains = 50")
    ran = spuddle("selftest", "--sim")
    assert ran.status == 1
    assert re.findall(r"FAILED +(\w+)", ran.out) == ["settings"]


def test_a_rehearsal_of_setup_leaves_the_real_settings_alone(spuddle, data):
    ran = spuddle("setup", "--sim", "pads", "rings", "speaker", "network")
    assert (ran.status, ran.out.count("Good.")) == (0, 4)
    assert list(data.iterdir()) == []


@pytest.fixture
def typing(monkeypatch):
    monkeypatch.setattr(box, "_a_pi", lambda elsewhere: SimulatedChips(SCRAMBLED))
    return lambda *lines: monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join([*lines, ""])))


def test_typed_answers_become_settings(spuddle, data, typing):
    typing("n", "", "y", "N", "what?", "no", " 22 ", "YES")
    assert spuddle("setup", "rings").status == 0
    assert SettingsFile(data).settings.layout == SCRAMBLED


def test_an_unfinished_step_is_named(spuddle, typing):
    typing("n", "", "n", "n")
    ran = spuddle("setup", "rings")
    assert (ran.status, ran.out.splitlines()[-1]) == (1, "To finish, run `spuddle setup rings`.")


def test_input_that_ends_early_is_no_traceback(spuddle, typing):
    typing("n", "", "y")
    assert spuddle("setup", "rings").refused("cut short")
