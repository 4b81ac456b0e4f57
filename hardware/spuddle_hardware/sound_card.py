"""The real speaker: a sound card, through miniaudio."""

import re
from collections import OrderedDict
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from importlib import import_module
from queue import Full, Queue
from threading import Thread
from typing import Any

import numpy as np

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.mixer import MAX_VOICES, Mixer, Samples
from spuddle_hardware.speaker import Clip

SAMPLE_RATE = 48_000
CACHE_BYTES = 16_000_000

_BLOCK_MS = 5
_BLOCKS_BUFFERED = 3
_MAX_JOBS = 64
_CLOSE_SECONDS = 2.0


class SoundCard:
    """A `Speaker` on the first card that opens and has `name` in its name, or on the default card.

    Decoding and reopening happen on a thread of its own, so a sick card never holds up a caller.
    A card that is missing or has vanished is looked for again whenever a clip is played.
    """

    def __init__(self, name: str = "") -> None:
        self._name = name
        self._device: Any = None
        self._mixer = Mixer()
        self._decoded: OrderedDict[Clip, Samples] = OrderedDict()
        self._fault: str | None = None
        self._closed = False
        self._jobs: Queue[Callable[[], None]] = Queue(_MAX_JOBS)
        self._attempt(self._reopen)
        self._worker = Thread(target=self._work, name="speaker", daemon=True)
        self._worker.start()

    @property
    def fault(self) -> str | None:
        if self._closed:
            return "the speaker is closed"
        return self._fault or (None if self._alive() else "the sound card has stopped")

    def play(self, clip: Clip, volume: float = 1.0) -> None:
        # Clips kept waiting for a dead card would all sound at once when it came back.
        if self._alive() or not self._jobs.unfinished_tasks:
            self._submit(partial(self._play, clip, volume))

    def stop(self, clip: Clip) -> None:
        self._submit(lambda: self._mixer.stop(clip))

    def close(self) -> None:
        self._closed = True
        self._submit(lambda: None)  # This wakes the worker.
        self._worker.join(_CLOSE_SECONDS)

    def _submit(self, job: Callable[[], None]) -> None:
        with suppress(Full):
            self._jobs.put_nowait(job)

    def _work(self) -> None:
        while not self._closed:
            self._attempt(self._jobs.get())
            self._jobs.task_done()
        self._attempt(self._release)

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except HardwareError as error:
            self._fault = str(error)
        except Exception as error:  # Whatever goes wrong with sound, the game goes on.
            self._fault = f"the sound card failed: {error}"

    def _alive(self) -> bool:
        # miniaudio does not always notice that a card has gone, but it stops asking for samples.
        device = self._device
        return device is not None and device.running and self._mixer.unheard < MAX_VOICES

    def _play(self, clip: Clip, volume: float) -> None:
        if not self._alive():
            self._reopen()
        self._mixer.start(clip, self._samples(clip), volume)
        self._fault = None

    def _reopen(self) -> None:
        self._release()
        self._mixer = Mixer()
        self._device = _open_card(self._name, self._mixer)

    def _release(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            device.close()

    def _samples(self, clip: Clip) -> Samples:
        samples = self._decoded.pop(clip, None)
        if samples is None:
            samples = _decode(clip)
        self._decoded[clip] = samples
        while sum(kept.nbytes for kept in self._decoded.values()) > CACHE_BYTES:
            self._decoded.popitem(last=False)
        return samples


def _miniaudio() -> Any:
    try:
        return import_module("miniaudio")
    except ImportError as error:
        raise HardwareError("miniaudio is missing: run `pip install miniaudio`") from error


def _decode(clip: Clip) -> Samples:
    miniaudio = _miniaudio()
    try:
        sound = miniaudio.decode(clip.data, nchannels=1, sample_rate=SAMPLE_RATE)
    except miniaudio.DecodeError as error:
        raise HardwareError(f"the sound {clip.name!r} is not an MP3 or WAV file") from error
    return np.frombuffer(sound.samples, np.int16)


def _open_card(name: str, mixer: Mixer) -> Any:
    def blocks() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield mixer.take(count).tobytes()

    miniaudio = _miniaudio()
    try:
        device = _first_that_opens(_find_cards(name) if name else [None])
        stream = blocks()
        next(stream)
        device.start(stream)
    except miniaudio.MiniaudioError as error:
        card = f"the sound card {name!r}" if name else "the default sound card"
        raise HardwareError(f"cannot open {card}: {error.args[0]}") from error
    return device


def _first_that_opens(ids: list[Any]) -> Any:
    """A Pi has a card for each HDMI socket, and only one with a screen will open."""
    miniaudio = _miniaudio()
    open_device = partial(
        miniaudio.PlaybackDevice,
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BLOCK_MS,
        callback_periods=_BLOCKS_BUFFERED,
        backends=_backends(),
    )
    for device_id in ids[:-1]:
        with suppress(miniaudio.MiniaudioError):
            return open_device(device_id=device_id)
    return open_device(device_id=ids[-1])


def card_names() -> list[str]:
    try:
        return [card["name"] for card in _cards()]
    except _miniaudio().MiniaudioError as error:
        raise HardwareError(f"cannot list the sound cards: {error.args[0]}") from error


def _cards() -> Any:
    cards = _miniaudio().Devices(_backends())
    # Listing also opens each card for its formats, and one that is busy would fail the lot.
    cards._get_info = lambda *_: {}
    return cards.get_playbacks()


def _find_cards(name: str) -> list[Any]:
    found = _cards()
    if named := [card["id"] for card in found if name.casefold() in card["name"].casefold()]:
        return [way for device_id in named for way in _ways_to_open(device_id)]
    names = ", ".join(repr(card["name"]) for card in found)
    raise HardwareError(f"no sound card is named {name!r}; found {names or 'none'}")


def _ways_to_open(device_id: Any) -> list[Any]:
    """miniaudio tries ALSA's ":2,0" only as dmix and as raw hardware, and a Pi's HDMI takes
    neither: it needs the IEC958 frames that its `sysdefault` device makes.
    """
    ffi = _miniaudio().ffi
    if not (card := re.match(rb":(\d+),0\0", ffi.buffer(device_id)[:])):
        return [device_id]
    converting, text = ffi.new("ma_device_id *"), b"sysdefault:CARD=" + card[1]
    ffi.memmove(converting, text, len(text))
    return [device_id, converting]


def _backends() -> list[Any]:
    """The real sound systems. Left alone, miniaudio falls back to one that plays to nowhere."""
    backend = _miniaudio().Backend
    return [backend.WASAPI, backend.COREAUDIO, backend.PULSEAUDIO, backend.ALSA]
