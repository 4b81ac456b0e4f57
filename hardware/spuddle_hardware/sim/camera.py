"""A camera over a simulated tray, and what players do with the dice in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random

from spuddle_hardware.camera import CameraError, Picture
from spuddle_hardware.sim import tray_clips as clips
from spuddle_hardware.sim.tray import draw
from spuddle_hardware.sim.tray_layout import drag, drop, scatter, spell
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube, Hand, Scene

SPELLING_SECONDS = 0.5
_MIDDLE = (WIDTH / 2, HEIGHT / 2)


class Mishap(StrEnum):
    """What goes wrong with the last die of a throw. A nudge puts it right."""

    STACKED = "stacked"
    COCKED = "cocked"
    MISSING = "missing"


class SimulatedCamera:
    """Films a tray that starts empty. An action cuts short any that is still playing."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = Random(seed)
        self._clip = clips.Clip((), Scene())
        self._started = 0.0
        self._missing: tuple[Cube, ...] = ()
        self._empty_from = math.inf
        self.plugged = True
        self._drawn: tuple[Scene, Picture] | None = None

    @property
    def dice(self) -> tuple[Cube, ...]:
        """The dice as they will lie once everything is still."""
        return self._clip.end.dice

    def capture(self, now: float) -> Picture:
        """The picture is read-only, and the very same array for as long as nothing changes."""
        if not self.plugged:
            raise CameraError("the camera is unplugged")
        scene = self._clip.at(now - self._started)
        if now >= self._empty_from:
            # A fast clock may skip the rest of a throw, but the empty tray is all that
            # tells a second roll of the same faces from dice that were pushed about.
            scene, self._empty_from = replace(scene, dice=(), hand=None), math.inf
        return self._expose(scene, now)

    def close(self) -> None:
        self._drawn = None

    def lay(self, faces: Sequence[str]) -> None:
        """Have these dice lie in the tray, as if they always had."""
        self._missing = ()
        self._play(clips.Clip((), self._with(scatter(faces, self._rng))), 0.0)

    def throw(self, faces: Sequence[str], now: float, *, mishap: Mishap | None = None) -> None:
        """Scoop up the dice and throw these."""
        dice = scatter(faces, self._rng)
        self._missing = dice[-1:] if mishap == Mishap.MISSING else ()
        if mishap is not None:
            dice = _spoil(dice, mishap)
        self._play(clips.throw(self._clip.end, dice), now)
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
        self._push(dice, at, 0.3, now)

    def spell(self, word: str, now: float) -> None:
        """A player slides dice into a row. Raises `ValueError` if they cannot."""
        dice = spell(self.dice, word, self._rng)
        self._push(dice, _MIDDLE, SPELLING_SECONDS, now)

    def drag(self, start: tuple[float, float], end: tuple[float, float], now: float) -> None:
        """A finger takes one die to a row. Places are fractions of the picture."""
        start, end = ((x * WIDTH, y * HEIGHT) for x, y in (start, end))
        dice = drag(self.dice, start, end, self._rng)
        self._push(dice, end, 0.15, now)

    def _with(self, dice: Sequence[Cube]) -> Scene:
        return replace(self._clip.end, dice=tuple(dice))

    def _push(
        self, dice: Sequence[Cube], at: tuple[float, float], seconds: float, now: float
    ) -> None:
        """A finger stays `at` a place while the dice glide to where they end."""
        self._play(
            clips.visit(self._clip.end, self._with(dice), Hand(*at, pointing=True), seconds), now
        )

    def _play(self, clip: clips.Clip, now: float) -> None:
        self._clip, self._started = clip, now

    def _expose(self, scene: Scene, now: float) -> Picture:
        if self._drawn is None or self._drawn[0] != scene:
            self._drawn = scene, draw(scene)
            self._drawn[1].flags.writeable = False
        return self._drawn[1]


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
