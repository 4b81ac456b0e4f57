"""Make up a training scene: any dice, on any table, from any likely place."""

import numpy as np
from numpy.random import Generator

from spuddle_vision.reading import FACES
from spuddle_vision.views import Floats, stretch, turn
from training import grounds, layouts, surfaces
from training.cubes import Light, Material
from training.lettering import PIPS, STRANGE_MARKS, random_lettering, tile_lettering
from training.scenes import Scene, draw_scene
from training.stage import Camera, Placing, scatter, spin

SIDE = 448
_DOWN = (0, 0, 1)
# The letters that a turn or a blur confuses come up most.
MARKS = (*FACES, *"NZNZMWMWMWCGGOODUIJQQPPR")
_LAYOUTS = {"loose": 0.27, "grid": 0.14, "tiles": 0.3, "board": 0.19, "pips": 0.03, "bare": 0.07}


def random_scene(rng: Generator, fonts: tuple[str, ...]) -> Scene:
    layout = str(rng.choice(list(_LAYOUTS), p=list(_LAYOUTS.values())))
    material = _material(rng, fonts, layout)
    camera = _camera(rng, material.depth < 1)
    reach = 0.5 * SIDE / camera.die - 0.4
    ground, places = _set_table(rng, layout, camera, material, reach)
    placings = [
        Placing(_mark(rng, layout), np.append(place, -material.depth), spin(_DOWN, angle))
        for place, angle in places
    ]
    if material.depth < 1 and rng.random() < 0.35:
        for placing in placings:
            placing.mark = placing.mark if rng.random() < 0.75 else ""
    if layout == "grid":
        for placing in placings:
            placing.rotation = spin((rng.normal(), rng.normal(), 0), 0.05) @ placing.rotation
    if layout == "loose" and camera.rotation[2, 2] > 0.96 and rng.random() < 0.4:
        placings += upset(rng, placings[0], _mark(rng, layout))
    if rng.random() < 0.25:
        spot, spread = rng.uniform(-reach, reach, 2), rng.uniform(1, 3)
        for placing in placings:
            placing.glare = 0.9 * float(
                np.exp(-((np.hypot(*(placing.top[:2] - spot)) / spread) ** 2))
            )
    hand = rng.random() < (0.5 if layout == "bare" else 0.05)
    return draw_scene(rng, ground, camera, placings, material, random_light(rng), hand)


def _set_table(
    rng: Generator, layout: str, camera: Camera, material: Material, reach: float
) -> tuple[Floats, layouts.Places]:
    font = material.lettering.font
    angle = rng.uniform(0, 6.3) if rng.random() < 0.5 else rng.normal(0, 0.05) - camera.roll
    if layout == "board":
        pitch = rng.uniform(1.01, 1.25)
        ground = grounds.squares(rng, camera, font, angle, pitch)
        if rng.random() < 0.7:
            return ground, layouts.crossword(rng, angle, pitch)
        return ground, scatter(rng, int(rng.integers(3, 12)), reach, huddled=rng.random() < 0.4)

    if patterned := rng.random() < {"bare": 0.7, "grid": 0.15}.get(layout, 0.3):
        ground = grounds.cloth(rng, camera, font)
    elif material.body > 0.45 and rng.random() < (0.5 if layout == "tiles" else 0.35):
        # Pale dice on a pale table show little but their letters and shadows.
        ground = surfaces.table(rng, SIDE, material.body * rng.uniform(0.85, 1.2))
    elif rng.random() < 0.08:
        # White paper is often burnt out, and the shadows on it with it.
        ground = np.full((SIDE, SIDE), rng.uniform(1, 1.6), np.float32)
    else:
        ground = surfaces.table(rng, SIDE, rng.uniform(0.05, 0.9))

    if layout == "grid":
        return ground, layouts.grid(rng, ground, camera, reach)
    if layout != "bare" and rng.random() < (0.55 if layout == "tiles" else 0.15):
        if rng.random() < 0.3:
            return ground, layouts.crossword(rng, angle, rng.uniform(1, 1.06))
        lines = int(rng.integers(1, 5))
        if lines == 1 and rng.random() < 0.5:  # on a rack
            grounds.lay_mat(rng, ground, camera, np.array([6, rng.uniform(0.4, 1.2)]), angle)
        return ground, layouts.rows(rng, angle, lines)
    if patterned and rng.random() < 0.3:
        reach *= rng.uniform(0.5, 0.8)
        grounds.lay_mat(rng, ground, camera, reach + rng.uniform(0.5, 1, 2), angle)
    count = 0 if layout == "bare" else int(rng.integers(3, 21))
    return ground, scatter(rng, count, reach, huddled=rng.random() < 0.5)


