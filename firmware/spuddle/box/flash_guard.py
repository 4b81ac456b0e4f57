"""Keeps every LED under three flashes a second, however the keys are mashed."""

import numpy as np

from spuddle.box.canvas import Ink

FLASH = 0.1  # A swing in brightness of this much counts as a flash, as in WCAG 2.3.1.
MIN_GAP = 0.34


class FlashGuard:
    """An LED that has dimmed may not brighten again until `MIN_GAP` after it last did."""

    def __init__(self, size: int) -> None:
        self._shown = np.zeros((size, 3), np.float32)
        self._dimmed = np.ones(size, bool)
        self._extreme = np.zeros(size, np.float32)  # It is the trough if dimmed, or else the peak.
        self._brightened_at = np.full(size, -np.inf)

    def calm(self, frame: Ink, now: float) -> Ink:
        level = _brightness(frame)
        brightens = self._dimmed & (level > self._extreme + FLASH)
        too_soon = brightens & (now - self._brightened_at < MIN_GAP)
        if too_soon.any():
            frame[too_soon] = self._shown[too_soon]
            level, brightens = _brightness(frame), brightens & ~too_soon
        dims = ~self._dimmed & (level < self._extreme - FLASH)
        self._brightened_at[brightens] = now
        self._dimmed ^= brightens | dims
        self._extreme = np.where(
            self._dimmed, np.minimum(self._extreme, level), np.maximum(self._extreme, level)
        )
        self._shown = frame
        return frame


def _brightness(frame: Ink) -> Ink:
    return np.maximum(np.maximum(frame[:, 0], frame[:, 1]), frame[:, 2])
