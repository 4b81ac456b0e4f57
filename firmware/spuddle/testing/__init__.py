"""The whole console on simulated chips and simulated time, for tests. See docs/testing.md."""

from spuddle.testing.box import Box
from spuddle.testing.pads import Pad
from spuddle.testing.people import Host, Phone, Refused, Stuck

__all__ = ["Box", "Host", "Pad", "Phone", "Refused", "Stuck"]
