"""A speaker that remembers what it played and hands each sound to a listener."""

from collections import deque
from collections.abc import Callable

from spuddle_hardware.speaker import Clip

_REMEMBERED = 1000


class SimulatedSpeaker:
    def __init__(self) -> None:
        self.on_play: Callable[[Clip, float], None] = lambda clip, volume: None
        self.on_stop: Callable[[Clip], None] = lambda clip: None
        self.played: deque[tuple[str, float]] = deque(maxlen=_REMEMBERED)
        """The name and volume of the latest clips, oldest first."""
        self.fault: str | None = None

    def play(self, clip: Clip, volume: float = 1.0) -> None:
        if not self.fault:
            self.played.append((clip.name, volume))
            self.on_play(clip, volume)

    def stop(self, clip: Clip) -> None:
        self.on_stop(clip)

    def unplug(self) -> None:
        self.fault = "the speaker is unplugged"

    def plug(self) -> None:
        self.fault = None

    def close(self) -> None:
        """The one simulated speaker answers for every card, and so outlives each use of it."""
