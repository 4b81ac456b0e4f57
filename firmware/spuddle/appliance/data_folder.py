"""The folder that holds everything a user has stored."""

import json
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from spuddle import file_names
from spuddle.appliance.access import Secrets
from spuddle.inputs import PRIVATE_FILE, BadInput, cause, read_bytes, write_whole

SECRETS_VERSION = 1
_FOR_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def prepare(folder: Path) -> None:
    """Makes the folder if need be, keeps other users out, and proves that it can be written to."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_private(folder)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except FileExistsError:
        raise BadInput(f"{folder}: the data folder is a file") from None
    except OSError as error:
        raise BadInput(f"{folder}: cannot write to the data folder: {cause(error)}") from error


def _make_private(folder: Path) -> None:
    """Earlier releases let every user of the machine read the folder and its files."""
    ours = [path for path in folder.iterdir() if path.name.startswith(file_names.ALL)]
    # The sticky bit marks a folder that is meant to be shared, such as /tmp.
    is_shared = folder.stat().st_mode & stat.S_ISVTX
    for path in ours if is_shared else [folder, *ours]:
        with suppress(OSError):  # A FAT disk has no permissions, and the game can still be played.
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _FOR_OTHERS:
                path.chmod(mode & ~_FOR_OTHERS)


@contextmanager
def sole_console(folder: Path, *, must_lock: bool = True) -> Iterator[None]:
    """Keeps out a second console, which would resume the same game. The lock ends with its process.

    Without `must_lock`, a disk that cannot hold a lock is no reason to stop.
    """
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / file_names.LOCK, timeout=0, mode=PRIVATE_FILE))
        except Timeout:
            raise BadInput(f"{folder}: another console is using this data folder") from None
        except OSError as error:
            if must_lock:
                raise BadInput(f"{folder}: {cause(error)}") from None
        yield


def load_secrets(folder: Path) -> Secrets:
    """The host's PIN and the key behind every token, made on first use."""
    path = folder / file_names.SECRETS
    if not path.exists():
        new = new_secrets()
        made = {"pin": new.pin, "key": new.key.hex()}
        write_whole(path, json.dumps({"version": SECRETS_VERSION, **made}).encode())
    try:
        stored = json.loads(read_bytes(path, max_bytes=1000))
        if stored["version"] != SECRETS_VERSION:
            raise BadInput(f"{path}: version {stored['version']!r} needs a newer Spuddle")
        return Secrets(str(stored["pin"]), bytes.fromhex(stored["key"]))
    except (ValueError, KeyError, TypeError):
        raise BadInput(f"{path}: is damaged; delete it to get a new PIN") from None


def new_secrets() -> Secrets:
    return Secrets(f"{secrets.randbelow(10**6):06}", secrets.token_bytes(32))
