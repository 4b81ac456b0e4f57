"""A WLED controller that reads DDP packets strictly, with a chain of rings on its output."""

import errno
import os

import numpy as np

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_hardware.wled import Address, Link


class SimulatedWled:
    """`connect` stands where `open_link` would, and nothing reaches the network."""

    def __init__(self, layout: RingLayout) -> None:
        self.rings = SimulatedRings(layout)
        self.switched_on = True
        self._colours = bytearray(3 * layout.size)

    def connect(self, address: Address) -> Link:
        return self

    def send(self, packet: bytes, /) -> int:
        if not self.switched_on:
            raise OSError(errno.EHOSTUNREACH, os.strerror(errno.EHOSTUNREACH))
        flags, sequence, kind, output = packet[:4]
        offset, length = int.from_bytes(packet[4:8]), int.from_bytes(packet[8:10])
        if (flags & ~1, kind, output, length) != (0x40, 0x0B, 1, len(packet) - 10) or sequence > 15:
            raise HardwareError(f"{packet[:10].hex(' ')} is not the header of DDP's RGB data")
        # WLED ignores colours for LEDs that it does not have.
        part = packet[10:][: max(0, len(self._colours) - offset)]
        self._colours[offset : offset + len(part)] = part
        if flags & 1:
            self.rings.light(np.array(self._colours, np.uint8).reshape(-1, 3))
        return len(packet)

    def close(self) -> None:
        """The controller outlives each link to it."""
