import sys
import threading

import cv2
import numpy as np
import pytest

from spuddle.appliance.camera import messages
from spuddle.appliance.camera.worker import CameraWorker
from spuddle_hardware import webcam
from spuddle_hardware.camera import CameraError
from spuddle_hardware.webcam import Webcam

SHAPE = (90, 160, 3)


class Socket:
    """A USB socket, in place of cv2.VideoCapture. Each frame is filled with its own number."""

    def __init__(self):
        self.plugged = True
        self.flowing = threading.Event()
        self.flowing.set()
        self.progress = threading.Condition()
        self.grabbed = self.decoded = self.corrupt = 0
        self.devices = []

    def __call__(self, index, backend):
        assert backend == (cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY)
        self.devices.append(Device(self, opened=self.plugged and index == 0))
        return self.devices[-1]

    def let_frames_pass(self, count):
        with self.progress:
            wanted = self.grabbed + count
            assert self.progress.wait_for(lambda: self.grabbed >= wanted, 10)
        return wanted


class Device:
    def __init__(self, socket, opened):
        self.socket, self.opened = socket, opened
        self.released = threading.Event()
        self.frame = None

    def isOpened(self):
        return self.opened

    def set(self, setting, value):
        assert self.opened
        assert setting in (cv2.CAP_PROP_FOURCC, cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)
        assert isinstance(value, int | float)
        return False

    def grab(self):
        assert self.opened
        self.socket.flowing.wait(30)
        with self.socket.progress:
            self.socket.grabbed += 1
            self.frame = self.socket.grabbed
            self.socket.progress.notify_all()
        return self.socket.plugged

    def retrieve(self):
        assert self.frame is not None, "retrieve() needs a grab() of its own"
        number, self.frame = self.frame, None
        if self.socket.corrupt:
            self.socket.corrupt -= 1
            raise cv2.error("imdecode: !buf.empty()")
        if not self.socket.plugged:
            return False, None
        self.socket.decoded += 1
        return True, np.full(SHAPE, list(number.to_bytes(3)), np.uint8)

    def release(self):
        self.opened = False
        self.released.set()


@pytest.fixture
def socket(monkeypatch):
    socket = Socket()
    monkeypatch.setattr(cv2, "VideoCapture", socket)
    yield socket
    socket.flowing.set()
    assert all(device.released.wait(10) for device in socket.devices)


@pytest.fixture
def camera(socket):
    camera = Webcam(0)
    yield camera
    socket.flowing.set()
    camera.close()


def test_frames_that_nobody_asked_for_are_dropped_undecoded(socket, camera):
    for _ in range(3):
        newest = socket.let_frames_pass(20)
        assert int.from_bytes(camera.capture(0)[0, 0].tobytes()) >= newest
    assert socket.decoded == 3


def test_an_odd_corrupt_frame_is_passed_over(socket, camera):
    socket.corrupt = 2
    assert camera.capture(0).shape == SHAPE


def test_a_camera_that_is_not_there_is_named(socket):
    with pytest.raises(CameraError, match="webcam 3 cannot be opened: check that it is plugged in"):
        Webcam(3)


@pytest.mark.parametrize("index", [-1, 200])
def test_numbers_that_mean_something_else_to_opencv_are_refused(socket, index):
    with pytest.raises(CameraError, match="numbered from 0 to 99"):
        Webcam(index)
    assert socket.devices == []


def test_a_pulled_cable_is_reported_and_the_camera_comes_back(socket, tmp_path):
    aim = messages.Aim(None, 12, (0, 0, 1, 1), tmp_path / "no lessons")
    worker = CameraWorker(messages.Webcam(0), aim)
    worker.open()
    socket.plugged = False
    assert "webcam 0 stopped sending pictures" in str(worker.answer("look", (0, True)))
    assert "cannot be opened" in str(worker.answer("look", (1, True)))
    socket.plugged = True
    assert worker.answer("look", (2, True)).jpeg
    worker.rest()


def test_a_camera_that_hangs_does_not_hang_the_caller(socket, monkeypatch):
    monkeypatch.setattr(webcam, "TIMEOUT_SECONDS", 0)
    socket.flowing.clear()
    with pytest.raises(CameraError, match="sent no picture for 0 seconds"):
        Webcam(0).capture(0)
