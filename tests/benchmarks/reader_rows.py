"""Scores the row finder: `python -m tests.benchmarks.reader_rows [FOLDER...]`.

First on words laid in the box's tray, in untrained typefaces, and on plain rolls. Then on the
photos in each folder, whose labels are as for `tests.benchmarks.reader`; a label's `rows` lists
its words. Needs the fonts of vision/training/font-packages.txt.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from spuddle_vision import Reader, find_rows, load_photo
from tests.benchmarks.reader import add_models_option, labels_in, versions
from tests.benchmarks.reader_claims import arrange
from tests.benchmarks.reader_rendered import dice_of
from tests.benchmarks.reader_score import print_table
from training.box_tray import overhead, photograph, roll, shop_dice
from training.typefaces import PLAIN

LONG = 4
DICE = dice_of("Scribbage")


def lay_word(rng):
    """A picture of some of the dice in an untidy row, with the rest pushed aside; and its word."""
    camera, material = overhead(rng), shop_dice(rng, PLAIN)
    faces = [str(rng.choice(DICE[die])) for die in rng.permutation(len(DICE))]
    word, spare = np.split(np.array(faces), [rng.integers(2, 8)])
    word, spare = word.tolist(), spare.tolist()
    placings = arrange(rng, camera, word, spare)
    return photograph(rng, camera, placings, material).picture, "".join(word)


def outcome(rows, word):
    """Letters such as SON look the same upside down, so a row may be found backwards."""
    words = {row.word for row in rows}
    return "in order" if word in words else "backwards" if word[::-1] in words else "missed"


def longest(rows):
    return max((len(row.dice) for row in rows), default=0)


def rendered(reader, count, seed):
    outcomes, seconds, long_rows = Counter(), 0.0, 0
    for number in range(count):
        picture, word = lay_word(np.random.default_rng([seed, number]))
        reading = reader.read(picture, dice=DICE)
        start = time.process_time()
        rows = find_rows(reading, 1)
        seconds += time.process_time() - start
        outcomes[outcome(rows, word)] += 1
    for number in range(count // 4):
        rng = np.random.default_rng([seed, 1, number])
        reading = reader.read(roll(rng, DICE, shop_dice(rng, PLAIN)).picture)
        long_rows += longest(find_rows(reading, 1)) >= LONG
    shares = [[name, times, f"{times / count:.1%}"] for name, times in outcomes.most_common()]
    print_table(["Rendered rows", "Count", "Share"], shares)
    print(f"Finding rows takes {1000 * seconds / count:.1f} ms.")
    print(f"{long_rows} of {count // 4} plain rolls show a row of {LONG} or more.\n")
    return outcomes["missed"] <= 0.01 * count


def photographed(reader, folder):
    tallies = defaultdict(Counter)
    for number, label in enumerate(labels_in(folder)):
        photo = load_photo(folder / label["file"])
        pictures = versions(photo, [0, number]) if "rows" in label else [("as taken", photo)]
        for condition, picture in pictures:
            rows = find_rows(reader.read(picture), picture.shape[0] / picture.shape[1])
            how = condition if condition == "as taken" else "other conditions"
            tally = tallies[f"{Path(label['file']).parent}, {label['view']}, {how}"]
            words = Counter(label.get("rows", []))
            tally["Pictures"] += 1
            tally["Rows labelled"] += words.total()
            tally["Spelt in order"] += (words & Counter(row.word for row in rows)).total()
            tally[f"Show a row of {LONG} or more"] += longest(rows) >= LONG
    headings = [folder.name, *next(iter(tallies.values()))]
    print_table(headings, [[name, *tally.values()] for name, tally in sorted(tallies.items())])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--rows", type=int, default=1000, help="to render")
    parser.add_argument("--seed", type=int, default=0)
    add_models_option(parser)
    options = parser.parse_args()
    reader = Reader(models=options.models)
    met = not options.rows or rendered(reader, options.rows, options.seed)
    for folder in options.folders:
        photographed(reader, folder)
    sys.exit(0 if met else "Missed: 99% of rendered rows found")
