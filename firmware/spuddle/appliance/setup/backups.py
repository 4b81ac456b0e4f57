"""Makes and restores the same file as `spuddle export`, for a phone."""

from pathlib import Path
from tempfile import TemporaryDirectory

from spuddle.appliance.hardware import Hardware
from spuddle.appliance.restoring import Restoring
from spuddle.appliance.setup.prompter import Prompter, Question, StepFailed
from spuddle.inputs import BadInput, cause
from spuddle.store import archive


def pack(folder: Path) -> bytes:
    try:
        with TemporaryDirectory() as scratch:
            archive.export(folder, path := Path(scratch, "backup.zip"))
            return path.read_bytes()
    except OSError as error:
        raise BadInput(f"The backup cannot be made: {cause(error)}.") from error


async def restore(name: str, backup: bytes, prompter: Prompter, hardware: Hardware) -> None:
    """The PIN is kept, since an owner who had forgotten the backup's would be locked out."""
    folder = hardware.file.folder
    prompter.tell(f"Reading {name}.")
    try:
        with TemporaryDirectory() as scratch:
            await hardware.run((path := Path(scratch, "backup.zip")).write_bytes, backup)
            restoring = await hardware.run(lambda: Restoring(folder, path, keep_pin=True))
            keep = False
            if changes := await hardware.run(restoring.settings_changes):
                preview = await hardware.run(restoring.preview)
                for line in (*preview, "Its settings differ from today's:", *changes):
                    prompter.tell(line)
                keep = await prompter.agrees(Question.KEEP_SETTINGS)
            for line in await hardware.run(lambda: restoring.restore(keep_settings=keep)):
                prompter.tell(line)
    except OSError as error:
        raise StepFailed(f"there is nowhere to unpack {name}: {cause(error)}") from error
    except BadInput as error:
        raise StepFailed(str(error).replace(str(path), name)) from error
