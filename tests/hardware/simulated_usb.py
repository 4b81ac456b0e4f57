"""USB keyboards and number pads, as Linux shows them to python-evdev."""

import errno
import os
from collections import deque
from collections.abc import Hashable, Mapping
from itertools import count

from spuddle_hardware.input_devices import BUS_USB, EV_KEY, EV_SYN, DeviceInfo, InputEvent
from spuddle_hardware.usb_pads import CODES

NUMBER_PAD = DeviceInfo(BUS_USB, 0x04D9, 0x1203)


def _failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


class SimulatedKeyboard:
    """It has two event nodes, as most have, and its keys come from the first."""

    def __init__(self, socket: int, info: DeviceInfo) -> None:
        self.socket, self.info = socket, info
        self.plugged = True
        self.readers: list[OpenNode] = []
        self.held: set[int] = set()
        self.typed: list[int] = []
        """The presses that reached the rest of the system."""

    def send(self, code: int, value: int) -> None:
        """A value of 1 is a press, 0 a release and 2 a repeat."""
        (self.held.add if value else self.held.discard)(code)
        readers = [reader for reader in self.readers if reader.interface == 0]
        grabbers = [reader for reader in readers if reader.grabbed]
        if value and not grabbers:
            self.typed.append(code)
        for reader in grabbers or readers:
            reader.queue += InputEvent(EV_KEY, code, value), InputEvent(EV_SYN, 0, 0)

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.send(CODES[label][0], 1)
            self.send(CODES[label][0], 0)


class OpenNode:
    uniq = ""

    def __init__(self, keyboard: SimulatedKeyboard, interface: int) -> None:
        self._keyboard, self.interface, self.info = keyboard, interface, keyboard.info
        self.phys = f"usb-0000:01:00.0-1.{keyboard.socket}/input{interface}"
        self.queue: deque[InputEvent] = deque()
        self.grabbed = False
        keyboard.readers.append(self)

    def read_one(self) -> InputEvent | None:
        if not self._keyboard.plugged:
            raise _failure(errno.ENODEV)
        return self.queue.popleft() if self.queue else None

    def active_keys(self) -> list[int]:
        return sorted(self._keyboard.held)

    def grab(self) -> None:
        if any(r.grabbed and r.interface == self.interface for r in self._keyboard.readers):
            raise _failure(errno.EBUSY)
        self.grabbed = True

    def close(self) -> None:
        self._keyboard.readers.remove(self)


class SimulatedInputDevices:
    """Stands where `InputDevices` would. Like Linux, it gives out the lowest free paths."""

    def __init__(self) -> None:
        self.allowed = True
        self._nodes: dict[str, tuple[SimulatedKeyboard, int]] = {}

    def plug(self, socket: int, info: DeviceInfo = NUMBER_PAD) -> SimulatedKeyboard:
        keyboard, nodes = SimulatedKeyboard(socket, info), self._present()
        free = (path for n in count() if (path := f"/dev/input/event{n}") not in nodes)
        self._nodes = nodes | {next(free): (keyboard, interface) for interface in (0, 1)}
        return keyboard

    def nodes(self) -> Mapping[str, Hashable]:
        return self._present()

    def open(self, path: str) -> OpenNode:
        if not self.allowed:
            raise _failure(errno.EACCES)
        return OpenNode(*self._nodes[path])

    def _present(self) -> dict[str, tuple[SimulatedKeyboard, int]]:
        return {path: node for path, node in self._nodes.items() if node[0].plugged}
