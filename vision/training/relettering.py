"""Print a fresh letter on the crop of a blank die.

A rendered scene has one typeface and is slow to draw. This way the namer sees a new typeface in
every other example, on dice that were rendered once.
"""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import CROP, Floats, Grey
from training.lettering import random_lettering, tile_lettering
from training.surfaces import clouds
from training.typefaces import WIDE_RANGE


def reletter(
    rng: Generator, crop: Grey, centre: Floats, axes: Floats, mark: str, flat: bool
) -> Grey:
    """`centre` and `axes` place the blank face in the crop, and `flat` says that it is a tile."""
    lettering = random_lettering(rng, WIDE_RANGE)
    if flat:
        lettering = tile_lettering(rng, lettering)
    ink: Floats = np.clip(lettering.stamp(rng, mark, centre, axes, crop.shape) + 0.5, 0, 1)
    ink = cv2.GaussianBlur(ink, (3, 3), rng.uniform(0.3, 0.6))
    if rng.random() < 0.25:
        wear = np.clip(clouds(rng, CROP, rng.uniform(4, 24)) - 0.4, 0, 1)
        ink = ink * (1 - rng.uniform(0, 0.7) * wear)
    shade: Floats | float
    body = float(crop[18:30, 18:30].mean())
    if body > rng.uniform(50, 130):
        shade = crop * rng.uniform(0.03, 0.55 if rng.random() < 0.3 else 0.3)
    else:
        shade = rng.uniform(body + 70, 255)
    lettered: Grey = (crop + ink * (shade - crop.astype(np.float32))).astype(np.uint8)
    return lettered
