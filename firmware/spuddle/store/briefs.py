"""Each stream in brief. The log keeps these beside the events, so that the records load quickly."""

import re
from collections.abc import Collection, Iterable, Sequence
from hashlib import blake2b
from typing import Any

from pydantic_core import to_json

from spuddle.formats import played_at_home
from spuddle.night import events
from spuddle.night.night import Night
from spuddle.records.corrections import Made
from spuddle.records.past import Entry, PastGame, PastNight
from spuddle.records.records import Records
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import adapter_for, decode
from spuddle.store.database import Database, Head, StoredEvent, Stream, TooNew

Brief = PastGame | PastNight | Made | None
"""A demo has none, nor has a pub night's final."""
UNREADABLE = (TooNew, ValueError, LookupError)
_STORED_AS = {"game": PastGame | None, "night": PastNight | None}
_ROUND_EVENTS = {"rolled", "revealed", "scored", "reopened", "dropped"}


def brief_of(stream: Stream, *, is_latest: bool = False) -> Brief:
    """It raises one of `UNREADABLE` if the events make no sense to this Spuddle."""
    head = stream.head
    if head.kind == "correction":
        (correction,) = decode(stream.rows)
        return Made(head.order, correction)
    if head.kind == "night":
        return night_in_brief(stream)
    return game_in_brief(head, GameRecord.replay(decode(stream.rows)), is_latest=is_latest)


def game_in_brief(head: Head, game: GameRecord, *, is_latest: bool = False) -> PastGame | None:
    if head.kind != "game" or not (format_ := played_at_home(game)):
        return None
    in_play = is_latest and not game.finished
    return PastGame.of(format_, head.id, head.order, in_play=in_play)


def night_in_brief(stream: Stream) -> PastNight:
    rows = stream.rows
    if rows[0].version > 1:  # Release 1's undo makes no sense without the rolls.
        rows = [row for row in rows if row.type not in _ROUND_EVENTS]
    stored = decode(rows)
    night = Night.replay(stored)
    teams = sum(row.team not in night.removed for row in night.podium) or len(night.approved)
    identified = (event for event in stored if isinstance(event, events.Identified))
    return PastNight(
        stream.head.id,
        stream.head.order,
        digest(stream.head.key, *(row.body for row in ending(stream.rows))),
        night.closed,
        night.date,
        next((event.season for event in stored if isinstance(event, events.Closed)), None),
        tuple(Entry(row.place, row.team, row.name) for row in night.podium),
        teams,
        (night.podium and len(night.podium[0].heats)) or len(night.heats),
        dict(night.identities),
        {id_: name for event in identified for id_, name in event.names.items()},
    )


def as_text(brief: Brief) -> str:
    return to_json(brief).decode()


def from_text(kind: str, text: str) -> Any:
    return adapter_for(_STORED_AS.get(kind)).validate_json(text)


def renumbered(stream: Stream, head: Head) -> Stream:
    """The same stream under the head that it has in another log. A brief starts with its number."""
    return Stream(
        head, stream.rows, stream.brief and re.sub(r"^\[\d+", f"[{head.id}", stream.brief)
    )


def ending(rows: Sequence[StoredEvent]) -> list[StoredEvent]:
    """A night's events from its last podium on, without any that say who its teams are."""
    podiums = [index for index, row in enumerate(rows) if row.type == "finished"]
    return [row for row in rows[podiums[-1] :] if row.type != "identified"] if podiums else []


def digest(*parts: str) -> str:
    return blake2b("".join(parts).encode(), digest_size=8).hexdigest()


class Briefs:
    """The briefs of one log, each read or worked out once."""

    def __init__(self) -> None:
        self.by_number: dict[int, Brief] = {}
        self.unsaved: dict[int, str] = {}
        """These have been worked out, and the log has yet to be given them."""
        self.unreadable: set[int] = set()
        self._next = 0
        self._growing: dict[int, tuple[int, Brief]] = {}  # Each has its length with its brief.

    @classmethod
    def stored_in(cls, log: Database) -> "Briefs":
        """Call this in a transaction, since it gives the log any that it lacks."""
        briefs = cls()
        briefs.read_new(log, log.highest("id"), ())
        log.keep_briefs(briefs.unsaved.items())
        return briefs

    def read_new(self, log: Database, last: int, latest: Collection[int]) -> None:
        """Reads up to the stream numbered `last`. The `latest` may grow, so they are left out."""
        missing = [number for number in self._growing if number not in latest and number <= last]
        for head, text in log.briefs(self._next):
            if head.id <= last and head.id not in latest:
                if text:
                    self.by_number[head.id] = from_text(head.kind, text)
                else:
                    missing.append(head.id)
        self.add(log.numbered(missing))
        self._next = last + 1

    def add(self, streams: Iterable[Stream]) -> None:
        for stream in streams:
            number = stream.head.id
            if stream.brief:
                self.by_number[number] = from_text(stream.head.kind, stream.brief)
                continue
            self.by_number[number] = brief = self._brief(stream, is_latest=False)
            if stream.head.kind != "correction" and number not in self.unreadable:
                self.unsaved[number] = as_text(brief)

    def records(self, streams: Sequence[Stream] = (), before: Records | None = None) -> Records:
        """What they add up to, with these streams that may yet grow."""
        latest = {(head.kind, head.room): head.id for head, *_ in streams}.values()
        growing = {}
        for stream in streams:
            number, is_latest = stream.head.id, stream.head.id in latest
            length, brief = self._growing.get(number, (0, None))
            if length != len(stream.rows) or not is_latest:
                brief = self._brief(stream, is_latest=is_latest)
            growing[number] = len(stream.rows), brief
        self._growing = growing
        kinds: dict[type, list[Any]] = {PastGame: [], PastNight: [], Made: [], type(None): []}
        for brief in (self.by_number | {n: brief for n, (_, brief) in growing.items()}).values():
            kinds[type(brief)].append(brief)
        return Records.of(kinds[PastGame], kinds[PastNight], kinds[Made], before)

    def _brief(self, stream: Stream, *, is_latest: bool) -> Brief:
        """One stream that cannot be read must not take the rest of the records with it."""
        try:
            return brief_of(stream, is_latest=is_latest)
        except UNREADABLE:
            self.unreadable.add(stream.head.id)
            return None
