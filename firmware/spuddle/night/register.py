"""Who is who: which team each night's entries were. Tell it of nights and mends in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from spuddle.night.events import Standing
from spuddle.night.mends import Merged, Parted, Renamed
from spuddle.night.summary import Summary
from spuddle.rounds.names import name_key


@dataclass(eq=False)
class LeagueTeam:
    handle: str
    name: str
    named_on: str  # the date of the night that gave it that name
    entries: dict[str, tuple[Standing, ...]] = field(default_factory=dict)
    """By each night's key, the best first. A night has two only if they have been merged."""

    def enter(self, night: str, *rows: Standing) -> None:
        if night in self.entries:
            rows = tuple(sorted((*self.entries[night], *rows), key=lambda row: row.place))
        self.entries[night] = rows


class Register:
    def __init__(self) -> None:
        self.by_id: dict[str, LeagueTeam] = {}  # of its phones and cards, the newest last
        self.by_name: dict[str, LeagueTeam] = {}  # its own, and those that a mend took from it
        self._by_handle: dict[str, LeagueTeam] = {}
        self._merged_tonight: set[LeagueTeam] = set()

    @property
    def teams(self) -> list[LeagueTeam]:
        return list(dict.fromkeys(self._by_handle.values()))

    def copy(self) -> "Register":
        twins = {team: replace(team, entries=dict(team.entries)) for team in self.teams}
        copy = Register()
        copy.by_id, copy.by_name, copy._by_handle = (
            {key: twins[team] for key, team in index.items()}
            for index in (self.by_id, self.by_name, self._by_handle)
        )
        copy._merged_tonight = {twins[team] for team in self._merged_tonight if team in twins}
        return copy

    def find(self, handle: str) -> LeagueTeam | None:
        return self._by_handle.get(handle) or self.by_id.get(handle)

    def ids(self, team: LeagueTeam) -> list[str]:
        """The newest first."""
        return [id_ for id_, owner in reversed(self.by_id.items()) if owner is team]

    def recognise(self, names: Mapping[str, str]) -> dict[str, LeagueTeam]:
        """Those that it knows among one night's entries, which are given as names by id.

        A phone is its team under any name, unless it takes the name of a team that is absent:
        then its owner has changed sides.
        """
        present = {self.by_id.get(id_) for id_ in names}
        claims = []
        for id_, name in names.items():
            own, named = self.by_id.get(id_), self.by_name.get(name_key(name))
            choices = (own, named) if named in present else (named, own)
            claims.append(((own is None, own is not named), id_, choices))
        found: dict[str, LeagueTeam] = {}
        taken: set[LeagueTeam | None] = {None}
        for _, id_, choices in sorted(claims, key=lambda claim: claim[0]):
            if team := next((each for each in choices if each not in taken), None):
                found[id_] = team
                taken.update({team} - self._merged_tonight)
        return found

    def add(self, night: Summary) -> None:
        if night.date:
            names = {row.team: row.name for row in night.podium}
            known = self._namesakes(names) if night.by_name else self.recognise(names)
            for row in night.podium:
                team = known.get(row.team) or self._enrol(row, night.key)
                team.enter(night.key, row)
                self._take_name(team, row.name, night.date)
                if night.by_name or row.team not in known or self.by_id.get(row.team, team) is team:
                    self.by_id.pop(row.team, None)
                    self.by_id[row.team] = team
        self._merged_tonight.clear()

    def rename(self, mend: Renamed) -> str | None:
        """Gives the name that it had."""
        if not (team := self.find(mend.team)):
            return None
        was, team.name = team.name, mend.name
        self.by_name[name_key(mend.name)] = team
        return was

    def merge(self, mend: Merged) -> str | None:
        """Gives the name of the team that is kept."""
        if not (kept := self.find(mend.into)):
            return None
        if mend.tonight:
            self._merged_tonight.add(kept)
        if not (gone := self.find(mend.team)):
            self.by_id[mend.team] = kept
        elif gone is not kept:
            for night, rows in gone.entries.items():
                kept.enter(night, *rows)
            for index in (self.by_id, self.by_name, self._by_handle):
                index.update({key: kept for key, team in index.items() if team is gone})
        return kept.name

    def part(self, mend: Parted) -> None:
        if self.by_id.get(mend.phone) is self.find(mend.other):
            self.by_id.pop(mend.phone, None)

    def _namesakes(self, names: Mapping[str, str]) -> dict[str, LeagueTeam]:
        keys = {id_: name_key(name) for id_, name in names.items()}
        return {id_: self.by_name[key] for id_, key in keys.items() if key in self.by_name}

    def _enrol(self, row: Standing, night: str) -> LeagueTeam:
        handle = f"{row.team}@{night}" if self.find(row.team) else row.team
        team = self._by_handle[handle] = LeagueTeam(handle, row.name, "")
        return team

    def _take_name(self, team: LeagueTeam, name: str, date: str) -> None:
        """The latest is shown, but a list that still has a mended name does not bring it back."""
        old, new = name_key(team.name), name_key(name)
        mended = new != old and self.by_name.get(new) is team
        if date >= team.named_on and not mended:
            if self.by_name.get(old) is team:
                del self.by_name[old]
            team.name, team.named_on, self.by_name[new] = name, date, team
