"""Takes the names of erased players out of whatever is stored."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import fields, replace

from spuddle.records.corrections import Correction, players_in
from spuddle.records.past import PastGame
from spuddle.records.records import Records
from spuddle.rounds.events import Started
from spuddle.store.briefs import UNREADABLE, as_text, from_text
from spuddle.store.codec import decode, encode
from spuddle.store.database import Stream


def is_pending(records: Records) -> bool:
    """Whether the log still has a name that it should not."""
    erased = records.history.erased
    parts = (part for game in (records.games if erased else ()) for part in game.parts)
    corrections = (made.correction for made in records.corrections)
    return any(part.name and part.player in erased for part in parts) or any(
        each != _correction_without(each, erased) for each in corrections
    )


def without_names(streams: Iterable[Stream], erased: Set[str]) -> Iterator[Stream]:
    """Only a game's first event has names, and a correction has only that one."""
    for head, (first, *rest), brief in streams:
        if head.kind != "night" and any(id_ in first.body for id_ in erased):
            with suppress(*UNREADABLE):
                (event,) = decode([first])
                blank = start_without if isinstance(event, Started) else _correction_without
                first = encode(blank(event, erased))
            if brief and (game := from_text(head.kind, brief)):
                brief = as_text(_game_without(game, erased))
        yield Stream(head, [first, *rest], brief)


def start_without(started: Started, erased: Set[str]) -> Started:
    seats = started.seats
    return started.with_seats(
        replace(s, guest_name=None) if s.player in erased else s for s in seats
    )


def _game_without(game: PastGame, erased: Set[str]) -> PastGame:
    parts = (part._replace(name=None) if part.player in erased else part for part in game.parts)
    return game._replace(parts=tuple(parts))


def _correction_without(correction: Correction, erased: Set[str]) -> Correction:
    if erased.isdisjoint(players_in(correction)):
        return correction
    names = {field.name: "" for field in fields(correction) if field.name in ("was", "name")}
    return replace(correction, **names)  # type: ignore[arg-type]
