"""What the console needs of a speaker."""

from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Clip:
    name: str
    data: bytes = field(repr=False)  # It is a whole MP3 or WAV file, so a browser can play it too.
    seconds: float


class Speaker(Protocol):
    @property
    def fault(self) -> str | None:
        """Why the speaker is silent, or None if it works."""

    def play(self, clip: Clip, volume: float = 1.0) -> None:
        """Start a clip over whatever is playing. Returns at once and never raises."""

    def stop(self, clip: Clip) -> None:
        """Cut short every playing of this clip."""

    def close(self) -> None: ...
