"""A ribbon camera that will not start is tried for ever, but fills no log."""

import threading
from contextlib import closing

import pytest

from spuddle.appliance.camera.messages import RibbonCamera
from spuddle.appliance.camera.poller import start_camera
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.camera import CameraError

PICAMERA2 = """
import os, time
from pathlib import Path

TimeoutError = TimeoutError

class Picamera2:
    def global_camera_info():
        cause = Path(__file__).with_name("cause").read_text()
        os.write(2, f"[{time.monotonic()}] [{os.getpid()}]  WARN CameraSensor {cause}\\n".encode())
        if cause == "crash":
            os._exit(1)
        raise RuntimeError("no camera")
"""


@pytest.mark.parametrize("first", ["no sensor", "crash"])
def test_each_of_libcameras_warnings_is_logged_once(tmp_path, monkeypatch, capfd, first):
    (tmp_path / "picamera2.py").write_text(PICAMERA2)
    monkeypatch.syspath_prepend(tmp_path)
    threads = set(threading.enumerate())
    with closing(start_camera(RibbonCamera(0.33, 50), SettingsFile(tmp_path))) as camera:
        for cause in [first] * 3 + ["bad cable"] * 3:
            (tmp_path / "cause").write_text(cause)
            with pytest.raises(CameraError):
                camera.worker.look(0, False)
    for reader in set(threading.enumerate()) - threads:
        reader.join()
    logged = [line.partition("CameraSensor ")[2] for line in capfd.readouterr().err.splitlines()]
    assert sorted(logged) == sorted([first, "bad cable"])
