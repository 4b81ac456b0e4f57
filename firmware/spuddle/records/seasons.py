"""Divides the nights into seasons.

A night stays in the season in which it was played. One that came from another box, or that has been
given a new date, goes by its date.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from spuddle.records.corrections import Made, Redated, SeasonStarted, Subject
from spuddle.records.identities import Identities
from spuddle.records.past import PastNight

_NEVER = "9999-99-99"


@dataclass(frozen=True)
class Season:
    number: int  # Seasons count from 1.
    id: str | None  # The first season has none, since nobody started it.
    name: str  # It is empty unless the host gave one.
    nights: tuple[PastNight, ...]  # These are the nights that count, by date.


@dataclass
class _Start:
    name: str = ""
    earlier: set[str] = field(default_factory=set)
    own: set[str] = field(default_factory=set)
    opens: str = _NEVER
    sorts_at: str = _NEVER

    def includes(self, night: PastNight) -> bool:
        is_in_time = night.id not in self.earlier and (night.date or "") >= self.opens
        return night.id in self.own or is_in_time


def divide(
    nights: Mapping[str, PastNight], counted: Sequence[PastNight], changes: Sequence[Made]
) -> list[Season]:
    corrections = [made.correction for made in changes]
    find = Identities(Subject.SEASON, corrections).find
    starts: dict[str, _Start] = {}
    for made in changes:
        if isinstance(started := made.correction, SeasonStarted):
            start = starts.setdefault(find(made.id), _Start(started.name))
            start.earlier.update(started.earlier)
            start.own.update(started.nights)
            start.opens = min(start.opens, started.date or _NEVER)
    for night in nights.values():
        if night.season and find(night.season) in starts:
            starts[find(night.season)].own.add(night.id)

    dates = {night.id: night.date or "" for night in counted}
    redated = {c.night for c in corrections if isinstance(c, Redated) and not c.keeps_season}
    for start in starts.values():
        start.earlier -= redated
        last_before = max((dates[id_] for id_ in start.earlier if id_ in dates), default="")
        was_played = bool(start.own)
        start.own -= {id_ for id_ in redated if dates.get(id_, _NEVER) < last_before}
        own_dates = [dates[id_] for id_ in start.own if id_ in dates]
        start.opens = min([start.opens, *own_dates])
        if was_played:
            start.sorts_at = max(last_before, min(own_dates, default=""))

    in_order = sorted(starts, key=lambda id_: starts[id_].sorts_at)
    members: dict[str | None, list[PastNight]] = {id_: [] for id_ in (None, *in_order)}
    for night in counted:
        latest = next((id_ for id_ in reversed(in_order) if starts[id_].includes(night)), None)
        members[latest].append(night)
    return [
        Season(number, id_, starts[id_].name if id_ else "", tuple(own))
        for number, (id_, own) in enumerate(members.items(), 1)
    ]
