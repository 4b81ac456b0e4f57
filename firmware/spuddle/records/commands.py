"""What an owner or a host can ask of the records. Each command gives a correction, or refuses."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from spuddle.party.party import BOX_NAMES
from spuddle.records import corrections
from spuddle.records.corrections import Correction, Subject
from spuddle.records.records import Records
from spuddle.rounds.dates import read_day
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused, Why


class Command(ABC):
    """Its fields are those of the request that gives it."""

    @abstractmethod
    def decide(self, records: Records) -> Correction: ...


@dataclass(frozen=True)
class RenamePlayer(Command):
    player: str
    name: str

    def decide(self, records: Records) -> Correction:
        player, name = records.history.player(self.player), clean_name(self.name)
        if name == player.name:
            raise Refused(Why.NO_CHANGE)
        if name_key(name) in BOX_NAMES:
            raise Refused(Why.COLOUR_NAME)
        others = (record.player for record in records.history.records.values())
        for other in others:
            if other is not player and name_key(other.name) == name_key(name):
                raise Refused(Why.PLAYER_NAME_TAKEN, name=other.name)
        return corrections.Renamed(Subject.PLAYER, player.id, player.name, name)


@dataclass(frozen=True)
class MergePlayers(Command):
    """It also lets the phones of each in to the other."""

    player: str
    other: str

    def decide(self, records: Records) -> Correction:
        player, other = map(records.history.player, (self.player, self.other))
        if player is other:
            raise Refused(Why.NO_CHANGE)
        if records.history.sat_together(player, other):
            raise Refused(Why.SAT_TOGETHER)
        return corrections.Merged(Subject.PLAYER, player.id, other.id, player.name, other.name)


@dataclass(frozen=True)
class KeepPlayersApart(Command):
    player: str
    other: str

    def decide(self, records: Records) -> Correction:
        player, other = map(records.history.player, (self.player, self.other))
        if player is other:
            raise Refused(Why.NO_CHANGE)
        return corrections.KeptApart(Subject.PLAYER, player.id, other.id, player.name, other.name)


@dataclass(frozen=True)
class Forget(Command):
    player: str  # It may be the id of someone whom release 2 hid.

    def decide(self, records: Records) -> Correction:
        for _, hidden in records.history.changes:
            if isinstance(hidden, corrections.Hidden) and self.player in hidden.players:
                return corrections.Erased(hidden.players)
        player = records.history.player(self.player)
        return corrections.Erased((player.id, *sorted(player.former_ids)))


@dataclass(frozen=True)
class RenameTeam(Command):
    team: str
    name: str

    def decide(self, records: Records) -> Correction:
        team, name = records.league.team(self.team), clean_name(self.name)
        if name == team.name:
            raise Refused(Why.NO_CHANGE)
        others = (other for other in records.league.teams if other is not team)
        if any(name_key(other.name) == name_key(name) for other in others):
            raise Refused(Why.LEAGUE_NAME_TAKEN)
        return corrections.Renamed(Subject.TEAM, team.id, team.name, name)


@dataclass(frozen=True)
class MergeTeams(Command):
    team: str
    other: str

    def decide(self, records: Records) -> Correction:
        return corrections.Merged(Subject.TEAM, *_two_teams(records, self.team, self.other))


@dataclass(frozen=True)
class KeepTeamsApart(Command):
    team: str
    other: str

    def decide(self, records: Records) -> Correction:
        return corrections.KeptApart(Subject.TEAM, *_two_teams(records, self.team, self.other))


@dataclass(frozen=True)
class Reassign(Command):
    night: str
    team: str  # This is the id that the entry had on that night.
    other: str  # This is the team of the league that it was, or is empty for a new team.

    def decide(self, records: Records) -> Correction:
        league, night = records.league, records.league.night(self.night)
        if not night.date or all(entry.id != self.team for entry in night.podium):
            raise Refused(Why.NOT_IN_LEAGUE)
        was = league.team_of(night, self.team)
        is_on_its_own = [len(entries) for entries in was.entries.values()] == [1]
        is_already_so = league.team(self.other) is was if self.other else is_on_its_own
        if is_already_so:
            raise Refused(Why.NO_CHANGE)
        new_team = f"{night.id}.{self.team}.{records.revision}"
        return corrections.Reassigned(night.id, self.team, self.other or new_team)


@dataclass(frozen=True)
class Redate(Command):
    night: str
    date: str

    def decide(self, records: Records) -> Correction:
        night, day = records.league.night(self.night), read_day(self.date).isoformat()
        if night.date == day:
            raise Refused(Why.NO_CHANGE)
        return corrections.Redated(night.id, night.date, day)


@dataclass(frozen=True)
class DropNight(Command):
    night: str

    def decide(self, records: Records) -> Correction:
        return corrections.NightDropped(records.league.night(self.night).id)


@dataclass(frozen=True)
class StartSeason(Command):
    name: str
    night: str  # It is the season's first night, or is empty if that has yet to be played.
    date: str  # It is today's, or is empty if that is not known.

    def decide(self, records: Records) -> Correction:
        ids = [night.id for night in records.league.current.nights]
        if self.night and self.night not in ids:
            raise Refused(Why.NIGHT_NOT_COUNTED)
        own = ids[ids.index(self.night) :] if self.night else []
        if own == ids:
            raise Refused(Why.EMPTY_SEASON)
        earlier = (n.id for n in records.league.nights.values() if n.date and n.id not in own)
        name = clean_name(self.name) if self.name.strip() else ""
        day = read_day(self.date).isoformat() if self.date else None
        return corrections.SeasonStarted(name, tuple(earlier), tuple(own), day)


@dataclass(frozen=True)
class Undo(Command):
    mend: str  # This is the id of a correction, under the name that the manual gives it.

    def decide(self, records: Records) -> Correction:
        standing = {made.id: made.correction for made in corrections.standing(records.corrections)}
        if self.mend not in standing:
            raise Refused(Why.OUT_OF_DATE)
        if records.history.erased.intersection(corrections.players_in(standing[self.mend])):
            raise Refused(Why.ERASED)
        return corrections.Undone(self.mend)


FOR_PLAYERS: dict[str, type[Command]] = {
    "rename": RenamePlayer,
    "merge": MergePlayers,
    "keep-apart": KeepPlayersApart,
    "forget": Forget,
    "undo": Undo,
}
FOR_THE_LEAGUE: dict[str, type[Command]] = {
    "rename": RenameTeam,
    "merge": MergeTeams,
    "keep-apart": KeepTeamsApart,
    "reassign": Reassign,
    "redate": Redate,
    "drop": DropNight,
    "new-season": StartSeason,
    "undo": Undo,
}


def _two_teams(records: Records, id_: str, other_id: str) -> tuple[str, str, str, str]:
    """Both ids, and then both names."""
    team, other = map(records.league.team, (id_, other_id))
    if team is other:
        raise Refused(Why.ONE_TEAM)
    return team.id, other.id, team.name, other.name
