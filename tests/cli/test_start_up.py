"""What the console and its camera process must not load just to start."""

import subprocess
import sys

import pytest

CONSOLE = """
from pathlib import Path
import spuddle.cli.app, spuddle.console.serving, spuddle.console.simulation
from spuddle.console.settings_file import SettingsFile
Path("settings.toml").write_text("timer = 20")
assert SettingsFile(Path()).settings.timer == 20
"""
CAMERA = """
from pathlib import Path
from spuddle.console.camera.requests import Aim, Look, SimulatedTray
from spuddle.console.camera.worker import CameraWorker
CameraWorker(SimulatedTray(1), Aim(None, 12, (0, 0, 1, 1), Path("none"))).answer(Look(0, False))
"""


@pytest.mark.parametrize(
    ("start", "slow"),
    [
        (CONSOLE, {"cv2", "PIL", "openpyxl", "tomlkit"}),
        (CAMERA, {"PIL", "pydantic", "typer", "asyncio"}),
    ],
    ids=["console", "camera"],
)
def test_slow_libraries_wait_until_they_are_needed(tmp_path, start, slow):
    command = [sys.executable, "-c", f"{start}\nimport sys; print(*sys.modules)"]
    assert not slow & set(subprocess.check_output(command, cwd=tmp_path, text=True).split())
