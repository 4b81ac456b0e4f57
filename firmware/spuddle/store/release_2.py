"""Gives ids to what releases 1 and 2 stored, which knew people by name and things by number."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic_core import from_json

from spuddle.night.events import Identified
from spuddle.night.night import Night
from spuddle.records import corrections
from spuddle.records.corrections import Correction, Subject
from spuddle.records.past import PastNight
from spuddle.rounds.events import Started
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Colour
from spuddle.rounds.series import GameRecord
from spuddle.store.briefs import UNREADABLE, digest, ending, night_in_brief
from spuddle.store.codec import decode, encode
from spuddle.store.database import StoredEvent, Stream
from spuddle.store.release_2_league import OldLeague


class _Mend(NamedTuple):
    """Release 2's name for a correction."""

    id: str
    type: str
    fields: dict[str, Any]


def upgraded(streams: Iterable[Stream]) -> Iterator[Stream]:
    """Leaves alone any that has a key. If one has none, it goes through all of them twice."""
    upgrade = None
    for stream in streams:
        if stream.head.key:
            yield stream
        else:
            upgrade = upgrade or _Upgrade(old for old in streams if not old.head.key)
            yield upgrade.of(stream)


class _Upgrade:
    def __init__(self, old: Iterable[Stream]) -> None:
        self._keys: dict[int, str] = {}
        self._mends: dict[int, _Mend] = {}
        self._nights: dict[int, PastNight] = {}
        self._games: dict[int, dict[Colour, str]] = {}  # Each has its people's names as keys.
        self._finals: set[tuple[str | None, ...]] = set()
        self._first_rows: dict[int, StoredEvent] = {}
        self._daily_in_play: int | None = None
        self._league = OldLeague()
        for stream in old:
            self._keys[stream.head.id] = digest(*(row.body for row in stream.rows[:2]))
            with suppress(*UNREADABLE):
                self._read(stream)
        for number in [n for n, row in self._first_rows.items() if self._was_a_final(row)]:
            del self._games[number]
        undone = {m.fields.get("mend") for m in self._mends.values() if m.type.endswith(".undone")}
        standing = {number: mend for number, mend in self._mends.items() if mend.id not in undone}
        self._ranks = {number: rank for rank, number in enumerate(self._in_order(), 1)}
        self._players = _OldPlayers()
        self._corrections: dict[int, Correction | None] = {}
        self._identified: dict[int, Identified] = {}
        for number in self._ranks:
            if number in self._games:
                self._players.add(number, self._keys[number], self._games[number])
            elif number in self._nights:
                self._identified[number] = self._league.add(self._nights[number])
            elif mend := standing.get(number):
                topic, _, kind = mend.type.partition(".")
                with suppress(*UNREADABLE):
                    subject = self._players if topic == "players" else self._league
                    self._corrections[number] = subject.correct(mend.id, kind, mend.fields)

    def of(self, stream: Stream) -> Stream:
        number, rows = stream.head.id, stream.rows
        key, rank = self._keys.get(number, digest(rows[0].body)), self._ranks.get(number, number)
        head = stream.head._replace(rank=rank, key=key)
        if number == self._daily_in_play:  # It was at the table, and goes on in a room of its own.
            head = head._replace(room=key)
        if head.kind == "mend":
            mend = self._mends.get(number, _Mend(key, "", {}))
            # One that was undone keeps only its id, so that an older backup cannot bring it back.
            undone = corrections.Undone(mend.fields.get("mend", mend.id))
            correction = self._league.finish(self._corrections.get(number) or undone)
            return Stream(
                head._replace(kind="correction", key=mend.id, room=None), [encode(correction)]
            )
        if (identified := self._identified.get(number)) and (identified.teams or identified.names):
            rows = [*rows, encode(identified)]
        if number in self._games:
            rows = [encode(self._with_ids(number, rows[0])), *rows[1:]]
        elif head.kind == "game" and self._was_a_final(rows[0]):
            rows = [encode(replace(decode(rows[:1])[0], format="final")), *rows[1:]]
        return Stream(head, rows)

    def _read(self, stream: Stream) -> None:
        (number, kind, *_), rows, _ = stream
        if kind == "mend":
            body = from_json(rows[0].body)
            self._mends[number] = _Mend(str(body["id"]), rows[0].type, dict(body["mend"]))
        elif kind == "night":
            called = decode(row for row in rows if row.type == "finalcalled")
            self._finals.update(event.teams for event in called)
            night = night_in_brief(
                stream._replace(head=stream.head._replace(key=self._keys[number]))
            )
            old_key = digest(*(row.body for row in (rows[0], *ending(rows))))
            entries = night.podium if night.date else Night.replay(decode(rows)).approved
            names = {entry.id: entry.name for entry in entries}
            self._nights[number] = self._league.learn_of(night, old_key, names, rows[0].version)
        elif kind == "game":
            (started,) = decode(rows[:1])
            is_in_play = started.daily and not GameRecord.replay(decode(rows)).finished
            self._daily_in_play = number if is_in_play else None
            # The key must not let anyone test a guess at a name, once that has been erased.
            seats = (f"{seat.colour}{seat.guest}" for seat in started.seats)
            nameless = digest(*seats, *(row.body for row in rows[1:2]))
            self._keys[number] = nameless + digest(rows[0].body)[:2]
            if started.format != "final":
                self._first_rows[number] = rows[0]
                self._games[number] = {
                    s.colour: name_key(s.name) for s in started.seats if not s.bot
                }

    def _was_a_final(self, first: StoredEvent) -> bool:
        """Release 1 stored a final as it did any game, so only its night can tell."""
        if (first.type, first.version) != ("started", 1):
            return False
        return tuple(seat.get("guest") for seat in from_json(first.body)["seats"]) in self._finals

    def _in_order(self) -> list[int]:
        """A night was numbered as it opened, but came after the mends that were made for it."""

        def position(number: int) -> float:
            mend = self._mends.get(number)
            if mend and (mend.type == "season.parted" or mend.fields.get("tonight")):
                return max((night for night in self._nights if night < number), default=0) - 0.5
            return number

        return sorted(sorted(self._keys), key=position)

    def _with_ids(self, number: int, first: StoredEvent) -> Started:
        started: Started = decode([first])[0]
        ids = self._players.seats[number]
        # A phone with no name played for its colour's record, as a pad with none still does.
        named = (replace(s, guest_name=s.name) if s.guest else s for s in started.seats)
        return started.with_seats(replace(seat, player=ids.get(seat.colour)) for seat in named)


