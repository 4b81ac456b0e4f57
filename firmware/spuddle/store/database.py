"""One SQLite file of events, be it the log or its backup. docs/storage.md gives the format."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from spuddle.inputs import BadInput, create_private

SCHEMA_VERSION = 2
LAST = 2**63 - 1  # No stream can have a higher number.
KINDS = ("game", "demo", "night", "mend")
_STREAMS = f"(id INTEGER PRIMARY KEY, kind TEXT NOT NULL CHECK (kind IN {KINDS}))"
_BY_KIND = "CREATE INDEX IF NOT EXISTS streams_by_kind ON streams (kind, id)"
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS streams {_STREAMS};
{_BY_KIND};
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
# Format 1 had no mends, and SQLite can change a table's CHECK only by copying the table.
_ALLOW_MENDS = (
    f"CREATE TABLE streams_2 {_STREAMS}",
    "INSERT INTO streams_2 SELECT id, kind FROM streams",
    "DROP TABLE streams",
    "ALTER TABLE streams_2 RENAME TO streams",
    _BY_KIND,
    "PRAGMA user_version = 2",
)
OWN_GAMES_KEPT_OPEN = 2000  # A game can be resumed until this many more streams have begun.
_STARTED = "SELECT 1 FROM events WHERE stream = id AND number = 1"
_IS_OWN = f"""EXISTS ({_STARTED} AND body LIKE '%"daily":"%')"""
# Before version 5 of `started`, a daily game was played at the table.
_NEVER_AT_THE_TABLE = f"{_IS_OWN} AND EXISTS ({_STARTED} AND version >= 5)"
_HAS_ENDED = """(
    SELECT type = 'abandoned' OR body LIKE '%"result":{%'
    FROM events WHERE stream = id ORDER BY number DESC LIMIT 1
)"""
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


class Stream(NamedTuple):
    """One game, night or mend."""

    id: int
    kind: str
    rows: list[StoredEvent]
    spoilt: int = 0  # It had this many more rows, from the first damaged one on.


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

    def latest(self) -> dict[str, int]:
        """The newest stream of each kind."""
        query = "SELECT max(id) FROM streams WHERE kind = ?"
        with self._naming_faults():
            found = {kind: self._db.execute(query, (kind,)).fetchone()[0] for kind in KINDS}
        return {kind: stream for kind, stream in found.items() if stream}

    def latest_streams(self) -> Iterator[Stream]:
        return self.numbered(self.latest().values())

    def tables_game(self) -> list[int]:
        """The number of the latest game at the table, if there has been one."""
        return self._games(f"NOT ({_NEVER_AT_THE_TABLE}) ORDER BY id DESC LIMIT 1")

    def unfinished_own_games(self) -> list[int]:
        """The numbers of the games that are still being played in rooms of their own."""
        recent = f"id > (SELECT max(id) FROM streams) - {OWN_GAMES_KEPT_OPEN}"
        return self._games(f"{recent} AND NOT {_HAS_ENDED} AND {_IS_OWN}")

    def numbered(self, numbers: Iterable[int]) -> Iterator[Stream]:
        return self.streams(f"id IN ({', '.join(map(str, numbers))})")

    def of_kind(self, kind: str, first: int = 0, last: int = LAST) -> Iterator[Stream]:
        """The streams of one kind that are numbered `first` to `last`, oldest first."""
        return self.streams(f"kind = '{kind}' AND id BETWEEN {first:d} AND {last:d}")

    def streams(self, which: str = "1", *, salvage: bool = False) -> Iterator[Stream]:
        """Gives the oldest first. With `salvage`, a damaged stream is cut short and not refused."""
        query = f"""
            SELECT id, kind, number, crc, version, type, body
            FROM streams CROSS JOIN events ON stream = id WHERE {which} ORDER BY id, number
        """
        with self._naming_faults():
            for (stream, kind), found in groupby(self._db.execute(query), lambda row: row[:2]):
                rows: list[StoredEvent] = []
                spoilt = 0
                for _, _, number, crc, *fields in found:
                    if number == len(rows) + 1 and crc == StoredEvent(*fields).crc:
                        rows.append(StoredEvent(*fields))
                    elif salvage:
                        spoilt += 1
                    else:
                        raise self._damaged(f"event {len(rows) + 1} of stream {stream} is wrong")
                yield Stream(stream, kind, rows, spoilt)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._naming_faults(), self._db:
            yield

    def begin(self, kind: str, stream: int | None = None) -> int:
        """Adds a stream, unless one with this number is there."""
        # An old log is upgraded only now, so that it can be read from a full or read-only disk.
        if kind == "mend" and self._version() == 1:
            if not self._db.in_transaction:
                self._db.execute("BEGIN IMMEDIATE")
            for statement in _ALLOW_MENDS:
                self._db.execute(statement)
        added = self._db.execute("INSERT OR IGNORE INTO streams VALUES (?, ?)", (stream, kind))
        return stream or added.lastrowid or 0

    def write(self, stream: int, rows: Iterable[StoredEvent], first: int = 1) -> None:
        """An event that is already there is left as it is."""
        numbered = ((stream, number, *row, row.crc) for number, row in enumerate(rows, first))
        self._db.executemany("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?)", numbered)

    def _games(self, which: str) -> list[int]:
        with self._naming_faults():
            found = self._db.execute(f"SELECT id FROM streams WHERE kind = 'game' AND {which}")
            return [number for (number,) in found]

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self) -> None:
        with self._naming_faults():
            if (version := self._version()) > SCHEMA_VERSION:
                raise TooNew(f"{self.path}: format {version} needs a newer Spuddle")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # The cache is only 128 kB, because old pages are never read again.
            self._db.execute("PRAGMA cache_size = -128")
            if version < 1:
                self._db.executescript(_SCHEMA)

    def _damaged(self, how: str) -> Damaged:
        return Damaged(f"{self.path}: is damaged ({how}); `spuddle repair` mends it")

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
