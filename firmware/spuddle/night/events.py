"""The decisions that a night's log holds. Their fields are the stored format."""

from dataclasses import dataclass, field
from enum import StrEnum

from spuddle.rounds.events import RoundEvent
from spuddle.rules import HouseRules


@dataclass(frozen=True)
class Team:
    id: str
    name: str
    approved: bool = False
    table: int | None = None  # Tables count from 1. The pages call them groups.
    on_paper: bool = False  # It writes its words on slips, which the host types in.


@dataclass(frozen=True)
class ListEntry:
    """A row of the host's own list. One that was left out has no team."""

    name: str
    team: str | None = None


class Scoring(StrEnum):
    POINTS = "points"
    SPACES = "spaces"


class Split(StrEnum):
    """What put a team above the next, if not its score."""

    FINAL = "final"
    HEAT = "heat"  # The heats split teams that were level in the final.
    FILLED_SOONER = "filled-sooner"
    FEWEST_JOKERS = "fewest-jokers"
    LOWER_JOKER = "lower-joker"
    LOWER_LAST_PIECE = "lower-last-piece"
    BETTER_START = "better-start"  # It scored more on the first roll in which they differed.
    SUDDEN_DEATH = "sudden-death"


@dataclass(frozen=True)
class Standing:
    place: int  # Teams that are level share a place.
    team: str
    name: str
    spaces: int  # It counts those covered on all of the team's slices.
    filled_on: int | None  # This is the soonest roll of any heat on which it filled a slice.
    jokers_used: int
    split: Split | None = None
    points: int | None = None  # It is None on a night that counts spaces.
    heats: tuple[int, ...] = ()  # It has a score for each heat, except in older podiums.

    @property
    def score(self) -> int:
        return self.spaces if self.points is None else self.points


@dataclass(frozen=True)
class Opened:
    rolls: int
    rules: HouseRules
    word_list: str
    scoring: Scoring = Scoring.SPACES  # Version 1 knew no other, so this default must stay.


@dataclass(frozen=True)
class Listed:
    """Teams entered, approved, renamed or seated, each as it now stands."""

    teams: tuple[Team, ...]


@dataclass(frozen=True)
class Identified:
    """Which team of the league each of these entries is. An entry that is never named is new."""

    teams: dict[str, str | None]  # None means that the host has said that the entry is a new team.
    names: dict[str, str] = field(default_factory=dict)
    """Only an upgraded night has these: the names that release 2's league took from it."""


@dataclass(frozen=True)
class Removed:
    teams: tuple[str, ...]


@dataclass(frozen=True)
class Uploaded:
    """The host's uploaded list as it now stands, from its first team to its last."""

    rows: tuple[ListEntry, ...]


@dataclass(frozen=True)
class DiceShown:
    on_phones: bool


@dataclass(frozen=True)
class DiceChosen:
    """The host rolls real dice from now on, or else leaves the rolling to the console."""

    real: bool


@dataclass(frozen=True)
class PracticeCalled:
    """The next roll is for practice, and does not count."""


@dataclass(frozen=True)
class Begun:
    pass


@dataclass(frozen=True)
class HeatEnded:
    """The heat is over before its last roll. The rolls that were scored count."""


@dataclass(frozen=True)
class HeatResumed:
    pass


@dataclass(frozen=True)
class HeatCalled:
    """Another heat, whose scores add to those before it."""

    rolls: int


@dataclass(frozen=True)
class HeatCancelled:
    pass


@dataclass(frozen=True)
class SuddenDeath:
    teams: tuple[str, ...]


@dataclass(frozen=True)
class FinalCalled:
    """These teams are to play the final, or to take up a final that had ended."""

    teams: tuple[str, ...]


@dataclass(frozen=True)
class FinalPlayed:
    places: dict[str, int]


@dataclass(frozen=True)
class FinalCancelled:
    pass


@dataclass(frozen=True)
class Finished:
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class PodiumUndone:
    pass


@dataclass(frozen=True)
class Closed:
    date: str | None  # It reads 2026-12-31, or is None if the night was given up.
    season: str | None = None  # It is the id of the season, unless that is the first.


NightEvent = (
    RoundEvent
    | Opened
    | Listed
    | Identified
    | Removed
    | Uploaded
    | DiceShown
    | DiceChosen
    | PracticeCalled
    | Begun
    | HeatEnded
    | HeatResumed
    | HeatCalled
    | HeatCancelled
    | SuddenDeath
    | FinalCalled
    | FinalPlayed
    | FinalCancelled
    | Finished
    | PodiumUndone
    | Closed
)
