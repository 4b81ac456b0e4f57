"""What the console needs of a speaker."""

from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Clip:
    name: str
    data: bytes = field(repr=False)  # It is a whole MP3 or WAV file, so a browser can play it too.
    seconds: float


class Listener(Protocol):
    """A speaker, or whatever passes its sounds on."""

    def play(self, clip: Clip, volume: float) -> None:
        """Start a clip over whatever is playing. Returns at once and never raises."""

    def stop(self, clip: Clip) -> None:
        """Cut short every playing of this clip."""


class Speaker(Listener, Protocol):
    @property
    def fault(self) -> str | None:
        """Why the speaker is silent, or None if it works."""

    def close(self) -> None: ...
