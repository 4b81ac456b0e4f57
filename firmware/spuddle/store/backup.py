"""The rolling backup of the log, and recovery from it."""

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from spuddle import file_names
from spuddle.inputs import cause
from spuddle.store.database import Damaged, Database, StoreError, Stream

_GAPS_TO_TRY = 200  # unreadable streams in a row, before taking the log to have ended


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
        growing = ", ".join(map(str, latest))
        new = [*log.streams(f"id IN ({growing})"), *log.streams(f"id > {max(latest, default=0)}")]
        _copy(new, backup)


def is_behind_its_backup(log: Database) -> bool:
    """As a log is that was deleted, or has lost the end of its journal."""
    path = log.path.with_name(file_names.BACKUP)
    with suppress(StoreError):
        if path.exists():
            with closing(Database(path)) as backup:
                ours = {s.kind: (s.id, len(s.rows)) for s in log.latest_streams()}
                theirs = backup.latest_streams()
                return any((s.id, len(s.rows)) > ours.get(s.kind, (0, 0)) for s in theirs)
    return False


class Salvaged(NamedTuple):
    streams: list[Stream]
    lost: int  # games, nights and mends, in whole or in part


def salvage(folder: Path, remembered: Iterable[Stream] = ()) -> Salvaged:
    """All that is sound in the log, in its backup, or in memory."""
    found = [*remembered, *_sound_in(folder / file_names.BACKUP, 0)]
    found += _sound_in(folder / file_names.LOG, max((stream.id for stream in found), default=0))
    lengths: dict[int, int] = {}
    best: dict[int, Stream] = {}
    for stream in found:
        lengths[stream.id] = max(lengths.get(stream.id, 0), len(stream.rows) + stream.spoilt)
        if len(stream.rows) > (len(best[stream.id].rows) if stream.id in best else 0):
            best[stream.id] = stream
    whole = {number for number, stream in best.items() if len(stream.rows) == lengths[number]}
    # The start of an old night would pass for its results. The last night can be played on.
    tonight = max((stream.id for stream in found if stream.kind == "night"), default=0)
    kept = [s for n, s in sorted(best.items()) if n in whole or s.kind != "night" or n == tonight]
    return Salvaged(kept, max(lengths, default=0) - len(whole))


def rebuild(folder: Path, salvaged: Salvaged) -> str:
    """Replaces the log, and says what came of it."""
    path, rebuilt = folder / file_names.LOG, folder / f"{file_names.LOG}.part"
    try:
        for leftover in _with_its_journal(rebuilt):
            leftover.unlink(missing_ok=True)
        with closing(Database(rebuilt)) as log:
            _copy(salvaged.streams, log)
        kept = _set_aside(path)
        rebuilt.replace(path)
    except (OSError, StoreError) as error:
        with suppress(OSError):
            rebuilt.unlink()  # it may have taken the last of the space
        why = cause(error) if isinstance(error, OSError) else error
        raise Damaged(f"{path}: is damaged, and cannot be rebuilt: {why}") from error
    lost = f", but {salvaged.lost} lost in whole or in part" if salvaged.lost else ""
    old_file = f"; the damaged file is kept as {kept.name}" if kept else ""
    saved = sum(stream.kind != "mend" for stream in salvaged.streams)
    return f"{saved} games and nights were saved{lost}{old_file}"


def _sound_in(path: Path, at_least: int) -> list[Stream]:
    """A stream at a time, so that one bad page loses only what is on it."""
    streams: list[Stream] = []
    with suppress(Damaged):
        if path.exists():
            with closing(Database(path)) as damaged:
                for number in count(1):
                    if number > max(at_least, streams[-1].id if streams else 0) + _GAPS_TO_TRY:
                        break
                    with suppress(Damaged):
                        streams += damaged.streams(f"id = {number}", salvage=True)
    return streams


def _copy(streams: Iterable[Stream], database: Database) -> None:
    with database.transaction():
        for stream in streams:
            database.write(database.begin(stream.kind, stream.id), stream.rows)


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
