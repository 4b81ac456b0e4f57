"""Scores real photos amid harsh fabrics: `python -m tests.benchmarks.reader_fabrics FOLDER`.

The folder is as for `tests.benchmarks.reader`. The fabrics share no code with training, so as to
test it. Each takes the place of every pixel as x + iy, in repeats of its pattern, and returns the
number of the dye there.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from spuddle_vision import Reader, load_photo
from tests.benchmarks.figures import finish, report
from tests.benchmarks.reader import add_models_option, labels_in
from tests.benchmarks.reader_score import HEADINGS, Score, print_table


def _from_middle(places, stagger=0.0):
    """Each pixel's place in its own repeat, from -0.5 to 0.5 each way."""
    across = places.real + stagger * np.floor(places.imag)
    return across % 1 - 0.5 + 1j * (places.imag % 1 - 0.5)


def _of_each_repeat(table, places):
    """Look up each pixel's repeat in a square table."""
    rows, columns = (np.floor(part).astype(int) % len(table) for part in (places.imag, places.real))
    return table[rows, columns]


def _from_nearest_seed(rng, places):
    """Each pixel's place from the nearest of some scattered seeds, which are turned at random."""
    seeds = rng.uniform(0.2, 0.8, (7, 7)) + 1j * rng.uniform(0.2, 0.8, (7, 7))
    turns = np.exp(1j * rng.uniform(0, 2 * np.pi, (7, 7)))
    nearest = np.full(places.shape, 9, places.dtype)
    for step in (-0.5 - 0.5j, -0.5 + 0.5j, 0.5 - 0.5j, 0.5 + 0.5j):
        near = places + step
        seed = np.floor(near.real) + 1j * np.floor(near.imag) + _of_each_repeat(seeds, near)
        offset = (places - seed) * _of_each_repeat(turns, near)
        nearest = np.where(np.abs(offset) < np.abs(nearest), offset, nearest)
    return nearest


def tartan(rng, places):
    half = np.repeat(rng.integers(4, size=6), rng.choice([1, 1, 2, 6, 9], 6))
    sett = np.concatenate([half, half[::-1]])
    warp, weft = (
        sett[(part / 2 % 1 * len(sett)).astype(int) % len(sett)]
        for part in (places.real, places.imag)
    )
    return np.where((places.real + places.imag) * 24 % 1 < 0.5, warp, weft)


def houndstooth(rng, places):
    warp, weft = places.real % 1 < 0.5, places.imag % 1 < 0.5
    return np.where((places.real + places.imag) * 2 % 1 < 0.5, warp, weft)


def argyle(rng, places):
    within = _from_middle(places)
    stitches = np.minimum(np.abs(within.real), np.abs(within.imag)) < rng.uniform(0.02, 0.07)
    return np.where(stitches, 3, (np.floor(places.real) % 2 + np.floor(places.imag) % 2))


def greek_key(rng, places):
    within = _from_middle(places)
    rings = np.maximum(np.abs(within.real), np.abs(within.imag)) * rng.choice([2, 3])
    return (rings + np.floor((np.angle(within) + np.pi / 4) / (np.pi / 2)) / 4) % 1 < 0.45


def rosettes(rng, places):
    within = _from_middle(places, rng.choice([0, 0.5]))
    petals = 1 + rng.uniform(0.1, 0.35) * np.cos(rng.choice([4, 5, 6, 8]) * np.angle(within))
    edges = np.sort(rng.uniform(0.05, 0.45, 3))
    return np.array([1, 0, 2, 1])[np.digitize(np.abs(within) / petals, edges)]


def paisley(rng, places):
    offset = _from_nearest_seed(rng, places / 1.5)
    curled = offset * np.exp(1j * rng.uniform(2, 6) * np.abs(offset))
    drop = np.abs(curled) * (1 + 0.8 * np.abs(np.sin(np.angle(curled) / 2)))
    return np.array([2, 0, 1, 0, 3, 1])[np.digitize(drop, np.sort(rng.uniform(0.05, 0.6, 5)))]


def leopard(rng, places):
    offset = _from_nearest_seed(rng, places)
    radius = np.abs(offset) * (1 + 0.15 * np.sin(3 * np.angle(offset)))
    ring = rng.uniform(0.2, 0.33)
    blotch = (np.abs(radius - ring) < rng.uniform(0.05, 0.09)) & (np.abs(np.angle(offset)) > 0.6)
    return np.where(blotch, 1, 2 * (radius < ring))


def fair_isle(rng, places):
    """Knitted or cross-stitched motifs, mirrored both ways."""
    stitches = int(rng.integers(3, 7))
    motif = (rng.random((stitches + 1,) * 2) < 0.45) * rng.integers(1, 3)
    motif[-1] = motif[:, -1] = rng.integers(2)
    within = _from_middle(places) * 2 * stitches
    return motif[np.abs(within.imag).round().astype(int), np.abs(within.real).round().astype(int)]


