"""Makes and restores the same file as `spuddle export`, for a phone."""

from pathlib import Path
from tempfile import TemporaryDirectory

from spuddle.appliance.setup.prompter import StepFailed
from spuddle.inputs import BadInput, cause
from spuddle.store import archive


def pack(folder: Path) -> bytes:
    try:
        with TemporaryDirectory() as scratch:
            archive.export(folder, path := Path(scratch, "backup.zip"))
            return path.read_bytes()
    except OSError as error:
        raise BadInput(f"The backup cannot be made: {cause(error)}.") from error


def restore(name: str, backup: bytes, folder: Path) -> str:
    """The PIN is kept, since an owner who had forgotten the backup's would be locked out."""
    try:
        with TemporaryDirectory() as scratch:
            (path := Path(scratch, "backup.zip")).write_bytes(backup)
            added = archive.import_(folder, path, keep_pin=True)
    except OSError as error:
        raise StepFailed(f"there is nowhere to unpack {name}: {cause(error)}") from error
    except BadInput as error:
        raise StepFailed(str(error).replace(str(path), name)) from error
    return f"Restored {added}. Games and nights that were already here are not counted."
