"""A camera over a simulated tray, and everything that can happen beneath it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from random import Random

import cv2
import numpy as np

from spuddle_hardware.camera import CameraError, Picture
from spuddle_hardware.sim import tray_clips as clips
from spuddle_hardware.sim import tray_rows
from spuddle_hardware.sim.tray import draw
from spuddle_hardware.sim.tray_layout import drop, scatter
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube, Scene
from spuddle_hardware.sim.tray_sprite import Field

SPELLING_SECONDS = 0.5
_NOISE_FRAMES = 5
_MIDDLE = (WIDTH / 2, HEIGHT / 2)


class Mishap(StrEnum):
    """What goes wrong with the last die of a throw. A nudge puts it right."""

    STACKED = "stacked"
    COCKED = "cocked"
    MISSING = "missing"


class SimulatedCamera:
    """Films a tray that starts empty. An action cuts short any that is still playing.

    `noise` is the sensor's grain, as a standard deviation in grey levels.
    """

    def __init__(self, seed: int = 0, *, noise: float = 0.0) -> None:
        self.noise = noise
        self._rng = Random(seed)
        self._clip = clips.Clip((), Scene())
        self._started = 0.0
        self._missing: tuple[Cube, ...] = ()
        self._empty_from = math.inf
        self._light_times, self._light_levels = (0.0, 0.0), (1.0, 1.0)
        self._plugged = True
        self._captures = 0
        self._exposure: tuple[Scene, float, float] | None = None
        self._frames: dict[int, Picture] = {}

    @property
    def dice(self) -> tuple[Cube, ...]:
        """The dice as they will lie once everything is still."""
        return self._clip.end.dice

    def capture(self, now: float) -> Picture:
        """The picture is read-only, and the very same array for as long as nothing changes."""
        if not self._plugged:
            raise CameraError("the camera is unplugged")
        scene = self._clip.at(now - self._started)
        if now >= self._empty_from:
            # A fast clock may skip the rest of a throw, but the empty tray is all that
            # tells a second roll of the same faces from dice that were pushed about.
            scene, self._empty_from = Scene(shift=scene.shift), math.inf
        return self._expose(scene, round(self._light(now), 2))

    def close(self) -> None:
        self._frames.clear()

    def lay(self, faces: Sequence[str]) -> None:
        """Have these dice lie in the tray, as if they always had."""
        self._missing = ()
        self._play(clips.Clip((), self._with(scatter(faces, self._rng))), 0.0)

    def throw(
        self, faces: Sequence[str], now: float, *, mishap: Mishap | None = None, linger: float = 0.0
    ) -> None:
        """Scoop up the dice and throw these. The hand stays over them for `linger` seconds."""
        dice = scatter(faces, self._rng)
        self._missing = dice[-1:] if mishap == Mishap.MISSING else ()
        if mishap is not None:
            dice = _spoil(dice, mishap)
        self._play(clips.throw(self._clip.end, dice, linger), now)
        self._empty_from = now + clips.SCOOP_SECONDS

    def nudge(self, now: float) -> None:
        """Undo a mishap. If there is none, turn every die upright, in case one is in doubt."""
        dice = list(self.dice)
        at = _MIDDLE
        for index, cube in enumerate(dice):
            if cube.lift or cube.tilt:
                at = (cube.x, cube.y)
                dice[index] = drop(cube.face, cube.size, dice, self._rng)
        for cube in self._missing:
            dice.append(drop(cube.face, cube.size, dice, self._rng))
            at = (dice[-1].x, dice[-1].y)
        self._missing = ()
        if tuple(dice) == self.dice:
            dice = [replace(cube, angle=self._rng.uniform(-0.25, 0.25)) for cube in dice]
        self._play(clips.push(self._clip.end, self._with(dice), at, 0.3), now)

    def slide(self, count: int, now: float) -> None:
        """A player pushes `count` dice to new places, as when trying out a word."""
        dice = list(self.dice)
        for index in self._rng.sample(range(len(dice)), min(count, len(dice))):
            dice[index] = drop(dice[index].face, dice[index].size, dice, self._rng)
        self._play(clips.push(self._clip.end, self._with(dice), _MIDDLE, 1.0), now)

    def spell(self, word: str, now: float) -> None:
        """A player slides dice into a row. Raises `ValueError` if they cannot."""
        dice = tray_rows.spell(self.dice, word, self._rng)
        self._play(clips.push(self._clip.end, self._with(dice), _MIDDLE, SPELLING_SECONDS), now)

    def drag(self, start: tuple[float, float], end: tuple[float, float], now: float) -> None:
        """A finger takes one die to a row. Places are fractions of the picture."""
        across, down = self._clip.end.shift
        start, end = ((x * WIDTH - across, y * HEIGHT - down) for x, y in (start, end))
        dice = tray_rows.drag(self.dice, start, end, self._rng)
        self._play(clips.push(self._clip.end, self._with(dice), end, 0.15), now)

    def scoop(self, now: float) -> None:
        self._missing = ()
        self._play(clips.scoop(self._clip.end), now)

    def point(self, now: float, seconds: float = 1.0) -> None:
        """A finger points at a die."""
        at = self._rng.choice([(cube.x, cube.y) for cube in self.dice] or [_MIDDLE])
        self._play(clips.push(self._clip.end, self._clip.end, at, seconds), now)

    def cover(self, now: float, seconds: float = 2.0) -> None:
        """A hand rests over the dice."""
        self._play(clips.cover(self._clip.end, seconds), now)

    def bump(self, now: float) -> None:
        """The table is knocked: the tray shifts, and every die skids a little."""
        skid = self._rng.uniform
        dice = tuple(
            replace(c, x=c.x + skid(-6, 6), y=c.y + skid(-6, 6), angle=c.angle + skid(-0.2, 0.2))
            for c in self.dice
        )
        shift = (self._rng.randint(-14, 14), self._rng.randint(-14, 14))
        self._play(clips.bump(self._clip.end, Scene(dice, shift=shift)), now)

    def light(self, level: float, now: float, seconds: float = 0.0) -> None:
        """The room's light switches, or drifts over `seconds`, to `level`; 1 is normal."""
        self._light_levels = (self._light(now), level)
        self._light_times = (now, now + seconds)

    def unplug(self) -> None:
        self._plugged = False

    def plug_in(self) -> None:
        self._plugged = True

    def _with(self, dice: Sequence[Cube]) -> Scene:
        return replace(self._clip.end, dice=tuple(dice))

    def _play(self, clip: clips.Clip, now: float) -> None:
        self._clip, self._started = clip, now

    def _light(self, now: float) -> float:
        if now >= self._light_times[1]:
            return self._light_levels[1]
        return float(np.interp(now, self._light_times, self._light_levels))

    def _expose(self, scene: Scene, light: float) -> Picture:
        if self._exposure != (scene, light, self.noise):
            self._exposure = (scene, light, self.noise)
            self._frames.clear()
        self._captures += 1
        frame = self._captures % _NOISE_FRAMES if self.noise else 0
        if frame not in self._frames:
            picture = draw(scene)
            if self.noise or light != 1:
                grain = _grain()[7 * frame :][:HEIGHT]
                lit = cv2.addWeighted(picture, light, grain, self.noise / 32, 0, dtype=cv2.CV_8U)
                picture = np.asarray(lit, np.uint8)
            picture.flags.writeable = False
            self._frames[frame] = picture
        return self._frames[frame]


def _spoil(dice: tuple[Cube, ...], mishap: Mishap) -> tuple[Cube, ...]:
    if len(dice) < 2:
        raise ValueError(f"a {mishap} die needs a throw of two or more")
    *others, last = dice
    under = others[-1]
    if mishap == Mishap.STACKED:
        others.append(replace(last, x=under.x + 7, y=under.y - 5, angle=under.angle + 0.6, lift=1))
    elif mishap == Mishap.COCKED:
        others.append(replace(last, tilt=math.pi / 4, next_face=under.face))
    return tuple(others)


@lru_cache(maxsize=1)
def _grain() -> Field:
    """Noise with a standard deviation of 32. Each frame takes a different slice of it."""
    shape = (HEIGHT + 7 * _NOISE_FRAMES, WIDTH, 3)
    noise = 32 * np.random.default_rng(0).standard_normal(shape, np.float32)
    return np.asarray(noise.clip(-127, 127).round(), np.int8)
