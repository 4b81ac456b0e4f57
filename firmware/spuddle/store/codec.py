"""Events as versioned JSON."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from spuddle.night import events as night
from spuddle.records import corrections
from spuddle.rounds import events as game
from spuddle.store import release_1
from spuddle.store.database import StoredEvent, TooNew

# Stored names, with the version of each one's fields. A name never changes. A later version may
# only add fields with defaults, so that the same class reads the earlier ones.
_STORED_AS: dict[type, tuple[str, int]] = {
    game.Started: ("started", 5),
    game.Rolled: ("rolled", 2),
    game.Hinted: ("hinted", 1),
    game.Revealed: ("revealed", 2),
    game.Scored: ("scored", 2),
    game.Reopened: ("reopened", 2),
    game.Dropped: ("dropped", 1),
    game.Left: ("left", 1),
    game.Abandoned: ("abandoned", 1),
    night.Opened: ("opened", 2),
    night.Listed: ("listed", 2),
    night.Identified: ("identified", 1),
    night.Removed: ("removed", 1),
    night.Uploaded: ("uploaded", 1),
    night.DiceShown: ("diceshown", 1),
    night.DiceChosen: ("dicechosen", 1),
    night.PracticeCalled: ("practicecalled", 1),
    night.Begun: ("begun", 1),
    night.HeatEnded: ("heatended", 1),
    night.HeatResumed: ("heatresumed", 1),
    night.HeatCalled: ("heatcalled", 1),
    night.HeatCancelled: ("heatcancelled", 1),
    night.SuddenDeath: ("suddendeath", 1),
    night.FinalCalled: ("finalcalled", 1),
    night.FinalPlayed: ("finalplayed", 1),
    night.FinalCancelled: ("finalcancelled", 2),
    night.Finished: ("finished", 2),
    night.PodiumUndone: ("podiumundone", 2),
    night.Closed: ("closed", 2),
    corrections.Renamed: ("renamed", 1),
    corrections.Merged: ("merged", 1),
    corrections.KeptApart: ("keptapart", 1),
    corrections.Hidden: ("hidden", 1),
    corrections.Erased: ("erased", 1),
    corrections.Reassigned: ("reassigned", 1),
    corrections.Redated: ("redated", 1),
    corrections.NightDropped: ("nightdropped", 1),
    corrections.SeasonStarted: ("seasonstarted", 1),
    corrections.Undone: ("correctionundone", 1),
}
_TYPES = {
    (name, version): kind
    for kind, (name, newest) in _STORED_AS.items()
    for version in range(2 if name in release_1.RETIRED else 1, newest + 1)
}
adapter_for = cache(TypeAdapter[Any])  # Each is slow to make, so none is made until it is needed.


def encode(event: game.GameEvent | night.NightEvent | corrections.Correction) -> StoredEvent:
    name, version = _STORED_AS[type(event)]
    return StoredEvent(version, name, to_json(event).decode())


def decode(rows: Iterable[StoredEvent]) -> list[Any]:
    """The events of one stream, whichever release stored each."""
    events = [_decode(row) for row in rows]
    has_old = any(isinstance(event, release_1.OldEvent) for event in events)
    return release_1.upgrade(events) if has_old else events


def _decode(row: StoredEvent) -> Any:
    if kind := _TYPES.get((row.type, row.version)):
        has_flags = kind is game.Started and row.version < 3
        body = _with_its_format_named(row) if has_flags else row.body
        return adapter_for(kind).validate_json(body)
    if row.version == 1 and row.type in release_1.RETIRED:
        return release_1.OldEvent(row.type, from_json(row.body))
    raise TooNew(f"a stored {row.type!r} event of format {row.version} needs a newer Spuddle")


def _with_its_format_named(row: StoredEvent) -> bytes:
    """The body of a `started` event of version 1 or 2, which had flags in place of a format."""
    started: dict[str, Any] = from_json(row.body)
    if started.get("daily"):
        name = "daily"
    elif started.get("alone"):
        name = "bot"
    elif row.version == 2 and not started.get("at_home"):
        name = "final"
    else:
        people = [seat for seat in started["seats"] if not seat.get("bot")]
        name = "laying" if len(people) == 1 and people[0].get("lays") else "party"
    return to_json(started | {"format": name})
