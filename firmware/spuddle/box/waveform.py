"""Trims and levels speech, so that clips from either voice can be chained into one sentence."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

# Full scale is 1. The peaks leave room for a cue to sound over the voice.
VOICE_LOUDNESS = 0.13
VOICE_PEAK = 0.55
CUE_PEAK = 0.4

_SILENCE = 0.015  # This share of the loudest moment is low enough to keep the "f" of "five".
_VOICED = 0.1
_MARGIN_SECONDS = 0.008


def polished(speech: Samples, rate: int) -> Samples:
    """Speech with no silence at either end, at the voice's one loudness."""
    level = swell(speech, rate)
    if not level.any():
        raise ValueError("the speech is silent")
    heard = np.flatnonzero(level > _SILENCE * level.max())
    margin = round(_MARGIN_SECONDS * rate)
    speech = speech[max(heard[0] - margin, 0) : heard[-1] + margin]
    from_an_end = np.minimum(np.arange(len(speech)), np.arange(len(speech))[::-1])
    speech = speech * np.minimum(from_an_end / margin, 1)
    for _ in range(3):  # Limiting makes a peaky word such as "six" quieter again.
        speech = _limited(speech * VOICE_LOUDNESS / loudness(speech, rate), rate)
    return speech


def loudness(speech: Samples, rate: int) -> float:
    """The root mean square, leaving out the pauses."""
    level = swell(speech, rate)
    return float(np.sqrt(np.mean(speech[level >= _VOICED * level.max()] ** 2)))


def as_wav(samples: Samples, rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, len(samples), "NONE", ""))
        wav.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def swell(samples: Samples, rate: int) -> Samples:
    """The root mean square of the 10 ms around each sample."""
    return np.sqrt(_smoothed(samples**2, rate // 100))


def _smoothed(samples: Samples, width: int) -> Samples:
    return np.convolve(samples, np.full(width, 1 / width), "same").astype(np.float64)


def _limited(speech: Samples, rate: int) -> Samples:
    """Dips the gain around each peak, which distorts less than cutting the peak off."""
    reach = rate // 200
    excess = 1 - VOICE_PEAK / np.maximum(np.abs(speech), VOICE_PEAK)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(excess, reach), 2 * reach + 1)
    return speech * (1 - _smoothed(windows.max(axis=1), 2 * reach + 1))
