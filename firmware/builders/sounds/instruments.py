"""Struck wood and metal, each modelled as a few decaying partials and the noise of the blow."""

from collections.abc import Iterable

import numpy as np

from spuddle.box.waveform import Samples

RATE = 22050
Partial = tuple[float, float, float]
"""Its frequency as a multiple of the pitch, its strength, and the seconds to fade to 1/e."""

_TABLE = (
    (1, 0.8, 0.040),
    (1.72, 0.9, 0.028),
    (2.61, 1.0, 0.022),
    (3.55, 0.8, 0.016),
    (4.9, 0.6, 0.011),
    (6.7, 0.45, 0.008),
    (9.3, 0.3, 0.005),
)
_BLOCK = ((1, 1, 0.018), (1.58, 0.4, 0.010), (2.57, 0.25, 0.006))
_MARIMBA = ((1, 1, 0.13), (2, 0.08, 0.08), (3.93, 0.35, 0.035), (9.2, 0.1, 0.010))
# The second partial, a shade sharp of the first, makes a bell shimmer.
_BELL = ((1, 1, 0.3), (1.004, 0.3, 0.3), (2, 0.25, 0.2), (3.01, 0.22, 0.11), (5.4, 0.08, 0.04))


def table(pitch: float) -> Samples:
    return _struck(pitch, _TABLE, blow=1.2, attack=0.0003)


def block(pitch: float) -> Samples:
    return _struck(pitch, _BLOCK, blow=0.3, attack=0.0005)


def marimba(note: str) -> Samples:
    return _struck(_pitch(note), _MARIMBA, blow=0.12, attack=0.0015)


def bell(note: str) -> Samples:
    return _struck(_pitch(note), _BELL, blow=0.05, attack=0.001)


def _pitch(note: str) -> float:
    """Of a note such as "F#4"."""
    semitones = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitones - 57) / 12)


def _struck(pitch: float, partials: Iterable[Partial], *, blow: float, attack: float) -> Samples:
    time = np.arange(2 * RATE) / RATE
    noise = np.random.default_rng(round(pitch)).normal(size=len(time))
    sound = blow * np.convolve(noise, np.hanning(7) / 3, "same") * np.exp(-time / 0.004)
    for index, (multiple, strength, fade) in enumerate(partials):
        if pitch * multiple < 0.45 * RATE:
            # Partials that started in step would spend all the headroom on the first cycle.
            wave = np.sin(2 * np.pi * pitch * multiple * time + 0.9 * index**2)
            sound += strength * wave * np.exp(-time / fade)
    sound *= np.minimum(time / attack, 1)
    return np.asarray(sound / np.abs(sound).max())
