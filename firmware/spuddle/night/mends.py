"""How a host puts the league right. The fields are the stored format.

A team is named by its `LeagueTeam.handle` and a night by its key, which an import does not change.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Renamed:
    team: str
    name: str
    tonight: bool = False  # made while a night was open, so that night is read in its light


@dataclass(frozen=True)
class Merged:
    team: str  # or the id of a newcomer to the open night
    name: str  # that it had
    into: str
    tonight: bool = False


@dataclass(frozen=True)
class KeptApart:
    """The answer no to "Is this the same team?"."""

    team: str
    name: str
    other: str


@dataclass(frozen=True)
class Parted:
    """The same answer about a team's phone, which from the open night on is another team's."""

    phone: str  # its id
    name: str  # that it has tonight
    other: str


@dataclass(frozen=True)
class Redated:
    night: str
    date: str


@dataclass(frozen=True)
class NightDropped:
    night: str


@dataclass(frozen=True)
class SeasonStarted:
    name: str
    earlier: tuple[str, ...]  # every night that came before it


Mend = Renamed | Merged | KeptApart | Parted | Redated | NightDropped | SeasonStarted
