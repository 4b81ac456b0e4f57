"""Listing the teams, and seating them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from math import ceil
from random import Random

from spuddle.night.events import Listed, ListEntry, Team, Uploaded
from spuddle.night.night import Night
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused, Why

MAX_TEAMS = 300
TABLE_SIZE = 6


def enter(
    night: Night,
    listed: Iterable[tuple[str, str]],
    rows: Sequence[str] = (),
    *,
    on_paper: bool = False,
) -> list[Listed | Uploaded]:
    """Enters the host's ids and names. For an upload, `rows` has the name on each row."""
    present = {name_key(team.name): team for team in night.teams.values()}
    known = {name_key(team.name): replace(team, table=None) for team in night.no_shows}
    # A list that is uploaded again still means the teams that have been renamed since.
    for row in night.hosts_list.uploaded if rows else ():
        if row.team and row.team in night.teams:
            known[name_key(row.name)] = night.teams[row.team]
    by_id: dict[str, Team] = {}
    id_by_name: dict[str, str] = {}
    for given, typed in listed:
        key = name_key(name := clean_name(typed))
        if key in id_by_name:
            continue
        team = night.teams.get(given)
        if not (team and team.approved):
            team = present.get(key) or team or known.get(key) or Team(given, name)
        if team.id not in by_id:
            # A name that a phone chose is never approved unseen.
            as_typed = not team.approved and key not in present
            team = replace(team, name=name if as_typed else team.name, approved=True)
            by_id[team.id] = replace(team, on_paper=True) if on_paper else team
            id_by_name[key] = team.id
    require_room_for(len(night.teams.keys() | by_id))
    changed = any(team != night.teams.get(team.id) for team in by_id.values())
    events: list[Listed | Uploaded] = [Listed(tuple(by_id.values()))] if changed else []
    if rows:
        new = [ListEntry(name, id_by_name.pop(name_key(name), None)) for name in rows]
        night = reduce(Night.apply, events, night)
        if (whole := night.hosts_list.joined_with(new, night.teams)) != night.hosts_list.uploaded:
            events.append(Uploaded(whole))
    if not events:
        raise Refused(Why.ALL_LISTED)
    return events


def require_room_for(teams: int) -> None:
    if teams > MAX_TEAMS:
        raise Refused(Why.TOO_MANY_TEAMS, most=MAX_TEAMS)


def find(night: Night, team: str) -> Team:
    if team not in night.teams:
        raise Refused(Why.NO_SUCH_TEAM)
    return night.teams[team]


def unused_name(night: Night, typed: str, by: str | None = None) -> str:
    key = name_key(name := clean_name(typed))
    if any(name_key(team.name) == key and team.id != by for team in night.teams.values()):
        raise Refused(Why.TEAM_NAME_TAKEN)
    return name


def seat_everyone(night: Night, luck: Random) -> tuple[Listed, ...]:
    """Seats the teams that have no table, and moves as few others as keeps the tables even."""
    teams = night.approved
    tables: list[list[Team]] = [[] for _ in range(ceil(len(teams) / TABLE_SIZE))]
    unseated = []
    for team in teams:
        if team.table and team.table <= len(tables):
            tables[team.table - 1].append(team)
        else:
            unseated.append(team)
    luck.shuffle(unseated)
    for team in unseated:
        min(tables, key=len).append(team)
    while len(fullest := max(tables, key=len)) > len(emptiest := min(tables, key=len)) + 1:
        emptiest.append(fullest.pop())
    moved = tuple(
        replace(team, table=number)
        for number, table in enumerate(tables, 1)
        for team in table
        if team.table != number
    )
    return (Listed(moved),) if moved else ()
