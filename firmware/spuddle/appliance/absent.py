"""Stands in for a port that would not open, and says why. The game goes on without it."""

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import PadChange, PadEvent, PadState
from spuddle_hardware.wiring import PADS


class NoPads:
    def __init__(self, fault: HardwareError) -> None:
        self.fault = fault
        self._unreported = range(PADS)

    def scan(self, now: float) -> list[PadEvent]:
        pads, self._unreported = self._unreported, range(0)
        return [PadChange(pad, PadState.UNPLUGGED, now) for pad in pads]

    def close(self) -> None:
        pass


class NoSpi:
    max_speed_hz = 0

    def __init__(self, fault: HardwareError) -> None:
        self._why = str(fault)

    def writebytes2(self, data: bytes, /) -> None:
        raise HardwareError(self._why)

    def close(self) -> None:
        pass
