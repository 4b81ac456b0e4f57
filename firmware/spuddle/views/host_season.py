"""The season on the host's page: who may be back, who may be one team, and what can be mended."""

from collections.abc import Iterator
from dataclasses import dataclass

from spuddle.grammar import counted, listed
from spuddle.night import mending, mends
from spuddle.night.night import Night
from spuddle.night.seasons import Seasons
from spuddle.rounds.names import name_key
from spuddle.views.season import LeagueView, league_view, season_name
from spuddle.views.wording import season as wording


@dataclass(frozen=True)
class KnownTeam:
    team: str
    name: str
    last_time: bool  # it played the last night
    here: bool  # it is in the open night, approved or not


@dataclass(frozen=True)
class CountedNight:
    night: str
    date: str
    day: str
    note: str
    may_start_season: bool


@dataclass(frozen=True)
class SameTeam:
    team: str
    other: str  # whose row is kept
    question: str
    detail: str


@dataclass(frozen=True)
class MendLine:
    id: str
    line: str


@dataclass(frozen=True)
class HostSeason:
    revision: int
    league: LeagueView
    on_screen: bool
    teams: tuple[KnownTeam, ...]  # of every season, by name
    nights: tuple[CountedNight, ...]  # of the season shown, the latest first
    newcomers: tuple[SameTeam, ...]  # about tonight's teams
    doubles: tuple[SameTeam, ...]  # about the league's rows
    mends: tuple[MendLine, ...]  # the latest first


@dataclass(frozen=True)
class DateDoubt:
    question: str
    detail: str


def host_season(
    seasons: Seasons, shown: int | None, tonight: Night | None, *, on_screen: bool
) -> HostSeason:
    season = seasons.season(shown)
    here = set(seasons.playing(tonight).values()) if tonight else set()
    last = seasons.counted[-1].key if seasons.counted else None
    teams = (KnownTeam(t.handle, t.name, last in t.entries, t in here) for t in seasons.teams)
    nights = (
        CountedNight(
            night.key,
            night.date or "",
            wording.day(night.date),
            wording.NIGHT.format(teams=counted(night.teams, "team"), winners=listed(night.winners)),
            season is seasons.current and night is not season.nights[0],
        )
        for night in reversed(season.nights)
    )
    return HostSeason(
        seasons.revision,
        league_view(seasons, season, night_open=tonight is not None),
        on_screen,
        tuple(sorted(teams, key=lambda team: name_key(team.name))),
        tuple(nights),
        tuple(_newcomers(seasons, tonight)) if tonight else (),
        tuple(_doubles(seasons)) if season is seasons.current else (),
        tuple(MendLine(id_, _mend_line(seasons, id_)) for id_ in reversed(seasons.mends)),
    )


def date_doubt(seasons: Seasons, date: str, night: str | None) -> DateDoubt | None:
    if not (far := mending.far_from(seasons, date, night)):
        return None
    other, days = far
    detail = wording.FAR[night is not None].format(
        gap=wording.gap(abs(days)),
        side=wording.LATER if days > 0 else wording.EARLIER,
        day=wording.day(other.isoformat()),
    )
    question = wording.SURE_OF_DATE.format(wording.day(date))
    return DateDoubt(question, detail if days else wording.DATE_TAKEN)


def _newcomers(seasons: Seasons, tonight: Night) -> Iterator[SameTeam]:
    for id_, owner in seasons.under_new_names(tonight).items():
        detail = wording.NEW_NAME.format(name=tonight.teams[id_].name, other=owner.name)
        yield SameTeam(id_, owner.handle, wording.SAME_TEAM, detail)
    known = seasons.playing(tonight)
    for team in tonight.teams.values():
        new = team.id not in known and not seasons.register.find(team.id)
        if new and (other := seasons.lookalike(team.id, team.name)):
            last = next(night for night in reversed(seasons.counted) if night.key in other.entries)
            day = wording.day(last.date)
            detail = wording.NEWCOMER.format(name=team.name, other=other.name, day=day)
            yield SameTeam(team.id, other.handle, wording.SAME_TEAM, detail)


def _doubles(seasons: Seasons) -> Iterator[SameTeam]:
    for pair in seasons.doubles:
        older, newer = sorted(pair, key=lambda team: team.named_on)
        detail = wording.DOUBLE.format(name=older.name, other=newer.name)
        yield SameTeam(older.handle, newer.handle, wording.SAME_TEAM, detail)


def _mend_line(seasons: Seasons, id_: str) -> str:
    def name(handle: str) -> str:
        return team.name if (team := seasons.register.find(handle)) else wording.LOST

    was = seasons.was.get(id_)
    match mend := seasons.mends[id_]:
        case mends.Renamed():
            return wording.RENAMED.format(was=was or wording.LOST, name=mend.name)
        case mends.Merged():
            return wording.MERGED.format(name=mend.name, other=was or wording.LOST)
        case mends.KeptApart() | mends.Parted():
            return wording.KEPT_APART.format(name=mend.name, other=name(mend.other))
        case mends.Redated():
            return wording.REDATED.format(was=wording.day(was), day=wording.day(mend.date))
        case mends.NightDropped():
            night = seasons.nights.get(mend.night)
            return wording.DROPPED.format(day=wording.day(night.date if night else None))
        case mends.SeasonStarted():
            season = next(season for season in seasons.all if season.started_by == id_)
            return wording.STARTED.format(name=season_name(season))
