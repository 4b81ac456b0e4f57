"""What dice lie on and among: tables, cloths, clutter and hands. Brightness runs from 0 to 1."""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import Floats, turn


def clouds(rng: Generator, side: int, across: float, down: float | None = None) -> Floats:
    """Smooth noise with about `across` by `down` blobs, and a deviation near 1."""
    coarse = rng.standard_normal((int(down or across) + 1, int(across) + 1), dtype=np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def felt(rng: Generator, side: int) -> Floats:
    return 0.03 * clouds(rng, side, side / rng.uniform(1.5, 4))


def wood(rng: Generator, side: int) -> Floats:
    rings = np.sin(
        np.linspace(0, rng.uniform(40, 250), side, dtype=np.float32)
        + rng.uniform(1, 7) * clouds(rng, side, 5, 2)
    )
    fibres = clouds(rng, side, side / 2.5, rng.uniform(5, 40))
    return turned(rng, rng.uniform(0, 0.14) * rings**3 + rng.uniform(0.02, 0.1) * fibres)


def weave(rng: Generator, side: int) -> Floats:
    wave = np.sin(np.arange(side, dtype=np.float32) * 6.3 / np.exp(rng.uniform(1.3, 5)))
    wave = np.tanh((wave + rng.uniform(-0.9, 0.9)) * rng.uniform(1, 8))
    cloth = wave[:, None] * wave if rng.random() < 0.4 else wave[:, None] * rng.integers(2) + wave
    return turned(rng, rng.uniform(0.03, 0.25) * cloth) + felt(rng, side)


def rug(rng: Generator, side: int) -> Floats:
    tile = int(rng.integers(50, 230))
    swirls = clouds(rng, tile, tile / rng.uniform(8, 35)) + 0.4 * clouds(rng, tile, tile / 6)
    shades = rng.uniform(-0.7, 0.7, 16).astype(np.float32)
    motif = shades[np.clip(swirls * rng.uniform(0.7, 2) + 8, 0, 15).astype(int)]
    pattern = np.pad(motif, (0, side - tile), mode="symmetric")
    woven: Floats = turned(rng, pattern * rng.uniform(0.4, 1.2)) + 2 * felt(rng, side)
    return woven


def flowers(rng: Generator, side: int) -> Floats:
    """Outlined petals, rosettes and stems, heaped on one another."""
    pattern = np.zeros((side, side), np.float32)
    scale = rng.uniform(0.6, 2)
    for _ in range(int(rng.uniform(30, 130) / scale)):
        middle, radius = rng.uniform(0, side, 2), scale * np.exp(rng.uniform(1.7, 3.6))
        angles = np.linspace(0, rng.choice([6.28, rng.uniform(1, 5)]), 48) + rng.uniform(0, 6.3)
        lobes = 1 + rng.uniform(0, 0.45) * np.cos(angles * rng.integers(2, 11))
        outline = np.column_stack([np.cos(angles), np.sin(angles) * rng.uniform(0.5, 1)])
        outline = outline * lobes[:, None] @ turn(rng.uniform(0, 6.3))
        for share in (1, 0.6, 0.3)[: rng.integers(1, 4)]:
            points = [(middle + outline * radius * share).astype(np.int32)]
            if rng.random() < 0.6:
                cv2.fillPoly(pattern, points, rng.uniform(-1.2, 0.7))
            if rng.random() < 0.6:
                cv2.polylines(
                    pattern, points, False, rng.uniform(-1.6, 0.6), int(rng.integers(1, 7))
                )
    soft = cv2.GaussianBlur(pattern, (0, 0), rng.uniform(0.6, 2.5))
    woven: Floats = soft * rng.uniform(0.4, 1) + rng.uniform(0, 0.12) * clouds(rng, side, side / 5)
    return woven


def stone(rng: Generator, side: int) -> Floats:
    chips = np.maximum(clouds(rng, side, side / rng.uniform(3, 14)) - rng.uniform(0.5, 1.7), 0)
    flecked: Floats = rng.uniform(-1, 1) * chips + 0.1 * clouds(rng, side, rng.uniform(5, 40))
    return flecked


def turned(rng: Generator, pattern: Floats) -> Floats:
    side = len(pattern)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 360), 1)
    return cv2.warpAffine(pattern, matrix, (side, side), borderMode=cv2.BORDER_REFLECT)


