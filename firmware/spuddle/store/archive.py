"""Exports everything that a user has stored as one zip file, and imports such a file."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, cast

from pydantic import BaseModel, FailFast
from pydantic_core import to_json

from spuddle import file_names
from spuddle.inputs import BadInput, cause, replacing, write_whole
from spuddle.night.night import Night
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import Database, StoredEvent, Stream
from spuddle.store.mends import Envelope

VERSION = 2  # Version 1 had no mends.
MAX_BYTES = 500_000_000  # This is once it is unpacked, and holds about 100,000 games.
MAX_STREAM_BYTES = 64_000_000  # A night of 300 teams and 300 rolls takes about 25 MB.
_MAX_EVENT_CHARACTERS = 1_000_000
_MAX_BYTES_OUTSIDE_TEXT = 1_000_000  # An event has six such bytes.
_SMALL_FILE_BYTES = 1000
_MANIFEST, _STREAMS = "spuddle.json", "streams.jsonl"
_FILE_LIMITS = {
    file_names.SETTINGS: file_names.MAX_SETTINGS_BYTES,
    file_names.LESSONS: 10_000_000,
    file_names.PICTURE: file_names.MAX_PICTURE_BYTES,
    file_names.SECRETS: _SMALL_FILE_BYTES,
}
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')


@dataclass(frozen=True)
class Contents:
    games: int
    nights: int
    files: tuple[str, ...]
    mends: int = 0

    def __str__(self) -> str:
        mends = [f"mends: {self.mends}"] if self.mends else []
        return ", ".join((f"games: {self.games}", f"nights: {self.nights}", *mends, *self.files))


class _ArchivedStream(BaseModel):
    kind: Literal["game", "demo", "night", "mend"]
    rows: Annotated[list[StoredEvent], FailFast()]


def export(folder: Path, path: Path) -> Contents:
    if path.exists():
        raise BadInput(f"{path}: already exists")
    files = tuple(name for name in _FILE_LIMITS if (folder / name).exists())
    kinds = Counter[str]()
    with (
        replacing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(_MANIFEST, json.dumps({"version": VERSION}))
        with archive.open(_STREAMS, "w", force_zip64=True) as lines:
            for stream in _stored_streams(folder):
                kinds[stream.kind] += 1
                lines.write(to_json({"kind": stream.kind, "rows": stream.rows}) + b"\n")
        if not (kinds or files):
            raise BadInput(f"{folder}: nothing is stored here")
        for name in files:
            try:
                archive.write(folder / name, name)
            except OSError as error:
                raise BadInput(f"{folder / name}: {cause(error)}") from error
    return _contents(kinds, files)


def import_(folder: Path, path: Path, *, keep_pin: bool = False) -> Contents:
    """Adds the games, nights and mends that are not here yet. A file that it replaces is kept.

    The archive is read twice, a line at a time, so that all of it is checked before anything
    changes and yet it is never whole in memory.
    """
    with _opened(path) as archive:
        names = (name for name in _FILE_LIMITS if name in archive.namelist())
        files = {name: _read_part(archive, name, _FILE_LIMITS[name]) for name in names}
        for stream in _archived_streams(archive):
            _replay(stream)
        with closing(Database(folder / file_names.LOG)) as log:
            added = _add_new(_archived_streams(archive), log)
    if keep_pin:
        files.pop(file_names.SECRETS, None)
    for name, data in files.items():
        _replace(folder / name, data)
    return _contents(added, tuple(files))


def _stored_streams(folder: Path) -> Iterator[Stream]:
    if (folder / file_names.LOG).exists():
        with closing(Database(folder / file_names.LOG)) as log:
            yield from log.streams()


def _add_new(streams: Iterable[_ArchivedStream], log: Database) -> Counter[str]:
    """Counts those that were new, by kind. One that is here already gains any later events."""
    by_opening: dict[int, list[int]] = {}
    for ours in log.streams():
        by_opening.setdefault(hash(tuple(ours.rows[:2])), []).append(ours.id)
    added = Counter[str]()
    with log.transaction():
        for theirs in streams:
            numbers = by_opening.get(hash(tuple(theirs.rows[:2])), ())
            alike = (ours for number in numbers for ours in [*log.streams(f"id = {number}")])
            twin = next((ours.id for ours in alike if _are_copies(ours.rows, theirs.rows)), None)
            log.write(twin or log.begin(theirs.kind), theirs.rows)
            added[theirs.kind] += not twin
    return added


def _are_copies(ours: list[StoredEvent], theirs: list[StoredEvent]) -> bool:
    """Whether they are one game or night, though one copy may have got further than the other.

    A first event alone proves nothing, because many games begin alike.
    """
    shared = min(len(ours), len(theirs))
    return ours == theirs or (shared > 1 and ours[:shared] == theirs[:shared])


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    """Whatever is then found wrong with the archive becomes a `BadInput` that names it."""
    try:
        with zipfile.ZipFile(path) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > MAX_BYTES:
                raise BadInput(f"{path}: unpacks to more than the limit of {MAX_BYTES:,} bytes")
            # Python unpacks the other methods with no regard to size.
            if {part.compress_type for part in parts} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile
            version = json.loads(_read_part(archive, _MANIFEST, _SMALL_FILE_BYTES))["version"]
            if version not in (1, VERSION):
                raise BadInput(f"{path}: format {version!r} needs a newer Spuddle")
            yield archive
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
    except MemoryError:
        raise BadInput(f"{path}: there is not enough memory to read it") from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        ValueError,
        TypeError,
        AssertionError,
        RuntimeError,
    ) as error:
        raise BadInput(f"{path}: is damaged, or is not a Spuddle export") from error


def _read_part(archive: zipfile.ZipFile, name: str, max_bytes: int) -> bytes:
    with archive.open(name) as part:
        data = part.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise _too_large(archive, name, max_bytes)
    return data


def _archived_streams(archive: zipfile.ZipFile) -> Iterator[_ArchivedStream]:
    with archive.open(_STREAMS) as part, io.BufferedReader(cast(io.RawIOBase, part)) as lines:
        while line := lines.readline(MAX_STREAM_BYTES + 1):
            if len(line) > MAX_STREAM_BYTES:
                raise _too_large(archive, "one game or night", MAX_STREAM_BYTES)
            if _has_too_many_values(line):
                raise ValueError("no game or night has so many events")
            yield _ArchivedStream.model_validate_json(line)


def _has_too_many_values(line: bytes) -> bool:
    """Parsed text costs about its own size, but `[],[],[]` costs thirty times its own."""
    if len(line) <= _MAX_BYTES_OUTSIDE_TEXT:
        return False
    outside_text = _JSON_STRING.sub(b"", line, count=_MAX_BYTES_OUTSIDE_TEXT)
    return len(outside_text) > _MAX_BYTES_OUTSIDE_TEXT


def _too_large(archive: zipfile.ZipFile, what: str, limit: int) -> BadInput:
    return BadInput(f"{archive.filename}: {what} is larger than the limit of {limit:,} bytes")


def _replay(stream: _ArchivedStream) -> object:
    if any(len(row.body) > _MAX_EVENT_CHARACTERS for row in stream.rows):
        raise ValueError("no event is so long")
    if stream.kind == "mend":
        (row,) = stream.rows
        return Envelope.model_validate_json(row.body)
    events = decode(stream.rows)
    return Night.replay(events) if stream.kind == "night" else GameRecord.replay(events).game


def _replace(path: Path, data: bytes) -> None:
    try:
        if path.exists() and (old := path.read_bytes()) != data:
            copies = (path.with_name(f"{path.name}.before-import-{n}") for n in range(1, 1000))
            write_whole(next(copy for copy in copies if not copy.exists()), old)
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
    write_whole(path, data)


def _contents(kinds: Counter[str], files: tuple[str, ...]) -> Contents:
    return Contents(kinds["game"] + kinds["demo"], kinds["night"], files, kinds["mend"])
