"""What is in the simulated tray at one instant. Lengths are pixels and angles radians."""

from dataclasses import dataclass

WIDTH, HEIGHT = 800, 600
RIM = 40


@dataclass(frozen=True)
class Cube:
    """A die. It may be tipped by `tilt` towards its `next_face`, or lie `lift` dice high."""

    face: str
    x: float
    y: float
    angle: float
    size: float
    tilt: float = 0.0
    next_face: str = "E"
    lift: float = 0.0


@dataclass(frozen=True)
class Hand:
    """A hand that reaches in from the bottom edge, with its forefinger's tip at `x`, `y`."""

    x: float
    y: float
    pointing: bool = False


@dataclass(frozen=True)
class Scene:
    dice: tuple[Cube, ...] = ()
    hand: Hand | None = None
