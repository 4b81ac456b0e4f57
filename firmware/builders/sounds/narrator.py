"""Reads a line aloud in Piper's Cori voice."""

import json
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from builders.sounds.lines import longest_reading
from spuddle.box.waveform import Samples, polished, swell

RATE = 22050
TAKES = 5

_MODEL = "en/en_GB/cori/high/en_GB-cori-high.onnx"
_BETWEEN_SENTENCES = 0.25
# From cold the voice swallows first sounds, and babbles on lone words. So each sentence follows
# the phonemes of "Look.", which are then cut off.
_RUN_UP = "l\u02c8\u028ak."
_SPELLINGS = {"rematch": "ree-match"}
_STEADY = SynthesisConfig(noise_scale=0.5, noise_w_scale=0.5)


class Babble(Exception):
    """Every take ran on for longer than its text could."""


class Narrator:
    def __init__(self) -> None:
        weights, config = (
            hf_hub_download("rhasspy/piper-voices", file) for file in (_MODEL, f"{_MODEL}.json")
        )
        model = onnx.load(weights)
        add_alignment_output(model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(model.SerializeToString(), options),
            PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
        )

    def read(self, text: str) -> Samples:
        """Piper is random, so each reading differs a little from the last."""
        pause = np.zeros(round(_BETWEEN_SENTENCES * RATE))
        sentences = self._voice.phonemize(_respelt(text))
        for _ in range(TAKES):
            parts = [part for phonemes in sentences for part in (pause, self._sentence(phonemes))]
            speech = np.concatenate(parts[1:])
            if len(speech) / RATE <= longest_reading(text):
                return speech
        raise Babble(f"the voice babbled in all {TAKES} takes of {text!r}: reword it")

    def _sentence(self, phonemes: list[str]) -> Samples:
        ids = self._voice.phonemes_to_ids([*_RUN_UP, " ", *phonemes])
        audio, lengths = self._voice.phoneme_ids_to_audio(ids, _STEADY, include_alignments=True)
        # The start and each phoneme have two ids. The first sound blurs back into the pause.
        ends = np.cumsum(lengths)[1::2]
        start, end = ends[len(_RUN_UP) : len(_RUN_UP) + 2]
        quietest = np.argmin(swell(audio, RATE)[start:end])
        return polished(audio[start + quietest :].astype(np.float64), RATE)


def _respelt(text: str) -> str:
    for word, spelling in _SPELLINGS.items():
        text = text.replace(word, spelling)
    # The voice ends cleanly only on a stop or a comma.
    return text if text[-1] in ".,!?" else f"{text.rstrip(':')},"
