"""Ray-trace one die: a box with its corners cut off by a sphere, lit, lettered and worn."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import Floats, turn
from training.lettering import Lettering
from training.surfaces import clouds, turned


@dataclass(frozen=True)
class Material:
    """What one set of dice is made of. Lengths are in dice, and shades run from 0 to 1."""

    lettering: Lettering
    body: float
    ink: float
    depth: float = 1.0
    """A cube is 1 deep, and a tile is less."""
    sphere: float = 0.8
    bevel: float = 0.08
    gloss: float = 0.1
    engraving: float = 0.0
    glint: float = 0.0
    wear: float = 0.0
    grain: float = 0.0
    mismatch: float = 0.05
    """How much the dice differ in shade, as wooden ones do."""
    relief: float = 0.0
    """How high the letters are embossed."""
    foot_shade: float = 0.2
    """How much darker the sides grow towards the table."""


@dataclass(frozen=True)
class Light:
    direction: Floats
    ambient: float


@dataclass(frozen=True)
class Cube:
    """A die as the camera sees it. Its own axes run across and down its top face, then into it."""

    centre: Floats
    """The pixel at the middle of its top face."""
    projection: Floats
    """This 2 by 3 matrix takes its own axes to pixels."""
    rotation: Floats
    """This takes its own axes to the table's."""
    marks: tuple[str, str, str]
    """The marks are for the two sides in view and then the top. An empty one is a blank face."""
    glare: float = 0.0

    @cached_property
    def sight(self) -> Floats:
        """The camera's line of sight, in the die's axes."""
        sight = np.cross(self.projection[0], self.projection[1])
        unit: Floats = sight / np.linalg.norm(sight)
        return np.where(np.abs(unit) < 1e-3, 1e-3, unit)


def draw_cube(
    rng: Generator, picture: Floats, cube: Cube, material: Material, light: Light
) -> tuple[tuple[slice, slice], Floats] | None:
    """Paint the die, and return the window of the picture that it lies in and its cover there."""
    half = np.array([0.5, 0.5, material.depth / 2])
    middle = cube.centre + cube.projection[:, 2] * half[2]
    reach = np.abs(cube.projection) @ half + 1
    left, top = np.maximum(middle - reach, 0).astype(int)
    right, bottom = np.minimum(middle + reach + 1, picture.shape[::-1]).astype(int)
    if right - left < 2 or bottom - top < 2:
        return None
    back = np.linalg.pinv(cube.projection).astype(np.float32)
    across = (np.arange(left, right) - middle[0]).astype(np.float32)
    down = (np.arange(top, bottom) - middle[1]).astype(np.float32)
    origin = back[:, 0, None, None] * across + back[:, 1, None, None] * down[:, None]
    point, entries, thickness, on_sphere = _trace(origin, cube.sight, half, material.sphere)
    pixels = float(np.linalg.norm(cube.projection[:, :2])) / 1.414
    cover = np.clip(thickness * (pixels / 3) + 0.3, 0, 1)

    inner = _column(half - min(material.bevel, half[2] * 0.9))
    normal = point - np.clip(point, -inner, inner)
    normal /= np.sqrt((normal * normal).sum(axis=0)) + 1e-6
    normal += np.clip(on_sphere * 40 + 0.5, 0, 1) * (point * 1.6 - normal * 0.8)
    normal /= np.sqrt((normal * normal).sum(axis=0)) + 1e-6

    body = material.body * (1 + material.mismatch * rng.uniform(-1, 1))
    colour = np.full(cover.shape, body, np.float32)
    if material.grain:
        streaks = clouds(rng, max(cover.shape), rng.uniform(8, 60), 4)
        streaks = turned(rng, streaks)
        colour *= 1 + material.grain * streaks[: cover.shape[0], : cover.shape[1]]
    for axis in range(3):
        if cube.marks[axis] and abs(cube.sight[axis]) > 0.06 and (axis == 2 or material.depth == 1):
            facing = entries[axis] >= entries.max(axis=0)
            _letter(rng, colour, facing, cube, axis, middle - (left, top), material, light)

    lamp = cube.rotation.T @ light.direction
    lit = np.maximum((normal * _column(lamp)).sum(axis=0), 0) / max(-light.direction[2], 0.6)
    colour *= light.ambient * (0.8 - 0.2 * normal[2]) + (1 - light.ambient) * lit
    colour *= 1 - material.foot_shade * np.clip(point[2] / material.depth + 0.5, 0, 1) ** 0.7
    halfway = (lamp - cube.sight) / np.linalg.norm(lamp - cube.sight)
    shine = np.exp(np.maximum((normal * _column(halfway)).sum(axis=0) - 1, -0.5) * 50)
    colour += material.gloss * shine * (1 - 0.8 * normal[2] ** 8)

    window = (slice(top, bottom), slice(left, right))
    picture[window] += cover * (colour - picture[window])
    return window, cover


