"""Examples for the namer: crops as the finder would place them, or as a second look would."""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.reading import FACES
from spuddle_vision.views import (
    CROP,
    CROP_SPAN,
    NOTHING,
    POSE,
    Floats,
    Grey,
    cut,
    even_crops,
    stretch,
    turn,
)
from training.lettering import STRANGE_MARKS
from training.library import Library
from training.relettering import reletter
from training.scenes import Scene, kind_of
from training.spoiling import spoil
from training.variety import MARKS

BATCH = 128
RELETTERED = 0.42
"""The share of examples that are a blank die with a fresh letter printed on it."""
_N_AND_Z = [FACES.index(letter) for letter in "NZ"]
_Example = tuple[Grey, int, float, Floats]


def namer_batch(rng: Generator, library: Library) -> tuple[Floats, ...]:
    """Crops, and for each its class, its letter's angle and the correction to its pose."""
    examples: list[_Example] = []
    while len(examples) < BATCH:
        scene, draw = library.scenes[rng.integers(len(library.scenes))], rng.random()
        if draw < 0.12 and len(library.decoys):
            examples.append(_decoy(rng, library))
        elif draw > 1 - RELETTERED:
            scene, label = library.blanks[rng.integers(len(library.blanks))]
            marks = STRANGE_MARKS if rng.random() < 0.012 else MARKS
            examples.append(_view(rng, scene, label, marks[rng.integers(len(marks))]))
        elif example := (_nothing if draw < 0.18 else _face)(rng, scene):
            examples.append(example)
    crops, kinds, angles, poses = zip(*examples, strict=True)
    spoilt = np.stack(
        [spoil(rng, crop, CROP / CROP_SPAN, fewest_pixels=12, most_grain=0.12) for crop in crops]
    )
    return even_crops(spoilt), np.array(kinds), np.array(angles, "f4"), np.array(poses, "f4")


def _face(rng: Generator, scene: Scene) -> _Example | None:
    tops = scene.labels[(scene.labels["kind"] != NOTHING) & (scene.labels["seen"] > 0.8)]
    if not len(tops):
        return None
    # N and Z differ only in their proportions, and need the most practice.
    twins = tops[np.isin(tops["kind"], _N_AND_Z)]
    tops = twins if len(twins) and rng.random() < 0.2 else tops
    return _view(rng, scene, tops[rng.integers(len(tops))])


def _view(rng: Generator, scene: Scene, label: Floats, mark: str | None = None) -> _Example:
    """Crop one face, and print `mark` on it if one is given."""
    axes, kind = label["axes"].astype(float), int(label["kind"])
    if mark:
        axes, kind = axes @ turn(rng.integers(4) * np.pi / 2), kind_of(mark)
    if rng.random() < 0.4:
        # Any quarter turn: were it always upright, a Z on its side would pass for an N.
        angle = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.07)
        view = axes @ stretch(*rng.normal(0, 0.03, 2)) @ turn(angle)
        sloppiness = 0.5
    else:
        view = turn(rng.uniform(0, 6.3)) * np.sqrt(np.linalg.det(axes))
        sloppiness = 1.0 if rng.random() < 0.85 else 1.7
    view = view * np.exp(rng.normal(0, 0.1 * sloppiness))
    shift = np.clip(rng.normal(0, 0.05 * sloppiness, 2), -0.2, 0.2)
    crop = cut(scene.picture, label["centre"] - view @ shift, view)
    if mark:
        die = CROP / CROP_SPAN
        centre, in_crop = (CROP - 1) / 2 + die * shift, die * np.linalg.solve(view, axes)
        crop = reletter(rng, crop, centre, in_crop, mark, bool(label["flat"]))
    # What is left to undo is a scale, a stretch and a turn: axes = view @ scale * stretch @ turn.
    left, lengths, right = np.linalg.svd(np.linalg.solve(view, axes))
    logarithm, turned = left * np.log(lengths) @ left.T, left @ right
    scale = np.trace(logarithm) / 2
    pose = np.array([*shift, scale, logarithm[0, 0] - scale, logarithm[0, 1]])
    return crop, kind, np.arctan2(turned[1, 0], turned[0, 0]), pose


def _decoy(rng: Generator, library: Library) -> _Example:
    decoy = library.decoys[rng.integers(len(library.decoys))]
    view = turn(rng.uniform(0, 6.3)) @ stretch(*rng.normal(0, 0.06, 2))
    view *= decoy["size"] * np.exp(rng.normal(0, 0.15))
    crop = cut(library.scenes[decoy["scene"]].picture, decoy["centre"] + rng.normal(0, 2, 2), view)
    return crop, NOTHING, 0.0, np.zeros(POSE)


def _nothing(rng: Generator, scene: Scene) -> _Example | None:
    """A side face, a pip die, or the busiest of a few places that are no die's top."""
    labels = scene.labels
    decoys = labels["centre"][labels["kind"] == NOTHING]
    if len(decoys) and rng.random() < 0.55:
        places = decoys[rng.integers(len(decoys), size=1)] + rng.normal(0, 3, 2)
    else:
        places = rng.uniform(16, len(scene.picture) - 16, (8, 2))
    places = places[scene.is_clear(places)]
    places = places[((places >= 12) & (places < len(scene.picture) - 12)).all(axis=1)]
    if not len(places):
        return None
    busyness = [
        cv2.meanStdDev(scene.picture[y - 12 : y + 12, x - 12 : x + 12])[1].item()
        for x, y in places.astype(int)
    ]
    view = turn(rng.uniform(0, 6.3)) * rng.uniform(35, 75)
    return cut(scene.picture, places[np.argmax(busyness)], view), NOTHING, 0.0, np.zeros(POSE)