class _OldPlayers:
    """A name was one player until a mend, which reached only the games before it."""

    def __init__(self) -> None:
        self.seats: dict[int, dict[Colour, str]] = {}  # Each game has its people's ids.
        self._by_name: dict[str, list[str]] = {}  # Each has its own id, and then those merged in.

    def add(self, number: int, key: str, names: dict[Colour, str]) -> None:
        self.seats[number] = {
            colour: self._by_name.setdefault(name, [digest(key, colour, str(number))])[0]
            for colour, name in names.items()
        }

    def correct(self, id_: str, kind: str, fields: dict[str, Any]) -> Correction | None:
        name = fields["name"]
        own = self._by_name.pop(name_key(name))
        if kind == "forgotten":
            return corrections.Hidden(tuple(own), name)
        to = fields["to"]
        if (other := self._by_name.setdefault(name_key(to), own)) is own:
            return corrections.Renamed(Subject.PLAYER, own[0], name, to)
        games = [seats for seats in self.seats.values() if any(p in own for p in seats.values())]
        apart = [seats for seats in games if not any(p in other for p in seats.values())]
        if len(apart) < len(games):  # The two stayed two in the games in which both sat.
            self._by_name[name_key(name)], moved = own, digest(id_)
            for seats in apart:
                seats.update({colour: moved for colour, player in seats.items() if player in own})
            own = [moved]
        other += own
        return corrections.Merged(Subject.PLAYER, own[0], other[0], name, to)
