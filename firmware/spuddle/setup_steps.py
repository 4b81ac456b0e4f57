"""The steps of setup, in order, for the phone, the terminal and the simulator."""

from enum import StrEnum


class Step(StrEnum):
    PADS = "pads"
    RINGS = "rings"
    SPEAKER = "speaker"
    CAMERA = "camera"
    NETWORK = "network"  # This comes last, because it may cut off the terminal.
