"""Finds a clip for anything the box says or plays: recorded, synthesised or spelt."""

import io
import json
import logging
import re
import subprocess
import unicodedata
import wave
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypedDict

import numpy as np

from spuddle.box.waveform import as_wav, polished
from spuddle_hardware.speaker import Clip

SOUNDS = Path(__file__).with_name("sounds")
INDEX = "index.json"
LONGEST_WORD = 64  # Any characters beyond this many go unsaid.
ESPEAK_TIMEOUT = 1.5
_PATIENT_TIMEOUT = 60

_NAMED_FACES = {"?": "wild", "_": "gap"}
_ESPEAK = ("espeak-ng", "-v", "en-gb-x-rp+f3", "-s", "135", "--stdin", "--stdout")
_log = logging.getLogger(__name__)


class Entry(TypedDict):
    file: str
    seconds: float
    text: str  # A cue has none.


def read_index(folder: Path = SOUNDS) -> dict[str, Entry]:
    clips: dict[str, Entry] = json.loads((folder / INDEX).read_bytes())["clips"]
    return clips


_shipped = cache(read_index)


@cache
def recording(name: str) -> Clip:
    """A phrase by its name in the index, `number-N`, `face-X` or `cue-NAME`."""
    entry = _shipped()[name]
    return Clip(name, (SOUNDS / entry["file"]).read_bytes(), entry["seconds"])


@cache
def phrase_clip(text: str) -> Clip:
    return recording(next(name for name, entry in _shipped().items() if entry["text"] == text))


def face_clip(face: str) -> Clip:
    return recording(f"face-{_NAMED_FACES.get(face) or face.lower()}")


def spelt(text: str) -> tuple[Clip, ...]:
    return tuple(face_clip(letter) for letter in _letters(text))


class Synthesiser:
    """Says the words that have no recording, without holding up the caller."""

    def __init__(self, *, is_patient: bool = False) -> None:
        self._is_patient = is_patient
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="espeak")
        self._warned = False

    def word(self, text: str) -> Future[tuple[Clip, ...]]:
        """The word as one clip or, failing that, letter by letter. The future never fails."""
        return self._worker.submit(self._said, text)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _said(self, text: str) -> tuple[Clip, ...]:
        if not (letters := _letters(text)):
            return ()
        timeout = _PATIENT_TIMEOUT if self._is_patient else ESPEAK_TIMEOUT
        try:
            return (Clip(f"word-{text}", *_espeak(letters, timeout)),)
        except FileNotFoundError:
            why = "is not installed"
        except (OSError, subprocess.SubprocessError, wave.Error, EOFError, ValueError) as error:
            why = f"failed ({error})"
        if not self._warned:
            _log.warning("Words will be spelt out and not spoken, because espeak-ng %s.", why)
        self._warned = True
        return spelt(text)


def _letters(text: str) -> str:
    """Keeps a to z, so no text is markup, in lower case, so "us" is not read as initials."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text[:LONGEST_WORD]).casefold())


def _espeak(letters: str, timeout: float) -> tuple[bytes, float]:
    run = subprocess.run(
        _ESPEAK,
        input=f"{letters}\n".encode(),
        capture_output=True,
        timeout=timeout,
        check=True,
    )
    # The header that espeak-ng writes to a pipe claims gigabytes, so the file is written afresh.
    with wave.open(io.BytesIO(run.stdout)) as wav:
        rate = wav.getframerate()
        speech = polished(np.frombuffer(wav.readframes(len(run.stdout)), np.int16) / 32768, rate)
    return as_wav(speech, rate), len(speech) / rate
