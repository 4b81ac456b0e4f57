"""Every season and its league, as the stored nights and the host's mends tell them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Protocol

from spuddle.night import league
from spuddle.night.league import LeagueRow
from spuddle.night.lookalikes import likeness
from spuddle.night.mends import (
    KeptApart,
    Mend,
    Merged,
    NightDropped,
    Parted,
    Redated,
    Renamed,
    SeasonStarted,
)
from spuddle.night.night import Night
from spuddle.night.register import LeagueTeam, Register
from spuddle.night.summary import Summary
from spuddle.rounds.refusals import Refused, Why


class Made(Protocol):
    """A stored mend. Its number places it among the nights."""

    @property
    def id(self) -> str: ...
    @property
    def number(self) -> int: ...
    @property
    def mend(self) -> Mend: ...


@dataclass(frozen=True)
class Season:
    number: int  # from 1
    name: str  # empty unless the host gave one
    started_by: str | None  # the mend's id
    nights: tuple[Summary, ...]  # that count, by date
    teams: Sequence[LeagueTeam]

    @cached_property
    def table(self) -> dict[LeagueTeam, LeagueRow]:
        return league.table(self.teams, {night.key for night in self.nights})

    @cached_property
    def table_before(self) -> dict[LeagueTeam, LeagueRow]:
        """Without its latest night."""
        return league.table(self.teams, {night.key for night in self.nights[:-1]})


class Seasons:
    def __init__(
        self,
        nights: Sequence[Summary],
        made: Sequence[Made],
        revision: int,
        before: "Seasons | None" = None,
    ) -> None:
        """Both are oldest first. If they only add to those of `before`, it goes on from there."""
        self.register, self.revision = Register(), revision
        self.mends = mends = {each.id: each.mend for each in made}
        self.was: dict[str, str | None] = {}
        """The name or the date that each mend found, by its id."""
        self._story: list[tuple[str, Summary | Mend]] = _in_order(nights, made)
        told = 0
        if before and self._story[: len(before._story)] == before._story:
            self.register, self.was = before.register.copy(), dict(before.was)
            told = len(before._story)
        for id_, each in self._story[told:]:
            match each:
                case Summary():
                    self.register.add(each)
                case Renamed():
                    self.was[id_] = self.register.rename(each)
                case Merged():
                    self.was[id_] = self.register.merge(each)
                case Parted():
                    self.register.part(each)

        self.nights = {night.key: night for night in nights}
        """All that are stored, with their mended dates."""
        for id_, mend in mends.items():
            if isinstance(mend, Redated) and (night := self.nights.get(mend.night)):
                self.was[id_] = night.date
                self.nights[mend.night] = replace(night, date=mend.date)
        self.dropped = {mend.night for mend in mends.values() if isinstance(mend, NightDropped)}
        counted = (n for n in self.nights.values() if n.date and n.key not in self.dropped)
        self.counted = sorted(counted, key=lambda night: night.date or "")
        self.all = self._divide()

    @property
    def current(self) -> Season:
        return self.all[-1]

    @cached_property
    def teams(self) -> list[LeagueTeam]:
        """Of every season, but none whose only nights were dropped."""
        return [team for team in self.register.teams if not self.dropped.issuperset(team.entries)]

    def season(self, number: int | None) -> Season:
        if number is not None and not 1 <= number <= len(self.all):
            raise Refused(Why.NO_SUCH_SEASON)
        return self.all[(number or 0) - 1]

    def team(self, handle: str) -> LeagueTeam:
        if not (team := self.register.find(handle)):
            raise Refused(Why.NOT_IN_LEAGUE)
        return team

    def night(self, key: str) -> Summary:
        if not (night := next((night for night in self.counted if night.key == key), None)):
            raise Refused(Why.NIGHT_NOT_COUNTED)
        return night

    def playing(self, night: Night) -> dict[str, LeagueTeam]:
        """The open night's teams that have played before, by their ids tonight."""
        return self.register.recognise({team.id: team.name for team in night.teams.values()})

    def under_new_names(self, night: Night) -> dict[str, LeagueTeam]:
        """Those known only by a phone, whose owner may have joined another team since."""
        agreed = {(m.team, m.name) for m in self.mends.values() if isinstance(m, Merged)}
        return {
            id_: team
            for id_, team in self.playing(night).items()
            if id_ not in night.entered
            and (id_, night.teams[id_].name) not in agreed
            and not self._likeness(night.teams[id_].name, team)
        }

    def lookalike(self, newcomer: str, name: str) -> LeagueTeam | None:
        """The team that one of tonight's may be, if the host has not said otherwise."""
        alike = {
            team: score
            for team in self.teams
            if (score := self._likeness(name, team)) and {newcomer, team} not in self._apart
        }
        return max(alike, key=alike.__getitem__, default=None)

    @cached_property
    def doubles(self) -> list[tuple[LeagueTeam, LeagueTeam]]:
        """Rows of this season's league that may be one team. The higher is first."""
        return [
            (team, other)
            for team, other in combinations(self.current.table, 2)
            if team.entries.keys().isdisjoint(other.entries)
            and likeness(team.name, other.name)
            and {team, other} not in self._apart
        ]

    def _likeness(self, name: str, team: LeagueTeam) -> float:
        return max(likeness(name, each) for each in self._names[team])

    @cached_property
    def _names(self) -> dict[LeagueTeam, set[str]]:
        """All that each team has been called."""
        return {
            team: {team.name, *(row.name for rows in team.entries.values() for row in rows)}
            for team in self.register.teams
        }

    @cached_property
    def _apart(self) -> set[frozenset[LeagueTeam | str]]:
        pairs = ((m.team, m.other) for m in self.mends.values() if isinstance(m, KeptApart))
        return {frozenset(self.register.find(each) or each for each in pair) for pair in pairs}

    def _divide(self) -> list[Season]:
        starts = {id_: m for id_, m in self.mends.items() if isinstance(m, SeasonStarted)}
        ends = [*(set(start.earlier) for start in starts.values()), set(self.nights)]
        seasons, left = [], self.counted
        for number, (id_, keys) in enumerate(zip([None, *starts], ends, strict=True), 1):
            nights = tuple(night for night in left if night.key in keys)
            seasons.append(Season(number, starts[id_].name if id_ else "", id_, nights, self.teams))
            left = [night for night in left if night.key not in keys]
        return seasons


def _in_order(nights: Sequence[Summary], made: Sequence[Made]) -> list[tuple[str, Summary | Mend]]:
    """A night is numbered as it opens, but counts as it closes: after the mends made during it."""
    placed: list[tuple[float, str, Summary | Mend]] = [
        (n.number, n.key, n) for n in nights if n.closed
    ]
    for each in made:
        position: float = each.number
        mend = each.mend
        if isinstance(mend, Parted) or (isinstance(mend, Renamed | Merged) and mend.tonight):
            position = max((n.number for n in nights if n.number < each.number), default=0) - 0.5
        placed.append((position, each.id, mend))
    return [(id_, what) for _, id_, what in sorted(placed, key=lambda item: item[0])]
