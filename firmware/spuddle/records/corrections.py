"""What puts the past right without rewriting it. The fields are the stored format.

Each names the ids that it concerns, so it reaches nothing that its own box did not have. The names
in one are only for telling the owner what was done.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spuddle.records.past import Order


class Subject(StrEnum):
    PLAYER = "player"
    TEAM = "team"
    SEASON = "season"


@dataclass(frozen=True)
class Renamed:
    subject: Subject
    id: str
    was: str
    name: str


@dataclass(frozen=True)
class Merged:
    """The one with `id` becomes part of `other`, and goes by its name."""

    subject: Subject
    id: str
    other: str
    was: str
    name: str
    by_import: bool = False


@dataclass(frozen=True)
class KeptApart:
    """The answer no to "Are these the same?"."""

    subject: Subject
    id: str
    other: str
    was: str
    name: str


@dataclass(frozen=True)
class Hidden:
    """Release 2 forgot a player in this way, which erased nothing."""

    players: tuple[str, ...]
    name: str


@dataclass(frozen=True)
class Erased:
    players: tuple[str, ...]


@dataclass(frozen=True)
class Reassigned:
    """One night's entry was another team than the one that it was approved as."""

    night: str
    entry: str
    team: str


@dataclass(frozen=True)
class Redated:
    night: str
    was: str | None  # A night that was never closed had no date, and counts from now on.
    date: str
    keeps_season: bool = False  # Under release 2, a new date never moved a night to another season.


@dataclass(frozen=True)
class NightDropped:
    night: str


@dataclass(frozen=True)
class SeasonStarted:
    """The id of this correction is the id of the season."""

    name: str
    earlier: tuple[str, ...]  # These nights came before it.
    nights: tuple[str, ...]  # These had been played already, and belong to it.
    date: str | None = None  # It is the day on which the host started it, if that is known.


@dataclass(frozen=True)
class Undone:
    correction: str


Correction = (
    Renamed
    | Merged
    | KeptApart
    | Hidden
    | Erased
    | Reassigned
    | Redated
    | NightDropped
    | SeasonStarted
    | Undone
)


class Made(NamedTuple):
    order: Order
    correction: Correction

    @property
    def id(self) -> str:
        return self.order[1]

    @property
    def is_about_players(self) -> bool:
        return bool(players_in(self.correction))


def standing(made: Iterable[Made]) -> list[Made]:
    """Those that have not been undone, oldest first."""
    ordered = sorted(made, key=lambda each: each.order)
    undone = {each.correction.correction for each in ordered if isinstance(each.correction, Undone)}
    return [m for m in ordered if m.id not in undone and not isinstance(m.correction, Undone)]


def players_in(correction: Correction) -> tuple[str, ...]:
    match correction:
        case Hidden(players) | Erased(players):
            return players
        case Renamed(Subject.PLAYER, id_):
            return (id_,)
        case Merged(Subject.PLAYER, id_, other) | KeptApart(Subject.PLAYER, id_, other):
            return id_, other
    return ()
