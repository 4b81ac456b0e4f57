"""Mends put the past right without rewriting it. Each is a stream of one event, as is its undo.

So the log's order is kept between mends, games and nights, and two logs can be imported into one.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from secrets import token_hex
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from spuddle.inputs import BadInput
from spuddle.store.database import StoredEvent, Stream

M = TypeVar("M")
_UNDONE = ("undone", 1)


class Stale(BadInput):
    """The mend was meant for a state that has passed, as the second of two taps is."""

    def __init__(self) -> None:
        super().__init__("This page was out of date, so nothing was changed. Look again.")


@dataclass(frozen=True)
class Undo:
    mend: str  # its id


@dataclass(frozen=True)
class Made(Generic[M]):
    id: str  # the same on every box
    number: int  # in this log, so games and nights with lower numbers came before it
    mend: M


@dataclass(frozen=True)
class Mends(Generic[M]):
    standing: tuple[Made[M], ...] = ()  # oldest first, without those that were undone
    revision: int = 0  # goes up with each mend and each undo
    unreadable: int = 0

    def check(self, mend: M | Undo, seen: int) -> None:
        gone = isinstance(mend, Undo) and all(made.id != mend.mend for made in self.standing)
        if gone or seen != self.revision:
            raise Stale


class Envelope(BaseModel, defer_build=True):
    id: str
    mend: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Topic(Generic[M]):
    """One family of mends, with each class's stored name and version. Never change an entry."""

    name: str
    stored_as: Mapping[type[M], tuple[str, int]]

    def encode(self, mend: M | Undo) -> StoredEvent:
        name, version = _UNDONE if isinstance(mend, Undo) else self.stored_as[type(mend)]
        body = to_json({"id": token_hex(8), "mend": mend}).decode()
        return StoredEvent(version, f"{self.name}.{name}", body)

    def replay(self, streams: Iterable[Stream]) -> Mends[M]:
        kinds: dict[tuple[str, int], type] = {as_: kind for kind, as_ in self.stored_as.items()}
        kinds[_UNDONE] = Undo
        standing: dict[str, Made[M]] = {}
        revision = unreadable = 0
        for stream in streams:
            topic, _, name = (row := stream.rows[0]).type.partition(".")
            if topic != self.name:
                continue
            revision += 1
            try:
                stored = Envelope.model_validate_json(row.body)
                mend = _adapter(kinds[name, row.version]).validate_python(stored.mend)
            except (KeyError, ValueError):
                unreadable += 1
                continue
            if isinstance(mend, Undo):
                standing.pop(mend.mend, None)
            else:
                standing[stored.id] = Made(stored.id, stream.id, mend)
        return Mends(tuple(standing.values()), revision, unreadable)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
