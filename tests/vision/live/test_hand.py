import cv2
import numpy as np
import pytest

from spuddle_hardware.sim.tray import draw
from spuddle_hardware.sim.tray_scene import Scene
from spuddle_vision import load_photo
from spuddle_vision.live.hand import hand_in
from spuddle_vision.live.thumbnail import Thumbnail
from tests.vision.live.table import PHOTOS, needs_photos


def with_an_arm(colour):
    return cv2.line(draw(Scene()), (400, 600), (350, 250), colour, 130)


@pytest.mark.parametrize("colour", [(190, 205, 240), (90, 130, 190), (30, 42, 66), (15, 15, 15)])
def test_any_skin_or_glove_is_a_hand(colour):
    assert hand_in(Thumbnail(with_an_arm(colour)), Thumbnail(draw(Scene())))


def test_where_a_hand_used_to_be_is_not_a_hand():
    assert not hand_in(Thumbnail(draw(Scene())), Thumbnail(with_an_arm((90, 130, 190))))


def test_a_shadow_or_a_coloured_lamp_is_not_a_hand():
    tray = draw(Scene())
    shaded = tray.copy()
    shaded[300:, 200:500] = shaded[300:, 200:500] * 0.55
    assert not hand_in(Thumbnail(shaded), Thumbnail(tray))
    assert not hand_in(Thumbnail((tray * (0.4, 0.7, 1)).astype(np.uint8)), Thumbnail(tray))


@needs_photos
@pytest.mark.parametrize("name", ["neg-hand-17", "neg-hand-19", "neg-hand-20"])
def test_a_real_hand_over_a_real_mat(name):
    hand, mat = (Thumbnail(load_photo(PHOTOS / f"negative/{n}.jpg")) for n in (name, "neg-mat-16"))
    assert hand_in(hand, mat)
    assert not hand_in(mat, hand)
