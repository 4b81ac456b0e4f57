"""What a scan of the pads can report. `at` is always the time of that scan."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias


class PadState(StrEnum):
    PLUGGED = "plugged"
    UNPLUGGED = "unplugged"
    SHORTED = "shorted"


@dataclass(frozen=True)
class KeyChange:
    pad: int
    key: int
    down: bool
    at: float


@dataclass(frozen=True)
class ButtonChange:
    """The Go button went down or came up. A USB pad has a Go of its own."""

    down: bool
    at: float
    pad: int | None = None


@dataclass(frozen=True)
class PadChange:
    pad: int
    state: PadState
    at: float


@dataclass(frozen=True)
class StuckKey:
    """A key has been held implausibly long, or was down when its pad was plugged in."""

    pad: int
    key: int
    at: float


PadEvent: TypeAlias = KeyChange | ButtonChange | PadChange | StuckKey
