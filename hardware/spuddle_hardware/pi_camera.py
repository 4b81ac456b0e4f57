"""A camera on the Pi's ribbon, through picamera2."""

import errno
import math
import os
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.camera import CameraError, CameraNotFound, CameraStuck, Picture
from spuddle_hardware.metering import Controls, Metering

TIMEOUT_SECONDS = 3.0
STIRRED_SECONDS = 2.0
"""After any movement, every picture is a new one for this long, for the reader to vote on."""
REFRESH_SECONDS = 1.0

_LORES = (256, 144)
_STIR_GREY_LEVELS = 12
_FRAME_US = 50_000  # It is a whole number of flickers on 50 Hz and 60 Hz mains alike.
_RIBBON = "switch off, then reseat the camera's ribbon at both ends"
_SOFTWARE = "check that it is a Camera Module, and run `sudo apt update && sudo apt full-upgrade`"
# The kernel says these of a sensor that does not answer. The last is Linux's EREMOTEIO.
_WIRE_FAULTS = (os.strerror(errno.EIO), os.strerror(errno.ETIMEDOUT), "Remote I/O error")


class PiCamera:
    """The ribbon camera, whose lens is `metres` from the tray.

    While the small stream shows a still tray, `capture` gives the same array again rather than
    copy megabytes. After `CameraStuck`, only the end of the process frees the camera.
    """

    def __init__(self, metres: float, mains_hz: int) -> None:
        self._stuck = False
        self._picture: Picture | None = None
        self._glance: NDArray[np.int16] | None = None
        self._copied_at = self._stirred_at = -math.inf
        self._camera = _open()
        try:
            self._camera.configure(self._configuration(metres))
            # The limits are placeholders until the sensor's mode is chosen.
            self._metering = Metering(mains_hz, self._camera.camera_controls["AnalogueGain"][:2])
            self._camera.start()
        except Exception as error:  # libcamera's faults come as many classes.
            self.close()
            raise CameraError(f"the camera would not start ({error}): {_remedy(error)}") from error

    def capture(self, now: float) -> Picture:
        try:
            with self._camera.captured_request(wait=TIMEOUT_SECONDS) as request:
                if controls := self._metering.see(request.get_metadata(), now):
                    self._camera.set_controls(self._known(controls))
                return self._newest(request, now)
        except Exception as error:
            self._stuck = True
            what = "sends no pictures" if isinstance(error, TimeoutError) else f"failed ({error})"
            raise CameraStuck(f"the camera {what}: {_remedy(error)}") from error

    def close(self) -> None:
        # Closing waits for a frame, and so would wait for ever.
        if not self._stuck:
            with suppress(Exception):
                self._camera.close()

    def _configuration(self, metres: float) -> Any:
        width, height = self._camera.sensor_resolution
        controls = {
            "FrameDurationLimits": (_FRAME_US, _FRAME_US),
            "ExposureValue": -1.0,  # Metered for bare dark felt, white dice would burn out.
            "AfMode": 0,  # This means manual focus.
            "LensPosition": 1 / metres,
        }
        return self._camera.create_preview_configuration(
            # picamera2's RGB888 is blue, green, red in memory.
            main={"format": "RGB888", "size": (width // 6 * 2, height // 6 * 2)},
            lores={"format": "YUV420", "size": _LORES},
            # Left to choose, it takes a smaller mode that crops the view.
            sensor={"output_size": (width // 2, height // 2), "bit_depth": 10},
            controls=self._known(controls),
        )

    def _known(self, controls: Controls) -> Controls:
        """Keeps the controls that this camera has, since a fixed-focus one refuses the lens's."""
        known = self._camera.camera_controls
        return {name: value for name, value in controls.items() if name in known}

    def _newest(self, request: Any, now: float) -> Picture:
        width, height = _LORES
        glance = request.make_array("lores")[:height, :width].astype(np.int16)
        if self._glance is None or np.abs(glance - self._glance).max() > _STIR_GREY_LEVELS:
            self._stirred_at = now
        still = now - self._stirred_at > STIRRED_SECONDS
        if self._picture is None or not still or now - self._copied_at >= REFRESH_SECONDS:
            picture: Picture = request.make_array("main")
            picture.flags.writeable = False
            self._picture, self._glance, self._copied_at = picture, glance, now
        return self._picture


def _remedy(error: Exception) -> str:
    """Picks the advice by the error's text, since libcamera gives its numbers only as text."""
    silent = isinstance(error, TimeoutError) or any(text in str(error) for text in _WIRE_FAULTS)
    return _RIBBON if silent else _SOFTWARE


def _open() -> Any:
    os.environ.setdefault("LIBCAMERA_LOG_LEVELS", "*:WARN")
    try:
        picamera2 = import_module("picamera2")
    except ImportError as error:
        raise CameraNotFound(
            f"picamera2 cannot be loaded ({error}): run `sudo apt install python3-picamera2`"
        ) from error
    except Exception as error:  # This happens when pip has laid another NumPy over apt's.
        raise CameraNotFound(f"picamera2 is broken ({error}): run the installer again") from error
    # TimeoutError came with capture timeouts, which early Bookworm images lack.
    if not hasattr(picamera2, "TimeoutError"):
        raise CameraNotFound("picamera2 is too old: run `sudo apt update && sudo apt full-upgrade`")
    try:
        # Ribbon cameras are listed before any on USB.
        found = picamera2.Picamera2.global_camera_info()
        if found and "/usb" not in found[0]["Id"]:
            return picamera2.Picamera2()
    except Exception as error:
        raise CameraError(
            f"the camera cannot be opened ({error}): stop any other program that uses it, and "
            "check that this user is in the group video"
        ) from error
    raise CameraNotFound(
        f"no camera was found: {_RIBBON} and check its contacts face the right way, or plug in a "
        "USB webcam"
    )
