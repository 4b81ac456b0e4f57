"""Where dice come to rest, when they are thrown or laid in a row."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from spuddle_hardware.sim.tray_scene import HEIGHT, RIM, WIDTH, Cube

MOST_DICE = 36
_DIE = 66
_ROOMY = 13  # More dice than this are drawn smaller, so that they always fit.
_STEP = 1.1  # Dice in a row are this many of their own widths apart.
_ASKEW = 0.5  # Only the dice of a row lie upright.
_LANE = 1.85  # A row is given this many widths of room on each side.


def scatter(faces: Sequence[str], rng: Random) -> tuple[Cube, ...]:
    if len(faces) > MOST_DICE:
        raise ValueError(f"the tray holds {MOST_DICE} dice, not {len(faces)}")
    size = _DIE * math.sqrt(_ROOMY / max(len(faces), _ROOMY))
    dice: list[Cube] = []
    for face in faces:
        dice.append(drop(face.upper(), size, dice, rng))
    return tuple(dice)


def drop(face: str, size: float, others: Sequence[Cube], rng: Random) -> Cube:
    """A die lying flat, as clear of the others as it can."""
    x, y = _roomiest(_some_places(size, rng), size, others)
    return Cube(face, x, y, rng.uniform(-math.pi, math.pi), size)


def spell(dice: Sequence[Cube], word: str, rng: Random) -> tuple[Cube, ...]:
    """Lays the word across the middle. A letter that no die shows takes a wild face, or a gap."""
    if not dice:
        raise ValueError("There are no dice in the tray. Roll first.")
    left, row, rest = dict(enumerate(dice)), list[int | None](), word.upper()
    while rest:
        faces = (rest[:2], rest[0], "?") if rest[0].isalpha() else (rest[0],)
        die = next((at for face in faces for at in left if left[at].face == face), None)
        row.append(die)
        rest = rest[1 if die is None else len(left.pop(die).face) :]
    size = dice[0].size
    if row.count(None) == len(row):
        raise ValueError("The tray holds no letter of that word.")
    if len(row) > (most := int((WIDTH - 2 * RIM) / (_STEP * size))):
        raise ValueError(f"The tray has room for a row of {most}.")
    laid, y = list(dice), HEIGHT / 2
    for place, die in enumerate(row):
        if die is not None:
            x = WIDTH / 2 + (place - (len(row) - 1) / 2) * _STEP * size
            laid[die] = _upright(dice[die], x, y)
    return _clear_a_lane(laid, [die for die in row if die is not None], rng)


def drag(
    dice: Sequence[Cube], start: tuple[float, float], end: tuple[float, float], rng: Random
) -> tuple[Cube, ...]:
    """The die at `start` begins a row at `end`, joins the row there, or is put aside."""
    held = min(range(len(dice)), key=lambda at: _distance(dice[at], start), default=None)
    if held is None or _distance(dice[held], start) > dice[held].size:
        raise ValueError("There is no die there.")
    size, (x, y) = dice[held].size, end
    upright = [at for at, die in enumerate(dice) if at != held and not die.angle]
    if row := [at for at in upright if abs(dice[at].y - y) < 0.8 * size]:
        next_to = min((dice[at] for at in row), key=lambda die: _distance(die, end))
        x, y = next_to.x + round((x - next_to.x) / (_STEP * size)) * _STEP * size, next_to.y
    edge = RIM + 0.55 * size
    x, y = min(max(x, edge), WIDTH - edge), min(max(y, edge), HEIGHT - edge)
    laid = [_upright(die, x, y) if at == held else die for at, die in enumerate(dice)]
    if upright and not row:  # The die is being put aside.
        laid[held] = replace(laid[held], angle=_ASKEW)
        return tuple(laid)
    # A die that was in that place makes way.
    staying = [at for at in row if _distance(dice[at], (x, y)) >= size]
    return _clear_a_lane(laid, [held, *staying], rng)


def _upright(die: Cube, x: float, y: float) -> Cube:
    return replace(die, x=x, y=y, angle=0, tilt=0, lift=0)


def _distance(die: Cube, place: tuple[float, float]) -> float:
    return math.dist((die.x, die.y), place)


def _some_places(size: float, rng: Random) -> list[tuple[float, float]]:
    margin = RIM + size
    return [
        (rng.uniform(margin, WIDTH - margin), rng.uniform(margin, HEIGHT - margin))
        for _ in range(60)
    ]


def _roomiest(
    places: Sequence[tuple[float, float]], size: float, others: Sequence[Cube]
) -> tuple[float, float]:
    """The first place that has room enough, or else the one that has the most."""
    return max(places, key=lambda at: min([1.5 * size, *(_distance(die, at) for die in others)]))


def _clear_a_lane(dice: list[Cube], row: Sequence[int], rng: Random) -> tuple[Cube, ...]:
    """Slides spare dice only as far as it must, so that a player can still find their letters."""
    y, width = dice[row[0]].y, _LANE * dice[0].size
    for at, die in enumerate(dice):
        if at not in row and abs(die.y - y) < width:
            clear = [place for place in _some_places(die.size, rng) if abs(place[1] - y) >= width]
            clear.sort(key=partial(_distance, die))
            to_x, to_y = _roomiest(clear, die.size, dice[:at] + dice[at + 1 :])
            dice[at] = replace(die, x=to_x, y=to_y, angle=die.angle or _ASKEW, tilt=0, lift=0)
    return tuple(dice)
