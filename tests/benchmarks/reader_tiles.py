"""Scores rendered tiles in untrained typefaces: `python -m tests.benchmarks.reader_tiles`.

Each kind of picture is one that the reader has found hard. No set or count is given.
Needs the fonts of vision/training/font-packages.txt.
"""

import argparse
from dataclasses import replace

import numpy as np

from spuddle_vision import Reader
from tests.benchmarks.reader import add_models_option
from tests.benchmarks.reader_rendered import mark
from tests.benchmarks.reader_score import HEADINGS, Score, print_table
from training import grounds, layouts
from training.box_tray import SIDE
from training.cubes import Material
from training.lettering import Lettering
from training.scenes import draw_scene
from training.stage import Camera, Placing, scatter, spin
from training.surfaces import wood
from training.typefaces import PLAIN
from training.variety import random_light

BAG = "AAAABBCCDDEEEEEEFGGHIIIIJKLLMNNNOOOOPQRRRSSTTTUUVWXYZ"


def loose_and_turned(rng, font):
    """Half of the tiles are N or Z, which only their shapes and their scores tell apart."""
    camera = Camera(SIDE, die=rng.uniform(50, 70), height=20)
    places = scatter(rng, 12, reach=4, huddled=False)
    return camera, wooden_table(rng), places, [*"NNNNZZ", *rng.choice(list(BAG), 6)]


def on_a_board_with_a_blank(rng, font):
    camera = Camera(SIDE, rng.uniform(48, 60), 20, spin((1, 0, 0), -rng.uniform(0, 0.4)))
    angle, pitch = rng.normal(0, 0.1), rng.uniform(1.04, 1.15)
    places = layouts.crossword(rng, angle, pitch)
    faces = rng.permutation(["", *rng.choice(list(BAG), len(places) - 1)])
    return camera, grounds.squares(rng, camera, font, angle, pitch), places, faces


def from_a_low_angle(rng, font):
    """The camera is 45 to 63 degrees off overhead, as a seated player's phone is."""
    camera = Camera(SIDE, rng.uniform(55, 68), 22, spin((1, 0, 0), -rng.uniform(0.79, 1.1)))
    if rng.random() < 0.5:
        places = layouts.crossword(rng, rng.normal(0, 0.2), 1.03)
    else:
        places = scatter(rng, 10, reach=3.5, huddled=True)
    return camera, wooden_table(rng), places, rng.choice(list(BAG), len(places))


def wooden_table(rng):
    return (rng.uniform(0.2, 0.9) * np.exp(wood(rng, SIDE))).astype(np.float32)


def tile_scene(rng, arrange, fonts):
    font = str(rng.choice(fonts))
    camera, ground, places, faces = arrange(rng, font)
    lettering = Lettering(font, rng.uniform(0.45, 0.55), rng.uniform(0.85, 1), underlined="")
    material = Material(
        replace(lettering, score=(0.3, 0.3, 0.18), shift=(-0.04, -0.02)),
        body=rng.uniform(0.5, 0.9),
        ink=rng.uniform(0.05, 0.15),
        depth=0.22,
        sphere=0.85,
        bevel=0.03,
        grain=rng.uniform(0, 0.06),
        mismatch=0.1,
    )
    placings = [
        Placing(str(face), np.append(place, -material.depth), spin((0, 0, 1), angle))
        for face, (place, angle) in zip(faces, places, strict=False)
    ]
    return draw_scene(rng, ground, camera, placings, material, random_light(rng))


KINDS = (loose_and_turned, on_a_board_with_a_blank, from_a_low_angle)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=200, help="of each kind")
    parser.add_argument("--seed", type=int, default=0)
    add_models_option(parser)
    options = parser.parse_args()
    reader, rows = Reader(models=options.models), []
    for kind in KINDS:
        score = Score()
        for number in range(options.pictures):
            scene = tile_scene(np.random.default_rng([options.seed, number]), kind, PLAIN)
            mark(score, scene, reader.read(scene.picture))
        rows.append([kind.__name__.replace("_", " "), *score.cells()])
    print_table(["Rendered tiles", *HEADINGS], rows)
