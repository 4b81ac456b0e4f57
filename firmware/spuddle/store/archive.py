"""Everything that a user has stored, as one zip file."""

import io
import json
import zipfile
import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from spuddle import file_names
from spuddle.inputs import BadInput, cause, write_whole
from spuddle.night.night import Night
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import Database, Row, Stream
from spuddle.store.mends import Envelope

VERSION = 2  # the first had no mends
MAX_BYTES = 500_000_000  # unpacked: some 100,000 games
_MANIFEST, _STREAMS = "spuddle.json", "streams.jsonl"
_FILES = (file_names.SETTINGS, file_names.LESSONS, file_names.SECRETS)


@dataclass(frozen=True)
class Contents:
    games: int
    nights: int
    files: tuple[str, ...]
    mends: int = 0

    def __str__(self) -> str:
        mends = [f"mends: {self.mends}"] if self.mends else []
        return ", ".join((f"games: {self.games}", f"nights: {self.nights}", *mends, *self.files))


class _Line(BaseModel):
    kind: Literal["game", "demo", "night", "mend"]
    rows: list[Row]


def export(folder: Path, path: Path) -> Contents:
    if path.exists():
        raise BadInput(f"{path}: already exists")
    streams: list[Stream] = []
    if (folder / file_names.LOG).exists():
        with closing(Database(folder / file_names.LOG)) as log:
            streams = list(log.streams())
    files = tuple(name for name in _FILES if (folder / name).exists())
    if not (streams or files):
        raise BadInput(f"{folder}: nothing is stored here")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, json.dumps({"version": VERSION}))
        lines = (_Line.model_construct(kind=s.kind, rows=s.rows).model_dump_json() for s in streams)
        archive.writestr(_STREAMS, "\n".join(lines))
        for name in files:
            try:
                archive.write(folder / name, name)
            except OSError as error:
                raise BadInput(f"{folder / name}: {cause(error)}") from error
    write_whole(path, packed.getvalue())
    return _contents([stream.kind for stream in streams], files)


def import_(folder: Path, path: Path, *, keep_pin: bool = False) -> Contents:
    """Adds the games, nights and mends that are not here yet. A file that it replaces is kept."""
    lines, files = _unpack(path)
    if keep_pin:
        files.pop(file_names.SECRETS, None)
    with closing(Database(folder / file_names.LOG)) as log:
        here: dict[Row, list[Stream]] = {}
        for stream in log.streams():
            here.setdefault(stream.rows[0], []).append(stream)
        new = []
        with log.transaction():
            for line in lines:
                twin = next(
                    (s for s in here.get(line.rows[0], ()) if _same(s.rows, line.rows)), None
                )
                log.write(twin.id if twin else log.begin(line.kind), line.rows)
                new += [] if twin else [line]
    for name, data in files.items():
        _replace(folder / name, data)
    return _contents([line.kind for line in new], tuple(files))


def _same(ours: list[Row], theirs: list[Row]) -> bool:
    """One game or night, though one copy may have got further. Many share their first event."""
    shared = min(len(ours), len(theirs))
    return ours == theirs or (shared > 1 and ours[:shared] == theirs[:shared])


def _unpack(path: Path) -> tuple[list[_Line], dict[str, bytes]]:
    """Reads and replays the whole archive before anything is changed."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise BadInput(f"{path}: unpacks to more than the limit of {MAX_BYTES:,} bytes")
            if (version := json.loads(archive.read(_MANIFEST))["version"]) not in (1, VERSION):
                raise BadInput(f"{path}: format {version!r} needs a newer Spuddle")
            lines = [
                _Line.model_validate_json(line) for line in archive.read(_STREAMS).splitlines()
            ]
            files = {name: archive.read(name) for name in _FILES if name in archive.namelist()}
        for line in lines:
            _replay(line)
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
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
    return lines, files


def _replay(line: _Line) -> object:
    if line.kind == "mend":
        (row,) = line.rows
        return Envelope.model_validate_json(row.body)
    events = decode(line.rows)
    return Night.replay(events) if line.kind == "night" else GameRecord.replay(events).game


def _replace(path: Path, data: bytes) -> None:
    try:
        if path.exists() and (old := path.read_bytes()) != data:
            copies = (path.with_name(f"{path.name}.before-import-{n}") for n in range(1, 1000))
            write_whole(next(copy for copy in copies if not copy.exists()), old)
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
    write_whole(path, data)


def _contents(kinds: list[str], files: tuple[str, ...]) -> Contents:
    games = kinds.count("game") + kinds.count("demo")
    return Contents(games, kinds.count("night"), files, kinds.count("mend"))
