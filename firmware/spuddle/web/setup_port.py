"""What /setup needs of the console."""

from dataclasses import dataclass, field
from typing import Protocol

from spuddle.web.ports import Part


class NotNow(Exception):
    """The message says why not, in a sentence."""


@dataclass(frozen=True)
class Asking:
    id: str
    text: str
    kind: str  # This is "yes-no", "text" or "password".
    default: str


@dataclass
class Progress:
    lines: list[str] = field(default_factory=list)
    checks: list[tuple[str, Part]] = field(default_factory=list)
    asking: Asking | None = None
    result: Part | None = None  # It is None while the step runs.


@dataclass(frozen=True)
class SetupView:
    steps: dict[str, Progress]  # It has the latest try at each since the console started.
    why_not: str | None  # It says why no step can start.
    needs_restart: bool
    restarting: bool
    simulated: bool
    version: str


class Setup(Protocol):
    """A method raises `NotNow` if what it is asked cannot be done."""

    def view(self) -> SetupView: ...

    def start(self, step: str) -> None: ...

    def answer(self, question: str, text: str) -> None: ...

    def stop(self) -> None: ...

    def restart(self) -> None: ...

    def backup(self) -> bytes:
        """It is slow, so call it in a thread."""

    def report(self) -> bytes:
        """The one that the step `report` last made."""

    def restore(self, name: str, backup: bytes) -> None: ...