def random_light(rng: Generator) -> Light:
    leaning = spin(_DOWN, rng.uniform(0, 6.3)) @ spin((1, 0, 0), rng.uniform(0.05, 1.15))
    return Light(-leaning[:, 2], ambient=rng.uniform(0.35, 0.9))


def upset(rng: Generator, die: Placing, mark: str) -> list[Placing]:
    """Cock the die on an edge, or return another stacked on it."""
    if rng.random() < 0.5:
        die.rotation = die.rotation @ spin((1, 0, 0), rng.choice([-1, 1]) * rng.uniform(0.5, 0.75))
        die.top = die.top - (0, 0, 0.25)
        die.askew = True
        return []
    offset = turn(rng.uniform(0, 6.3))[0] * rng.uniform(0.15, 0.5)
    return [Placing(mark, die.top + np.append(offset, -1), spin(_DOWN, rng.uniform(0, 6.3)), True)]


def _mark(rng: Generator, layout: str) -> str:
    if layout != "pips" and rng.random() < 0.05:
        return ""
    marks = PIPS if layout == "pips" else STRANGE_MARKS if rng.random() < 0.012 else MARKS
    return marks[rng.integers(len(marks))]


def _material(rng: Generator, fonts: tuple[str, ...], layout: str) -> Material:
    def sometimes(chance: float, most: float) -> float:
        return rng.uniform(0, most) if rng.random() < chance else 0.0

    flat = layout == "tiles" or (layout == "board" and rng.random() < 0.85)
    if rng.random() < 0.76:
        body = rng.uniform(0.28 if flat else 0.5, 0.98)
        faint = body > 0.5 and rng.random() < 0.3
        ink = body * (rng.uniform(0.3, 0.64) if faint else rng.uniform(0.03, 0.3))
    else:
        body = rng.uniform(0.05, 0.45)
        ink = rng.uniform(body + 0.3, 1)
    rounded = rng.random() < (0.75 if layout == "grid" else 0.12 if flat else 0.3)
    lettering = random_lettering(rng, fonts)
    return Material(
        tile_lettering(rng, lettering) if flat else lettering,
        body,
        ink,
        depth=rng.uniform(0.12, 0.35) if flat else 1,
        sphere=rng.uniform(0.66, 0.76) if rounded else rng.uniform(0.79, 0.86),
        bevel=rng.uniform(0.01, 0.06 if flat else 0.14),
        gloss=sometimes(0.7, 0.5),
        engraving=sometimes(0.4, 0.15) * body,
        glint=sometimes(0.3, 1),
        wear=sometimes(0.25, 0.8),
        grain=sometimes(0.55, 0.11) if flat else sometimes(0.2, 0.08),
        mismatch=0.05 + sometimes(0.5 if flat else 0.1, 0.22),
        relief=sometimes(0.2 if flat else 0.05, 0.11),
        foot_shade=rng.uniform(0.3, 0.95) if layout == "grid" else rng.uniform(0, 0.4),
    )


def _camera(rng: Generator, flat: bool) -> Camera:
    # A tile has no lettered sides, so its top is plain to see from lower down.
    slanted, lowest = (0.5, 1.17) if flat else (0.3, 0.75)
    tilt = rng.uniform(0.2, lowest) if rng.random() < slanted else rng.uniform(0, 0.2)
    roll = rng.normal(0, 0.2) if tilt > 0.5 else rng.uniform(0, 6.3)
    rotation = spin(_DOWN, roll) @ spin((1, 0, 0), -tilt)
    skew = np.eye(2)
    if tilt < 0.4 and rng.random() < 0.3:
        skew = stretch(*turn(rng.uniform(0, 6.3))[0] * rng.uniform(0.05, 0.38))
    height = np.exp(rng.uniform(np.log(6.5 + 10 * tilt), np.log(30)))
    return Camera(SIDE, rng.uniform(46, 70), height, rotation, skew)
