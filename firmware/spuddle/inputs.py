"""Reads and writes the files that users supply, and refuses bad ones by name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PRIVATE_FILE = 0o600


class BadInput(Exception):
    """Something the user gave cannot be used. The message names it and the cause, in one line."""


def read_text(path: Path, *, max_bytes: int, may_be_empty: bool = False) -> str:
    """The file's text with plain newlines, however an editor encoded it."""
    raw = read_bytes(path, max_bytes=max_bytes)
    return decode(raw, str(path), may_be_empty=may_be_empty)[0]


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path}: is a folder, not a file")
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
    if len(raw) > max_bytes:
        raise BadInput(f"{path}: is larger than the limit of {max_bytes:,} bytes")
    return raw


def decode(raw: bytes, name: str, *, may_be_empty: bool = False) -> tuple[str, str]:
    """The text in the bytes of a file called `name`, and the encoding that it was in."""
    from ftfy import guess_bytes  # It is slow to import, and some commands read no text.
    from ftfy.fixes import remove_terminal_escapes

    not_text = BadInput(f"{name}: is not a text file; save it as UTF-8")
    try:
        text, encoding = guess_bytes(raw)
    except UnicodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    text = remove_terminal_escapes(text).replace("\ufeff", "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not may_be_empty and not text.strip():
        raise BadInput(f"{name}: the file is empty")
    return text, encoding


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replaces the file in one step, so that a power cut leaves the old contents or the new."""
    partial = path.with_name(f"{path.name}.part")
    try:
        partial.unlink(missing_ok=True)
        with create_private(partial) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def create_private(path: Path) -> BinaryIO:
    """Opens a new file that no other user of the machine can read."""
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, PRIVATE_FILE))


def cause(error: OSError) -> str:
    """The system's own reason, without its number or a second copy of the path."""
    return (error.strerror or str(error)).lower()
