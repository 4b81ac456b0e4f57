"""Exports everything that a user has stored as one zip file, and reads such a file."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal, cast

from pydantic import BaseModel, FailFast, Field
from pydantic_core import to_json

from spuddle import file_names
from spuddle.inputs import BadInput, cause, replacing
from spuddle.night.night import Night
from spuddle.records.corrections import Correction
from spuddle.records.joining import rosters
from spuddle.rounds.series import GameRecord
from spuddle.store.backup import Salvage
from spuddle.store.briefs import Briefs, as_text, game_in_brief, night_in_brief
from spuddle.store.codec import decode
from spuddle.store.database import Head, StoredEvent, Stream
from spuddle.store.erasing import without_names
from spuddle.store.release_2 import upgraded

VERSION = 3  # Version 1 had no corrections, and version 2 had no ids.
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
class Exported:
    kinds: Mapping[str, int]  # It counts the streams of each kind.
    files: tuple[str, ...]
    lost: int  # So many streams were damaged in the log and in its backup too.


class _ArchivedStream(BaseModel, defer_build=True):
    kind: Literal["game", "demo", "night", "correction", "mend"]
    rank: Annotated[int, Field(ge=0, lt=2**48)] = 0
    key: Annotated[str, Field(max_length=100)] = ""
    room: Annotated[str | None, Field(max_length=100)] = ""
    rows: Annotated[list[tuple[int, str, str]], FailFast(), Field(min_length=1)]


class _OldMend(BaseModel, defer_build=True):
    id: Annotated[str, Field(min_length=1)]
    mend: dict[str, object]


def export(folder: Path, path: Path) -> Exported:
    """It takes all that is sound in the log or its backup, so no damage can stop it."""
    if path.exists():
        raise BadInput(f"{path}: already exists")
    files = tuple(name for name in _FILE_LIMITS if (folder / name).exists())
    kinds, salvage = Counter[str](), Salvage(folder)
    with (
        replacing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(_MANIFEST, json.dumps({"version": VERSION}))
        with archive.open(_STREAMS, "w", force_zip64=True) as lines:
            for head, rows, _ in _without_erased_names(salvage):
                kinds[head.kind] += 1
                line = _ArchivedStream.model_construct(**head._asdict(), rows=rows)
                lines.write(to_json(line) + b"\n")
        if not (kinds or files):
            raise BadInput(f"{folder}: nothing is stored here")
        for name in files:
            try:
                archive.write(folder / name, name)
            except OSError as error:
                raise BadInput(f"{folder / name}: {cause(error)}") from error
    return Exported(kinds, files, salvage.lost)


def _without_erased_names(salvage: Salvage) -> Iterator[Stream]:
    """An erasure that a full disk has held up must still reach the export."""
    rows = (stream.rows[0] for stream in salvage.corrections())
    erasures = decode(row for row in rows if row.type == "erased")
    erased = {player for erasure in erasures for player in erasure.players}
    return without_names(upgraded(salvage), erased)


class Archive:
    """An export that has been checked from end to end. It is never whole in memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._briefs: dict[int, str | None] = {}  # It has each stream that has been checked.
        with _opened(path) as archive:
            # A browser may unpack a download, and zipping it again puts the parts in a folder.
            parts = set(archive.namelist())
            (manifest,) = (part for part in parts if PureWindowsPath(part).name == _MANIFEST)
            self._folder = manifest.removesuffix(_MANIFEST)
            version = json.loads(self._read(archive, _MANIFEST, _SMALL_FILE_BYTES))["version"]
            if version not in range(1, VERSION + 1):
                raise BadInput(f"format {version!r} needs a newer Spuddle")
            names = (name for name in _FILE_LIMITS if self._folder + name in parts)
            self.files = {name: self._read(archive, name, _FILE_LIMITS[name]) for name in names}
        briefs = Briefs()
        briefs.add(upgraded(self))
        records = briefs.records()
        self.rosters, self.erased = rosters(records), records.history.erased

    def __iter__(self) -> Iterator[Stream]:
        """Its streams as they are stored, so those of an old archive have yet to be upgraded."""
        with _opened(self._path) as archive:
            for stream in self._streams(archive):
                if (number := stream.head.id) not in self._briefs:
                    self._briefs[number] = _checked_brief(stream)
                yield stream._replace(brief=self._briefs[number])

    def _streams(self, archive: zipfile.ZipFile) -> Iterator[Stream]:
        number = 0
        with io.BufferedReader(cast(io.RawIOBase, archive.open(self._folder + _STREAMS))) as lines:
            while line := lines.readline(MAX_STREAM_BYTES + 1):
                if len(line) > MAX_STREAM_BYTES:
                    raise _too_large("one game or night", MAX_STREAM_BYTES)
                if _has_too_many_values(line):
                    raise ValueError("no game or night has so many events")
                stream, number = _ArchivedStream.model_validate_json(line), number + 1
                head = Head(number, stream.kind, stream.rank or number, stream.key, stream.room)
                yield Stream(head, list(map(StoredEvent._make, stream.rows)))

    def _read(self, archive: zipfile.ZipFile, name: str, max_bytes: int) -> bytes:
        with archive.open(self._folder + name) as part:
            data = part.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise _too_large(name, max_bytes)
        return data


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    """Whatever is then found wrong with the archive becomes a `BadInput` that names it."""
    try:
        with zipfile.ZipFile(path) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > MAX_BYTES:
                raise BadInput(f"unpacks to more than the limit of {MAX_BYTES:,} bytes")
            # Python unpacks the other methods with no regard to size.
            if {part.compress_type for part in parts} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile
            yield archive
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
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


def _has_too_many_values(line: bytes) -> bool:
    """Parsed text costs about its own size, but `[],[],[]` costs thirty times its own."""
    if len(line) <= _MAX_BYTES_OUTSIDE_TEXT:
        return False
    outside_text = _JSON_STRING.sub(b"", line, count=_MAX_BYTES_OUTSIDE_TEXT)
    return len(outside_text) > _MAX_BYTES_OUTSIDE_TEXT


def _too_large(what: str, limit: int) -> BadInput:
    return BadInput(f"{what} is larger than the limit of {limit:,} bytes")


def _checked_brief(stream: Stream) -> str | None:
    """Replays all of it, and gives its brief, unless it must be upgraded before it has one."""
    head, rows, _ = stream
    if any(len(row.body) > _MAX_EVENT_CHARACTERS for row in rows):
        raise ValueError("no event is so long")
    if head.kind == "mend" and not head.key:
        (row,) = rows
        _OldMend.model_validate_json(row.body)
        return None
    events = decode(rows)
    if head.kind == "night":
        Night.replay(events)
        return as_text(night_in_brief(stream)) if head.key else None
    if head.kind in ("game", "demo"):
        record = GameRecord.replay(events)
        _ = record.game  # This checks its players and its rounds against the rules.
        return as_text(game_in_brief(head, record)) if head.key else None
    if not (head.key and len(events) == 1 and isinstance(events[0], Correction)):
        raise ValueError("it is not a correction")
    return None
