from dataclasses import replace

import cv2
import numpy as np
import pytest

from spuddle_vision import Reader
from tests.benchmarks.reader_cloths import CLOTHS
from tests.benchmarks.reader_fabrics import FABRICS, spread
from tests.vision.rolls import IVORY, OVERHEAD, SIDE, faces_of, photograph, rolled
from training import grounds
from training.stage import Placing, spin
from training.typefaces import BUILT_IN

reader = Reader()
SCORED = replace(IVORY.lettering, width=0.85, underlined="", score=(0.28, 0.28, 0.2))
TILE = replace(IVORY, lettering=SCORED, depth=0.2, bevel=0.03, sphere=0.85)


def in_a_row(faces, pitch=1.02):
    return [
        Placing(face, np.array([(at - len(faces) // 2) * pitch, 0, -0.2]), spin((0, 0, 1), 0))
        for at, face in enumerate(faces)
    ]


@pytest.mark.parametrize("cloth", CLOTHS)
def test_a_cloth_round_the_mat_is_not_dice(cloth):
    picture = CLOTHS[cloth](np.random.default_rng(0), np.dstack([rolled("STAREDOG")] * 3))
    reading = reader.read(picture)
    assert (faces_of(reading), reading.sure) == (sorted("STAREDOG"), True)


def test_a_roll_is_mostly_sure_and_never_wrong_amid_harsh_fabrics():
    photo = np.dstack([cv2.resize(rolled("STAREDOG"), (360, 360))] * 3)
    readings = [reader.read(spread(np.random.default_rng(0), photo, one)) for one in FABRICS]
    sure = [faces_of(reading) for reading in readings if reading.sure]
    assert sure == [sorted("STAREDOG")] * len(sure)
    assert len(sure) >= 10


@pytest.mark.parametrize("seed", range(4))
def test_empty_squares_and_small_print_are_not_tiles(seed):
    ground = grounds.squares(np.random.default_rng(seed), OVERHEAD, BUILT_IN, 0, pitch=1.1)
    picture = photograph(in_a_row("BOARD", 1.1), TILE, ground=ground)
    assert faces_of(reader.read(picture)) == sorted("BOARD")


def test_touching_tiles_with_scores_may_fill_a_very_wide_picture():
    strip = photograph(in_a_row("PROPERLY"), TILE)[SIDE // 2 - 32 : SIDE // 2 + 32]
    assert faces_of(reader.read(cv2.resize(strip, None, fx=3, fy=3))) == sorted("PROPERLY")


def test_a_blank_at_the_end_of_a_row_is_not_lost():
    reading = reader.read(photograph(in_a_row([*"CAT", ""]), TILE))
    assert faces_of(reading) == sorted("CAT?")


@pytest.mark.parametrize("seed", range(4))
def test_a_blank_on_a_board_is_read(seed):
    ground = grounds.squares(np.random.default_rng(seed), OVERHEAD, BUILT_IN, 0, pitch=1.1)
    picture = photograph(in_a_row([*"BO", "", *"RD"], 1.1), TILE, ground=ground)
    assert faces_of(reader.read(picture)) == sorted("BO?RD")


@pytest.mark.parametrize("quarters", range(4))
def test_a_turned_n_with_a_score_is_not_a_z(quarters):
    tiles = in_a_row("NZNZN", 1.4)
    for tile in tiles:
        tile.rotation = spin((0, 0, 1), quarters * np.pi / 2)
    assert faces_of(reader.read(photograph(tiles, TILE))) == sorted("NZNZN")


def test_a_column_of_tiles_is_read_from_a_low_angle():
    from_a_chair = replace(OVERHEAD, die=48, height=24, rotation=spin((1, 0, 0), -1.0))
    tiles = in_a_row("BRACKET")
    for tile in tiles:
        tile.top = tile.top[[1, 0, 2]]
    assert faces_of(reader.read(photograph(tiles, TILE, from_a_chair))) == sorted("BRACKET")
