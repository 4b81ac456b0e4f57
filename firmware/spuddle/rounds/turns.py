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
    CALL = "call"  # the console says a word that it knows
    WHICH = "which"  # after a late NO: was it that word?
    PROVE = "prove"  # a challenge, which lasts until Go
    FAILED = "failed"  # the console says why a word that was laid against the timer does not count
    OPEN = "open"  # all has been said


@dataclass(frozen=True)
class Turn:
    kind: TurnKind
    seconds: float | None = None  # None: it waits for the table
    seats: tuple[str, ...] = ()  # who speaks, or whose word it is
    word: str | None = None
    rivals: tuple[str, ...] = ()  # the pad players who may have that word too
    beat: int = 0


@dataclass(frozen=True)
class Speaking:
    turn: Turn
    began: float
    later: tuple[Turn, ...] = ()
    called: frozenset[str] = frozenset()

    @property
    def deadline(self) -> float | None:
        return None if self.turn.seconds is None else self.began + self.turn.seconds
