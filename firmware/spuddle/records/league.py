"""The pub's nights and teams after the host's corrections, and each season's table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from spuddle.records.corrections import Made, NightDropped, Reassigned, Redated, Renamed, Subject
from spuddle.records.identities import Identities
from spuddle.records.lookalikes import NameIndex, likeness
from spuddle.records.past import Entry, PastNight
from spuddle.records.roster import Roster
from spuddle.records.seasons import Season, divide
from spuddle.rounds.names import name_key
from spuddle.rounds.refusals import Refused, Why

POINTS = {1: 10, 2: 8, 3: 6, 4: 5, 5: 4, 6: 3}  # They go by a night's places, after its final.
POINTS_FOR_PLAYING = 1


@dataclass(eq=False)
class LeagueTeam:
    id: str
    name: str
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    """They are by each night's id, the best first. A night has two only after a merge."""


@dataclass(frozen=True)
class LeagueRow:
    place: int  # Teams that are level on points and wins share one.
    name: str
    nights: int
    wins: int
    points: int


def points_for(place: int) -> int:
    return POINTS.get(place, POINTS_FOR_PLAYING)


class League:
    def __init__(self, nights: Iterable[PastNight], changes: Sequence[Made]) -> None:
        """`changes` are the standing corrections to the league, oldest first."""
        self.changes = changes
        self.nights: dict[str, PastNight] = {}
        """All that are stored, in the order of play, with their corrected dates."""
        for night in sorted(nights, key=lambda night: (night.order, night.id)):
            while night.id in self.nights:  # Release 2 could store one night twice.
                night = night._replace(id=f"{night.id}+")
            self.nights[night.id] = night
        self._dropped: set[str] = set()
        self._reassigned: dict[tuple[str, str], str] = {}
        for _, correction in changes:
            match correction:
                case Redated(id_, _, date) if id_ in self.nights:
                    self.nights[id_] = self.nights[id_]._replace(date=date)
                case NightDropped(id_):
                    self._dropped.add(id_)
                case Reassigned(id_, entry, team):
                    self._reassigned[id_, entry] = team
        counted = (n for n in self.nights.values() if n.date and n.id not in self._dropped)
        self.counted = sorted(counted, key=lambda night: night.date or "")
        self.dates = {night.number: night.date for night in self.counted}
        self.seasons = divide(self.nights, self.counted, changes)
        self._tables: dict[tuple[str, ...], dict[LeagueTeam, LeagueRow]] = {}

    @property
    def current(self) -> Season:
        return self.seasons[-1]

    @cached_property
    def teams(self) -> list[LeagueTeam]:
        """The teams of every season, but none whose only nights were dropped."""
        return [team for team in self._teams.values() if not self._dropped.issuperset(team.entries)]

    @cached_property
    def roster(self) -> Roster:
        """A phone or a card belongs to the team that it last played for."""
        owners: dict[str, str] = {}
        for night in (night for night in reversed(self.nights.values()) if night.date):
            for entry in (*(entry.id for entry in night.podium), *night.identities):
                if entry not in owners:
                    owners[entry] = self._identities.find(self._id_before_merges(night, entry))
        phones: dict[str, list[str]] = {}
        for entry, team in owners.items():
            phones.setdefault(team, []).append(entry)
        known = self._identities.known
        return Roster(
            tuple(known(t.id, t.name, phones.get(t.id, ())) for t in self._teams.values())
        )

    def season(self, number: int | None) -> Season:
        if number is not None and not 1 <= number <= len(self.seasons):
            raise Refused(Why.NO_SUCH_SEASON)
        return self.seasons[(number or 0) - 1]

    def find(self, id_: str) -> LeagueTeam | None:
        return self._teams.get(self._identities.find(id_))

    def team(self, id_: str) -> LeagueTeam:
        if not (team := self.find(id_)):
            raise Refused(Why.NOT_IN_LEAGUE)
        return team

    def night(self, id_: str) -> PastNight:
        """A night that counts, or that got to its podium and so could."""
        night = self.nights.get(id_)
        if not night or id_ in self._dropped or not (night.date or night in self.unclosed):
            raise Refused(Why.NIGHT_NOT_COUNTED)
        return night

    @property
    def unclosed(self) -> list[PastNight]:
        """These were left at their podiums, as a night from another box can be."""
        left = (night for night in self.nights.values() if night.podium and not night.closed)
        return [night for night in left if not night.date and night.id not in self._dropped]

    def team_of(self, night: PastNight, entry: str) -> LeagueTeam:
        return self.team(self._id_before_merges(night, entry))

    def table(self, nights: Iterable[PastNight]) -> dict[LeagueTeam, LeagueRow]:
        """The teams that played any of these nights, best first."""
        if (ids := tuple(night.id for night in nights)) not in self._tables:
            self._tables[ids] = _table(self.teams, set(ids))
        return self._tables[ids]

    def rows(self, season: int | None) -> list[LeagueRow]:
        return list(self.table(self.season(season).nights).values())

    def lookalike(self, name: str) -> LeagueTeam | None:
        """The old team whose name is most like this one, if any is."""
        inside = (team for team in self.teams if name_key(team.name) in name_key(name))
        alike = (*(self.teams[index] for index in self._index.like(name)), *inside)
        best = max(alike, key=lambda team: likeness(name, team.name), default=None)
        return best if best and likeness(name, best.name) else None

    def doubles(self) -> Iterator[tuple[LeagueTeam, LeagueTeam]]:
        """Rows of this season's table that may be one team. The newer of each pair is first."""
        table, asked = self.table(self.current.nights), set()
        for place, team in enumerate(self.teams):
            for other in self._index.like(team.name) if team in table else ():
                pair = self.teams[max(place, other)], self.teams[min(place, other)]
                if pair not in asked and self.teams[other] in table and self._may_be_one(*pair):
                    asked.add(pair)
                    yield pair

    def _may_be_one(self, newer: LeagueTeam, older: LeagueTeam) -> bool:
        night, (entry, *_) = next(iter(newer.entries.items()))
        was_declared_new = self.nights[night].identities.get(entry.id, "") is None
        decided = was_declared_new or self._identities.are_kept_apart(newer.id, older.id)
        return not decided and newer.entries.keys().isdisjoint(older.entries)

    def _id_before_merges(self, night: PastNight, entry: str) -> str:
        return self._reassigned.get((night.id, entry)) or night.team_of(entry)

    @cached_property
    def _teams(self) -> dict[str, LeagueTeam]:
        """A team keeps the name of its first night, until the host changes it."""
        teams: dict[str, LeagueTeam] = {}
        first_names: dict[str, str] = {}
        for night in (night for night in self.nights.values() if night.date):
            for entry in night.podium:
                own = self._id_before_merges(night, entry.id)
                first_names.setdefault(own, entry.name)
                if (id_ := self._identities.find(own)) not in teams:
                    teams[id_] = LeagueTeam(id_, entry.name)
                teams[id_].entries.setdefault(night.id, []).append(entry)
        for id_, team in teams.items():
            team.name = self._identities.names.get(id_) or first_names.get(id_, team.name)
        return teams

    @cached_property
    def _identities(self) -> Identities:
        named_by_nights = (
            Made(night.order, Renamed(Subject.TEAM, id_, "", name))
            for night in self.nights.values()
            for id_, name in night.names.items()
        )
        ordered = sorted((*self.changes, *named_by_nights), key=lambda made: made.order)
        return Identities(Subject.TEAM, (made.correction for made in ordered))

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex([team.name for team in self.teams])


def _table(teams: Iterable[LeagueTeam], nights: set[str]) -> dict[LeagueTeam, LeagueRow]:
    tallies = []
    for team in teams:
        if places := [rows[0].place for night, rows in team.entries.items() if night in nights]:
            tallies.append((sum(map(points_for, places)), places.count(1), len(places), team))
    tallies.sort(key=lambda tally: (-tally[0], -tally[1], name_key(tally[3].name)))
    firsts: dict[tuple[int, int], int] = {}
    return {
        team: LeagueRow(firsts.setdefault((points, wins), place), team.name, played, wins, points)
        for place, (points, wins, played, team) in enumerate(tallies, 1)
    }
