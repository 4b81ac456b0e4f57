"""Starting the console: what it must not load, and that it can be stopped meanwhile."""

import subprocess
import sys

import pytest

CONSOLE = """
from pathlib import Path
import spuddle.cli.app, spuddle.web.serving, spuddle.appliance.simulation
from spuddle.appliance.settings_file import SettingsFile
Path("settings.toml").write_text("timer = 20")
assert SettingsFile(Path()).settings.timer == 20
"""
CHECK = """
from pathlib import Path
import spuddle.cli.app
from spuddle.cli.owners_data import house_words
Path("settings.toml").write_text("ring_counts = [60, 48, 40, 32, 24, 16, 12, 8, 1]")
assert "cat" in house_words(Path())
"""
CAMERA = """
from pathlib import Path
from spuddle.appliance.camera.messages import Aim, SimulatedTray
from spuddle.appliance.camera.worker import CameraWorker
CameraWorker(SimulatedTray(1), Aim(None, 12, (0, 0, 1, 1), Path("none"))).look(0, False)
"""


@pytest.mark.parametrize(
    ("start", "slow"),
    [
        (CONSOLE, {"cv2", "PIL", "openpyxl", "tomlkit"}),
        (CHECK, {"numpy", "asyncio", "fastapi"}),
        (CAMERA, {"PIL", "pydantic", "typer", "asyncio"}),
    ],
    ids=["console", "check", "camera"],
)
def test_slow_libraries_wait_until_they_are_needed(tmp_path, start, slow):
    command = [sys.executable, "-c", f"{start}\nimport sys; print(*sys.modules)"]
    assert not slow & set(subprocess.check_output(command, cwd=tmp_path, text=True).split())


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_console_started_in_the_background_can_be_stopped_while_it_starts():
    script = """
import signal
from spuddle.cli.running import stop_as_by_ctrl_c
signal.signal(signal.SIGINT, signal.SIG_IGN)
stop_as_by_ctrl_c()
signal.raise_signal(signal.SIGTERM)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "KeyboardInterrupt" in ended.stderr
