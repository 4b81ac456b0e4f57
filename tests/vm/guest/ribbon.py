"""The real picamera2 and libcamera, on the kernel's virtual sensor."""

import re
from pathlib import Path

from tests.vm.guest import box

_CAPTURE = """
from picamera2 import Picamera2
camera = Picamera2()
main = {"format": "BGR888", "size": (648, 480)}
camera.configure(camera.create_preview_configuration(main, raw=None))
camera.start()
with camera.captured_request(wait=30.0) as request:
    picture = request.make_array("main")
camera.close()
assert picture.shape == (480, 648, 3) and picture.std() > 20, (picture.shape, picture.std())
"""


def capture():
    """picamera2 captures under the unit's hardening, even with its image module in isolation."""
    box.stop()
    box.run("modprobe", "vimc")
    box.run("udevadm", "settle")
    Path("/run/capture.py").write_text(_CAPTURE)
    # The installed unit, with only its program changed. libcamera isolates an unsigned module.
    unit = Path("/etc/systemd/system/spuddle.service").read_text()
    unit = re.sub(r"(?m)^(Type|Restart|WatchdogSec|ExecStart)=.*", "", unit)
    unit += """[Service]
Type=oneshot
ExecStart=/opt/spuddle/current/bin/python /run/capture.py
TimeoutStartSec=120
Environment=LIBCAMERA_IPA_FORCE_ISOLATION=1
"""
    Path("/run/systemd/system/spuddle-capture.service").write_text(unit)
    box.run("systemctl", "start", "spuddle-capture")


def software_fault():
    """The console finds that sensor unfit, and does not blame the ribbon."""
    box.start()
    box.until(
        "the camera to answer", lambda: "not answered yet" not in box.part("camera")["detail"]
    )
    fault = box.part("camera")
    print(fault["detail"])
    assert "would not start" in fault["detail"]
    assert "ribbon" not in fault["detail"]
