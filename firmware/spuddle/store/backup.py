"""The rolling backup of the log, and recovery from it."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from itertools import chain, count
from pathlib import Path

from spuddle import file_names
from spuddle.inputs import cause
from spuddle.store.database import Damaged, Database, StoreError, Stream

_GAPS_TO_TRY = 200  # After this many unreadable streams in a row, the log is taken to have ended.


def back_up(folder: Path, *, check: bool) -> None:
    """Copies only what is new, so a game costs the card the same however many came before."""
    path = folder / file_names.BACKUP
    try:
        with closing(Database(path)) as backup:
            if check:
                backup.check()
            backup.latest()
    except Damaged:
        _set_aside(path)
    with closing(Database(folder / file_names.LOG)) as log, closing(Database(path)) as backup:
        latest = list(backup.latest().values())
        growing = [*latest, *backup.tables_game(), *backup.unfinished_own_games()]
        new = f"id > {max(latest, default=0)}"
        _copy(chain(log.numbered(growing), log.streams(new)), backup)


def is_behind_its_backup(log: Database) -> bool:
    """True of a log that was deleted, or that has lost the end of its journal."""
    path = log.path.with_name(file_names.BACKUP)
    with suppress(StoreError):
        if path.exists():
            with closing(Database(path)) as backup:
                ours = {s.kind: (s.id, len(s.rows)) for s in log.latest_streams()}
                theirs = backup.latest_streams()
                return any((s.id, len(s.rows)) > ours.get(s.kind, (0, 0)) for s in theirs)
    return False


class Salvage:
    """Gives all that is sound in the log, in its backup or in memory, a stream at a time."""

    def __init__(self, folder: Path, remembered: Iterable[Stream] = ()) -> None:
        self._paths = (folder / file_names.BACKUP, folder / file_names.LOG)
        self._remembered = {stream.id: stream for stream in remembered}
        self.lost = 0
        """How many games, nights and mends were lost in whole or in part, once all are read."""

    def __iter__(self) -> Iterator[Stream]:
        whole = 0
        # The start of an old night would pass for its results, but the last night can be played on.
        partial_night: Stream | None = None
        for copies in self._copies():
            best = max(copies, key=lambda stream: len(stream.rows))
            is_whole = all(len(best.rows) >= len(copy.rows) + copy.spoilt for copy in copies)
            whole += is_whole
            self.lost = best.id - whole
            if best.kind == "night":
                partial_night = None if is_whole else best
            if best.rows and best is not partial_night:
                yield best
        if partial_night and partial_night.rows:
            yield partial_night

    def _copies(self) -> Iterator[list[Stream]]:
        """Each stream is asked for by itself, so that one bad page loses only what is on it."""
        with ExitStack() as opened:
            databases = []
            for path in filter(Path.exists, self._paths):
                with suppress(Damaged):
                    databases.append(opened.enter_context(closing(Database(path))))
            number, newest = 0, max(self._remembered, default=0)
            while (number := number + 1) <= newest + _GAPS_TO_TRY:
                copies = [self._remembered[number]] if number in self._remembered else []
                for database in databases:
                    with suppress(Damaged):
                        copies += database.streams(f"id = {number}", salvage=True)
                if copies:
                    newest = max(newest, number)
                    yield copies


def rebuild(folder: Path, salvaged: Salvage) -> str:
    """Replaces the log, and says what came of it."""
    path, rebuilt = folder / file_names.LOG, folder / f"{file_names.LOG}.part"
    try:
        for leftover in _with_its_journal(rebuilt):
            leftover.unlink(missing_ok=True)
        with closing(Database(rebuilt)) as log:
            saved = _copy(salvaged, log)
        kept = _set_aside(path)
        rebuilt.replace(path)
    except (OSError, StoreError) as error:
        with suppress(OSError):
            rebuilt.unlink()  # It may have taken the last of the space.
        why = cause(error) if isinstance(error, OSError) else error
        raise Damaged(f"{path}: is damaged, and cannot be rebuilt: {why}") from error
    lost = f", but {salvaged.lost} lost in whole or in part" if salvaged.lost else ""
    old_file = f"; the damaged file is kept as {kept.name}" if kept else ""
    return f"{saved} games and nights were saved{lost}{old_file}"


def _copy(streams: Iterable[Stream], database: Database) -> int:
    """Returns how many of them were games or nights."""
    copied = 0
    with database.transaction():
        for stream in streams:
            database.write(database.begin(stream.kind, stream.id), stream.rows)
            copied += stream.kind != "mend"
    return copied


def _set_aside(path: Path) -> Path | None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        for old, new in zip(_with_its_journal(path), _with_its_journal(kept), strict=True):
            if old.exists():
                old.replace(new)
    except OSError as error:
        raise StoreError(f"{path}: is damaged, and cannot be moved: {cause(error)}") from error
    return kept if kept.exists() else None


def _with_its_journal(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "")]
