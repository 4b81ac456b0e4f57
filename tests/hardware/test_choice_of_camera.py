"""Which camera a Pi uses: the one it is told to, else the ribbon's, else one on USB."""

import sys
from types import SimpleNamespace

import pytest

from spuddle.appliance.camera import sources
from spuddle.appliance.camera.messages import RibbonCamera
from spuddle_hardware import webcam
from spuddle_hardware.camera import CameraError
from spuddle_hardware.pi_camera import PiCamera
from tests.hardware.test_pi_camera import module3  # noqa: F401

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the box runs Linux")


@pytest.fixture
def pi(module3, monkeypatch, tmp_path):  # noqa: F811
    by_id = tmp_path / "v4l" / "by-id"
    monkeypatch.setattr(webcam, "_BY_ID", by_id)
    monkeypatch.setattr(sources, "Webcam", lambda index: f"webcam {index}")

    def plug_in(first):
        """As udev links a webcam's two devices: its pictures, and their metadata."""
        by_id.mkdir(parents=True, exist_ok=True)
        for index in (0, 1):
            (tmp_path / f"video{first + index}").touch()
            link = by_id / f"usb-Webcam_{first}-video-index{index}"
            link.symlink_to(f"../../video{first + index}")

    (tmp_path / "video0").touch()  # one of the Pi's own
    return SimpleNamespace(
        ribbon=module3, plug_in=plug_in, open=lambda: sources.open_camera(RibbonCamera(0.33, 50))
    )


def test_the_ribbon_camera_comes_first(pi):
    pi.plug_in(2)
    assert isinstance(pi.open(), PiCamera)


def test_with_no_ribbon_camera_a_webcam_is_used_once_it_is_plugged_in(pi):
    pi.ribbon.found = []
    with pytest.raises(CameraError, match=r"no camera was found: .* or plug in a USB webcam"):
        pi.open()
    pi.plug_in(10)
    pi.plug_in(8)
    assert pi.open() == "webcam 8"


def test_a_webcam_needs_no_picamera2(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    pi.plug_in(2)
    assert pi.open() == "webcam 2"


def test_a_ribbon_camera_s_fault_is_not_hidden_by_a_webcam(pi):
    pi.ribbon.busy = True
    pi.plug_in(2)
    with pytest.raises(CameraError, match="stop any other program"):
        pi.open()
