"""Appends events to the log, keeps it sound, and reads back the records that it holds."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex
from threading import Lock, RLock
from typing import Any, TypeVar

from spuddle import file_names
from spuddle.grammar import counted
from spuddle.night.events import NightEvent, Opened
from spuddle.night.night import Night
from spuddle.records.commands import Command
from spuddle.records.corrections import Correction
from spuddle.records.memory import Memory
from spuddle.records.records import Records
from spuddle.rounds.events import GameEvent, Started, ends_a_game
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.series import GameRecord
from spuddle.store import backup, erasing
from spuddle.store.briefs import UNREADABLE, Briefs
from spuddle.store.codec import decode, encode
from spuddle.store.database import Damaged, Database, Head, StoreError, Stream, TooNew
from spuddle.store.release_2 import upgraded

TABLE = ""
"""The name of the table's room. Any other room stores its games under a name of its own."""
CHECK_SECONDS = 24 * 3600
_BRIEFS_AT_ONCE = 200
_T = TypeVar("_T")
_Place = tuple[str, str | None]  # It is a kind of stream, and a room.


class _Old(StoreError):
    """The log has yet to be upgraded."""


class Store:
    """The log of a running console. Any thread may call.

    It repairs a damaged log, and starts with a `fault` on a disk that it cannot use.
    A demo's store may share the folder with a console, so it resumes and repairs nothing.
    """

    def __init__(self, folder: Path, *, demo: bool = False) -> None:
        self.fault: str | None = None  # It says why events are not being stored.
        self.backup_fault: str | None = None
        self.recovery: str | None = None  # It says what was done about damage.
        self.loss: str | None = None  # It says what could not be repaired.
        self.folder, self._demo = folder, demo
        self._game_kind = "demo" if demo else "game"
        self._checked_at: float | None = None
        self._database: Database | None = None
        self._latest: dict[_Place, Stream] = {}
        self._newest = 0
        self._picked_up = demo
        self._backlog: list[tuple[_Place, str, GameEvent | NightEvent]] = []
        self._written_meanwhile: dict[int, Stream] | None = None
        self._briefs, self._records = Briefs(), Briefs().records()
        self._recalls = count(1)
        # They are taken in this order. No slow work holds the last, so no write has to wait.
        self._upkeep, self._reading, self._writing = RLock(), RLock(), Lock()
        try:
            self._repairing(self._write_backlog)
        except StoreError as error:
            self._disconnect()
            if demo or isinstance(error, TooNew):
                raise
            self.fault = str(error)
            for stream in self._salvage():
                self._remember(stream)
        self.streams_at_start = self._newest

    @property
    def checked(self) -> bool:
        return self._checked_at is not None

    @property
    def game_number(self) -> int:
        """The number of the table's latest game, or 0 if there has been none."""
        return game.head.id if (game := self._latest.get((self._game_kind, TABLE))) else 0

    @property
    def night_number(self) -> int:
        """The number of the latest night, though its opening may be waiting to be written."""
        nights = (head for head, *_ in self._growing()[1] if head.kind == "night")
        return max((head.id for head in nights), default=0)

    def last_game(self) -> list[GameEvent]:
        """The game that the table's later events continue, unless they start another."""
        return self._events("game", TABLE)

    def own_games(self) -> dict[str, list[GameEvent]]:
        """The unfinished games that have rooms of their own, each by its room's name."""
        with self._writing:
            return {room: self._events(kind, room) for kind, room in self._latest if room}

    def last_night(self) -> list[NightEvent]:
        return self._events("night", TABLE)

    def append(
        self, game: Sequence[GameEvent] = (), night: Sequence[NightEvent] = (), room: str = TABLE
    ) -> None:
        """Stores all or none. On a `fault` the events are kept, and go first the next time."""
        erased = self._records.history.erased  # A room may not have heard of an erasure yet.
        game = [erasing.start_without(e, erased) if isinstance(e, Started) else e for e in game]
        with self._writing:
            self._backlog += [((self._game_kind, room), token_hex(8), event) for event in game]
            self._backlog += [(("night", room), token_hex(8), event) for event in night]
        try:
            self._repairing(self._write_backlog)
        except StoreError as error:
            self.fault = str(error)

    def records(self) -> Records:
        """All that can be read, with the events that are still waiting to be written."""
        return self._from_the_log(self._read_records, self._salvage_records)

    def recall(self) -> Memory:
        serial = next(self._recalls)
        return Memory() if self._demo else Memory.of(self.records(), token_hex(8), serial)

    def game(self, number: int) -> GameRecord | None:
        return self._whole(number, "game", GameRecord.replay)

    def night(self, number: int) -> Night | None:
        return self._whole(number, "night", Night.replay)

    def correct(self, command: Command, revision: int) -> Correction:
        """Stores its correction, or raises and changes nothing. Its sender saw `revision`."""
        with self._upkeep:
            if (records := self.records()).revision != revision:
                raise Refused(Why.OUT_OF_DATE)
            correction = command.decide(records)
            try:
                self._repairing(lambda: self._write_backlog(correction))
            except StoreError as error:
                raise StoreError(f"That could not be saved, so nothing changed: {error}") from error
            self.check_and_back_up()
            if self.backup_fault and self.records().history.erased > records.history.erased:
                raise StoreError(f"The name is hidden, but not yet erased: {self.backup_fault}")
            return correction

    def check_and_back_up(self) -> None:
        """Checks both files once a day, finishes any erasure, and brings the backup up to date."""
        if self._demo or self.fault:
            return
        with self._upkeep:
            try:
                self._repairing(self._back_up)
                self.backup_fault = None
            except StoreError as error:
                self.backup_fault = f"the backup is behind: {error}"

    def back_up_import(self) -> None:
        """Finishes any erasure, and copies a log that was checked just before the import."""
        with self._upkeep:
            if erasing.is_pending(self.records()):
                self._rewrite()
            else:
                backup.make_afresh(self.folder)

    def close(self) -> None:
        if self._backlog:
            self.append()
        with self._writing:
            self._disconnect()

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _connect(self) -> Database:
        log = self._database = self._database or Database(self.folder / file_names.LOG)
        if not self._picked_up:
            if backup.is_behind_its_backup(log):
                raise Damaged(f"{log.path}: holds less than its backup")
            if log.is_old:
                raise _Old
            self._pick_up(log)
        return log

    def _pick_up(self, log: Database) -> None:
        """Finds the streams that later events will continue."""
        self._database = log
        self._latest = {(s.head.kind, s.head.room): s for s in log.latest_streams()}
        self._newest, self._picked_up = log.highest("id"), True

    def _write_backlog(self, correction: Correction | None = None) -> None:
        with self._writing:
            log = self._connect()
            if self._backlog or correction:
                for stream in self._commit(log, correction):
                    self._remember(stream)
            # It is cleared under the lock, so that it never hides another thread's later fault.
            self._backlog, self.fault = [], None

    def _commit(self, log: Database, correction: Correction | None) -> list[Stream]:
        lengths = {head.id: len(rows) for head, rows, _ in self._latest.values()}
        with log.transaction():
            streams = self._with_backlog(log.next_head("", "", None))
            for stream in streams:
                log.write(stream, lengths.get(stream.head.id, 0))
            if correction:
                made = Stream(log.next_head("correction", token_hex(8), None), [encode(correction)])
                log.write(made)
                streams.append(made)
        return streams

    def _remember(self, stream: Stream) -> None:
        head = stream.head
        self._newest = max(self._newest, head.id)
        if head.room is None:
            self._latest = {place: s for place, s in self._latest.items() if s.head.id != head.id}
        else:
            self._latest = self._latest | {(head.kind, head.room): stream}
        if self._written_meanwhile is not None:
            self._written_meanwhile[head.id] = stream

    def _with_backlog(self, next_head: Head) -> list[Stream]:
        """The streams that the backlog adds to or begins, as they will be once it is written."""
        latest, changed = dict(self._latest), dict[int, Stream]()
        begun = count()
        for place, key, event in self._backlog:
            if isinstance(event, Started | Opened):
                more = next(begun)
                head = Head(next_head.id + more, place[0], next_head.rank + more, key, place[1])
                latest[place] = Stream(head, [])
            head, rows, _ = latest[place]
            changed.setdefault(head.id, Stream(head, [*rows])).rows.append(encode(event))
            if place[1] != TABLE and ends_a_game(event):
                changed[head.id] = changed[head.id]._replace(head=head._replace(room=None))
        return list(changed.values())

    def _growing(self) -> tuple[int, list[Stream]]:
        """The number of the newest stream that is stored, and all that may yet get more events."""
        with self._writing:
            rank = max([self._newest, *(stream.head.rank for stream in self._latest.values())])
            waiting = self._with_backlog(Head(self._newest + 1, "", rank + 1, ""))
            streams = {stream.head.id: stream for stream in (*self._latest.values(), *waiting)}
            return self._newest, list(streams.values())

    def _repairing(self, work: Callable[[], _T]) -> _T:
        try:
            return work()
        except (Damaged, _Old) as fault:
            if self._demo:
                raise
            damaged = isinstance(fault, Damaged)
            try:
                self._rewrite(damaged=damaged)
            except StoreError as error:
                what = "is damaged, and cannot be rebuilt" if damaged else "cannot be upgraded"
                raise Damaged(f"the log {what}: {error}") from error
            return work()

    def _rewrite(self, *, damaged: bool = False) -> None:
        """Replaces the log with all that is sound of it, upgraded, and without the erased names.

        The game goes on writing to the old file until the very end.
        """
        path, erased = self.folder / file_names.LOG, self._records.history.erased
        with self._upkeep:
            # A damaged copy cannot be searched with any certainty, so an erasure keeps none.
            if is_erasing := erasing.is_pending(self._records):
                backup.delete_set_aside(self.folder)
            with self._writing:
                meanwhile = self._written_meanwhile = dict[int, Stream]()
                remembered = self._latest.values() if self._picked_up else ()
                salvage = backup.Salvage(self.folder, remembered)
            try:
                with backup.replacing(path) as new:
                    new.fill(erasing.without_names(upgraded(salvage), erased))
                    saved = sum(head.kind != "correction" for head, _ in new.briefs(0))
                    with self._reading, self._writing:
                        with new.transaction():
                            for stream in erasing.without_names(meanwhile.values(), erased):
                                new.write(stream)
                        self._disconnect()
                        damaged = damaged or bool(salvage.lost)
                        kept = backup.set_aside(path) if damaged and not is_erasing else None
                        backup.put_in_place(new)
                        self._briefs, self._checked_at = Briefs(), None
                        # It has only what could be read, so it may hold less than the backup.
                        self._pick_up(Database(path))
            finally:
                self._written_meanwhile = None
            if damaged:
                self.recovery = _report(saved, salvage.lost, kept)
                self.loss = self.recovery if salvage.lost else None
            if is_erasing:
                backup.make_afresh(self.folder)
                self._checked_at = time.monotonic()  # That has just checked every row.

    def _back_up(self) -> None:
        if erasing.is_pending(self.records()):
            self._rewrite()
        is_due = self._checked_at is None or time.monotonic() > self._checked_at + CHECK_SECONDS
        try:
            if not is_due:
                backup.back_up(self.folder)
        except Damaged:
            is_due = True  # Only the full check can tell which of the two files is at fault.
        if is_due:
            if backup.check(self.folder):
                self.recovery = self.recovery or "the backup was damaged, and has been made again"
            self._checked_at = time.monotonic()
        self._save_briefs()

    def _save_briefs(self) -> None:
        self.records()  # This works out any that a rewrite could not carry over.
        with self._reading:
            unsaved, self._briefs.unsaved = list(self._briefs.unsaved.items()), {}
        for start in range(0, len(unsaved), _BRIEFS_AT_ONCE):
            with self._writing, (log := self._connect()).transaction():
                log.keep_briefs(unsaved[start : start + _BRIEFS_AT_ONCE])

    def _from_the_log(self, read: Callable[[Database], _T], salvage: Callable[[], _T]) -> _T:
        """Falls back on whatever is sound, if the log can be neither read nor repaired."""

        def locked() -> _T:
            with self._reading, closing(Database(self.folder / file_names.LOG)) as log:
                return read(log)

        if self._picked_up:
            try:
                return self._repairing(locked)
            except StoreError as error:
                self.loss = f"the log cannot be repaired yet, so records may be missing: {error}"
        with self._reading:
            return salvage()

    def _read_records(self, log: Database) -> Records:
        newest, growing = self._growing()
        self._briefs.read_new(log, newest, {stream.head.id for stream in growing})
        return self._records_with(growing)

    def _salvage_records(self) -> Records:
        growing = self._growing()[1]
        skipped = self._briefs.by_number.keys() | {stream.head.id for stream in growing}
        self._briefs.add(stream for stream in self._salvage() if stream.head.id not in skipped)
        return self._records_with(growing)

    def _records_with(self, growing: list[Stream]) -> Records:
        self._records = self._briefs.records(growing, self._records)
        if unreadable := self._briefs.unreadable:
            self.loss = f"{counted(len(unreadable), 'record')} cannot be read by this Spuddle"
        return self._records

    def _salvage(self) -> Iterator[Stream]:
        with suppress(StoreError):  # The host has been told of a disk that cannot be read at all.
            yield from upgraded(backup.Salvage(self.folder))

    def _whole(self, number: int, kind: str, replay: Callable[[list[Any]], _T]) -> _T | None:
        streams = [stream for stream in self._growing()[1] if stream.head.id == number]
        if not streams and 0 < number <= self._newest:
            streams = self._from_the_log(
                lambda log: list(log.numbered([number])),
                lambda: [stream for stream in self._salvage() if stream.head.id == number],
            )
        try:
            return next((replay(decode(s.rows)) for s in streams if s.head.kind == kind), None)
        except UNREADABLE:
            return None

    def _events(self, kind: str, room: str) -> list[Any]:
        return decode(stream.rows) if (stream := self._latest.get((kind, room))) else []


def stored_games(folder: Path) -> Iterator[tuple[int, list[GameEvent]]]:
    """The stored games, oldest first, each with its number. Any loss is raised at the end."""
    salvage = backup.Salvage(folder)
    for head, rows, _ in salvage:
        if head.kind in ("game", "demo"):
            yield head.id, decode(rows)
    if salvage.lost:
        raise Damaged(f"{folder / file_names.LOG}: is damaged; `spuddle repair` saves what it can")


def _report(whole: int, lost: int, kept: Path | None) -> str:
    saved = f"the log was damaged, and {whole} games and nights were saved"
    but = f", but {lost} lost in whole or in part" if lost else ""
    return saved + but + (f"; the damaged file is kept as {kept.name}" if kept else "")
