"""A chain of WS2812Bs that reads the pulses on an SPI line, as strictly as its datasheet."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import CHANNEL_AMPS, GAMMA, IDLE_AMPS, Frame
from spuddle_hardware.spi import BUFFER_BYTES

# These are the nanoseconds for which the line is high and then low, for a 0 and for a 1.
_HIGH_NS = np.array([400, 800])
_LOW_NS = np.array([850, 450])
_TOLERANCE_NS = 150
_RESET_NS = 280_000  # Later chips need this long; the first needed 50,000.

_AS_SEEN = np.rint(255 * np.linspace(0, 1, 256) ** (1 / GAMMA)).astype(np.uint8)


class SimulatedRings:
    """Stands where `open_spi()` would. Raises `HardwareError` at a signal real LEDs may garble."""

    def __init__(self, layout: RingLayout, buffer_bytes: int = BUFFER_BYTES) -> None:
        self.layout = layout
        self.on_frame: Callable[[Frame], None] | None = None
        """It is called with `seen` after each frame, on the thread that sent it."""
        self.max_speed_hz = 125_000_000  # This is a Pi's default, until the driver sets it.
        self.colours: Frame = np.zeros((layout.size, 3), np.uint8)
        """How hard each LED's red, green and blue are driven, in frame order."""
        self.frames = 0
        self._buffer_bytes = buffer_bytes
        self._closed = False

    @property
    def seen(self) -> Frame:
        """The colours as an eye sees them, and as a screen should show them."""
        return _AS_SEEN[self.colours]

    @property
    def amps(self) -> float:
        return self.layout.size * IDLE_AMPS + int(self.colours.sum()) / 255 * CHANNEL_AMPS

    def writebytes2(self, data: bytes, /) -> None:
        if self._closed:
            raise HardwareError("the SPI port is closed")
        if len(data) > self._buffer_bytes:
            raise HardwareError(f"{len(data)} bytes overflow a buffer of {self._buffer_bytes}")
        bits = _read_pulses(data, 1e9 / self.max_speed_hz)
        if len(bits) != 24 * self.layout.size:
            raise HardwareError(f"{len(bits)} bits were sent to {self.layout.size} LEDs")
        green, red, blue = np.packbits(bits).reshape(-1, 3).T
        self.light(np.column_stack([red, green, blue]))

    def light(self, along_the_wire: Frame) -> None:
        colours = np.empty_like(self.colours)
        colours[self.layout.chain] = along_the_wire
        self.colours = colours
        self.frames += 1
        if self.on_frame:
            self.on_frame(self.seen)

    def close(self) -> None:
        self._closed = True


def _read_pulses(data: bytes, tick_ns: float) -> NDArray[np.bool_]:
    line = np.unpackbits(np.frombuffer(data, np.uint8))
    edges = np.flatnonzero(line[1:] != line[:-1]) + 1
    if not len(edges):
        return np.zeros(0, np.bool_)
    if line[0] or line[-1] or min(edges[0], len(line) - edges[-1]) * tick_ns < _RESET_NS:
        raise HardwareError(f"the line must rest low for {_RESET_NS} ns before and after a frame")
    widths = np.diff(edges) * tick_ns
    high, low = widths[::2], widths[1::2]
    bits: NDArray[np.bool_] = high > _HIGH_NS.mean()
    index = bits.astype(np.intp)
    worst = max(
        np.abs(high - _HIGH_NS[index]).max(), np.abs(low - _LOW_NS[index[:-1]]).max(initial=0)
    )
    if worst > _TOLERANCE_NS:
        raise HardwareError(f"a pulse is {worst:.0f} ns out; the LEDs allow {_TOLERANCE_NS}")
    return bits
