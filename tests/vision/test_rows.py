from cmath import rect
from dataclasses import replace

import numpy as np
import pytest

from spuddle_vision import Die, Reader, Reading, find_rows, possible_rows
from spuddle_vision.views import turn
from tests.vision.rolls import photograph
from training.stage import Placing, spin

SIZE = 0.05


def die(face, place, degrees=0, quarters=0):
    """`place` is in dice from the middle of the picture."""
    across = rect(1, np.radians(degrees))
    turns = np.roll([0.5, 0, 0.5, 0] if face in "HINOSXZ" else [1, 0, 0, 0], quarters)
    at = 0.5 + 0.5j + SIZE * place * across
    return Die(face, at.real, at.imag, SIZE, 0.99, (), (across, across * 1j), tuple(turns))


def laid(word, start=0j, step=1.05, **how):
    return [die(face, start + at * step, **how) for at, face in enumerate(word) if face != " "]


def rows_of(dice, aspect=1):
    return find_rows(Reading(tuple(dice), True), aspect)


def words_of(dice, **how):
    return sorted(row.word for row in rows_of(dice, **how))


@pytest.mark.parametrize("degrees", [0, 37, 90, 180, 250])
def test_a_row_reads_the_way_that_its_letters_face(degrees):
    (row,) = rows_of(laid("STARE", degrees=degrees)[::-1])
    assert (row.word, row.dice) == ("STARE", (4, 3, 2, 1, 0))


def test_untidy_gaps_and_a_sideways_die_do_not_break_a_row():
    places = [0, 1.4 + 0.2j, 2.45 - 0.1j, 3.8 + 0.15j, 4.85]
    dice = [die(*one, 200, quarters=one[0] == "A") for one in zip("GRAPE", places, strict=True)]
    assert words_of(dice) == ["GRAPE"]


def test_a_gap_parts_two_words():
    assert words_of(laid("ST RE")) == ["RE", "ST"]


def test_letters_that_look_the_same_upside_down_are_read_as_the_camera_sees_them():
    assert words_of(laid("SON", degrees=180)) == ["NOS"]


def test_words_may_cross_but_a_block_has_no_columns():
    assert words_of(laid("CART") + laid("B D", start=1.05 - 1.05j, step=1.05j)) == ["BAD", "CART"]
    block = laid("CAT") + laid("ARE", start=1.05j) + laid("BED", start=2.1j)
    assert words_of(block) == ["ARE", "BED", "CAT"]


def test_a_shaken_tray_has_no_rows():
    quarters = np.random.default_rng(0).integers(4, size=16)
    tray = [die("R", complex(at % 4, at // 4) * 1.1, quarters=quarters[at]) for at in range(16)]
    assert rows_of(tray) == ()


def test_dice_that_lie_corner_to_corner_are_no_row():
    assert rows_of(laid("CAT", step=1 + 1j)) == ()


def test_a_wide_picture_is_measured_in_dice():
    dice = [replace(one, y=4 * one.y) for one in laid("CAT", degrees=90)]
    assert words_of(dice, aspect=0.25) == ["CAT"]


@pytest.mark.parametrize("angle", [0.3, 1.8, 3.3, 5])
def test_the_reader_sees_which_way_a_row_faces(angle):
    dice = [
        Placing(face, np.append(turn(angle) @ (1.1 * at - 2.7, 0), -1), spin((0, 0, 1), angle))
        for at, face in enumerate("PLANET")
    ]
    (row,) = find_rows(Reader().read(photograph(dice)), 1)
    assert row.word == "PLANET"


def test_half_a_space_parts_two_words_whose_tiles_touch():
    assert words_of(laid("THANK", step=1) + laid("YOU", start=5.5, step=1)) == ["THANK", "YOU"]


def test_a_laid_row_is_far_likelier_than_the_spare_dice_and_keeps_its_gap():
    dice = laid("ST RE", degrees=40) + laid("AT", start=4j, quarters=1) + laid("D", start=1 + 5.1j)
    best, *others = possible_rows(Reading(tuple(dice), True), 1)
    assert best.dice == (0, 1, None, 2, 3)
    assert all(best.odds > 100 * other.odds for other in others)
