"""A countdown, as a page is given it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timer:
    seconds: float
    ends: float  # This is a time on the console's clock.
    paused_at: float | None

    def left(self, now: float) -> float:
        return max(0.0, self.ends - (now if self.paused_at is None else self.paused_at))
