"""macOS asks its user about the camera, and OpenCV fails until they have answered."""

import sys
import time

import pytest

from spuddle.appliance.camera.messages import Webcam
from spuddle.appliance.camera.poller import require
from spuddle.inputs import BadInput
from spuddle_hardware.errors import HardwareError


class Camera:
    source = Webcam(0)

    def __init__(self, allowed_after):
        self.allowed_after, self.waited, self.worker = allowed_after, 0, self

    def wait(self, seconds):
        self.waited += seconds

    def open(self):
        if self.waited < self.allowed_after:
            raise HardwareError("webcam 0 cannot be opened")


def camera_on(system, allowed_after, monkeypatch):
    camera = Camera(allowed_after)
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(time, "sleep", camera.wait)
    return camera


def test_a_mac_waits_for_its_user_to_allow_the_camera(monkeypatch, capsys):
    require(camera := camera_on("darwin", 20, monkeypatch))
    assert camera.waited == 20
    assert "click Allow" in capsys.readouterr().out


@pytest.mark.parametrize(("system", "waited"), [("darwin", 40), ("linux", 0)])
def test_a_camera_that_never_opens_stops_the_command(monkeypatch, system, waited):
    camera = camera_on(system, 1000, monkeypatch)
    with pytest.raises(BadInput, match="webcam 0"):
        require(camera)
    assert camera.waited == waited
