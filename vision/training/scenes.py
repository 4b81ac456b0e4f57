"""Lay dice out under a camera and a lamp, and draw the scene with its labels."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.reading import FACES
from spuddle_vision.views import BLANK, NOTHING, STRANGE, Floats, Grey, turn
from training import surfaces
from training.cubes import Cube, Light, Material, draw_cube
from training.lettering import PIPS, STRANGE_MARKS
from training.stage import Camera, Placing

LABEL = np.dtype(
    [
        ("kind", "i4"),
        ("centre", "f4", 2),
        ("axes", "f4", (2, 2)),
        ("askew", "?"),
        ("seen", "f4"),
        ("flat", "?"),
    ]
)
"""A face: its class, its middle, its axes in pixels, whether its die is stacked or cocked,
the share of its letter that is in view, and whether it is a tile's."""


@dataclass(frozen=True)
class Scene:
    picture: Grey
    labels: Floats

    def is_clear(self, places: Floats) -> Floats:
        """Which of these pixels are on no die's top face."""
        tops = self.labels[self.labels["kind"] != NOTHING]
        in_dice = np.linalg.inv(tops["axes"]) @ (places.T - tops["centre"][:, :, None])
        clear: Floats = (np.hypot(in_dice[:, 0], in_dice[:, 1]) > 0.5).all(axis=0)
        return clear


def draw_scene(
    rng: Generator,
    ground: Floats,
    camera: Camera,
    placings: list[Placing],
    material: Material,
    light: Light,
    hand: bool = False,
) -> Scene:
    picture = ground * _shadows(rng, len(ground), camera, placings, material, light)
    owner = np.full(picture.shape, -1, np.int16)
    cubes: list[tuple[Cube, Placing]] = []
    for placing in sorted(
        placings, key=lambda die: (-round(die.top[2], 1), -camera.distance(die.top))
    ):
        sides = PIPS if placing.mark in PIPS else FACES
        cube = Cube(
            camera.project(placing.top),
            camera.slope(placing.top) @ placing.rotation,
            placing.rotation,
            (str(rng.choice(sides)), str(rng.choice(sides)), placing.mark),
            placing.glare,
        )
        if drawn := draw_cube(rng, picture, cube, material, light):
            window, cover = drawn
            owner[window][cover > 0.5] = len(cubes)
            cubes.append((cube, placing))
    if hand:
        owner[surfaces.add_hand(rng, picture, camera.die) > 0.5] = -1
    labels = []
    for index, (cube, placing) in enumerate(cubes):
        axes = cube.projection[:, :2]
        seen = _share_seen(owner, index, cube.centre, axes)
        labels.append(
            (kind_of(placing.mark), cube.centre, axes, placing.askew, seen, material.depth < 1)
        )
        labels += [
            (NOTHING, centre, axes, False, 1, False) for centre in _side_centres(cube, material)
        ]
    exposure = rng.uniform(190, 270) / np.clip(np.percentile(picture[::8, ::8], 97), 1, 1.25)
    grey = np.clip(picture * exposure, 0, 255).astype(np.uint8)
    return Scene(grey, np.array(labels, LABEL))


def kind_of(mark: str) -> int:
    if mark in FACES:
        return FACES.index(mark)
    return STRANGE if mark in STRANGE_MARKS else NOTHING if mark else BLANK


def _side_centres(cube: Cube, material: Material) -> list[Floats]:
    """The middles of the side faces that show enough to be mistaken for a top."""
    sight, slope = cube.sight, cube.projection
    return [
        cube.centre + (slope[:, 2] - slope[:, axis] * np.sign(sight[axis])) / 2
        for axis in (0, 1)
        if material.depth == 1 and 0.2 < abs(sight[axis]) < 0.85 * abs(sight[2])
    ]


def _share_seen(owner: Floats, index: int, centre: Floats, axes: Floats) -> float:
    spots = np.array(list(product((-0.25, -0.08, 0.08, 0.25), repeat=2))) @ axes.T + centre
    x, y = spots[((spots >= 0) & (spots < len(owner))).all(axis=1)].astype(int).T
    return float((owner[y, x] == index).sum() / len(spots))


def _shadows(
    rng: Generator,
    side: int,
    camera: Camera,
    placings: list[Placing],
    material: Material,
    light: Light,
) -> Floats:
    """The share of light that reaches the table, from the lamp, another lamp and the room."""
    other = np.append(turn(rng.uniform(0, 6.3)) @ light.direction[:2], light.direction[2])
    casts = [
        (light.direction, (1 - light.ambient) * rng.uniform(0.6, 1.2), rng.uniform(0.02, 0.2)),
        (other, rng.choice([0, 0.25]), 0.12),
        (np.array([0, 0, -1.0]), rng.uniform(0, 0.6), 0.1),
    ]
    corners = np.array(list(product((-0.47, 0.47), (-0.47, 0.47), (0, material.depth))))
    reaching = np.ones((side // 2, side // 2), np.float32)
    for direction, strength, softness in casts:
        shadow = np.zeros_like(reaching)
        for placing in placings:
            points = corners @ placing.rotation.T + placing.top
            fallen = camera.project(points - points[:, 2:] / direction[2] * direction) / 2
            cv2.fillConvexPoly(shadow, cv2.convexHull(fallen.astype(np.int32)), 1)
        reaching *= 1 - min(strength, 0.85) * cv2.GaussianBlur(
            shadow, (0, 0), softness * camera.die / 2
        )
    return cv2.resize(reaching, (side, side))
