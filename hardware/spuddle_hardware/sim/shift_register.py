"""Six pads' 74HC165s, their cables and the Go button, on gpiozero's mock pins."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from spuddle_hardware import wiring
from spuddle_hardware.pad_events import PadState

_PI_4 = "c03114"


@dataclass
class PadCircuit:
    """A pad's keys, which close to ground, and its cable."""

    held: set[int] = field(default_factory=set)
    stuck: set[int] = field(default_factory=set)
    cable: PadState = PadState.PLUGGED
    flicker: deque[PadState] = field(default_factory=deque)
    """The cable's state for each of the next few bits, before `cable` applies again."""

    def inputs(self) -> int:
        levels = 0xFF
        for key in (*self.held, *self.stuck):
            levels &= ~(1 << key)
        return levels


class ShiftRegisters:
    """A 74HC165 in each pad, with its serial input grounded. All share LOAD and CLOCK."""

    def __init__(self) -> None:
        self.pads = [PadCircuit() for _ in range(wiring.PADS)]
        self._latched = [0] * wiring.PADS
        self._shifts = 0
        self._loading = False

    def load(self, level: bool) -> None:
        self._loading, self._shifts = not level, 0
        if level:
            self._latched = [pad.inputs() for pad in self.pads]

    def clock(self, level: bool) -> None:
        if level and not self._loading:
            self._shifts += 1

    def data(self, number: int) -> bool:
        pad = self.pads[number]
        cable = pad.flicker.popleft() if pad.flicker else pad.cable
        if cable is PadState.PLUGGED:
            # Loading is asynchronous: while it lasts, the output follows input D7.
            register = pad.inputs() if self._loading else self._latched[number] << self._shifts
            return register & 0x80 != 0
        return cable is PadState.UNPLUGGED  # The hub's pull-up wins, unless there is a short.


class _DrivingPin(MockPin):  # type: ignore[misc]
    """Tells the chips of each edge. Unlike a plain mock pin, it keeps no history."""

    _state: bool

    def __init__(self, factory: Any, info: Any, tell: Callable[[bool], None]) -> None:
        super().__init__(factory, info)
        self._tell = tell

    def _change_state(self, value: bool) -> bool:
        if value == self._state:
            return False
        self._state = value
        self._tell(value)
        return True


class _SensingPin(MockPin):  # type: ignore[misc]
    """Reads whatever a circuit puts on it."""

    def __init__(self, factory: Any, info: Any, level: Callable[[], bool]) -> None:
        super().__init__(factory, info)
        self._get_state = level


def wire_up(chips: ShiftRegisters, go_level: Callable[[], bool]) -> MockFactory:
    """A mock Pi 4 with these pads and this button on its header."""
    factory = MockFactory(revision=_PI_4, pin_class=MockPin)
    factory.pin(wiring.PAD_LOAD, _DrivingPin, tell=chips.load)
    factory.pin(wiring.PAD_CLOCK, _DrivingPin, tell=chips.clock)
    for pad, pin in enumerate(wiring.PAD_DATA):
        factory.pin(pin, _SensingPin, level=partial(chips.data, pad))
    factory.pin(wiring.GO_BUTTON, _SensingPin, level=go_level)
    return factory
