"""The watcher and the real reader together, on rendered clips and on real photos."""

import pytest

from spuddle_hardware.sim.camera import Mishap
from spuddle_hardware.sim.photos import PhotoCamera
from spuddle_vision import DoubtKind, Reader, load_photo
from spuddle_vision.live import Reread, Rolled
from tests.hardware.troubled_camera import TroubledCamera
from tests.vision.live.table import PHOTOS, Table, faces_of, kinds, needs_photos

ROLL = ["QU", "?", *"MWNZSTARED"]


@pytest.fixture(scope="module")
def reader():
    return Reader()


def test_a_noisy_round_is_one_roll(reader):
    table = Table(TroubledCamera(1, noise=3), reader, count=12)
    [rolled] = table.throw(ROLL)
    assert faces_of(rolled) == sorted(ROLL)
    camera = table.camera
    for meddle in (camera.point, camera.bump, lambda now: camera.slide(8, now), camera.scoop):
        meddle(table.now)
        assert Rolled not in kinds(table.watch(2))
    assert kinds(table.throw([*ROLL[:-1], "K"])) == [Rolled]


@pytest.mark.parametrize(
    ("mishap", "doubt"),
    [
        (Mishap.MISSING, DoubtKind.MISSING),
        (Mishap.STACKED, DoubtKind.STACKED),
        (Mishap.COCKED, DoubtKind.STACKED),
    ],
)
def test_a_mishap_is_doubted_and_a_nudge_mends_it(reader, mishap, doubt):
    table = Table(reader=reader, count=12)
    [rolled] = table.throw(ROLL, mishap=mishap)
    assert doubt in [doubt.kind for doubt in rolled.reading.doubts]
    table.camera.nudge(table.now)
    [reread] = table.watch(1.2)
    assert isinstance(reread, Reread)
    assert faces_of(reread) == sorted(ROLL)


@needs_photos
@pytest.mark.parametrize(("pattern", "throws"), [("*.jpg", 20), ("qless-11.jpg", 3)])
def test_each_real_photo_is_exactly_one_roll(reader, pattern, throws):
    paths = sorted((PHOTOS / "loose-dice").glob(pattern))
    table = Table(PhotoCamera(paths, load_photo), reader)
    for throw in range(throws):
        table.watcher.forget_dice()  # Some of the photos show the same faces.
        assert kinds(table.throw("")) == [Rolled], paths[throw % len(paths)].name
    table.camera.nudge(table.now)
    assert table.watch(1) == []
