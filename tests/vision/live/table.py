"""A simulated camera and a watcher, on a fake clock."""

from pathlib import Path

import numpy as np
import pytest

from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH
from spuddle_vision import Die, Doubt, DoubtKind, Reading
from spuddle_vision.live import Region, Watcher
from tests.hardware.troubled_camera import TroubledCamera

PHOTOS = Path(__file__).parents[4] / "shared" / "photos"
needs_photos = pytest.mark.skipif(not PHOTOS.is_dir(), reason="no photos at ../shared/photos")


class Oracle:
    """A reader that knows where the camera's dice end up, and reports those it can see there."""

    def __init__(self, camera, tray=None):
        self.camera = camera
        self.tray = tray or Region(0, 0, 1, 1)
        self.reads = 0
        self.mistake = lambda dice: dice

    def read(self, picture, *, dice=None, count=None):
        self.reads += 1
        cubes = self.camera.dice
        on_top = [c for c in cubes if not any(o.lift > c.lift and near(c, o) for o in cubes)]
        found = [self.locate(cube, picture) for cube in on_top if not cube.tilt]
        found = tuple(self.mistake([die for die in found if shows_ivory(picture, die)]))
        doubts = [Doubt(DoubtKind.FACE, die.x, die.y) for die in found if not die.sure]
        if len(found) < (count or 1):
            doubts.append(Doubt(DoubtKind.MISSING))
        return Reading(found, not doubts, tuple(doubts))

    def locate(self, cube, picture):
        height, width = picture.shape[:2]
        x, y = cube.x - self.tray.left * WIDTH, cube.y - self.tray.top * HEIGHT
        return Die(cube.face, x / width, y / height, cube.size / width, 0.99)


def near(one, other):
    return abs(one.x - other.x) + abs(one.y - other.y) < one.size / 2


def shows_ivory(picture, die):
    x, y = round(die.x * picture.shape[1]), round(die.y * picture.shape[0])
    blue, _, red = picture[y - 16 : y + 16, x - 16 : x + 16].mean(axis=(0, 1))
    return np.isclose(blue / (red + 1), 0.9, atol=0.2)


class Table:
    def __init__(self, camera=None, reader=None, count=12, **options):
        self.camera = camera or TroubledCamera(1)
        self.reader = reader or Oracle(self.camera, options.get("tray"))
        self.watcher = Watcher(self.reader, count=count, **options)
        self.now = 0.0
        self.film = lambda picture: picture

    def watch(self, seconds, step=0.1):
        sightings = []
        for _ in range(round(seconds / step)):
            self.now += step
            picture = self.film(self.camera.capture(self.now))
            if sighting := self.watcher.see(picture, self.now):
                sightings.append(sighting)
        return sightings

    def throw(self, faces, **how):
        self.camera.throw(faces, self.now, **how)
        return self.watch(1.2)


def faces_of(sighting):
    return sorted(die.face for die in sighting.reading.dice)


def kinds(sightings):
    return [type(sighting) for sighting in sightings]
