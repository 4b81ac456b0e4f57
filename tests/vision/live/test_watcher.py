import pickle
from dataclasses import replace

import cv2
import numpy as np
import pytest

from spuddle_hardware.sim.camera import Mishap
from spuddle_hardware.sim.tray_clips import THROW_SECONDS
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH
from spuddle_vision import Die, DoubtKind
from spuddle_vision.live import Region, Reread, Rolled
from tests.hardware.troubled_camera import TroubledCamera
from tests.vision.live.table import Table, faces_of, kinds

FIRST, SECOND = "STAREINGLOPD", "BOXWAVECHUMT"
NEARLY_SECOND = "BOXWAVECHUMP"


@pytest.fixture
def table():
    table = Table()
    assert table.watch(0.4) == []
    return table


@pytest.fixture
def mid_round(table):
    assert kinds(table.throw(FIRST)) == [Rolled]
    return table


def doubting(count, face=None):
    def mistake(dice):
        return [replace(d, face=face or d.face, confidence=0.6) for d in dice[:count]] + dice[
            count:
        ]

    return mistake


def with_fidgeting(picture, now):
    return cv2.circle(picture.copy(), (round(100 * now), 10), 15, (255, 255, 255), cv2.FILLED)


def test_each_throw_is_one_roll(table):
    for faces in (FIRST, SECOND, NEARLY_SECOND):
        [rolled] = table.throw(faces) + table.watch(1)
        assert isinstance(rolled, Rolled)
        assert faces_of(rolled) == sorted(faces)
        assert rolled.reading.sure
        assert table.watcher.reading == rolled.reading
        assert pickle.loads(pickle.dumps(rolled)) == rolled


def test_a_roll_is_sent_after_the_dice_stop_and_within_a_third_of_a_second(table):
    table.camera.throw(FIRST, table.now)
    assert table.watch(THROW_SECONDS) == []
    assert table.watcher.moving
    assert kinds(table.watch(0.3)) == [Rolled]
    assert not table.watcher.moving


@pytest.mark.parametrize("step", [0.04, 0.3, 5])
def test_rolls_are_seen_however_fast_the_clock_runs(step):
    table = Table()
    for faces in (NEARLY_SECOND, SECOND, FIRST):
        table.camera.throw(faces, table.now)
        assert kinds(table.watch(max(1.1, 6 * step), step)) == [Rolled]


def test_a_throw_is_a_roll_even_if_the_tray_is_never_seen_empty(mid_round):
    mid_round.camera.lay(SECOND)
    assert kinds(mid_round.watch(0.4)) == [Rolled]


@pytest.mark.parametrize("misread", [0, 1])
def test_dice_that_are_lifted_out_and_put_back_are_not_a_roll(mid_round, misread):
    mid_round.reader.mistake = doubting(misread, "X")
    assert mid_round.throw(FIRST) + mid_round.watch(1) == []
    assert kinds(mid_round.throw(SECOND)) == [Rolled]


def test_a_simulated_throw_may_repeat_its_faces(mid_round):
    mid_round.watcher.forget_dice()
    assert kinds(mid_round.throw(FIRST)) == [Rolled]


def test_a_throw_that_looks_like_sliding_still_gives_the_new_faces(mid_round):
    mid_round.camera.lay("STAREINGLOCK")
    [reread] = mid_round.watch(0.4)
    assert (type(reread), faces_of(reread)) == (Reread, sorted("STAREINGLOCK"))


def test_a_first_roll_is_seen_though_the_exposure_drops_as_the_dice_land(table):
    table.camera.lay(FIRST)
    table.camera.light(0.6, table.now)
    assert kinds(table.watch(0.4)) == [Rolled]


def test_a_die_imagined_in_the_empty_tray_does_not_hide_the_first_roll():
    table = Table()
    table.reader.mistake = lambda dice: dice or [Die("O", 0.5, 0.5, 0.8, 0.2)]
    assert table.watch(0.4) == []
    assert len(table.watcher.reading.dice) == 1
    assert kinds(table.throw(FIRST)) == [Rolled]


def test_dice_lying_there_at_start_up_are_not_a_roll():
    table = Table()
    table.camera.lay(FIRST)
    assert table.watch(0.5) == []
    assert len(table.watcher.reading.dice) == 12
    table.camera.nudge(table.now)
    assert table.watch(1.2) == []
    assert kinds(table.throw(SECOND)) == [Rolled]


@pytest.mark.parametrize("level", [0, 128, 255])
def test_nor_are_they_when_the_camera_wakes_with_blank_frames(level):
    table = Table()
    table.camera.lay(FIRST)
    table.film = lambda picture: np.full_like(picture, level)
    assert table.watch(0.5) == []
    table.film = lambda picture: picture
    assert table.watch(2) == []
    assert table.watcher.reading.sure


