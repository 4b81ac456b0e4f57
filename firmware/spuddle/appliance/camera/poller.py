"""Asks the camera process what it sees, and turns the answers into commands."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from spuddle import file_names
from spuddle.appliance.camera.messages import Aim, RibbonCamera, Source, Webcam
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.inputs import BadInput
from spuddle.room.dice import Seen
from spuddle_hardware.errors import HardwareError

LOOKS_A_SECOND = 10
RETRY_SECONDS = 2.0
_PERMISSION_TRIES = 20


def aim(settings: Settings, folder: Path) -> Aim:
    known = settings.known_dice
    dice = known.dice if known else None
    return Aim(dice, settings.dice_count, settings.tray, folder / file_names.LESSONS)


def ribbon_camera(settings: Settings) -> RibbonCamera:
    return RibbonCamera(settings.camera_height / 1000, int(settings.mains.removesuffix(" Hz")))


def start_camera(source: Source, settings: SettingsFile) -> CameraProcess:
    return CameraProcess(source, aim(settings.settings, settings.folder))


def require(camera: CameraProcess) -> None:
    """Waits for the camera to open, and stops the command if it cannot."""
    if sys.platform == "darwin" and isinstance(camera.source, Webcam):
        # OpenCV has macOS ask for permission, and then fails without waiting for the answer.
        print("Opening the webcam. If macOS asks about the camera, click Allow.", flush=True)
        for _ in range(_PERMISSION_TRIES):
            with suppress(HardwareError):
                return camera.worker.open()
            time.sleep(RETRY_SECONDS)
    try:
        return camera.worker.open()
    except HardwareError as fault:
        raise BadInput(str(fault)) from None


class CameraPoller:
    def __init__(self, camera: CameraProcess) -> None:
        self.fault: str | None = None
        self.lessons_fault: str | None = None
        self.has_looked = False
        self.on_picture: Callable[[bytes], None] | None = None
        """Set while a page shows the tray. Called with each new JPEG, off the loop."""
        self._camera = camera
        self._retry_at = 0.0
        self._resting = False

    def rest(self) -> None:
        """Closes the camera until the next look."""
        if not self._resting:
            with suppress(HardwareError):
                self._camera.worker.rest()
        self._resting = True

    def look(self, now: float) -> Seen | None:
        self._resting = False
        if self.fault and now < self._retry_at:
            return None
        on_picture = self.on_picture
        try:
            sight = self._camera.worker.look(now, on_picture is not None)
        except HardwareError as fault:
            self.fault, self._retry_at = str(fault), now + RETRY_SECONDS
            self.has_looked = True
            return Seen(None)
        self.fault, self.lessons_fault, self.has_looked = None, sight.lessons_fault, True
        if on_picture and sight.jpeg:
            on_picture(sight.jpeg)
        return Seen(sight.tray, sight.rolled, sight.rows, sight.moved) if sight.tray else None
