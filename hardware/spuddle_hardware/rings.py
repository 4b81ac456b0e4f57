"""Drives the WS2812B rings over SPI or through a WLED controller, within a power cap."""

from contextlib import suppress
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.spi import Spi
from spuddle_hardware.wled import Wled

Frame: TypeAlias = NDArray[np.uint8]
"""A frame is `layout.size` x 3: red, green and blue as a screen would show them."""

GAMMA = 2.2
CHANNEL_AMPS = 0.020  # One colour of one LED draws this when it is fully on.
IDLE_AMPS = 0.001  # One dark LED draws this.

_SPI_HZ = 6_400_000
_PULSES = np.array([0b1100_0000, 0b1111_1000], np.uint8)  # These SPI bytes send a 0 and a 1.
_RESET = bytes(250)
_GREEN_RED_BLUE = [1, 0, 2]


class Rings:
    """Shows frames. `brightness` scales the light given off, from 0 to 1.

    While `wled` is aimed at a controller, frames go to it, and to `spi` only if `mirrored`.
    """

    def __init__(
        self,
        spi: Spi,
        layout: RingLayout,
        max_amps: float = 2.0,
        brightness: float = 1.0,
        *,
        wled: Wled | None = None,
        mirrored: bool = False,
    ) -> None:
        idle_amps = layout.size * IDLE_AMPS
        if not max_amps > idle_amps:
            raise ValueError(
                f"max_amps must be above the {idle_amps:g} A that dark rings draw, not {max_amps}"
            )
        if not 0 <= brightness <= 1:
            raise ValueError(f"brightness must be from 0 to 1, not {brightness}")
        self.layout = layout
        self._spi, self._wled, self._mirrored = spi, wled, mirrored
        self._spi.max_speed_hz = _SPI_HZ
        self._duty = np.rint(255 * brightness * np.linspace(0, 1, 256) ** GAMMA).astype(np.uint8)
        self._max_total_duty = (max_amps - idle_amps) / CHANNEL_AMPS * 255
        self._brightness = self.dimming = brightness
        """The share of its light that the latest frame kept, after `brightness` and the cap."""
        self._shown: bytes | None = None
        self._closed = False

    def show(self, frame: Frame) -> None:
        """Send a frame unless it is already showing. A Pi's SPI blocks for about 8 ms."""
        if frame.shape != (self.layout.size, 3) or frame.dtype != np.uint8:
            raise ValueError(
                f"a frame must be ({self.layout.size}, 3) uint8, not {frame.shape} {frame.dtype}"
            )
        wanted = frame.tobytes()
        if wanted == self._shown or self._closed:
            return
        duty = self._capped(self._duty[frame])[self.layout.chain]
        self._shown = None  # A write that fails may leave anything on the LEDs.
        wled = self._wled if self._wled and self._wled.address else None
        if wled:
            wled.send(duty.tobytes())
        if not wled or self._mirrored:
            self._write(duty)
        self._shown = wanted

    def close(self) -> None:
        """Go dark, and stay dark whatever is shown later."""
        with suppress(HardwareError):
            self.show(np.zeros((self.layout.size, 3), np.uint8))
        self._closed = True
        self._spi.close()

    def _write(self, duty: Frame) -> None:
        bits = np.unpackbits(duty[:, _GREEN_RED_BLUE].ravel())
        try:
            self._spi.writebytes2(_RESET + _PULSES[bits].tobytes() + _RESET)
        except OSError as error:
            raise HardwareError(f"cannot write to the rings: {error}") from error

    def _capped(self, duty: Frame) -> Frame:
        total = int(duty.sum())
        allowed = min(1.0, self._max_total_duty / max(total, 1))
        self.dimming = self._brightness * allowed
        if allowed == 1:
            return duty
        # Dimming every LED alike keeps the hues; rounding down keeps within the cap.
        return (duty * allowed).astype(np.uint8)
