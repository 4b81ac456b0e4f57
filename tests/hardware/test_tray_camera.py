import math
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from builders.dice_faces import print_faces
from builders.empty_tray import paint
from spuddle_hardware.camera import CameraError
from spuddle_hardware.sim.camera import Mishap
from spuddle_hardware.sim.tray import PRINTED_FACES, draw
from spuddle_hardware.sim.tray_clips import THROW_SECONDS
from spuddle_hardware.sim.tray_layout import MOST_DICE
from spuddle_hardware.sim.tray_scene import HEIGHT, RIM, WIDTH, Scene
from tests.hardware.troubled_camera import TroubledCamera

ROLL = ["QU", "?", *"MWNZSTARED"]


def ivory(picture):
    return np.count_nonzero(picture[..., 0] > 180)


def film(seed):
    camera = TroubledCamera(seed)
    camera.throw(ROLL, 10)
    return [camera.capture(10 + seconds) for seconds in (0.05, 0.2, 0.4, 0.6, 0.75)]


def test_the_tray_starts_empty_and_a_throw_fills_it():
    empty = TroubledCamera().capture(0)
    assert (empty.shape, empty.dtype, ivory(empty)) == ((HEIGHT, WIDTH, 3), np.uint8, 0)
    frames = film(seed=1)
    assert ivory(frames[-1]) > 12 * 40**2
    assert not any(np.array_equal(*pair) for pair in combinations(frames, 2))


def test_a_seed_fixes_every_frame():
    assert np.array_equal(film(seed=1), film(seed=1))
    assert not np.array_equal(film(seed=1)[-1], film(seed=2)[-1])


def test_a_still_tray_is_drawn_once_and_cannot_be_scribbled_on():
    camera = TroubledCamera()
    camera.lay(ROLL)
    assert camera.capture(1) is camera.capture(2)
    assert not camera.capture(3).flags.writeable


def test_a_fast_clock_still_sees_the_tray_emptied():
    camera = TroubledCamera()
    camera.lay(ROLL)
    camera.throw(ROLL, 0)
    assert ivory(camera.capture(100 * THROW_SECONDS)) == 0
    assert ivory(camera.capture(200 * THROW_SECONDS)) > 0


@pytest.mark.parametrize("count", [1, 12, 16, MOST_DICE])
def test_dice_lie_apart_and_on_the_felt(count):
    for seed in range(5):
        camera = TroubledCamera(seed)
        camera.lay("A" * count)
        for one, other in combinations(camera.dice, 2):
            assert math.dist((one.x, one.y), (other.x, other.y)) > 1.25 * one.size
        for die in camera.dice:
            assert min(die.x, die.y, WIDTH - die.x, HEIGHT - die.y) > RIM + 0.7 * die.size


def test_too_many_dice_are_refused():
    with pytest.raises(ValueError, match="holds 36 dice, not 37"):
        TroubledCamera().throw("A" * 37, 0)


@pytest.mark.parametrize("mishap", Mishap)
def test_a_nudge_mends_a_mishap_and_leaves_the_other_dice_alone(mishap):
    def lying_flat():
        return [die for die in camera.dice if not die.lift and not die.tilt]

    camera = TroubledCamera()
    camera.throw(ROLL, 0, mishap=mishap)
    others = lying_flat()
    camera.nudge(1)
    assert [die.face for die in lying_flat()] == ROLL
    assert lying_flat()[:-1] == others


def test_light_drifts_and_noise_differs_between_frames():
    camera = TroubledCamera()
    full = camera.capture(0).mean()
    camera.light(0.5, now=10, seconds=10)
    assert [camera.capture(now).mean() / full for now in (10, 15, 30)] == pytest.approx(
        [1, 0.75, 0.5], abs=0.02
    )
    camera.noise = 5
    change = camera.capture(31).astype(int) - camera.capture(32)
    assert change[..., 1].std() == pytest.approx(5 * math.sqrt(2), rel=0.05)


def test_an_unplugged_camera_says_so_until_it_is_plugged_in():
    camera = TroubledCamera()
    before = camera.capture(0)
    camera.plugged = False
    with pytest.raises(CameraError, match="unplugged"):
        camera.capture(1)
    camera.plugged = True
    assert camera.capture(2) is before


def test_the_saved_tray_is_the_one_that_its_painter_paints():
    assert np.abs(draw(Scene()).astype(int) - paint()).max() <= 1


def test_the_saved_faces_are_the_ones_that_their_printer_prints():
    with Image.open(PRINTED_FACES) as saved:
        # Another release of the font engine may shade the letters' edges differently.
        assert np.abs(np.array(saved, int) - np.array(print_faces())).mean() < 1
