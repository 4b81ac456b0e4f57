"""Draw ivory letter dice from above."""

import math
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from spuddle_hardware.camera import Picture
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube
from spuddle_hardware.sim.tray_sprite import Field, Sprite, lamplight, rounded_box, within

IVORY = np.array((212, 233, 243), np.float32)
INK = np.array((38, 30, 30), np.float32)
UNDERLINED = frozenset("MWNZ")
_FACE_PIXELS = 96


def draw_dice(picture: Picture, dice: Sequence[Cube]) -> None:
    for cube in sorted(dice, key=lambda cube: (cube.lift, -cube.x - cube.y)):
        sprite = _sprite(cube)
        reach = len(sprite.colour) // 2
        sprite.lay(picture, round(cube.x) - reach, round(cube.y) - reach)


@lru_cache(maxsize=32)
def _sprite(cube: Cube) -> Sprite:
    size = cube.size * (1 + 0.07 * cube.lift)
    reach = round(size * (0.92 + 0.1 * cube.lift))
    x = np.arange(-reach, reach + 1, dtype=np.float32)[None, :]
    cos, sin = math.cos(cube.angle), math.sin(cube.angle)
    across, down = x * cos + x.T * sin, x.T * cos - x * sin

    # A tipped die shows two faces, each foreshortened, that meet at a ridge.
    near, far = size * math.cos(cube.tilt), size * math.sin(cube.tilt)
    ridge = (near - far) / 2
    edge = rounded_box(across, down, (near + far) / 2, size / 2, size * 0.19)
    ink = _print(cube.face, (across + far / 2) / near, down / size)
    relief = -(np.maximum(edge + size * 0.12, 0) ** 2) / (size * 0.24)
    if far > 1:
        ink += _print(cube.next_face, (across - near / 2) / far, down / size)
        relief -= 0.4 * np.abs(across - ridge)
    shade = 0.98 + 0.15 * lamplight(relief) + relief * (0.9 / size) - (x + x.T) * (0.03 / size)
    top = within(edge, 1.5)

    # Away from the middle of the picture, the side that faces the lens comes into view.
    lean = round((HEIGHT / 2 - cube.y) / 55), round((WIDTH / 2 - cube.x) / 55)
    cover = np.maximum(top, np.roll(top, lean, (0, 1)))
    shade = top * shade + (1 - top) * 0.58
    colour = shade[..., None] * IVORY
    colour += ink[..., None] * (INK - colour)

    drop = round(size * (0.09 + 0.08 * cube.lift))
    cast = within(np.roll(edge, (drop, drop * 3 // 4), (0, 1)), size * 0.3)
    return Sprite.cut(colour, cover, 0.45 * cast + 0.25 * within(edge - 2, 9))


def _print(face: str, across: Field, down: Field) -> Field:
    """The ink at these places, which run from -0.5 to 0.5 over the face."""
    columns, rows = (across + 0.5) * _FACE_PIXELS, (down + 0.5) * _FACE_PIXELS
    return cv2.remap(_letter(face), columns, rows, cv2.INTER_LINEAR)


@lru_cache(maxsize=64)
def _letter(face: str) -> Field:
    from PIL import Image, ImageDraw, ImageFont  # It loads slowly, and an empty tray needs none.

    side = 4 * _FACE_PIXELS
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(side * (0.68 if len(face) == 1 else 0.52))
    baseline = side / 2 - font.getbbox("H", anchor="ls")[1] / 2
    if face in UNDERLINED:
        baseline -= side * 0.05
        pen.rectangle((side * 0.3, baseline + side * 0.08, side * 0.7, baseline + side * 0.13), 255)
    pen.text((side / 2, baseline), face.capitalize(), 255, font, "ms", stroke_width=side // 64)
    return np.asarray(image.reduce(4), np.float32) / 255
