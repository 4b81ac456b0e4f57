"""The rolling backup of the log, and how each of the two files is repaired from the other."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, count, takewhile, zip_longest
from pathlib import Path
from typing import cast

from spuddle import file_names
from spuddle.inputs import cause
from spuddle.store.database import Copy, Damaged, Database, StoredEvent, StoreError, Stream

_GAPS_TO_TRY = 200  # After this many unreadable streams in a row, the log is taken to have ended.


def back_up(folder: Path) -> None:
    """Copies only what is new, so a game costs the card the same however many came before."""
    with _both(folder) as (log, backup):
        lengths = {stream.head.id: len(stream.rows) for stream in backup.latest_streams()}
        growing, newest = ", ".join(map(str, lengths)), backup.highest("id")
        with backup.transaction():
            for stream in chain(log.streams(f"id IN ({growing})"), log.streams(f"id > {newest}")):
                if len(stream.rows) > (already := lengths.get(stream.head.id, 0)):
                    backup.write(stream, already)


def check(folder: Path) -> bool:
    """Reads every row of both files. It gives whether the backup is a true copy, so far as it goes.

    If the log is at fault it raises `Damaged`, and a backup that is at fault is set aside.
    """
    path = folder / file_names.BACKUP
    with closing(Database(folder / file_names.LOG)) as log:
        log.check()
        # The log is read second, so that a game which goes on meanwhile is never behind its copy.
        copies, is_true = _fingerprints(path)
        unmatched = dict(copies or {})
        newest = max(unmatched, default=0)
        for stream in log.streams():
            length, fingerprint, may_grow = unmatched.pop(stream.head.id, (0, 0, True))
            if length > len(stream.rows):
                raise Damaged(f"{log.path}: holds less than its backup")
            is_level = may_grow or length == len(stream.rows)
            is_the_same = is_level and fingerprint == _fingerprint(stream, length)
            is_true &= is_the_same or stream.head.id > newest
        if unmatched:
            raise Damaged(f"{log.path}: holds less than its backup")
    if copies is None:
        set_aside(path)
    return is_true


def is_behind_its_backup(log: Database) -> bool:
    """True of a log that was deleted, or that has lost the end of its journal."""
    path = log.path.with_name(file_names.BACKUP)
    try:
        if not path.exists():
            return False
        with closing(Database(path)) as backup:
            newest = backup.highest("id")
            lengths = {stream.head.id: len(stream.rows) for stream in backup.latest_streams()}
    except StoreError:
        return False
    ours = {s.head.id: len(s.rows) for s in log.streams(f"id IN ({', '.join(map(str, lengths))})")}
    is_shorter = any(ours.get(number, 0) < length for number, length in lengths.items())
    return is_shorter or log.highest("id") < newest


class Salvage:
    """Gives all that is sound in memory, in the log or in its backup, a stream at a time."""

    def __init__(self, folder: Path, remembered: Iterable[Stream] = ()) -> None:
        self._paths = (folder / file_names.LOG, folder / file_names.BACKUP)
        self._remembered = {stream.head.id: stream for stream in remembered}
        self.lost = 0
        """How many streams were lost in whole or in part, once all have been read."""

    def __iter__(self) -> Iterator[Stream]:
        self.lost = 0
        # The start of an old night would pass for its results, but the last night can be played on.
        partial_night: Stream | None = None
        for copies in self._copies():
            head = next((copy.head for copy in copies if copy.head), None)
            each_row = zip_longest(*(copy.rows for copy in copies))
            merged = [next(filter(None, row), None) for row in each_row]
            rows = cast(list[StoredEvent], list(takewhile(bool, merged)))
            is_whole = bool(head and rows) and len(rows) == len(merged)
            self.lost += not is_whole
            if head and head.kind == "night":
                partial_night = Stream(head, rows) if rows and not is_whole else None
            if head and rows and (is_whole or head.kind != "night"):
                yield Stream(head, rows)
        if partial_night:
            yield partial_night

    def _copies(self) -> Iterator[list[Copy]]:
        """Each stream is asked for by itself, so that one bad page loses only what is on it."""
        with ExitStack() as opened:
            paths, databases = list(filter(Path.is_file, self._paths)), []
            for path in paths:
                with suppress(Damaged):
                    databases.append(opened.enter_context(closing(Database(path))))
            number, newest, unreadable = 0, max(self._remembered, default=0), 0
            while (number := number + 1) <= newest + _GAPS_TO_TRY:
                known, answers = self._remembered.get(number), 0
                copies = [Copy(number, known.head, [*known.rows])] if known else []
                for database in databases:
                    with suppress(Damaged):
                        copies += database.copies(f"id = {number}")
                        answers += 1
                if copies:
                    self.lost, unreadable, newest = self.lost + unreadable, 0, max(newest, number)
                    yield copies
                elif answers < len(paths):
                    unreadable += 1
            if unreadable and not newest:  # Nothing could be read, so nobody knows how much it was.
                self.lost += 1


@contextmanager
def replacing(path: Path, streams: Iterable[Stream]) -> Iterator[Database]:
    """Writes a new file, which has nothing in its free pages. `put_in_place` then swaps it in."""
    partial = path.with_name(f"{path.name}.part")
    try:
        _delete(partial)
        with closing(Database(partial)) as new:
            with new.transaction():
                for stream in streams:
                    new.write(stream)
            yield new
    except OSError as error:
        raise StoreError(f"{path}: {cause(error)}") from error
    finally:
        with suppress(OSError):
            _delete(partial)  # It may have taken the last of the space.


def put_in_place(new: Database) -> None:
    new.close()
    path = new.path.with_suffix("")
    for journal in _with_its_journal(path)[:-1]:
        journal.unlink(missing_ok=True)
    new.path.replace(path)


def make_afresh(folder: Path) -> None:
    with (
        closing(Database(folder / file_names.LOG)) as log,
        replacing(folder / file_names.BACKUP, log.streams()) as new,
    ):
        put_in_place(new)


def set_aside(path: Path) -> Path | None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        for old, new in zip(_with_its_journal(path), _with_its_journal(kept), strict=True):
            if old.exists():
                old.replace(new)
    except OSError as error:
        raise StoreError(f"{path}: is damaged, and cannot be moved: {cause(error)}") from error
    return kept if kept.exists() else None


def set_aside_files(folder: Path) -> list[Path]:
    names = (file_names.LOG, file_names.BACKUP)
    return [path for name in names for path in folder.glob(f"{name}.damaged-*")]


def delete_set_aside(folder: Path) -> None:
    try:
        for path in set_aside_files(folder):
            path.unlink()
    except OSError as error:
        raise StoreError(f"{folder}: {cause(error)}") from error


@contextmanager
def _both(folder: Path) -> Iterator[tuple[Database, Database]]:
    with (
        closing(Database(folder / file_names.LOG)) as log,
        closing(Database(folder / file_names.BACKUP)) as backup,
    ):
        yield log, backup


def _fingerprints(path: Path) -> tuple[dict[int, tuple[int, int, bool]] | None, bool]:
    """Each stream's length and hash and whether it may grow, and whether the file can be kept.

    A file that is damaged has none.
    """
    try:
        with closing(Database(path)) as backup:
            backup.check()
            latest = {stream.head.id for stream in backup.latest_streams()}
            return {
                s.head.id: (len(s.rows), _fingerprint(s, len(s.rows)), s.head.id in latest)
                for s in backup.streams()
            }, not backup.is_old
    except Damaged:
        return None, False


def _fingerprint(stream: Stream, length: int) -> int:
    return hash((stream.head.kind, stream.head.order, *stream.rows[:length]))


def _delete(path: Path) -> None:
    for each in _with_its_journal(path):
        each.unlink(missing_ok=True)


def _with_its_journal(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "")]
