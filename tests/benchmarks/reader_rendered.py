"""Scores rendered rolls in untrained typefaces: `python -m tests.benchmarks.reader_rendered`.

First in the box's own tray, family by family, then before and after teaching three odd typefaces.
Set thresholds with `--tuning`, which takes other families, so that these figures stay blind.
Needs the fonts of vision/training/font-packages.txt.
"""

import argparse
from collections import defaultdict

import numpy as np

from spuddle_vision import FACES, Lessons, Reader
from spuddle_vision.views import BLANK, NOTHING
from tests.benchmarks.reader import add_models_option
from tests.benchmarks.reader_score import HEADINGS, Score, print_table
from training.box_tray import SIDE, roll, shop_dice
from training.typefaces import HELD_OUT, TUNING

SETS = {
    "Boggle": "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU "
    "EHRTVW EIOSST ELRTTY HIMNUQ HLNNRZ",
    "Q-Less": "BLLMMY FGKPPV HHNNRR DFLLRW DGGLRR BKNSXZ HHPTTW BCCDJT CCMSTT IINNOY AEIOUU AAEEOO",
    "Scribbage": "NCOVUK ONUSMB SEHLAT LAIGQF IRELOT ARENDJ AETWDV MYOWUP SAYBEX SEDRI? OHTREN "
    "FIZACE GEMPI?",
}
TAUGHT = ("Beteckna", "Dosis-SemiBold", "Z003-MediumItalic")
TEACHING_ROLLS = 6
OWNERS = 4
"""Sets of dice in each odd typeface, each taught and read on its own."""


def dice_of(name):
    spelling = {"Q": "QU"} if name == "Boggle" else {}
    return [[spelling.get(face, face) for face in die] for die in SETS[name].split()]


def tops(scene):
    faces = dict(enumerate(FACES)) | {BLANK: "?"}
    return [(faces[top["kind"]], top["centre"]) for top in scene.labels if top["kind"] != NOTHING]


def mark(score, scene, reading):
    faces = [die.face for die in reading.dice]
    score.add([face for face, _ in tops(scene)], faces, reading.sure)


def in_the_tray(fonts, rolls, seed, models):
    reader, scores = Reader(models=models), defaultdict(Score)
    known, unknown = Score(), Score()
    for number in range(rolls * len(fonts)):
        rng, font = np.random.default_rng([seed, number]), fonts[number // rolls]
        dice = dice_of(list(SETS)[number % len(SETS)])
        scene = roll(rng, dice, shop_dice(rng, (font,)))
        reading = reader.read(scene.picture)
        mark(scores[font], scene, reading)
        mark(unknown, scene, reading)
        mark(known, scene, reader.read(scene.picture, dice=dice, count=len(dice)))
    scores |= {"all": unknown, "all, with the set and count given": known}
    print_table(["Rendered", *HEADINGS], [[name, *score.cells()] for name, score in scores.items()])


def readers(rng, dice, material, models):
    """Untaught, and then after each stage of what the teaching page asks for."""
    lessons = Lessons()

    def teach(thrown):
        scene = roll(rng, thrown, material)
        for face, centre in tops(scene):
            lessons.add(scene.picture, *centre / SIDE, face)

    yield "untaught", Reader(models=models)
    for _ in range(TEACHING_ROLLS):
        teach(dice)
    yield f"{TEACHING_ROLLS} rolls", Reader(lessons=lessons, models=models)
    while unlit := {face for die in dice for face in die} - {face for face, _ in lessons}:
        teach([sorted(unlit.intersection(die)) or die for die in dice])
    yield "and the rest turned up", Reader(lessons=lessons, models=models)


def taught(rolls, seed, models):
    rows, dice = [], dice_of("Scribbage")
    for font in TAUGHT:
        scores = defaultdict(Score)
        for owner in range(OWNERS):
            rng = np.random.default_rng([seed, owner])
            material = shop_dice(rng, (font,))
            scenes = [roll(rng, dice, material) for _ in range(rolls)]
            for state, reader in readers(rng, dice, material, models):
                for scene in scenes:
                    mark(scores[state], scene, reader.read(scene.picture))
        rows += [[f"{font}, {state}", *score.cells()] for state, score in scores.items()]
    print_table(["Rendered, set unknown", *HEADINGS], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=300, help="in the tray, for each family")
    parser.add_argument("--tuning", action="store_true", help="roll the tuning families")
    parser.add_argument("--taught-rolls", type=int, default=25, help="for each owner")
    parser.add_argument("--seed", type=int, default=0)
    add_models_option(parser)
    options = parser.parse_args()
    if options.rolls:
        in_the_tray(
            TUNING if options.tuning else HELD_OUT, options.rolls, options.seed, options.models
        )
    if options.taught_rolls:
        taught(options.taught_rolls, options.seed, options.models)
