"""Where thrown dice come to rest."""

import math
from collections.abc import Sequence
from random import Random

from spuddle_hardware.sim.tray_scene import HEIGHT, RIM, WIDTH, Cube

MOST_DICE = 36
_DIE = 66
_ROOMY = 13  # More dice than this are drawn smaller, so that they always fit.


def scatter(faces: Sequence[str], rng: Random) -> tuple[Cube, ...]:
    if len(faces) > MOST_DICE:
        raise ValueError(f"the tray holds {MOST_DICE} dice, not {len(faces)}")
    size = _DIE * math.sqrt(_ROOMY / max(len(faces), _ROOMY))
    dice: list[Cube] = []
    for face in faces:
        dice.append(drop(face.upper(), size, dice, rng))
    return tuple(dice)


def drop(
    face: str, size: float, others: Sequence[Cube], rng: Random, lane: tuple[float, float] = (0, 0)
) -> Cube:
    """A die lying flat, as clear of the others as it can, and not between the `lane`'s edges."""
    margin = RIM + size

    def room(place: tuple[float, float]) -> float:
        if lane[0] < place[1] < lane[1]:
            return 0
        gaps = (math.dist(place, (other.x, other.y)) for other in others)
        return min(*gaps, 1.5 * size, math.inf)

    places = [
        (rng.uniform(margin, WIDTH - margin), rng.uniform(margin, HEIGHT - margin))
        for _ in range(60)
    ]
    x, y = max(places, key=room)
    return Cube(face, x, y, rng.uniform(-math.pi, math.pi), size)
