"""The season on the host's page: who may be back, who each team is, and what can be corrected."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice

from spuddle.grammar import counted, listed, ordinal
from spuddle.records import commands
from spuddle.records.league import League, LeagueTeam
from spuddle.records.past import PastNight
from spuddle.records.records import Records
from spuddle.room.room import Room
from spuddle.rounds.dates import read_day
from spuddle.rounds.names import name_key
from spuddle.views.actions import Action
from spuddle.views.corrections import AreTheyOne, Change, button, changes, offer
from spuddle.views.season import LeagueView, league_view
from spuddle.views.wording import season as wording
from spuddle.views.wording.corrections import COUNT_NIGHT, SAME_TEAM

FAR_DAYS = 35  # A monthly night is not queried.
MOST_DOUBLES = 10  # The host is asked about more as these are answered.


@dataclass(frozen=True)
class KnownTeam:
    team: str
    name: str
    last_time: bool  # It played the last night.
    here: bool  # It is in the open night, approved or not.


@dataclass(frozen=True)
class TonightsTeam:
    team: str
    name: str
    same_as: str | None  # It is chosen or preselected to be this team of the league, or a new one.


@dataclass(frozen=True)
class CountedNight:
    night: str
    date: str
    day: str
    note: str


@dataclass(frozen=True)
class SameTeam(AreTheyOne):
    team: str
    other: str  # This team's row is kept.


@dataclass(frozen=True)
class HostSeason:
    revision: int
    league: LeagueView
    on_screen: bool
    teams: tuple[KnownTeam, ...]  # These are of every season, by name.
    tonight: tuple[TonightsTeam, ...]
    nights: tuple[CountedNight, ...]  # These are of the season shown, the latest first.
    unclosed: tuple[CountedNight, ...]
    newcomers: tuple[SameTeam, ...]  # These are about tonight's teams.
    doubles: tuple[SameTeam, ...]  # These are about the league's rows.
    mends: tuple[Change, ...]
    actions: tuple[Action, ...]  # The page says which team an action is for.


@dataclass(frozen=True)
class NightsEntry:
    title: str
    same_as: str
    action: Action


@dataclass(frozen=True)
class NightSheet:
    entries: tuple[NightsEntry, ...]
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class DateDoubt:
    question: str
    detail: str


def host_season(records: Records, shown: int | None, room: Room, *, on_screen: bool) -> HostSeason:
    league, season = records.league, records.league.season(shown)
    tonight = _tonight(league, room)
    here, last = {team.same_as for team in tonight}, league.counted[-1:]
    teams = (
        KnownTeam(team.id, team.name, any(n.id in team.entries for n in last), team.id in here)
        for team in league.teams
    )
    for_any_team = (commands.RenameTeam, commands.MergeTeams, commands.KeepTeamsApart)
    actions = [button(records, command("", "")) for command in for_any_team]
    is_current = season is league.current
    shown_tonight = room.tonight.podium if room.tonight else []
    podium = [(row.place, row.team, row.name) for row in shown_tonight]
    return HostSeason(
        records.revision,
        league_view(league, season, night_open=room.tonight is not None),
        on_screen,
        tuple(sorted(teams, key=lambda team: name_key(team.name))),
        tonight,
        tuple(map(_night_line, reversed(season.nights))),
        tuple(_night_line(night) for night in league.unclosed if list(night.podium) != podium),
        tuple(_newcomers(records, room, tonight)),
        tuple(islice(_doubles(records), MOST_DOUBLES)) if is_current else (),
        changes(records, league.changes),
        (*actions, *(offer(records, commands.StartSeason("", "", "")) if is_current else ())),
    )


def night_sheet(records: Records, id_: str) -> NightSheet:
    night = records.league.night(id_)
    entries = (
        NightsEntry(
            f"{ordinal(entry.place)}: {entry.name}",
            records.league.team_of(night, entry.id).id,
            button(records, commands.Reassign(id_, entry.id, ""), entry.name),
        )
        for entry in (night.podium if night.date else ())
    )
    actions = (
        button(records, commands.Redate(id_, ""), label=None if night.date else COUNT_NIGHT),
        *offer(records, commands.StartSeason("", id_, "")),
        *offer(records, commands.DropNight(id_)),
    )
    return NightSheet(tuple(entries), actions)


def date_doubt(league: League, typed: str, id_: str | None) -> DateDoubt | None:
    """Tonight should follow the last night. One that is re-dated may go near any of the others."""
    day, own = read_day(typed), [league.night(id_)] if id_ else []
    others = [night for night in league.counted if night.id != id_] or own
    if not (dates := [date.fromisoformat(night.date) for night in others if night.date]):
        return None
    nearest = min(dates, key=lambda each: abs(day - each)) if id_ else dates[-1]
    days = (day - nearest).days
    is_taken = id_ and not days and others is not own
    if (-FAR_DAYS if id_ else 0) <= days <= FAR_DAYS and not is_taken:
        return None
    detail = wording.FAR[id_ is not None].format(
        gap=wording.gap(abs(days)),
        side=wording.LATER if days > 0 else wording.EARLIER,
        day=wording.day(nearest.isoformat()),
    )
    question = wording.SURE_OF_DATE.format(wording.day(day.isoformat()))
    return DateDoubt(question, detail if days else wording.DATE_TAKEN)


def _night_line(night: PastNight) -> CountedNight:
    note = wording.NIGHT.format(teams=counted(night.teams, "team"), winners=listed(night.winners))
    day = wording.day(night.date) if night.date else wording.NEVER_CLOSED
    return CountedNight(night.id, night.date or "", day, note)


def _tonight(league: League, room: Room) -> tuple[TonightsTeam, ...]:
    if not (night := room.tonight):
        return ()
    waiting = {team.id: team.name for team in night.teams.values() if not team.approved}
    chosen = {id_: league.roster.get(team) for id_, team in night.identities.items()}
    known = chosen | league.roster.preselect(night, waiting)
    return tuple(
        TonightsTeam(id_, team.name, old.id if (old := known.get(id_)) else None)
        for id_, team in night.teams.items()
    )


def _newcomers(
    records: Records, room: Room, tonight: tuple[TonightsTeam, ...]
) -> Iterator[SameTeam]:
    """Each stays a new team unless the host says otherwise."""
    league = records.league
    for team in (t for t in tonight if not (t.same_as or t.team in room.night.identities)):
        owners = (league.team(owner.id) for owner in league.roster.on_phone(team.team))
        if other := next(owners, None):
            detail = wording.NEW_NAME.format(name=team.name, other=other.name)
        elif other := league.lookalike(team.name):
            last = max(league.nights[night].date or "" for night in other.entries)
            detail = wording.NEWCOMER.format(
                name=team.name, other=other.name, day=wording.day(last)
            )
        else:
            continue
        yield _same_team(records, team.team, other, detail)


def _doubles(records: Records) -> Iterator[SameTeam]:
    for newer, older in records.league.doubles():
        detail = wording.DOUBLE.format(name=newer.name, other=older.name)
        yield _same_team(records, newer.id, older, detail)


def _same_team(records: Records, id_: str, other: LeagueTeam, detail: str) -> SameTeam:
    yes = button(records, commands.MergeTeams(id_, other.id), label=SAME_TEAM)
    no = button(records, commands.KeepTeamsApart(id_, other.id))
    return SameTeam(wording.SAME_TEAM, detail, (yes, no), id_, other.id)
