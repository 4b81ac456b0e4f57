"""Draws a scene: a felt tray with a wooden rim, ivory letter dice, and a hand."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import ascii_uppercase

import cv2
import numpy as np

from spuddle_hardware.camera import Picture
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube, Hand, Scene
from spuddle_hardware.sim.tray_sprite import Field, Sprite, lamplight, rounded_box, within

EMPTY_TRAY = Path(__file__).with_name("tray.png")  # `builders.empty_tray` paints it.
# `builders.dice_faces` prints these, so that the camera's process need not hold a font engine.
PRINTED_FACES = Path(__file__).with_name("faces.png")
FACES = (*ascii_uppercase, "QU", "?")
FACE_PIXELS = 96

IVORY = np.array((212, 233, 243), np.float32)
INK = np.array((38, 30, 30), np.float32)
SKIN = np.array((128, 160, 214), np.float32)
SLEEVE = np.array((104, 66, 48), np.float32)

# The hand is drawn at half size, as round-ended strokes: from, to and thickness.
_CANVAS = (440, 230)
_FINGERTIP = (78, 22)
_CUFF = 255
_ARM = (
    ((104, 140), (110, 185), 62),
    ((138, 144), (130, 185), 58),
    ((120, 200), (128, 440), 68),
    ((88, 120), (78, 32), 23),
)
_OPEN = (
    ((112, 116), (112, 20), 24),
    ((134, 120), (143, 32), 22),
    ((154, 132), (173, 62), 19),
    ((96, 188), (58, 152), 30),
    ((58, 152), (38, 116), 24),
)
_CURLED = (
    ((112, 120), (111, 92), 25),
    ((134, 122), (135, 98), 24),
    ((154, 132), (156, 110), 21),
    ((98, 188), (70, 155), 30),
    ((70, 155), (70, 122), 23),
)

_latest_dice: dict[Cube, Sprite] = {}  # A die that lies still is painted only once.


def draw(scene: Scene) -> Picture:
    picture = _read(EMPTY_TRAY).copy()
    _draw_dice(picture, scene.dice)
    if scene.hand:
        draw_hand(picture, scene.hand)
    return picture


def draw_hand(picture: Picture, hand: Hand) -> None:
    left, top = round(hand.x) - 2 * _FINGERTIP[0], round(hand.y) - 2 * _FINGERTIP[1]
    _hand(hand.pointing).lay(picture, left, top)


def _draw_dice(picture: Picture, dice: Sequence[Cube]) -> None:
    for moved in _latest_dice.keys() - dice:
        del _latest_dice[moved]
    for cube in sorted(dice, key=lambda cube: (cube.lift, -cube.x - cube.y)):
        sprite = _latest_dice[cube] = _latest_dice.get(cube) or _die(cube)
        reach = len(sprite.colour) // 2
        sprite.lay(picture, round(cube.x) - reach, round(cube.y) - reach)


@cache
def _read(path: Path) -> Picture:
    # From bytes, because OpenCV on Windows cannot open a path with accents.
    return np.asarray(cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED), np.uint8)


def _die(cube: Cube) -> Sprite:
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
    colour = cv2.transform(cv2.merge([shade * (1 - ink), ink]), np.column_stack([IVORY, INK]))

    drop = round(size * (0.09 + 0.08 * cube.lift))
    cast = within(np.roll(edge, (drop, drop * 3 // 4), (0, 1)), size * 0.3)
    return Sprite.cut(colour, cover, 0.45 * cast + 0.25 * within(edge - 2, 9))


def _print(face: str, across: Field, down: Field) -> Field:
    """The ink at these places, which run from -0.5 to 0.5 over the face."""
    printed = _read(PRINTED_FACES).reshape(len(FACES), FACE_PIXELS, FACE_PIXELS)
    ink = printed[FACES.index(face)].astype(np.float32) / 255
    columns, rows = (across + 0.5) * FACE_PIXELS, (down + 0.5) * FACE_PIXELS
    return cv2.remap(ink, columns, rows, cv2.INTER_LINEAR)


@cache
def _hand(pointing: bool) -> Sprite:
    outline = np.zeros(_CANVAS, np.uint8)
    for start, end, thickness in _ARM + (_CURLED if pointing else _OPEN):
        cv2.line(outline, start, end, (255,), thickness, cv2.LINE_AA)
    cv2.fillConvexPoly(outline, np.array([(80, _CUFF), (164, _CUFF), (180, 440), (76, 440)]), 255)

    depth = cv2.distanceTransform(outline, cv2.DIST_L2, 5)
    relief = cv2.GaussianBlur(np.sqrt(depth), (0, 0), 2.5)
    shade = 0.72 + 0.28 * np.tanh(relief / 2.5) + 0.35 * lamplight(relief)
    sleeved = np.arange(_CANVAS[0])[:, None, None] >= _CUFF
    colour = shade[..., None] * np.where(sleeved, SLEEVE, SKIN)
    cover = cv2.GaussianBlur(outline.astype(np.float32) / 255, (0, 0), 0.8)
    shadow = 0.45 * cv2.GaussianBlur(np.roll(cover, 14, axis=1), (0, 0), 7)
    shadow[:20] *= np.linspace(0, 1, 20)[:, None]
    return Sprite.cut(*(cv2.resize(layer, None, fx=2, fy=2) for layer in (colour, cover, shadow)))
