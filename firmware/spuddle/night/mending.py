"""Turns what a host asks for into a mend, or refuses it."""

from datetime import date

from spuddle.night.mends import (
    KeptApart,
    Merged,
    NightDropped,
    Parted,
    Redated,
    Renamed,
    SeasonStarted,
)
from spuddle.night.night import Night
from spuddle.night.seasons import Seasons
from spuddle.rounds.dates import read_day
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused, Why

FAR_DAYS = 35  # so that a monthly night is not queried


def rename(seasons: Seasons, tonight: Night | None, handle: str, typed: str) -> Renamed:
    team, name = seasons.team(handle), clean_name(typed)
    if name == team.name:
        raise Refused(Why.NO_CHANGE)
    others = (other for other in seasons.teams if other is not team)
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Refused(Why.LEAGUE_NAME_TAKEN)
    return Renamed(team.handle, name, tonight is not None)


def merge(seasons: Seasons, tonight: Night | None, handle: str, into: str) -> Merged:
    return Merged(*_pair(seasons, tonight, handle, into), tonight is not None)


def keep_apart(
    seasons: Seasons, tonight: Night | None, handle: str, other: str
) -> KeptApart | Parted:
    pair = _pair(seasons, tonight, handle, other)
    return (
        Parted(*pair)
        if seasons.register.by_id.get(handle) is seasons.team(other)
        else KeptApart(*pair)
    )


def redate(seasons: Seasons, key: str, typed: str) -> Redated:
    if seasons.night(key).date == (day := read_day(typed).isoformat()):
        raise Refused(Why.NO_CHANGE)
    return Redated(key, day)


def drop(seasons: Seasons, key: str) -> NightDropped:
    return NightDropped(seasons.night(key).key)


def start_season(seasons: Seasons, typed: str, first: str | None) -> SeasonStarted:
    """With no nights yet, or from the night whose key is `first`, if the host forgot in time."""
    keys = [night.key for night in seasons.current.nights]
    if first is not None and first not in keys:
        raise Refused(Why.NIGHT_NOT_COUNTED)
    moving = keys[keys.index(first) :] if first else []
    if moving == keys:
        raise Refused(Why.EMPTY_SEASON)
    earlier = (key for key, night in seasons.nights.items() if night.date and key not in moving)
    return SeasonStarted(clean_name(typed) if typed.strip() else "", tuple(earlier))


def far_from(seasons: Seasons, typed: str, key: str | None = None) -> tuple[date, int] | None:
    """The night that makes this date doubtful, and how many days after it the date is.

    Tonight should follow the last night. One that is re-dated may go near any of the others.
    """
    day, own = read_day(typed), [seasons.night(key)] if key else []
    others = [night for night in seasons.counted if night.key != key] or own
    if not (dates := [date.fromisoformat(night.date or "") for night in others]):
        return None
    nearest = min(dates, key=lambda each: abs(day - each)) if key else dates[-1]
    days = (day - nearest).days
    taken = key and not days and others is not own
    return None if (-FAR_DAYS if key else 0) <= days <= FAR_DAYS and not taken else (nearest, days)


def spare_entry(seasons: Seasons, tonight: Night, mend: Merged) -> str | None:
    """Of two entries tonight that turn out to be one team, the one that can go: it has no score."""
    twin = next((i for i, t in seasons.playing(tonight).items() if t.handle == mend.into), None)
    if not twin or mend.team not in tonight.teams or seasons.register.find(mend.team):
        return None
    # An uploaded row stays, so that the column to paste still has the team's score on it.
    uploaded = any(row.team == mend.team for row in tonight.hosts_list.uploaded)
    pair = [twin, mend.team] if uploaded else [mend.team, twin]
    waiting = [id_ for id_ in pair if not tonight.teams[id_].approved]
    return next(iter(waiting or ([] if tonight.begun else pair)), None)


def _pair(seasons: Seasons, tonight: Night | None, handle: str, other: str) -> tuple[str, str, str]:
    """The first team's handle and name, and the other's handle."""
    second = seasons.team(other)
    if tonight and handle in tonight.teams:
        renamed = seasons.under_new_names(tonight).get(handle) is second
        if renamed or not seasons.register.find(handle):
            return handle, tonight.teams[handle].name, second.handle
    if (first := seasons.team(handle)) is second:
        raise Refused(Why.ONE_TEAM)
    return first.handle, first.name, second.handle
