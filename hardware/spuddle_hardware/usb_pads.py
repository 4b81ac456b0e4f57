"""Reads USB number pads as the players' pads."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from spuddle_hardware.debounce import STUCK_SECONDS
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.input_devices import (
    EV_KEY,
    EV_SYN,
    SYN_DROPPED,
    InputDevice,
    InputDevices,
    identity,
)
from spuddle_hardware.pad_events import (
    ButtonChange,
    KeyChange,
    PadChange,
    PadEvent,
    PadState,
    StuckKey,
)
from spuddle_hardware.wiring import KEY_LABELS

GO = "GO"
CAPS = {"JOKER": "+", "NO": "0", GO: "Enter"}
"""What is printed on the keys that are not numbers."""
# Linux's codes for each key: the keypad's, and then those from a pad that minds its own NumLock,
# which sends the top row's digit when that is on and a cursor key when it is off.
CODES = {
    "2": (80, 3, 108),
    "3": (81, 4, 109),
    "4": (75, 5, 105),
    "5": (76, 6),
    "6": (77, 7, 106),
    "7": (71, 8, 102),
    "JOKER": (78,),
    "NO": (82, 11, 110),
    GO: (96, 28),
}
LOOK_SECONDS = 0.25

_LABELS = {code: label for label, codes in CODES.items() for code in codes}
_LETTERS = {*range(16, 26), *range(30, 39), *range(44, 51)}
_REPEAT = 2


@dataclass
class _Node:
    device: InputDevice
    identity: str
    pad: int | None
    down: dict[str, float] = field(default_factory=dict)
    """Each key that is held, and when it will count as stuck."""
    last_released: str | None = None


class UsbPads:
    """Call `scan` from one thread. Any thread may use the rest.

    `chosen` gives each pad's number by its `identity`. Only those devices are taken from the
    system, and no other is read unless `listening` is set.
    """

    def __init__(self, devices: InputDevices, chosen: Callable[[], Mapping[str, int]]) -> None:
        self.chosen = chosen
        self.listening = False
        self.offered: deque[str] = deque(maxlen=10)
        """While listening, this gains each device on which JOKER and then NO is pressed."""
        self.plugged: frozenset[int] = frozenset()
        self.stuck_keys: list[tuple[int, int]] = []
        self.fault: str | None = None
        """Why a device could not be opened at the last look."""
        self._devices = devices
        self._nodes: dict[str, _Node] = {}
        self._passed_over: dict[str, Hashable] = {}
        self._keyboards: set[str] = set()
        self._wanted: tuple[Mapping[str, int], bool] = {}, False
        self._look_at = -math.inf

    @property
    def has_devices(self) -> bool:
        """Whether this machine has any input device at all."""
        return bool(self._devices.nodes())

    @property
    def is_reading(self) -> bool:
        return bool(self._nodes)

    def scan(self, now: float) -> list[PadEvent]:
        """What changed since the last scan. A pad that has never been seen is not reported."""
        events: list[PadEvent] = []
        releases: list[PadEvent] = []
        for path, node in list(self._nodes.items()):
            try:
                events += list(self._read(node, now))
            except OSError:
                # One pad's nodes all go together, though the kernel removes them one by one.
                for other in [p for p, n in self._nodes.items() if n.identity == node.identity]:
                    releases += self._drop(other, now)
                self._passed_over.pop(path, None)
                self._look_at = now + LOOK_SECONDS
                break
        if now >= self._look_at:
            self._look_at = now + LOOK_SECONDS
            releases += self._look(now)

        held = [(node.pad, node.down) for node in self._nodes.values() if node.pad is not None]
        self.stuck_keys = [
            (pad, KEY_LABELS.index(label))
            for pad, down in held
            for label, stuck_at in down.items()
            if stuck_at == math.inf and label != GO
        ]
        before, self.plugged = self.plugged, frozenset(pad for pad, _ in held)
        for pad in sorted(before ^ self.plugged):
            state = PadState.PLUGGED if pad in self.plugged else PadState.UNPLUGGED
            events.append(PadChange(pad, state, now))
        return events + releases

    def close(self) -> None:
        for path in list(self._nodes):
            self._drop(path, 0)

    def _look(self, now: float) -> list[PadEvent]:
        releases: list[PadEvent] = []
        chosen, listening = wanted = self.chosen(), self.listening
        if wanted != self._wanted:
            self._wanted = wanted
            self._passed_over.clear()
            for path, node in list(self._nodes.items()):
                if node.pad is None or node.pad != chosen.get(node.identity):
                    releases += self._drop(path, now)
        fault = None
        for path, stamp in self._devices.nodes().items() if chosen or listening else ():
            if path in self._nodes or self._passed_over.get(path) == stamp:
                continue
            try:
                if not self._take(path, chosen, listening):
                    self._passed_over[path] = stamp
            except PermissionError:
                fault = "cannot open the input devices: add this user to the group input"
            except HardwareError as error:
                fault = str(error)
            except OSError as error:
                fault = f"cannot take a USB pad ({error.strerror}): stop whatever else uses it"
        self.fault = fault
        return releases

    def _take(self, path: str, chosen: Mapping[str, int], listening: bool) -> bool:
        device = self._devices.open(path)
        try:
            if (name := identity(device)) and (name in chosen or listening):
                if name in chosen:
                    device.grab()  # Otherwise its keys would also be typed at the login prompt.
                self._nodes[path] = _Node(device, name, chosen.get(name))
        finally:
            if path not in self._nodes:
                device.close()
        return path in self._nodes

    def _drop(self, path: str, now: float) -> list[PadEvent]:
        node = self._nodes.pop(path)
        with suppress(OSError):
            node.device.close()  # This also ends the grab.
        return [event for label in list(node.down) for event in self._key(node, label, False, now)]

    def _read(self, node: _Node, now: float) -> Iterator[PadEvent]:
        while event := node.device.read_one():
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                # The kernel's queue overflowed, and a lost release would pass for a hold.
                for label in node.down.keys() - map(_LABELS.get, node.device.active_keys()):
                    yield from self._key(node, label, False, now)
            elif event.type == EV_KEY and event.code in _LETTERS:
                self._keyboards.add(node.identity)
            elif event.type == EV_KEY and event.code in _LABELS and event.value != _REPEAT:
                yield from self._key(node, _LABELS[event.code], bool(event.value), now)
        for label, stuck_at in node.down.items():
            if now >= stuck_at and node.pad is not None and label != GO:
                node.down[label] = math.inf
                yield StuckKey(node.pad, KEY_LABELS.index(label), now)

    def _key(self, node: _Node, label: str, down: bool, now: float) -> Iterator[PadEvent]:
        if down == (label in node.down):
            return
        if down:
            node.down[label] = now + STUCK_SECONDS
        else:
            del node.down[label]
            # A device is offered on a release, so that the desktop is left with no key held.
            is_offer = self.listening and (node.last_released, label) == ("JOKER", "NO")
            if is_offer and node.identity not in self._keyboards:
                self.offered.append(node.identity)
            node.last_released = label
        if node.pad is not None and label == GO:
            yield ButtonChange(down, now, node.pad)
        elif node.pad is not None:
            yield KeyChange(node.pad, KEY_LABELS.index(label), down, now)
