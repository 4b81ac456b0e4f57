"""Appends events, and reads back games, nights and mends."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Lock, RLock
from typing import Any, TypeVar

from spuddle import file_names
from spuddle.night.events import NightEvent, Opened
from spuddle.night.night import Night
from spuddle.night.seasons import Seasons
from spuddle.night.summary import Summary
from spuddle.rounds.events import GameEvent, Started
from spuddle.store import backup
from spuddle.store.codec import decode, encode
from spuddle.store.database import LAST, Damaged, Database, StoredEvent, StoreError, Stream, TooNew
from spuddle.store.mends import M, Mends, Topic, Undo
from spuddle.store.nights import SEASON, NightCache
from spuddle.store.own_games import OwnGames

_T = TypeVar("_T")
_GAMES = "kind IN ('game', 'demo')"


class Store:
    """The log of a running console. Any thread may call.

    It repairs a damaged log, and starts empty, with a `fault`, on a disk that it cannot use.
    A demo's store may share the folder with a console, so it resumes and repairs nothing.
    """

    def __init__(self, folder: Path, *, demo: bool = False) -> None:
        self.fault: str | None = None  # It says why events are not being stored.
        self.backup_fault: str | None = None
        self.recovery: str | None = None  # It says what was done about damage.
        self.loss: str | None = None  # It says what could not be repaired.
        self.checked = False
        self.streams_at_start = 0
        self.folder, self._demo = folder, demo
        self._game_kind = "demo" if demo else "game"
        self._database: Database | None = None
        self._current: dict[str, Stream] = {}
        self._picked_up = False
        self._backlog: list[tuple[str, GameEvent | NightEvent]] = []
        self._own = OwnGames()
        self._nights = NightCache()
        self._mends: list[Stream] = []
        self._writing = Lock()
        self._reading = RLock()  # Slow reads take this, so they never hold up a write.
        try:
            self._write()
        except StoreError as error:
            self._disconnect()
            if demo or isinstance(error, TooNew):
                raise
            self.fault = str(error)

    @property
    def game_number(self) -> int:
        """The number of the game that is being written."""
        return self._current[self._game_kind].id

    @property
    def newest_game(self) -> int:
        """The number of the latest game at the table, or 0 if there has been none."""
        return game.id if (game := self._current.get("game")) else 0

    def last_game(self) -> list[GameEvent]:
        """The game that later events continue, unless they start another."""
        return self._events("game")

    def last_night(self) -> list[NightEvent]:
        return self._events("night")

    def append(self, game: Sequence[GameEvent] = (), night: Sequence[NightEvent] = ()) -> None:
        """Stores all or none. On a `fault` the events are kept, and go first the next time."""
        with self._writing:
            self._backlog += [(self._game_kind, event) for event in game]
            self._backlog += [("night", event) for event in night]
            try:
                self._write()
                self.fault = None
            except StoreError as error:
                self.fault = str(error)

    def own_games(self) -> dict[str, list[GameEvent]]:
        """The unfinished games that have rooms of their own, each by its key."""
        with self._writing:
            return self._own.unfinished()

    def append_to_own_game(self, key: str, events: Sequence[GameEvent]) -> None:
        """As `append`, for a game that is not at the table. A new key starts a new game."""
        with self._writing:
            self._own.backlog += [(key, event) for event in events]
        self.append()

    def nights(self) -> list[Summary]:
        """Every night that can be read, oldest first, with the events that are still waiting."""
        with self._reading:
            nights = self._nights.with_latest(self._latest_nights())
            self.loss = self._nights.fault or self.loss
            return nights

    def night(self, number: int) -> Night | None:
        """One whole night, with its rolls."""
        with self._reading:
            latest = (stream for stream in self._latest_nights() if stream.id == number)
            streams = [*latest] or self._read("night", number, last=number)
            return self._nights.replay(streams[0]) if streams else None

    def seasons(self) -> Seasons:
        with self._reading:
            seasons = self._nights.seasons(self._latest_nights(), self.mends(SEASON))
            self.loss = self._nights.fault or self.loss
            return seasons

    def mends(self, topic: Topic[M]) -> Mends[M]:
        with self._reading:
            self._mends += self._read("mend", self._mends[-1].id + 1 if self._mends else 0)
            mends = topic.replay(self._mends)
        if mends.unreadable:
            self.loss = f"mends left out, since this Spuddle cannot read them: {mends.unreadable}"
        return mends

    def mend(self, topic: Topic[M], mend: M | Undo, seen: int) -> None:
        """Stores it, or raises and changes nothing. `seen` is the revision it was meant for."""
        with self._reading:
            self.mends(topic).check(mend, seen)
            try:
                self._repairing(lambda: self._write_mend(topic.encode(mend)))
            except StoreError as error:
                raise StoreError(f"That could not be saved, so nothing changed: {error}") from error
            self.check_and_back_up()

    def check_and_back_up(self) -> None:
        """Checks the log the first time, and brings its backup up to date. It may be slow."""
        if self._demo or self.fault:
            return
        with self._reading:
            try:
                self._repairing(self._back_up)
                self.backup_fault = None
            except StoreError as error:
                self.backup_fault = f"the backup is behind: {error}"

    def close(self) -> None:
        if self._backlog or self._own.backlog:
            self.append()
        with self._writing:
            self._disconnect()

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _write(self) -> None:
        try:
            self._write_backlog()
        except Damaged as damage:
            self._recover(damage)
            self._write_backlog()

    def _write_mend(self, row: StoredEvent) -> None:
        with self._writing:
            log = self._write_backlog()  # Whatever it mends must be stored first.
            with log.transaction():
                log.write(number := log.begin("mend"), [row])
            self._current["mend"] = Stream(number, "mend", [row])

    def _repairing(self, work: Callable[[], _T]) -> _T:
        try:
            return work()
        except Damaged as damage:
            with self._writing:
                self._recover(damage)
            return work()

    def _recover(self, damage: Damaged) -> None:
        if self._demo:
            raise damage
        self._disconnect()
        salvaged = backup.Salvage(self.folder, [*self._current.values(), *self._own.streams])
        self.recovery = f"the log was damaged, and {backup.rebuild(self.folder, salvaged)}"
        self.loss = self.recovery if salvaged.lost else None

    def _write_backlog(self) -> Database:
        log = self._database = self._database or Database(self.folder / file_names.LOG)
        if not (self._picked_up or self._demo):
            latest = {stream.kind: stream for stream in log.latest_streams()}
            if backup.is_behind_its_backup(log):
                raise Damaged(f"{log.path}: holds less than its backup")
            self.streams_at_start = max((stream.id for stream in latest.values()), default=0)
            latest.pop("game", None)
            latest |= {stream.kind: stream for stream in log.numbered(log.tables_game())}
            self._own.pick_up(log)
            self._current, self._picked_up = latest, True
        stored = {stream.id: len(stream.rows) for stream in self._current.values()}
        with log.transaction():
            streams = self._with_backlog(log.begin)
            for stream in streams:
                had = stored.get(stream.id, 0)
                log.write(stream.id, stream.rows[had:], first=had + 1)
            own = self._own.write(log, self._game_kind)
        self._own.committed(own)
        self._current = {stream.kind: stream for stream in streams}
        self._backlog = []
        return log

    def _with_backlog(self, number_for: Callable[[str], int]) -> list[Stream]:
        """The current streams and any later ones, as they will be once all is written."""
        streams = [stream._replace(rows=[*stream.rows]) for stream in self._current.values()]
        for kind, event in self._backlog:
            if isinstance(event, Started | Opened):
                streams.append(Stream(number_for(kind), kind, []))
            next(s for s in reversed(streams) if s.kind == kind).rows.append(encode(event))
        return streams

    def _latest_nights(self) -> list[Stream]:
        """Brings the cache up to date, and gives the night being written and any that wait."""
        tonight = self._current.get("night")
        self._read_into(
            self._nights.keep, "night", self._nights.first_unread(tonight and tonight.id)
        )
        with self._writing:
            known = [self._nights.newest, *(stream.id for stream in self._current.values())]
            numbers = count(max(known) + 1)
            written = [*self._current.values()]
            latest = self._with_backlog(lambda _: next(numbers))
        self._nights.keep(stream for stream in written if stream.rows[-1].type == "closed")
        return [stream for stream in latest if stream.kind == "night"]

    def _read(self, kind: str, first: int, last: int = LAST) -> list[Stream]:
        return self._read_into(list, kind, first, last)

    def _read_into(
        self, take: Callable[[Iterable[Stream]], _T], kind: str, first: int, last: int = LAST
    ) -> _T:
        """Passes `Database.of_kind` to `take`, so far as a damaged log or disk allows."""

        def read() -> _T:
            with closing(Database(self.folder / file_names.LOG)) as log:
                return take(log.of_kind(kind, first, last))

        try:
            return self._repairing(read)
        except Damaged as damage:
            self.loss = f"the log cannot be mended yet, so nights may be missing: {damage}"
            sound = backup.Salvage(self.folder)
            return take(s for s in sound if s.kind == kind and first <= s.id <= last)
        except StoreError:
            if not self.fault:  # With a fault, the host has been told, and tonight is in memory.
                raise
            return take([])

    def _back_up(self) -> None:
        if not self.checked:
            with closing(Database(self.folder / file_names.LOG)) as log:
                log.check()
                self._nights.keep(log.of_kind("night"))
            self.seasons()  # The first night to close then has only itself to add.
        backup.back_up(self.folder, check=not self.checked)
        self.checked = True

    def _events(self, kind: str) -> list[Any]:
        return decode(self._current[kind].rows) if kind in self._current else []


def stored_games(folder: Path) -> Iterator[tuple[int, list[GameEvent]]]:
    """The stored games, oldest first, each with its number."""
    return _stored(folder, _GAMES)


def stored_nights(folder: Path) -> Iterator[tuple[int, list[NightEvent]]]:
    return _stored(folder, "kind = 'night'")


def _stored(folder: Path, which: str) -> Iterator[tuple[int, list[Any]]]:
    if (folder / file_names.LOG).exists():
        with closing(Database(folder / file_names.LOG)) as log:
            for stream in log.streams(which):
                yield stream.id, decode(stream.rows)
