"""A USB or built-in camera, through OpenCV."""

import sys
from pathlib import Path
from threading import Condition, Thread
from typing import Any

import cv2
import numpy as np

from spuddle_hardware.camera import CameraError, Picture

WIDTH, HEIGHT = 1280, 720
TIMEOUT_SECONDS = 5.0
_LOST_FRAMES = 5
_BY_ID = Path("/dev/v4l/by-id")
# Debian's OpenCV would try GStreamer first, which cannot be asked for MJPEG.
_BACKEND = cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY
_WHERE_TO_ALLOW = {
    "darwin": " (System Settings, Privacy & Security, Camera)",
    "win32": " (Settings, Privacy & security, Camera, Let desktop apps access your camera)",
}


def usb_webcams() -> list[int]:
    """The webcams' numbers, by udev's links, since codecs and metadata are /dev/video* too."""
    devices = (link.resolve() for link in _BY_ID.glob("usb-*-video-index0"))
    return sorted(int(device.name.removeprefix("video")) for device in devices if device.exists())


class Webcam:
    """Its thread takes every frame as it arrives, and decodes only those that are asked for.

    Drivers queue frames, and most ignore CAP_PROP_BUFFERSIZE, so a caller who read ten
    times a second would see the past. After a `CameraError`, open the camera again.
    """

    def __init__(self, index: int) -> None:
        self._name = f"webcam {index}"
        if not 0 <= index < 100:
            # OpenCV takes the hundreds to name a backend, and -1 to mean any camera.
            raise CameraError(f"{self._name} does not exist: they are numbered from 0 to 99")
        self._device = _open_quietly(index)
        if not self._device.isOpened():
            self._device.release()
            raise CameraError(
                f"{self._name} cannot be opened: check that it is plugged in, that no other "
                "program is using it, and that this one is allowed to use the camera"
                + _WHERE_TO_ALLOW.get(sys.platform, "")
            )
        # Uncompressed 720p is more than USB 2 carries at full rate. A camera may refuse these.
        self._device.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._device.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
        self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
        self._changed = Condition()
        self._wanted = False
        self._ended = False
        self._picture: Picture | None = None
        self._thread = Thread(target=self._take_frames, name=self._name, daemon=True)
        self._thread.start()

    def capture(self, now: float) -> Picture:
        with self._changed:
            self._picture, self._wanted = None, True
            if not self._changed.wait_for(lambda: self._ended or not self._wanted, TIMEOUT_SECONDS):
                self._end()
                raise CameraError(f"{self._name} sent no picture for {TIMEOUT_SECONDS:g} seconds")
            if self._picture is None:
                raise CameraError(f"{self._name} stopped sending pictures: is it unplugged?")
            return self._picture

    def close(self) -> None:
        if not self._ended:  # A camera that has hung is not waited for a second time.
            self._end()
            self._thread.join(TIMEOUT_SECONDS)

    def _end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def _take_frames(self) -> None:
        lost = 0
        try:
            while not self._ended and lost < _LOST_FRAMES:
                lost = 0 if self._take_frame() else lost + 1
        finally:
            self._device.release()
            self._end()

    def _take_frame(self) -> bool:
        try:
            if not self._device.grab():
                return False
            if not self._wanted:
                return True
            decoded, frame = self._device.retrieve()
        except cv2.error:
            return False
        if decoded:
            with self._changed:
                self._picture, self._wanted = np.asarray(frame, np.uint8), False
                self._changed.notify_all()
        return decoded


def _open_quietly(index: int) -> cv2.VideoCapture:
    """OpenCV would print a warning for each backend that it tried, burying our own message."""
    log: Any = getattr(cv2.utils, "logging", cv2)  # OpenCV 4.6 has these at the top level.
    level = log.setLogLevel(0)
    try:
        return cv2.VideoCapture(index, _BACKEND)
    finally:
        log.setLogLevel(level)
