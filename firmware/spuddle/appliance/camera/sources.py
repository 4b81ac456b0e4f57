"""Opens the camera that a source describes. Only the camera process imports this."""

from pathlib import Path

from spuddle.appliance.camera import messages
from spuddle.inputs import cause
from spuddle_hardware.camera import Camera, CameraError, CameraNotFound
from spuddle_hardware.pi_camera import PiCamera
from spuddle_hardware.sim.camera import SimulatedCamera
from spuddle_hardware.sim.photos import PhotoCamera
from spuddle_hardware.webcam import Webcam, usb_webcams
from spuddle_vision import PHOTO_SUFFIXES, load_photo

MAX_PHOTOS = 200


def open_camera(source: messages.Source) -> Camera:
    match source:
        case messages.SimulatedTray(seed):
            return SimulatedCamera(seed)
        case messages.Photos(folder):
            return PhotoCamera(_photos_in(folder), load_photo)
        case messages.Webcam(index):
            return Webcam(index)
        case messages.RibbonCamera(metres, mains_hz):
            return _ribbon_or_usb(metres, mains_hz)


def _ribbon_or_usb(metres: float, mains_hz: int) -> Camera:
    try:
        return PiCamera(metres, mains_hz)
    except CameraNotFound:
        if plugged_in := usb_webcams():
            return Webcam(plugged_in[0])
        raise


def _photos_in(folder: Path) -> list[Path]:
    try:
        files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise CameraError(f"{folder}: {cause(error)}") from error
    photos = [path for path in files if path.suffix.lower() in PHOTO_SUFFIXES]
    if not photos:
        raise CameraError(f"{folder}: holds no JPEG, PNG or WebP photos")
    if len(photos) > MAX_PHOTOS:
        raise CameraError(f"{folder}: holds more than the limit of {MAX_PHOTOS} photos")
    for photo in photos:  # It is better to find a bad one now than in the middle of a game.
        load_photo(photo)
    return photos
