"""One SQLite file of events, be it the log or its backup. docs/storage.md gives the format."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, cast

from spuddle.inputs import BadInput, create_private

SCHEMA_VERSION = 3
BRIEF_VERSION = 1  # A brief of any other version fails its check, and so is made again.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS streams (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    rank INTEGER NOT NULL,
    key TEXT NOT NULL,
    room TEXT,
    head_crc INTEGER NOT NULL,
    brief TEXT,
    brief_crc INTEGER
);
CREATE INDEX IF NOT EXISTS streams_by_room ON streams (kind, room, id);
CREATE INDEX IF NOT EXISTS streams_by_rank ON streams (rank);
CREATE TABLE IF NOT EXISTS events (
    stream INTEGER NOT NULL REFERENCES streams,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL,
    crc INTEGER NOT NULL,
    PRIMARY KEY (stream, number)
) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# Formats 1 and 2 have only a number and a kind.
_OLD_COLUMNS = "id, kind, id, '', '', NULL, NULL, NULL"
# Any other error is the disk's fault or a passing one, and says nothing against the file.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StoreError(BadInput):
    """The log cannot be read or written. The message names the file and the cause."""


class Damaged(StoreError):
    pass


class TooNew(StoreError):
    pass


class StoredEvent(NamedTuple):
    version: int
    type: str
    body: str

    @property
    def crc(self) -> int:
        """SQLite checks its own structure, but would not notice a flipped bit in a word."""
        return zlib.crc32(f"{self.version} {self.type} {self.body}".encode())


class Head(NamedTuple):
    """What is known of a game, a night or a correction without reading its events."""

    id: int  # This is its number in this log.
    kind: str
    rank: int  # It is higher than that of all that its own box had when it began.
    key: str  # It is the same on every box, and is empty until an old log has been upgraded.
    room: str | None = ""  # Only this room can go on with it. The table's room has no name.

    @property
    def order(self) -> tuple[int, str]:
        return self.rank, self.key

    @property
    def crc(self) -> int:
        return zlib.crc32(f"{self.id} {self.kind} {self.rank} {self.key} {self.room}".encode())


class Stream(NamedTuple):
    head: Head
    rows: list[StoredEvent]
    brief: str | None = None  # It is true only of this head and these rows.


class Copy(NamedTuple):
    """What one file still has of a stream. None stands for whatever is damaged."""

    number: int
    head: Head | None
    rows: list[StoredEvent | None]
    brief: str | None = None


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # SQLite would let every user read a new file. It names any fault that this one meets.
        with suppress(OSError):
            create_private(path).close()
        with self._naming_faults():
            self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.text_factory = lambda data: data.decode(errors="replace")
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def check(self) -> None:
        with self._naming_faults():
            (verdict,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise self._damaged(verdict.splitlines()[-1])

    def hold_still(self) -> None:
        """Every later read sees the file as the first did, and need not lock it again."""
        self._db.execute("BEGIN")

    def latest_streams(self) -> Iterator[Stream]:
        """The newest of each kind in each room."""
        groups = "GROUP BY kind" if self.is_old else "WHERE room IS NOT NULL GROUP BY kind, room"
        return self.streams(f"id IN (SELECT max(id) FROM streams {groups})")

    def numbered(self, numbers: Iterable[int]) -> Iterator[Stream]:
        return (stream for number in numbers for stream in self.streams("id = ?", number))

    def streams(self, which: str = "1", *values: int) -> Iterator[Stream]:
        """Gives the oldest first, and raises `Damaged` at any that is not whole."""
        for number, head, rows, brief in self._copies(which, *values):
            if not (head and rows and all(rows)):
                raise self._damaged(f"stream {number} is spoilt")
            yield Stream(head, cast(list[StoredEvent], rows), brief)

    def copy_beyond(self, number: int, others: Iterable[Copy]) -> Iterator[Copy]:
        """Gives this file's copy of a stream, unless one of the others is whole and as long."""
        whole = max((len(copy.rows) for copy in others if copy.head and all(copy.rows)), default=-1)
        length = "SELECT ifnull(max(number), 0) FROM events WHERE stream = id"
        return self._copies(f"id = ? AND ({length}) > ?", number, whole)

    def briefs(self, first: int) -> Iterator[tuple[Head, str | None]]:
        """Each stream from this number on, with its brief if a sound one is stored."""
        with self._naming_faults():
            for number, head, brief in self._heads("id >= ?", first):
                if not head:
                    raise self._damaged(f"stream {number} is spoilt")
                yield head, brief

    @contextmanager
    def transaction(self, *, undo: bool = False) -> Iterator[None]:
        with self._naming_faults(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield
            if undo:
                self._db.rollback()

    def next_head(self, kind: str, key: str, room: str | None) -> Head:
        """Call this in the transaction that writes the stream."""
        number, rank = (self.highest(column) for column in ("id", "id" if self.is_old else "rank"))
        return Head(number + 1, kind, rank + 1, key, room)

    def highest(self, column: str) -> int:
        with self._naming_faults():
            highest = self._db.execute(f"SELECT max({column}) FROM streams").fetchone()[0] or 0
        if not isinstance(highest, int):
            raise self._damaged(f"a stream's {column} is not a number")
        return highest

    def write(self, stream: Stream, already: int = 0) -> None:
        """Stores its head and its brief, and its events after the first `already`."""
        head, brief = stream.head, stream.brief
        if self.is_old:  # Only a demo writes to a log that it may not upgrade.
            self._db.execute("INSERT OR IGNORE INTO streams VALUES (?, ?)", head[:2])
        else:
            values = (*head, head.crc, brief, brief and _crc(brief))
            self._db.execute("REPLACE INTO streams VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
        numbered = enumerate(stream.rows[already:], already + 1)
        rows = ((head.id, number, *row, row.crc) for number, row in numbered)
        self._db.executemany("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)

    def fill(self, streams: Iterable[Stream]) -> None:
        with self._as_a_new_file(), self.transaction():
            for stream in streams:
                self.write(stream)

    def copy_pages(self, source: "Database") -> None:
        """This checks nothing, and copies even what the source has in its free pages."""
        with self._as_a_new_file():
            source._db.backup(self._db)

    def keep_briefs(self, briefs: Iterable[tuple[int, str]]) -> None:
        rows = ((text, _crc(text), number) for number, text in briefs)
        self._db.executemany("UPDATE streams SET brief = ?, brief_crc = ? WHERE id = ?", rows)

    def _copies(self, which: str, *values: int) -> Iterator[Copy]:
        events = "SELECT number, crc, version, type, body FROM events WHERE stream = ? ORDER BY 1"
        with self._naming_faults():
            for stream, head, brief in self._heads(which, *values):
                sound: dict[int, StoredEvent | None] = {}
                length = 0
                for number, crc, version, type_, body in self._db.execute(events, (stream,)):
                    row, length = StoredEvent(version, type_, body), length + 1
                    sound[number] = row if crc == row.crc and number not in sound else None
                while length + 1 in sound:  # Rows are missing from the middle.
                    length += 1
                rows = [sound.get(number) for number in range(1, length + 1)]
                yield Copy(stream, head, rows, brief)

    def _heads(self, which: str, *values: int) -> Iterator[tuple[int, Head | None, str | None]]:
        """Each stream's number, with its head and its brief if they are sound."""
        query = f"SELECT {_OLD_COLUMNS if self.is_old else '*'} FROM streams WHERE {which}"
        for *fields, head_crc, brief, brief_crc in self._db.execute(f"{query} ORDER BY id", values):
            head = Head(*fields)
            yield (
                head.id,
                head if self.is_old or head.crc == head_crc else None,
                brief if isinstance(brief, str) and brief_crc == _crc(brief) else None,
            )

    @contextmanager
    def _as_a_new_file(self) -> Iterator[None]:
        """SQLite's usual journal would write all of it to the card twice."""
        with self._naming_faults():
            self._db.execute("PRAGMA journal_mode = MEMORY")
            yield
            self._db.execute("PRAGMA journal_mode = WAL")

    def _prepare(self) -> None:
        with self._naming_faults():
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise TooNew(f"{self.path}: format {version} needs a newer Spuddle")
            self.is_old: bool = 0 < version < SCHEMA_VERSION
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # The cache is only 128 kB, because old pages are never read again.
            self._db.execute("PRAGMA cache_size = -128")
            if version < 1:
                self._db.executescript(_SCHEMA)

    def _damaged(self, how: str) -> Damaged:
        return Damaged(f"{self.path}: is damaged ({how}); `spuddle repair` repairs it")

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's own message has quoted the damage.
            raise self._damaged("unreadable schema") from error
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise self._damaged(str(error)) from error
            raise StoreError(f"{self.path}: {error}") from error


def _crc(brief: str) -> int:
    return zlib.crc32(brief.encode(), BRIEF_VERSION)
