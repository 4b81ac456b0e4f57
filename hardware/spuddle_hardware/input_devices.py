"""Linux's input devices, through python-evdev, which is loaded only when one is wanted."""

import re
from collections.abc import Hashable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from spuddle_hardware.errors import HardwareError

# These are from linux/input.h and linux/input-event-codes.h.
EV_SYN, EV_KEY, SYN_DROPPED = 0, 1, 3
BUS_USB, BUS_BLUETOOTH = 3, 5

_FOLDER = Path("/dev/input")


class InputEvent(NamedTuple):
    type: int
    code: int
    value: int


class DeviceInfo(NamedTuple):
    bustype: int
    vendor: int
    product: int


class InputDevice(Protocol):
    """The part of `evdev.InputDevice` that the pads use. A pulled device raises `OSError`."""

    info: DeviceInfo
    phys: str
    uniq: str

    def read_one(self) -> InputEvent | None: ...

    def active_keys(self) -> list[int]: ...

    def grab(self) -> None: ...

    def close(self) -> None: ...


class InputDevices:
    def nodes(self) -> Mapping[str, Hashable]:
        """Each event node's path, with a stamp that changes when another device takes the path."""
        found = {}
        for path in _FOLDER.glob("event*"):
            with suppress(OSError):  # It has just been pulled.
                status = path.stat()
                found[str(path)] = status.st_ino, status.st_ctime_ns
        return found

    def open(self, path: str) -> InputDevice:
        try:
            import evdev
        except ImportError as error:
            raise HardwareError(
                "USB number pads need python-evdev: on a laptop run `.venv/bin/pip install evdev`, "
                "and on a Pi run the installer again"
            ) from error
        try:
            device: InputDevice = evdev.InputDevice(path)
        except UnicodeDecodeError as error:
            raise HardwareError("an input device has a name that evdev cannot read") from error
        return device


class NoInputDevices(InputDevices):
    """A simulation has these, so that it never takes a real pad."""

    def nodes(self) -> Mapping[str, Hashable]:
        return {}


def identity(device: InputDevice) -> str | None:
    """What all the event nodes of one pad share, and no other pad has. None if it is built in.

    Identical pads differ only by their USB socket. The make is included so that a keyboard which
    is later put in that socket is left alone.
    """
    bus, vendor, product = device.info[:3]
    place = {BUS_USB: re.sub(r"/input\d+$", "", device.phys), BUS_BLUETOOTH: device.uniq}.get(bus)
    return f"{vendor:04x}:{product:04x}@{'_'.join(place.split())}" if place else None