def table(rng: Generator, side: int, shade: float) -> Floats:
    pattern = (felt, felt, felt, felt, wood, wood, weave, rug, flowers, flowers, stone)[
        rng.integers(11)
    ]
    surface = (shade * np.exp(pattern(rng, side))).astype(np.float32)
    for _ in range(rng.choice([0, 0, 1, 3, 8, 20])):
        _clutter(rng, surface)
    return surface


def _clutter(rng: Generator, surface: Floats) -> None:
    """A seam, a coaster, a book, a crumb, a scribble or a line of print."""
    side = len(surface)
    x, y = (int(value) for value in rng.integers(0, side, 2))
    shade, line = rng.uniform(0.02, 1), int(rng.integers(1, 8))
    match rng.integers(6):
        case 0:
            end = np.array([x, y]) + turn(rng.uniform(0, 6.3))[0] * side
            cv2.line(surface, (x, y), (int(end[0]), int(end[1])), shade, line)
        case 1:
            cv2.circle(
                surface, (x, y), int(rng.integers(10, 170)), shade, int(rng.choice([-1, line]))
            )
        case 2:
            size = (rng.uniform(10, 300), rng.uniform(110, 400))
            corners = cv2.boxPoints(((x, y), size, rng.uniform(0, 180)))
            cv2.fillConvexPoly(surface, corners.astype(np.int32), shade)
        case 3:
            cv2.fillPoly(surface, [(rng.normal((x, y), 6, (5, 2))).astype(np.int32)], shade)
        case 4:
            path = np.cumsum(rng.normal(0, 22, (rng.integers(3, 9), 2)), axis=0) + np.array([x, y])
            cv2.polylines(surface, [path.astype(np.int32)], False, shade, line)
        case _:
            words = "".join(rng.choice(list("aeonstrBGSEM  "), 14))
            ink = np.zeros(surface.shape, np.uint8)
            cv2.putText(ink, words, (x - 80, y), 0, rng.uniform(0.4, 1.2), 255, 2)
            surface[ink > 127] = shade


def add_hand(rng: Generator, picture: Floats, die: float) -> Floats:
    """Reach a hand into the picture, and return where it covers."""
    side = len(picture)
    heading = rng.uniform(0, 6.3)
    ahead, sideways = turn(heading).T
    palm = side / 2 - ahead * side * rng.uniform(0.2, 0.8) + sideways * rng.normal(0, side / 5)
    limbs = [(palm - ahead * side, palm, 3.8 * die)]
    for finger in range(5):
        knuckle = palm + ahead * die + sideways * (finger - 2) * 0.85 * die
        pointing = turn(heading + (finger - 2) * rng.uniform(0, 0.25))[:, 0]
        limbs.append((knuckle, knuckle + pointing * die * rng.uniform(1.2, 4.5), die))
    cover = np.zeros(picture.shape, np.float32)
    skin = rng.uniform(0.15, 0.8) * (1 + 0.07 * clouds(rng, side, 30) + felt(rng, side))
    shadow = rng.uniform(0, 0.9)
    for start, end, width in limbs:
        limb = np.zeros(picture.shape, np.uint8)
        ends = np.array([start, end]).astype(np.int32)
        cv2.polylines(limb, [ends], False, 1, int(width))
        depth = cv2.distanceTransform(limb, cv2.DIST_L2, 3)
        alpha = np.minimum(depth / 2, 1)
        picture *= 1 - shadow * cv2.blur(limb.astype(np.float32), (int(die / 2),) * 2)
        picture += alpha * (skin * (0.5 + 0.5 * np.sqrt(np.minimum(depth / die * 2, 1))) - picture)
        cover = np.maximum(cover, alpha)
        along = end - start
        nail = (tuple(end), (die * 0.7, die * 0.55), np.degrees(np.arctan2(along[1], along[0])))
        tone = float(skin[0, 0])
        cv2.ellipse(picture, nail, tone * rng.uniform(0.7, 1.4), -1)
        cv2.ellipse(picture, nail, tone * rng.uniform(0.4, 1), 2)
        for share in rng.uniform(0.2, 0.7, 5):
            crease = start + along * share + np.outer([-0.3, 0, 0.3], sideways) * die
            points = [(crease + rng.normal(0, 2, (3, 2))).astype(np.int32)]
            cv2.polylines(picture, points, False, tone * rng.uniform(0.5, 0.9), 2)
    return cover
