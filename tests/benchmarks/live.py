"""How well and how cheaply live video is watched. Run: python -m tests.benchmarks.live [GAMES]"""

import sys
import time
from collections import Counter
from random import Random

import cv2

from spuddle_hardware.sim.camera import Mishap
from spuddle_hardware.sim.photos import PhotoCamera
from spuddle_hardware.sim.tray_clips import THROW_SECONDS
from spuddle_vision import Reader, load_photo
from spuddle_vision.live import Reread, Rolled, Watcher, inspect
from tests.hardware.troubled_camera import TroubledCamera
from tests.vision.live.table import PHOTOS, Table, faces_of, kinds

DICE = "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU HLNNRZ"
CONDITIONS = {"clean": (1, 0), "grainy": (1, 4), "dim and grainy": (0.35, 8)}
MEDDLING = {
    "point": lambda camera, now, light: camera.point(now, 0.5),
    "cover": lambda camera, now, light: camera.cover(now, 1),
    "bump": lambda camera, now, light: camera.bump(now),
    "slide 3": lambda camera, now, light: camera.slide(3, now),
    "slide 12": lambda camera, now, light: camera.slide(12, now),
    "switch light": lambda camera, now, light: camera.light(0.6 * light, now),
    "drift light": lambda camera, now, light: camera.light(1.2 * light, now, 1),
    "scoop": lambda camera, now, light: camera.scoop(now),
}


def roll(rng):
    return [rng.choice(die) for die in DICE.split()]


def cpu(action):
    start = time.process_time()
    result = action()
    return time.process_time() - start, result


def still_tray(reader):
    camera = TroubledCamera(noise=4)
    camera.lay(roll(Random(0)))
    for size in ((800, 600), (1280, 720), (2304, 1296)):
        frames = [cv2.resize(camera.capture(0), size) for _ in range(5)]
        watcher = Watcher(reader, count=12)
        costs = [watch_frame(watcher, frames[tick % 5], tick / 10) for tick in range(310)]
        print(f"still tray, {size[0]}x{size[1]}: {sum(costs[10:]) / 30:.1%} of a core (target 4%)")
    seconds, _ = cpu(lambda: [camera.capture(0) for _ in range(1000)])
    print(f"capturing a still simulated tray: {seconds:.3f} ms")
    camera = TroubledCamera()
    camera.throw(roll(Random(0)), 0)
    seconds, _ = cpu(lambda: [camera.capture(tick / 10) for tick in range(9)])
    print(f"drawing a throw: {1000 * seconds:.0f} ms")


def watch_frame(watcher, frame, now):
    return cpu(lambda: watcher.see(frame, now))[0]


def rest_to_rolled(reader, light, noise):
    """Waiting on the fake clock, plus the CPU time of the call that reports the roll."""
    rng, camera, watcher = Random(0), TroubledCamera(noise=noise), Watcher(reader, count=12)
    camera.light(light, 0)
    for start in range(0, 200, 10):
        thrown = start + rng.uniform(0, 0.1)
        camera.throw(roll(rng), thrown)
        for now in (start + tick / 10 for tick in range(1, 100)):
            frame = camera.capture(now)
            seconds, sighting = cpu(lambda frame=frame, now=now: watcher.see(frame, now))
            if sighting:
                yield now + seconds - (thrown + THROW_SECONDS)
                break


def game(reader, seed, light, noise):
    """Eight rounds, each with a different kind of meddling."""
    rng, camera = Random(seed), TroubledCamera(seed, noise=noise)
    table = Table(camera, reader)
    for (name, meddle), mishap in zip(MEDDLING.items(), [None] * 5 + [*Mishap], strict=True):
        camera.light(light, table.now)
        faces = roll(rng)
        sightings = table.watch(0.4) + table.throw(faces, mishap=mishap)
        yield "throws"
        if kinds(sightings) != [Rolled]:
            yield "MISSED OR DOUBLED"
        elif mishap:
            yield f"{mishap} {'UNNOTICED' if sightings[0].reading.sure else 'noticed'}"
            camera.nudge(table.now)
            yield from mending(table.watch(1.2), faces)
        elif not sightings[0].reading.sure:
            yield "in doubt"
        elif faces_of(sightings[0]) != sorted(faces):
            yield "SILENTLY WRONG"
        meddle(camera, table.now, light)
        yield "FALSE ROLL: " + name if Rolled in kinds(table.watch(2)) else "meddling ignored"


def mending(sightings, faces):
    right = set(kinds(sightings)) == {Reread} and faces_of(sightings[-1]) == sorted(faces)
    yield "mended" if right and sightings[-1].reading.sure else "NOT REPAIRED"
    for early in sightings[:-1]:
        yield "early reread, " + ("SURE" if early.reading.sure else "in doubt")


def photos(reader):
    for folder, count in (("loose-dice", 12), ("grid-dice", 16)):
        paths = sorted((PHOTOS / folder).glob("*.jpg"))
        table = Table(PhotoCamera(paths, load_photo), reader, count)
        once = 0
        for _ in paths:
            table.watcher.forget_dice()  # Some of the photos show the same faces.
            once += kinds(table.throw("") + table.watch(11)) == [Rolled]
        flawed = {path.name: inspect(load_photo(path)).warnings for path in paths}
        warned = [
            f"{name} ({', '.join(f.name for f in flaws)})"
            for name, flaws in flawed.items()
            if flaws
        ]
        print(f"{folder}: one roll for {once} of {len(paths)}; warnings: {warned}")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    reader = Reader()
    still_tray(reader)
    for condition, (light, noise) in CONDITIONS.items():
        delays = list(rest_to_rolled(reader, light, noise))
        print(f"{condition}: rest to Rolled, worst of {len(delays)}: {max(delays):.2f} s")
        tally = Counter(
            event for seed in range(games) for event in game(reader, seed, light, noise)
        )
        print(f"{condition}: {dict(tally)}")
    if PHOTOS.is_dir():
        photos(reader)
    else:
        print("no photos at ../shared/photos")
