"""Reads the events that only release 1 wrote as those of today. No stored row is changed."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from spuddle.formats import format_of
from spuddle.night.events import FinalCancelled, Finished, PodiumUndone, Split
from spuddle.night.night import Night
from spuddle.rounds.events import (
    Dropped,
    Play,
    Reopened,
    Revealed,
    Rolled,
    RoundRecord,
    Scored,
    Started,
)
from spuddle.rules import Outcome

RETIRED = ("revealed", "ruled", "settled", "judged", "scored", "undone", "finished")
_SPLITS = {
    None: None,
    "the final": Split.FINAL,
    "filled the slice sooner": Split.FILLED_SOONER,
    "kept the joker": Split.FEWEST_JOKERS,
    "joker on a lower number": Split.LOWER_JOKER,
    "last piece on a lower number": Split.LOWER_LAST_PIECE,
    "sudden death": Split.SUDDEN_DEATH,
}
_adapter_for = cache(TypeAdapter[Any])


class OldEvent(NamedTuple):
    name: str
    body: Any


def upgrade(events: Sequence[Any]) -> list[Any]:
    stream, upgraded = _Stream(events[0]), [events[0]]
    for event in events[1:]:
        for new in stream.read(event):
            stream.follow(new)
            upgraded.append(new)
    return upgraded


class _Stream:
    """Tracks the roll and the seating, which release 1 did not store with a reveal."""

    def __init__(self, first: Any) -> None:
        self._seats = first.seats if isinstance(first, Started) else ()
        self._ids = [seat.id for seat in self._seats]
        self._night = None if self._seats else Night.replay([first])
        self._roll = Rolled((), sure=False)
        self._answers: dict[str, Any] | None = None  # They are kept from reveal to score.

    def follow(self, event: Any) -> None:
        self._night = self._night and self._night.apply(event)
        if isinstance(event, Scored | Dropped):
            self._answers = None

    def read(self, event: Any) -> Iterator[Any]:
        match event:
            case OldEvent("revealed", body):
                yield self._reveal(dict(zip(self._ids, body["plays"], strict=True)))
            case OldEvent("ruled", body):
                yield self._reveal({self._ids[body["seat"]]: body["play"]})
            case OldEvent("judged", body):
                yield self._reveal(body["entries"])
            case OldEvent("settled", {"round": {"moves": moves, "result": result}}):
                by_id = dict(zip(self._ids, moves, strict=True))
                yield _adapter_for(Scored).validate_python({"moves": by_id, "result": result})
            case OldEvent("scored", body):
                yield _adapter_for(Scored).validate_python(body)
            case OldEvent("finished", body):
                rows = [row | {"split": _SPLITS[row["split"]]} for row in body["standings"]]
                yield _adapter_for(Finished).validate_python({"standings": rows})
            case OldEvent("undone"):
                yield from self._undone()
            case OldEvent():
                raise ValueError(f"a stored {event.name!r} event has the wrong fields")
            case Rolled():
                self._roll = event
                # A roll that comes after a reveal is a corrected die.
                yield event if self._answers is None else self._reveal({})
            case _:
                yield event

    def _undone(self) -> list[Any]:
        if self._night and self._night.standings:
            return [PodiumUndone()]
        if self._night and self._night.finalists:
            return [FinalCancelled()]
        return [Reopened(), Dropped()] if self._answers is None else [Dropped()]

    def _reveal(self, changed: dict[str, Any]) -> Revealed:
        self._answers = (self._answers or {}) | changed
        tables = format_of(self._night).tables if self._night else (tuple(self._ids),)
        record = RoundRecord(self._roll, tables)
        pads = {seat.id for seat in self._seats if seat.at_pad}
        for seat in (seat for table in tables for seat in table if seat in self._answers):
            old = self._answers[seat]
            word, fault = old["word"], (old.get("claim") or old)["fault"]
            record.plays[seat] = Play(word, paper=old.get("paper", False))
            if seat in pads:
                record.plays[seat] = Play(
                    word, old["length"], old["jokers"], fault == Outcome.WITHDRAWN
                )
            if word:
                record.listed[word] = record.listed.get(word) or fault != Outcome.NOT_A_WORD
            if old.get("ruling") is not None:
                record.rulings[word] = old["ruling"]
        return Revealed(record)