def patchwork(rng, places):
    """Squares of several colours, each with a spot, a bar, a corner or nothing on it."""
    within = _from_middle(places) * _of_each_repeat(1j ** rng.integers(4, size=(7, 7)), places)
    marks = [np.abs(within) < 0.22, np.abs(within.real) < 0.09, within.real > within.imag, False]
    marked = np.choose(_of_each_repeat(rng.integers(4, size=(7, 7)), places), marks)
    dyes = (_of_each_repeat(rng.integers(4, size=(7, 7)), places) + marked) % 4
    return np.where(np.maximum(np.abs(within.real), np.abs(within.imag)) > 0.46, 1, dyes)


def trellis(rng, places):
    """Rings that overlap, as on Moroccan tiles."""
    radius, width = rng.uniform(0.3, 0.62), rng.uniform(0.03, 0.07)
    one, other = (np.abs(_from_middle(places + shift)) for shift in (0, 0.5 + 0.5j))
    return (np.abs(one - radius) < width) | (np.abs(other - radius * rng.uniform(0.3, 1)) < width)


def chevrons(rng, places):
    zigzag = places.imag + rng.uniform(0.5, 2) * np.abs(places.real % 1 - 0.5)
    return rng.permutation([0, 0, 1, 1, 2, 0])[(zigzag * 4).astype(int) % 6]


def lace(rng, places):
    """Pale medallions, pierced by holes."""
    within = _from_middle(places, rng.choice([0, 0.5]))
    spoke = 2 * np.pi / rng.choice([3, 4, 6])
    folded = np.abs(within) * np.exp(1j * (np.angle(within) % spoke - spoke / 2))
    holes = (np.abs(folded - rng.uniform(0.15, 0.3)) < 0.08) | (np.abs(within) < 0.07)
    return holes | (np.abs(within) > rng.uniform(0.42, 0.55))


FABRICS = (
    tartan,
    houndstooth,
    argyle,
    greek_key,
    rosettes,
    paisley,
    leopard,
    fair_isle,
    patchwork,
    trellis,
    chevrons,
    lace,
)


def spread(rng, photo, fabric):
    """The photo fills 21% to 59% of the frame. A repeat is 6% to 25% of the photo's width."""
    shrink = min(1, 640 / max(photo.shape))
    photo = cv2.resize(photo, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    height, width = photo.shape[:2]
    frame = np.multiply((height, width), rng.uniform(1.3, 2.2)).astype(int)
    down, across = np.indices(frame, np.float32)
    repeat = np.sqrt(height * width) * np.exp(rng.uniform(np.log(0.06), np.log(0.25)))
    angle = rng.choice([0, rng.uniform(0, 6.3)])
    places = (across + 1j * down) * np.complex64(np.exp(1j * angle) / repeat)
    folds = rng.standard_normal((5, 5, 3), np.float32)
    folds = cv2.resize(folds, down.shape[::-1], interpolation=cv2.INTER_CUBIC)
    places += 0.06 * (folds[..., 0] + 1j * folds[..., 1])

    pale, dark = rng.uniform(190, 250, 3), rng.uniform(10, 110, 3)
    others = rng.uniform(20, 240, (2, 3))
    dyes = np.float32([dark, pale, *others] if rng.random() < 0.3 else [pale, dark, *others])
    cloth = cv2.GaussianBlur(dyes[fabric(rng, places).astype(int)], (0, 0), 0.9)
    threads = rng.standard_normal(down.shape, np.float32)
    cloth *= (1 + 0.06 * folds[..., 2] + 0.03 * threads)[..., None]
    top, left = (rng.uniform(0.2, 0.8, 2) * (frame - (height, width))).astype(int)
    cloth[top : top + height, left : left + width] = photo
    return np.clip(cloth, 0, 255).astype(np.uint8)


def pictures(folder, seed, each):
    """Each overhead photo of letters, amid `each` of the fabrics in turn."""
    for number, label in enumerate(labels_in(folder)):
        if label["faces"] and label["view"] == "overhead":
            photo = load_photo(folder / label["file"])
            for turn in range(each):
                fabric = FABRICS[(number * each + turn + seed) % len(FABRICS)]
                rng = np.random.default_rng([seed, number, turn])
                yield label, fabric.__name__, spread(rng, photo, fabric)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=3, help="fabrics for each photo")
    parser.add_argument("--seed", type=int, default=2, help="set thresholds with another")
    add_models_option(parser)
    options = parser.parse_args()
    reader, total, scores = Reader(models=options.models), Score(), defaultdict(Score)
    for label, name, picture in pictures(options.folder, options.seed, options.each):
        reading = reader.read(picture)
        for score in (scores[name], total):
            score.add(label["faces"], [die.face for die in reading.dice], reading.sure)
    rows = [*sorted(scores.items()), ("all", total)]
    print_table(["", *HEADINGS], [[name, *score.cells()] for name, score in rows])
    report("Amid fabrics: unsure", 100 - 100 * total.sure / total.photos, "%", under=10)
    report("Amid fabrics: silently wrong", total.silently_wrong, under=1)
    finish()
