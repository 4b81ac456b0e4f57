"""What the console and its camera process say to each other. Importing this loads no OpenCV."""

from dataclasses import dataclass
from pathlib import Path

from spuddle.rounds.tray import DiceRow, Die, Tray


@dataclass(frozen=True)
class SimulatedTray:
    seed: int


@dataclass(frozen=True)
class Photos:
    folder: Path


@dataclass(frozen=True)
class Webcam:
    index: int


@dataclass(frozen=True)
class RibbonCamera:
    metres: float
    mains_hz: int


Source = SimulatedTray | Photos | Webcam | RibbonCamera


@dataclass(frozen=True)
class Aim:
    """What to look for, and where."""

    dice: tuple[tuple[str, ...], ...] | None
    count: int
    tray: tuple[float, float, float, float]
    lessons: Path


@dataclass(frozen=True)
class Sight:
    """Each part is None unless it has changed."""

    tray: Tray | None
    rolled: bool
    jpeg: bytes | None
    lessons_fault: str | None = None
    """Why the taught dice are not in use, for as long as that lasts."""
    rows: tuple[DiceRow, ...] = ()
    moved: bool = False
    """True if the dice were only pushed about."""


@dataclass(frozen=True)
class Inspection:
    jpeg: bytes
    dice: tuple[Die, ...]
    tray: tuple[float, float, float, float] | None
    warnings: tuple[str, ...]
    taught: tuple[str | None, ...] = ()
    """The face of each lesson, or None for a lesson in what is not a die."""
    settled: bool = True
    """False while the dice are still to be read."""


@dataclass(frozen=True)
class Trial:
    """How the reader did on a drawn roll. `seconds` has the time of each reading but the first."""

    faces: str
    seconds: list[float]
    opencv_version: str
