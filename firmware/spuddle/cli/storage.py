"""`spuddle export`, `spuddle import` and `spuddle repair`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from spuddle import file_names
from spuddle.cli.options import DataDir
from spuddle.cli.output import plain
from spuddle.cli.owners_data import data_folder
from spuddle.inputs import BadInput

Archive = Annotated[
    Path, typer.Argument(metavar="FILE.zip", help="The file that holds the export.")
]


def export(file: Archive, data_dir: DataDir = None) -> None:
    """Save all the data in one file.

    It holds the games, nights, settings, taught dice and PIN.
    """
    from spuddle.store import archive

    print(f"Exported to {plain(str(file))}: {archive.export(data_folder(data_dir), file)}")


def import_(file: Archive, data_dir: DataDir = None) -> None:
    """Bring in an export.

    Its games and nights are added. Its settings, taught dice and PIN replace those here.
    """
    from spuddle.appliance.data_folder import prepare, sole_console
    from spuddle.store import archive

    folder = data_folder(data_dir)
    prepare(folder)
    with sole_console(folder):
        print(f"Imported {archive.import_(folder, file)}")


def repair(data_dir: DataDir = None) -> None:
    """Check the log, and rebuild it from its backup if it is damaged."""
    from spuddle.appliance.data_folder import prepare, sole_console
    from spuddle.store import backup
    from spuddle.store.database import Damaged, Database

    folder = data_folder(data_dir)
    if not folder.exists():
        raise BadInput(f"{folder}: nothing is stored here")
    prepare(folder)
    with sole_console(folder):
        try:
            with closing(Database(folder / file_names.LOG)) as log:
                log.check()
                sound = sum(stream.kind != "mend" for stream in log.streams())
                if not backup.is_behind_its_backup(log):
                    print(f"The log is sound. Games and nights: {sound}.")
                    return
        except Damaged:
            pass
        print(f"The log is rebuilt: {backup.rebuild(folder, backup.Salvage(folder))}.")
