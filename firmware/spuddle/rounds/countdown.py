"""The clock of a round: the timer, three knocks, and the fourth beat."""

import math
from dataclasses import dataclass, replace

EXTRA_TIME = 10
TICKING_SECONDS = 5
KNOCKS = 3
BEAT = 0.6
LEAD_IN = 0.8  # These seconds pass between the end of the timer and the first knock.
PATIENCE = 5.0  # The console waits this long for a child's next tap, and then knocks for them.
QUICKEST_BEAT = 0.35  # A quicker beat would flash the rings over three times a second.
SLOWEST_BEAT = 1.2


@dataclass(frozen=True)
class Countdown:
    seconds: float
    ends: float
    time_up: bool = False
    beats: tuple[float, ...] = ()
    next_beat: float | None = None  # Once time is up, None means that the knock waits for someone.
    led: bool = False  # While this is true, a child may tap the next beat.
    collecting: bool = False  # The knocks are over, and the reveal waits for paper slips.

    @classmethod
    def start(cls, seconds: float, now: float) -> "Countdown":
        return cls(seconds, now + seconds)

    @property
    def deadline(self) -> float | None:
        if self.time_up:
            return None if self.collecting else self.next_beat
        return self.ends if self.timed else None

    @property
    def timed(self) -> bool:
        return self.seconds < math.inf

    @property
    def waiting(self) -> bool:
        return self.time_up and self.next_beat is None

    @property
    def knocked(self) -> bool:
        """Whether all three knocks have fallen, so that the next beat is the reveal."""
        return len(self.beats) == KNOCKS

    @property
    def knock_times(self) -> tuple[float, ...]:
        """The times of the knocks so far, and of those to come unless a child is leading them."""
        times, due = self.beats, self.next_beat
        while due is not None and not self.led and len(times) < KNOCKS:
            times, due = (*times, due), due + BEAT
        return times

    def extend(self) -> "Countdown":
        if self.time_up:
            return self
        return replace(self, seconds=self.seconds + EXTRA_TIME, ends=self.ends + EXTRA_TIME)

    def stop_timer(self) -> "Countdown":
        return replace(self, time_up=True)

    def start_knock(self, now: float, *, led: bool = False) -> "Countdown":
        return replace(self, next_beat=now + (PATIENCE if led else LEAD_IN), led=led)

    def knock(self, now: float) -> "Countdown":
        return replace(self, beats=(*self.beats, now), next_beat=now + BEAT, led=False)

    def tap(self, now: float) -> "Countdown":
        """Takes a child's tap as a knock. The fourth beat falls in the rhythm of their three."""
        if not self.led or (self.beats and now - self.beats[-1] < QUICKEST_BEAT):
            return self
        beats = (*self.beats, now)
        if len(beats) < KNOCKS:
            return replace(self, beats=beats, next_beat=now + PATIENCE)
        rhythm = (now - beats[0]) / (KNOCKS - 1)
        return replace(self, beats=beats, next_beat=now + min(rhythm, SLOWEST_BEAT), led=False)

    def resume(self, paused_for: float) -> "Countdown":
        """The timer goes on where it stopped; a broken knock starts again."""
        if self.collecting:
            return self
        return Countdown(self.seconds, self.ends + paused_for, self.time_up)
