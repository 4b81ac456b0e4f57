"""The whole console on simulated chips and simulated time, for tests. See docs/testing.md."""

from spuddle.testing.box import Box, Stuck
from spuddle.testing.pads import Pad
from spuddle.testing.people import Host, Phone, Refused

__all__ = ["Box", "Host", "Pad", "Phone", "Refused", "Stuck"]
