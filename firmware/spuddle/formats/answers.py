"""The kinds of answer that a format gives about what comes next, undoing, and who won."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spuddle.night.events import NightEvent
from spuddle.rounds.events import GameEvent
from spuddle.rules import Decider, Ending, Result

Events = tuple[GameEvent | NightEvent, ...]


class Next(Enum):
    """What Go would do."""

    START = auto()
    REMATCH = auto()
    BEGIN = auto()
    ROLL = auto()
    PLAY_TRAY = auto()
    KNOCK = auto()
    KNOCK_ANYWAY = auto()
    KNOCK_UNANSWERED = auto()
    RESUME = auto()
    OTHER_WORD = auto()
    END_PROOF = auto()
    NEXT_ROLL = auto()
    END_ROUND = auto()
    REVEAL = auto()
    SCORES = auto()
    END_PRACTICE = auto()
    END_GAME = auto()
    END_FINAL = auto()
    STANDINGS = auto()
    SUDDEN_DEATH = auto()
    PODIUM = auto()


class Undoing(Enum):
    """What Undo would take back."""

    ROLL = auto()
    LAST_ROLL = auto()  # It goes back to its reveal, so a late dispute costs nobody else a piece.
    PRACTICE = auto()
    SUDDEN_DEATH = auto()
    HEAT = auto()
    ENDING_THE_HEAT = auto()
    CUTTING_SHORT = auto()
    FINAL = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class StepBack:
    undoing: Undoing
    events: Events


class Finish(StrEnum):
    """What may be said of a game's end, besides the endings and tie-breaks of the rules."""

    REMATCH = "rematch"
    CUT_SHORT = "cut-short"
    AHEAD = "ahead"
    HEAT_DECIDES = "heat-decides"


@dataclass(frozen=True)
class Verdict:
    winners: tuple[str, ...]
    reasons: tuple[Ending | Decider | Finish, ...]


@dataclass(frozen=True)
class Summary:
    """How a game went, as a line for its player and as a text to share."""

    line: str
    share: str


def reasons_for(result: Result) -> tuple[Ending | Decider, ...]:
    if result.ending == Ending.STALEMATE:
        return result.ending, result.decider
    return (result.ending if result.decider == Decider.MOST_SPACES else result.decider,)
