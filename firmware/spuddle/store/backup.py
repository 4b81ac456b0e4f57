"""The rolling backup of the log, and how each of the two files is repaired from the other."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import reduce
from itertools import chain, count, takewhile, zip_longest
from pathlib import Path
from shutil import disk_usage
from typing import cast

from spuddle import file_names
from spuddle.inputs import cause
from spuddle.store.database import Copy, Damaged, Database, Head, StoredEvent, StoreError, Stream

_GAPS_TO_TRY = 200  # After this many unreadable streams in a row, the log is taken to have ended.
_Copies = dict[int, tuple[int, int, bool]]
"""What the backup has of each stream: its length, its fingerprint, and whether it may grow."""


def back_up(folder: Path) -> None:
    """Copies only what is new, so a game costs the card the same however many came before."""
    with _log(folder) as log, closing(Database(folder / file_names.BACKUP)) as backup:
        lengths = _lengths(backup.latest_streams())
        new = log.streams("id > ?", backup.highest("id"))
        with backup.transaction():
            for stream in chain(log.numbered(lengths), new):
                if len(stream.rows) > (already := lengths.get(stream.head.id, 0)):
                    backup.write(stream, already)


def check(folder: Path) -> Path | None:
    """Reads every row of both files, and leaves the backup a true copy of the log.

    It raises `Damaged` if the log is at fault. If the backup was, it gives where that is now kept.
    """
    path, kept = folder / file_names.BACKUP, None
    with _log(folder) as log:
        try:
            copies, is_old = _read_backup(path)
        except Damaged:
            _compare(log, {})  # A damaged backup may yet be needed to repair the log.
            kept, can_be_added_to = set_aside(path), False
        else:
            # It is quicker to copy the whole file than to add most of its streams one by one.
            has_most = 2 * len(copies) >= log.highest("id")
            can_be_added_to = _compare(log, copies) and has_most and not is_old
    if can_be_added_to:
        back_up(folder)
    else:
        make_afresh(folder)
    return kept


def is_behind_its_backup(log: Database) -> bool:
    """True of a log that was deleted, or that has lost the end of its journal."""
    path = log.path.with_name(file_names.BACKUP)
    try:
        if not path.exists():
            return False
        with closing(Database(path)) as backup:
            newest, lengths = backup.highest("id"), _lengths(backup.latest_streams())
    except StoreError:
        return False
    ours = _lengths(log.numbered(lengths))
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
        lost = 0
        # The start of an old night would pass for its results, but the last night can be played on.
        partial_night: Stream | None = None
        for copies in self._copies():
            head = next((copy.head for copy in copies if copy.head), None)
            merged = reduce(_sound_rows, [copy.rows for copy in copies] or [[]])
            rows = cast(list[StoredEvent], list(takewhile(bool, merged)))
            is_whole = bool(head and rows) and len(rows) == len(merged)
            lost += not is_whole
            if head and head.kind == "night":
                partial_night = Stream(head, rows) if rows and not is_whole else None
            if head and rows and (is_whole or head.kind != "night"):
                is_intact = is_whole and len(copies) == 1
                yield Stream(head, rows, copies[0].brief if is_intact else None)
        if partial_night:
            yield partial_night
        self.lost = lost

    def corrections(self) -> list[Stream]:
        """The log's own, which are quick to find unless it is damaged."""
        with suppress(Damaged):
            if (path := self._paths[0]).is_file():
                with closing(Database(path)) as log:
                    return list(log.streams("kind = 'correction'"))
        return [stream for stream in self if stream.head.kind == "correction"]

    def _copies(self) -> Iterator[list[Copy]]:
        """Gives the copies of each stream, which are none if it cannot be read at all.

        Each stream is asked for by itself, so that one bad page loses only what is on it.
        """
        with ExitStack() as opened:
            paths, databases = list(filter(Path.is_file, self._paths)), []
            for path in paths:
                with suppress(Damaged):
                    databases.append(opened.enter_context(closing(Database(path))))
                    databases[-1].hold_still()
            number, newest, unreadable = 0, max(self._remembered, default=0), 0
            while (number := number + 1) <= newest + _GAPS_TO_TRY:
                known, answers = self._remembered.get(number), 0
                copies = [Copy(number, known.head, [*known.rows])] if known else []
                for database in databases:
                    with suppress(Damaged):
                        copies += database.copy_beyond(number, copies)
                        answers += 1
                if copies:
                    yield from ([] for _ in range(unreadable))
                    unreadable, newest = 0, max(newest, number)
                    yield copies
                elif answers < len(paths):
                    unreadable += 1
            if unreadable and not newest:  # Nothing could be read, so nobody knows how much it was.
                yield []


@contextmanager
def replacing(path: Path) -> Iterator[Database]:
    """Gives a new file, which has nothing in its free pages. `put_in_place` then swaps it in."""
    partial = path.with_name(f"{path.name}.part")
    try:
        _delete(partial)
        # Each commit tries a failed repair again, so it must fail before any slow work.
        if path.exists() and disk_usage(path.parent).free < path.stat().st_size:
            raise StoreError(f"{path}: the disk is too full for a new copy of it")
        with closing(Database(partial)) as new:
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
    """The log must just have been checked or rewritten."""
    with _log(folder) as log, replacing(folder / file_names.BACKUP) as new:
        new.copy_pages(log)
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


def delete_set_aside(folder: Path) -> None:
    try:
        for name in (file_names.LOG, file_names.BACKUP):
            for path in folder.glob(f"{name}.damaged-*"):
                path.unlink()
    except OSError as error:
        raise StoreError(f"{folder}: {cause(error)}") from error


def _sound_rows(
    rows: list[StoredEvent | None], others: list[StoredEvent | None]
) -> list[StoredEvent | None]:
    return [row or other for row, other in zip_longest(rows, others)]


def _log(folder: Path) -> closing[Database]:
    return closing(Database(folder / file_names.LOG))


def _lengths(streams: Iterable[Stream]) -> dict[int, int]:
    return {head.id: len(rows) for head, rows, _ in streams}


def _read_backup(path: Path) -> tuple[_Copies, bool]:
    """It also gives whether the file is of an older format."""
    with closing(Database(path)) as backup:
        backup.check()
        latest = _lengths(backup.latest_streams())
        return {
            head.id: (len(rows), _fingerprint(head, rows), head.id in latest)
            for head, rows, _ in backup.streams()
        }, backup.is_old


def _compare(log: Database, copies: _Copies) -> bool:
    """Reads all of the log, and gives whether the copies are true, so far as they go."""
    log.check()
    newest, is_true = max(copies, default=0), True
    for head, rows, _ in log.streams():
        length, fingerprint, may_grow = copies.get(head.id, (0, 0, False))
        if length <= len(rows):
            copies.pop(head.id, None)
        is_level = may_grow or length == len(rows)
        is_the_same = is_level and fingerprint == _fingerprint(head, rows[:length])
        is_true &= is_the_same or head.id > newest
    if copies:
        raise Damaged(f"{log.path}: holds less than its backup")
    return is_true


def _fingerprint(head: Head, rows: list[StoredEvent]) -> int:
    return hash((head.kind, head.order, *rows))


def _delete(path: Path) -> None:
    for each in _with_its_journal(path):
        each.unlink(missing_ok=True)


def _with_its_journal(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "")]
