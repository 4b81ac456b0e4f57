"""Adds up the clips that are playing, one block of samples at a time."""

from collections import deque
from dataclasses import dataclass
from threading import Lock
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.speaker import Clip

Samples: TypeAlias = NDArray[np.int16]

MAX_VOICES = 16


@dataclass(eq=False)
class _Voice:
    clip: Clip
    rest: Samples
    volume: float
    stopping: bool = False


class Mixer:
    """Safe to use from any thread. Past `MAX_VOICES`, the oldest clip gives way."""

    def __init__(self) -> None:
        self._voices: deque[_Voice] = deque(maxlen=MAX_VOICES)
        self._lock = Lock()
        self.unheard = 0  # This many clips have been started since the last block was taken.

    def start(self, clip: Clip, samples: Samples, volume: float) -> None:
        with self._lock:
            self._voices.append(_Voice(clip, samples, min(volume, 1.0) if volume > 0 else 0.0))
            self.unheard += 1

    def stop(self, clip: Clip) -> None:
        with self._lock:
            for voice in self._voices:
                voice.stopping |= voice.clip == clip

    def take(self, count: int) -> Samples:
        with self._lock:
            self.unheard = 0
            if not self._voices:
                return np.zeros(count, np.int16)
            mix = np.zeros(count)
            for voice in list(self._voices):
                block, voice.rest = voice.rest[:count], voice.rest[count:]
                # Fading over one block spares the click of a sudden stop.
                fade = np.linspace(1, 0, len(block)) if voice.stopping else 1.0
                mix[: len(block)] += block * (voice.volume * fade)
                if voice.stopping or not len(voice.rest):
                    self._voices.remove(voice)
        samples: Samples = mix.clip(-32768, 32767).astype(np.int16)
        return samples
