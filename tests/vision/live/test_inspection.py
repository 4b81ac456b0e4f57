from dataclasses import astuple

import cv2
import numpy as np
import pytest

from spuddle_vision import load_photo
from spuddle_vision.live import Flaw, Inspection, inspect
from tests.hardware.troubled_camera import TroubledCamera
from tests.vision.live.table import PHOTOS, needs_photos


def tray(faces="STAREINGLOPD", light=1, noise=0):
    camera = TroubledCamera(1, noise=noise)
    camera.lay(faces)
    camera.light(light, 0)
    return camera.capture(0)


@pytest.mark.parametrize("how", [{}, {"faces": ""}, {"light": 0.5, "noise": 8}, {"light": 1.1}])
def test_a_tray_is_found_on_a_table_with_nothing_to_warn_of(how):
    table = cv2.copyMakeBorder(
        tray(**how), 100, 100, 300, 100, cv2.BORDER_CONSTANT, value=(90,) * 3
    )
    inspection = inspect(table)
    assert inspection.warnings == ()
    # The felt is at 340, 140, 1060, 660, and the rim is 40 wide.
    edges = np.multiply(astuple(inspection.tray), (1200, 800, 1200, 800))
    assert edges == pytest.approx((320, 120, 1080, 680), abs=20)


def test_blur():
    assert inspect(cv2.GaussianBlur(tray(), (0, 0), 4)).warnings == (Flaw.BLUR,)


def test_glare_counts_only_inside_the_tray():
    table = cv2.copyMakeBorder(tray(), 100, 100, 300, 100, cv2.BORDER_CONSTANT, value=(255,) * 3)
    assert inspect(table).warnings == ()
    assert inspect(cv2.circle(table, (700, 400), 50, (255,) * 3, -1)).warnings == (Flaw.GLARE,)


def test_darkness():
    assert inspect(tray(light=0.2, noise=6)).warnings == (Flaw.DARKNESS,)


@pytest.mark.parametrize("shape", [(480, 640, 3), (480, 640), (1, 1, 3), (2, 3000, 3)])
def test_a_black_picture_of_any_shape_is_dark_and_has_no_tray(shape):
    assert inspect(np.zeros(shape, np.uint8)) == Inspection(None, (Flaw.DARKNESS,))


def test_each_flaw_has_advice_of_its_own():
    assert len({flaw.value for flaw in Flaw}) == len(Flaw.__members__)


@needs_photos
def test_good_photos_of_an_open_table_raise_no_alarm():
    for path in sorted(PHOTOS.glob("loose-dice/*.jpg"))[::2]:
        assert inspect(load_photo(path)) == Inspection(None, ()), path.name
