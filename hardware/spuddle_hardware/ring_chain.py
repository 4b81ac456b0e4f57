"""What a chain of rings may be. Settings are checked against this, so it does not load NumPy."""

from typing import Literal, TypeAlias

ChainOrder: TypeAlias = Literal["outside-in", "inside-out"]
Direction: TypeAlias = Literal["clockwise", "anticlockwise"]

MAX_LEDS = 600  # No more can be sent 50 times a second.


def check_ring_counts(counts: tuple[int, ...]) -> None:
    if min(counts, default=0) < 1:
        raise ValueError(f"counts must list whole numbers above 0, not {counts!r}")
    if sum(counts) > MAX_LEDS:
        raise ValueError(f"counts must add up to at most {MAX_LEDS}, not {sum(counts)}")
    if list(counts) != sorted(counts, reverse=True):
        raise ValueError(f"counts must start with the outermost ring, not {counts!r}")
