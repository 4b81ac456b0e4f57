"""The simulated camera, with the troubles of a real table: grain, light, hands and bumps."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np

from spuddle_hardware.sim import tray_clips as clips
from spuddle_hardware.sim.camera import SimulatedCamera
from spuddle_hardware.sim.tray import draw, draw_hand
from spuddle_hardware.sim.tray_layout import drop
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Hand, Scene

MIDDLE = (WIDTH / 2, HEIGHT / 2)
OVER_THE_DICE = Hand(WIDTH * 0.42, HEIGHT * 0.2)
_NOISE_FRAMES = 5


@dataclass(frozen=True)
class ShiftedScene(Scene):
    shift: tuple = (0, 0)  # Bumps have moved the whole tray this far under the camera.


class TroubledCamera(SimulatedCamera):
    """`noise` is the sensor's grain, as a standard deviation in grey levels."""

    def __init__(self, seed=0, *, noise=0.0):
        super().__init__(seed)
        self.noise = noise
        self._clip = clips.Clip((), ShiftedScene())
        self._light_times, self._light_levels = (0.0, 0.0), (1.0, 1.0)
        self._captures, self._exposure, self._frames = 0, None, {}

    def throw(self, faces, now, *, mishap=None, linger=0.0):
        """The hand stays over the dice for `linger` seconds."""
        super().throw(faces, now, mishap=mishap)
        if linger:
            (*scooping, tumble), end = self._clip.shots, self._clip.end
            hidden = clips.Shot(
                tumble.seconds, lambda done: replace(tumble.scene(done), hand=OVER_THE_DICE)
            )
            resting = clips.Shot(linger, lambda _: replace(end, hand=OVER_THE_DICE))
            self._play(clips.Clip((*scooping, hidden, resting), end), now)

    def slide(self, count, now):
        """A player pushes `count` dice to new places, as when trying out a word."""
        dice = list(self.dice)
        for index in self._rng.sample(range(len(dice)), min(count, len(dice))):
            dice[index] = drop(dice[index].face, dice[index].size, dice, self._rng)
        self._push(dice, MIDDLE, 1.0, now)

    def scoop(self, now):
        self._missing = ()
        self._play(clips.scoop(self._clip.end), now)

    def point(self, now, seconds=1.0):
        """A finger points at a die."""
        at = self._rng.choice([(cube.x, cube.y) for cube in self.dice] or [MIDDLE])
        self._push(self.dice, at, seconds, now)

    def cover(self, now, seconds=2.0):
        """A hand rests over the dice."""
        self._play(clips.visit(self._clip.end, self._clip.end, OVER_THE_DICE, seconds), now)

    def bump(self, now):
        """The table is knocked: the tray shifts, and every die skids a little."""
        skid = self._rng.uniform
        dice = tuple(
            replace(c, x=c.x + skid(-6, 6), y=c.y + skid(-6, 6), angle=c.angle + skid(-0.2, 0.2))
            for c in self.dice
        )
        shift = (self._rng.randint(-14, 14), self._rng.randint(-14, 14))
        self._play(shudder(self._clip.end, ShiftedScene(dice, shift=shift)), now)

    def light(self, level, now, seconds=0.0):
        """The room's light switches, or drifts over `seconds`, to `level`; 1 is normal."""
        self._light_levels = (self._light(now), level)
        self._light_times = (now, now + seconds)

    def _light(self, now):
        if now >= self._light_times[1]:
            return self._light_levels[1]
        return float(np.interp(now, self._light_times, self._light_levels))

    def _expose(self, scene, now):
        light = round(self._light(now), 2)
        if self._exposure != (scene, light, self.noise):
            self._exposure = (scene, light, self.noise)
            self._frames.clear()
        self._captures += 1
        frame = self._captures % _NOISE_FRAMES if self.noise else 0
        if frame not in self._frames:
            picture = _draw_shifted(scene)
            if self.noise or light != 1:
                grain = _grain()[7 * frame :][:HEIGHT]
                picture = cv2.addWeighted(
                    picture, light, grain, self.noise / 32, 0, dtype=cv2.CV_8U
                )
            picture.flags.writeable = False
            self._frames[frame] = picture
        return self._frames[frame]


def shudder(start, end):
    def scene(done):
        swing = round(9 * (1 - done) * math.cos(11 * done))
        return replace(end, shift=(start.shift[0] + swing, start.shift[1] - swing))

    return clips.Clip((clips.Shot(0.3, scene),), end)


def _draw_shifted(scene):
    if scene.shift == (0, 0):
        return draw(scene)
    picture, move = draw(replace(scene, hand=None)), np.column_stack([np.eye(2), scene.shift])
    picture = cv2.warpAffine(picture, move, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
    if scene.hand:
        draw_hand(picture, scene.hand)
    return picture


@lru_cache(maxsize=1)
def _grain():
    """Noise with a standard deviation of 32. Each frame takes a different slice of it."""
    shape = (HEIGHT + 7 * _NOISE_FRAMES, WIDTH, 3)
    noise = 32 * np.random.default_rng(0).standard_normal(shape, np.float32)
    return np.asarray(noise.clip(-127, 127).round(), np.int8)
