"""The steps of setup, in order, for the phone, the terminal and the simulator."""

from enum import StrEnum


class Step(StrEnum):
    CAMERA = "camera"
    SPEAKER = "speaker"
    RINGS = "rings"
    PADS = "pads"
    NETWORK = "network"  # This comes last, because it may cut off the terminal.
