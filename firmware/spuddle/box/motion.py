"""The ways in which a light moves. Each is a level from 0 to 1 at a time `t` in seconds."""

import math

import numpy as np

from spuddle.box.canvas import Ink

BLINK = 0.8


def breathe(t: float, period: float = 2.0, low: float = 0.3) -> float:
    return low + (1 - low) * (0.5 + 0.5 * math.cos(math.tau * t / period))


def blink(t: float, period: float = BLINK) -> bool:
    return t % period < 0.6 * period


def fade(t: float, seconds: float) -> float:
    return max(0.0, 1 - t / seconds) if t >= 0 else 0.0


def comet(turn: Ink, t: float, period: float, tail: float = 0.4) -> Ink:
    """A level for each LED, as a column: a head that circles clockwise, with a fading tail."""
    behind = (t / period - turn) % 1
    return np.asarray(np.clip(1 - behind / tail, 0, 1)[:, None], np.float32)


def shimmer(count: int, t: float) -> Ink:
    """A joker's look: neighbours trade places, so it is never solid and never dark."""
    swing = float(np.clip(0.5 + 1.5 * math.cos(math.tau * t / 1.6), 0, 1))
    levels = np.full((count, 1), swing, np.float32)
    levels[1::2] = 1 - swing
    return np.sqrt(levels)  # Without the root, the whole piece would dim as they pass.
