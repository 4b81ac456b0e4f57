"""Speaks one clip after another, by the console's clock."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace

from spuddle.box.recordings import Synthesiser, face_clip, phrase_clip, recording
from spuddle.box.script import NUMBERS, Face, Speech, Word
from spuddle_hardware.speaker import Clip, Listener

BETWEEN_CLIPS = 0.06
BETWEEN_DICE = 0.25  # This leaves time to jot each one down.
_LESS_THAN_A_FRAME = 0.005


@dataclass(frozen=True)
class _Line:
    clips: Future[tuple[Clip, ...]] | Clip
    news: bool
    listeners: Sequence[Listener]
    pause: float = BETWEEN_CLIPS


class Voice:
    def __init__(self, *, in_real_time: bool) -> None:
        self._synthesiser = Synthesiser(is_patient=not in_real_time)
        # A slow synthesiser must never freeze the rings, nor lose a word on simulated time.
        self._longest_wait = _LESS_THAN_A_FRAME if in_real_time else None
        self._queue: deque[_Line] = deque()
        self._speaking: _Line | None = None
        self._free_at = float("-inf")

    @property
    def speaking(self) -> bool:
        return bool(self._speaking or self._queue)

    def say(self, speech: Speech, to: Sequence[Listener], *, news: bool = False) -> None:
        for part in speech:
            match part:
                case str():
                    self._queue.append(_Line(phrase_clip(part), news, to))
                case Face(text):
                    self._queue.append(_Line(face_clip(text), news, to, BETWEEN_DICE))
                case Word(text):
                    # Started now, the word is ready by the time the phrases before it are said.
                    self._queue.append(_Line(self._synthesiser.word(text), news, to))
                case int() if part in NUMBERS:
                    self._queue.append(_Line(recording(f"number-{part}"), news, to))

    def hush(self, *, news_too: bool = True) -> None:
        self._queue = deque(line for line in self._queue if line.news and not news_too)
        if self._speaking and (news_too or not self._speaking.news):
            if isinstance(self._speaking.clips, Clip):
                for listener in self._speaking.listeners:
                    listener.stop(self._speaking.clips)
            self._speaking, self._free_at = None, float("-inf")

    def tick(self, volume: float, now: float) -> None:
        if now < self._free_at:
            return
        self._speaking = None
        while self._queue and not self._speaking:
            line = self._queue.popleft()
            if isinstance(line.clips, Clip):
                for listener in line.listeners:
                    listener.play(line.clips, volume)
                self._speaking, self._free_at = line, now + line.clips.seconds + line.pause
            elif not wait([line.clips], self._longest_wait).done:
                self._queue.appendleft(line)
                return
            else:
                clips = reversed(line.clips.result())
                self._queue.extendleft(replace(line, clips=clip) for clip in clips)

    def close(self) -> None:
        self._synthesiser.close()