@pytest.mark.parametrize("level", [0.1, 3])
def test_nor_are_they_while_the_exposure_settles(level):
    table = Table()
    table.camera.lay(FIRST)
    table.camera.light(level, table.now)
    table.camera.light(1, table.now + 0.5, seconds=0.5)
    assert table.watch(2) == []
    assert table.watcher.reading.sure


def test_nor_are_they_when_a_hand_hid_them_at_first():
    table = Table()
    table.camera.lay(FIRST)
    table.camera.cover(-0.5, seconds=1.5)
    assert table.watch(3) == []
    assert table.watcher.reading.sure


@pytest.mark.parametrize(
    "meddle",
    [
        pytest.param(lambda camera, now: camera.point(now), id="a pointing finger"),
        pytest.param(lambda camera, now: camera.cover(now, 1), id="a resting hand"),
        pytest.param(lambda camera, now: camera.bump(now), id="a bumped table"),
        pytest.param(lambda camera, now: camera.slide(3, now), id="a few dice slid"),
        pytest.param(lambda camera, now: camera.slide(12, now), id="all the dice slid"),
        pytest.param(lambda camera, now: camera.nudge(now), id="dice turned upright"),
        pytest.param(lambda camera, now: camera.scoop(now), id="dice scooped out"),
        pytest.param(lambda camera, now: camera.light(0.3, now), id="a light switched off"),
        pytest.param(lambda camera, now: camera.light(1.5, now, 1), id="the sun coming out"),
    ],
)
def test_meddling_is_not_a_roll_and_does_not_hide_the_next(mid_round, meddle):
    meddle(mid_round.camera, mid_round.now)
    assert mid_round.watch(2) == []
    assert kinds(mid_round.throw(SECOND)) == [Rolled]


def test_a_power_cut_in_the_room_is_not_a_roll(mid_round):
    for level in (0, 1):
        mid_round.camera.light(level, mid_round.now)
        assert mid_round.watch(0.6) == []


def test_misreading_every_die_in_poor_light_is_not_a_roll(mid_round):
    mid_round.reader.mistake = lambda dice: [replace(die, face="X") for die in dice]
    mid_round.camera.light(0.3, mid_round.now)
    assert mid_round.watch(0.6) == []
    assert faces_of(mid_round.watcher) == ["X"] * 12


def test_a_lens_hunting_for_focus_is_not_a_roll(mid_round):
    mid_round.film = lambda picture: cv2.blur(picture, (35, 35))
    mid_round.reader.mistake = doubting(12, "X")
    assert mid_round.watch(0.5) == []
    assert faces_of(mid_round.watcher) == ["X"] * 12
    mid_round.film = lambda picture: picture
    mid_round.reader.mistake = doubting(0)
    mid_round.camera.slide(12, mid_round.now)
    assert mid_round.watch(2) == []


def test_a_hand_that_outstays_all_patience_changes_nothing(mid_round):
    mid_round.camera.cover(mid_round.now, seconds=12)
    assert mid_round.watch(15, step=0.25) == []
    assert kinds(mid_round.throw(SECOND)) == [Rolled]


def test_a_roll_waits_for_the_hand_to_leave():
    table = Table()
    table.watch(0.4)
    assert table.throw(FIRST, linger=3) + table.watch(2.4) == []
    assert table.watcher.moving
    [rolled] = table.watch(0.5)
    assert faces_of(rolled) == sorted(FIRST)


def test_something_left_in_the_tray_delays_only_one_roll(mid_round):
    def with_a_beer_mat(picture):
        return cv2.rectangle(picture.copy(), (0, 100), (60, 500), (200, 40, 40), cv2.FILLED)

    mid_round.film = with_a_beer_mat
    assert mid_round.throw(SECOND) == []
    assert kinds(mid_round.watch(1.5)) == [Rolled]
    assert kinds(mid_round.throw(FIRST)) == [Rolled]


def test_a_first_handful_is_not_a_roll(mid_round):
    assert mid_round.throw(SECOND[:5]) == []
    mid_round.camera.lay(SECOND)
    assert kinds(mid_round.watch(0.4)) == [Rolled]


def test_a_missing_die_is_doubted_until_it_comes_back(table):
    [rolled] = table.throw(FIRST, mishap=Mishap.MISSING)
    assert [doubt.kind for doubt in rolled.reading.doubts] == [DoubtKind.MISSING]
    table.camera.nudge(table.now)
    [reread] = table.watch(1.2)
    assert isinstance(reread, Reread)
    assert reread.reading.sure
    assert faces_of(reread) == sorted(FIRST)


@pytest.mark.parametrize("mishap", [Mishap.STACKED, Mishap.COCKED])
def test_a_stacked_die_is_pointed_out_until_it_is_nudged(mishap):
    table = Table()
    [rolled] = table.throw(FIRST, mishap=mishap)
    [doubt], culprit = rolled.reading.doubts, table.camera.dice[-1]
    assert not rolled.reading.sure
    assert doubt.kind == DoubtKind.STACKED
    assert (doubt.x * WIDTH, doubt.y * HEIGHT) == pytest.approx((culprit.x, culprit.y), abs=12)
    table.camera.nudge(table.now)
    [reread] = table.watch(1.2)
    assert isinstance(reread, Reread)
    assert reread.reading.sure


