"""What the console and its camera process say to each other. Importing this loads no OpenCV."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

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
Answer = TypeVar("Answer")


class Request(Generic[Answer]):
    """The camera process replies with an `Answer`, or else with a `Fault`."""


@dataclass(frozen=True)
class Aim(Request[None]):
    """What to look for, and where."""

    dice: tuple[tuple[str, ...], ...] | None
    count: int
    tray: tuple[float, float, float, float]
    lessons: Path


@dataclass(frozen=True)
class Open(Request[None]):
    """Opens the camera now, to learn of a fault before the game starts."""


@dataclass(frozen=True)
class Rest(Request[None]):
    """Closes the camera. The next request that needs it opens it again."""


@dataclass(frozen=True)
class Look(Request["Sight"]):
    now: float
    want_picture: bool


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
class Inspect(Request["Inspection"]):
    now: float
    hold: bool
    """Whether to keep this picture for `Teach` to refer to."""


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
class ReadPhoto(Request[Inspection]):
    """This needs no camera."""

    file: bytes


@dataclass(frozen=True)
class Teach(Request[None]):
    dice: tuple[tuple[float, float, str | None], ...]
    """Each has its x, its y and its face, which is None where there is no die."""


@dataclass(frozen=True)
class Forget(Request[None]):
    pass


@dataclass(frozen=True)
class Throw(Request[None]):
    faces: tuple[str, ...]
    now: float
    mishap: str | None = None


@dataclass(frozen=True)
class Nudge(Request[None]):
    now: float


@dataclass(frozen=True)
class Lay(Request[None]):
    word: str
    now: float


@dataclass(frozen=True)
class Drag(Request[None]):
    start: tuple[float, float]
    end: tuple[float, float]
    now: float


@dataclass(frozen=True)
class Ribbon(Request[None]):
    plugged: bool


@dataclass(frozen=True)
class Fault:
    """The answer to a request that could not be met."""

    why: str
    fatal: bool = False
    """Whether the process that sent it must be replaced."""
