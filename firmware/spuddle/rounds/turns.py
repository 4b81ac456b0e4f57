"""The turns in which a table at the box says its words."""

from dataclasses import dataclass
from enum import StrEnum


class TurnKind(StrEnum):
    REVEAL = "reveal"
    QUERY = "query"
    ALONE = "alone"
    GATHER = "gather"
    KNOCK = "knock"
    TOGETHER = "together"
    CALL = "call"  # The console says a word that it knows.
    WHICH = "which"  # The console asks a pad whose piece is off whether it had a called word.
    PROVE = "prove"  # A challenge lasts until Go.
    FAILED = "failed"  # The console says why a word that was laid against the timer fails.
    OPEN = "open"  # Every word has been said.


@dataclass(frozen=True)
class Turn:
    kind: TurnKind
    seconds: float | None = None  # If it is None, the turn waits for the table.
    seats: tuple[str, ...] = ()  # These players speak, or own the word that is called.
    word: str | None = None
    rivals: tuple[str, ...] = ()  # These pad players may have that word too.
    beat: int = 0


OPEN = Turn(TurnKind.OPEN)


@dataclass(frozen=True)
class Speaking:
    turn: Turn
    began: float
    teaching: bool  # The voice explains each turn, which then lasts longer.
    later: tuple[Turn, ...] = ()
    called: frozenset[str] = frozenset()
    denied: frozenset[tuple[str, str | None]] = frozenset()  # Each seat said no to that word.

    @property
    def deadline(self) -> float | None:
        return None if self.turn.seconds is None else self.began + self.turn.seconds