def test_a_cocked_die_that_is_read_twice_is_pointed_out():
    def with_both_faces(dice):
        cube = table.camera.dice[-1]
        across, down = np.cos(cube.angle) * 20, np.sin(cube.angle) * 20
        places = [(cube.x + side * across, cube.y + side * down) for side in (-1, 1)]
        return dice + [Die("S", x / WIDTH, y / HEIGHT, 0.07, 0.99) for x, y in places]

    table = Table()
    table.reader.mistake = with_both_faces
    [rolled] = table.throw(FIRST, mishap=Mishap.COCKED)
    assert [doubt.kind for doubt in rolled.reading.doubts] == [DoubtKind.STACKED]


@pytest.mark.parametrize("x", [60, 20])
def test_a_scrap_of_paper_is_not_a_stacked_die(x):
    def with_a_scrap(picture):
        return cv2.rectangle(picture.copy(), (x - 50, 5), (x + 80, 62), (220, 230, 240), cv2.FILLED)

    table = Table()
    table.film = with_a_scrap
    [rolled] = table.throw(FIRST)
    assert rolled.reading.sure


def test_a_doubtful_roll_is_sent_and_a_nudge_clears_it(table):
    table.reader.mistake = doubting(1)
    [rolled] = table.throw(FIRST)
    assert not rolled.reading.sure
    table.camera.point(table.now, 0.3)
    assert table.watch(1.2) == []
    table.reader.mistake = doubting(0)
    table.camera.nudge(table.now)
    assert kinds(table.watch(1.2)) == [Reread]


def test_turning_up_the_light_clears_a_doubt(table):
    table.camera.light(0.4, table.now)
    table.reader.mistake = doubting(2, "X")
    table.throw(FIRST)
    table.reader.mistake = doubting(0)
    table.camera.light(1, table.now)
    [reread] = table.watch(0.5)
    assert faces_of(reread) == sorted(FIRST)


def test_a_sure_roll_is_not_taken_back_by_a_doubt(mid_round):
    mid_round.reader.mistake = doubting(2, "X")
    mid_round.camera.slide(12, mid_round.now)
    assert mid_round.watch(2) == []


def test_a_still_tray_is_not_read_again_for_noise_or_flicker():
    table = Table(TroubledCamera(2, noise=10), count=12)
    table.camera.light(0.35, table.now)
    rows = np.arange(HEIGHT, dtype=np.float32)[:, None, None]

    def with_mains_bands(picture):
        return (picture * (1 + 0.06 * np.sin(rows / 50 + 20 * table.now))).astype(np.uint8)

    table.film = with_mains_bands
    assert kinds(table.throw(FIRST)) == [Rolled]
    reads = table.reader.reads
    assert table.watch(2) == []
    assert table.reader.reads == reads


def test_a_trembling_camera_still_sees_a_roll(table):
    table.film = lambda picture: np.roll(picture, round(table.now * 10) % 3, axis=1)
    assert kinds(table.throw(FIRST)) == [Rolled]


def test_endless_fidgeting_at_the_edge_only_delays_a_roll(table):
    table.film = lambda picture: with_fidgeting(picture, table.now)
    assert kinds(table.throw(FIRST) + table.watch(1.5)) == [Rolled]
    reads = table.reader.reads
    assert table.watch(4) == []
    assert table.reader.reads - reads <= 4


def test_only_the_tray_is_watched_but_places_are_in_the_whole_picture():
    table = Table(count=12, tray=Region(0.05, 0.05, 0.95, 0.95))
    table.film = lambda picture: with_fidgeting(picture, table.now)
    [rolled] = table.throw(FIRST, mishap=Mishap.STACKED)
    top, [doubt] = table.camera.dice[-1], rolled.reading.doubts
    [die] = (die for die in rolled.reading.dice if die.face == top.face)
    assert (die.x * WIDTH, die.y * HEIGHT) == pytest.approx((top.x, top.y), abs=1)
    assert die.size * WIDTH == pytest.approx(top.size, abs=1)
    assert (doubt.x, doubt.y) == pytest.approx((die.x, die.y), abs=0.02)


def test_a_roll_may_use_only_some_of_a_dice_set():
    table = Table(count=6, dice=[tuple(FIRST[:6])] * 16)
    assert kinds(table.throw(FIRST[:6])) == [Rolled]


def test_a_count_of_no_dice_is_refused():
    with pytest.raises(ValueError, match="cannot expect 0 dice"):
        Table(count=0)


@pytest.mark.parametrize("edges", [(0.5, 0, 0.5, 1), (0, 0.8, 1, 0.2), (0, 0, 800, 600)])
def test_a_region_must_be_a_part_of_the_picture(edges):
    with pytest.raises(ValueError, match="left < right"):
        Region(*edges)