def _column(vector: Floats) -> Floats:
    return vector.astype(np.float32)[:, None, None]


def _trace(
    origin: Floats, sight: Floats, half: Floats, sphere: float
) -> tuple[Floats, Floats, Floats, Floats]:
    """For each ray: where it lands, when it passes each face's plane, how much die it crosses,
    and by how much the sphere comes after the box."""
    middles, spans = -origin / _column(sight), _column(np.abs(half / sight))
    entries = middles - spans
    box_entry = entries.max(axis=0)
    radius = (sphere**2 - 0.25 + half[2] ** 2) ** 0.5
    chord = np.sqrt(np.maximum(np.float32(radius**2) - (origin * origin).sum(axis=0), 0))
    entry = np.maximum(box_entry, -chord)
    thickness = np.minimum((middles + spans).min(axis=0), chord) - entry
    thickness = np.where(chord > 0, thickness, np.float32(-1))
    return origin + _column(sight) * entry, entries, thickness, -chord - box_entry


def _letter(
    rng: Generator,
    colour: Floats,
    facing: Floats,
    cube: Cube,
    axis: int,
    middle: Floats,
    material: Material,
    light: Light,
) -> None:
    axes = np.delete(cube.projection, axis, axis=1)
    if axis != 2:
        axes = axes[:, :: 1 if np.linalg.det(axes) > 0 else -1] @ turn(rng.integers(4) * np.pi / 2)
    height = material.depth if axis == 2 else 1
    centre = middle - cube.projection[:, axis] * np.sign(cube.sight[axis]) * height / 2
    field = material.lettering.stamp(rng, cube.marks[axis], centre, axes, colour.shape)
    if material.relief and axis == 2:
        _emboss(colour, field, facing, material.relief * np.linalg.norm(axes[:, 0]), light)
    ink = np.clip(field + 0.5, 0, 1) * facing
    shade = np.full_like(ink, material.ink)
    if material.wear or material.glint or cube.glare:
        rows, columns = ink.shape
        blots = clouds(rng, max(ink.shape), rng.uniform(5, 35))[:rows, :columns]
        sheen = clouds(rng, max(ink.shape), 2)[:rows, :columns]
        faded = material.wear * np.clip(blots - 0.4, 0, 1)
        faded += material.glint * np.clip(field - 0.6, 0, 1) * np.clip(sheen + 0.4 * blots, 0, 1)
        if axis == 2 and cube.glare:
            faded += np.minimum(cube.glare * (1 + 0.2 * sheen + 0.1 * blots), 0.93)
        shade += np.minimum(faded, 1.1) * (material.body - material.ink)
    colour += ink * (shade - colour)
    if material.engraving:
        colour += (
            material.engraving * (1 + 1.5 * cube.glare) * (np.roll(ink, 1, rng.integers(2)) - ink)
        )


def _emboss(colour: Floats, field: Floats, facing: Floats, flank: float, light: Light) -> None:
    """Light one side of a raised letter and shade the other, over `flank` pixels."""
    height = cv2.GaussianBlur(np.clip(field / (flank + 1) + 1, 0, 1), (0, 0), 0.7)
    down, across = np.gradient(height)
    towards = light.direction[:2] / (np.hypot(*light.direction[:2]) + 1e-6)
    slope = (across * towards[0] + down * towards[1]) * (flank + 1) * facing
    colour += 0.45 * np.maximum(slope, 0) * (1 - colour) + 0.75 * np.minimum(slope, 0) * colour
