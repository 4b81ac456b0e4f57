"""`spuddle export`, `spuddle import`, `spuddle repair` and `spuddle forget`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spuddle.cli.options import DataDir
from spuddle.cli.output import complain, plain
from spuddle.cli.owners_data import data_folder
from spuddle.grammar import counted
from spuddle.inputs import BadInput

if TYPE_CHECKING:
    from spuddle.store.log import Store

Archive = Annotated[
    Path, typer.Argument(metavar="FILE.zip", help="The file that holds the export.")
]


def export(file: Archive, data_dir: DataDir = None) -> None:
    """Save all the data in one file.

    It holds the games, nights, settings, taught dice and PIN.
    """
    from spuddle.store import archive
    from spuddle.views.wording.archives import contents

    made = archive.export(data_folder(data_dir), file)
    print(f"Exported {contents(made.kinds, made.files)} to {plain(str(file))}.")
    if made.lost:
        complain(f"warning: it lacks all or part of {counted(made.lost, 'damaged record')}")


def import_(
    file: Archive,
    keep_settings: Annotated[
        bool, typer.Option("--keep-settings", help="Keep this box's settings, taught dice and PIN.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Bring in an export.

    Its games and nights are added. Its settings, taught dice and PIN replace those here.
    """
    from spuddle.appliance.restoring import Restoring
    from spuddle.appliance.setup.prompter import Question

    folder = data_folder(data_dir)
    with _locked(folder):
        restoring = Restoring(folder, file)
        with _opened_store(folder) as store:
            _check(store)
        changes = [] if keep_settings else restoring.settings_changes()
        if changes and sys.stdin.isatty():
            _say([*restoring.preview(), "Its settings differ from today's:", *changes])
            keep_settings, changes = typer.confirm(Question.KEEP_SETTINGS.value, default=True), []
        _say([*restoring.restore(keep_settings=keep_settings), *changes])
        with _opened_store(folder) as store:
            store.back_up_import()


def repair(data_dir: DataDir = None) -> None:
    """Check the log and its backup, and repair each from the other."""
    folder = _existing_folder(data_dir)
    with _locked(folder), _opened_store(folder) as store:
        _check(store)
        records = store.records()
        games, nights = counted(len(records.games), "game"), counted(len(records.nights), "night")
        sound = f"The log and its backup are sound. They hold {games} at home and {nights}."
        print(f"Repaired: {store.recovery}." if store.recovery else sound)


def forget(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The player's name.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Erase a player's name from everything stored.

    Their games stay, without the name. It cannot be undone.
    """
    from spuddle.records.commands import Forget
    from spuddle.views.wording.corrections import ERASING

    folder = _existing_folder(data_dir)
    with _locked(folder), _opened_store(folder) as store:
        # Erasing checks every row, so a check comes first only if damage may be hiding the player.
        if not store.records().history.called(name):
            _check(store)
        if not (players := store.records().history.called(name)):
            raise BadInput(f"no player is called {name!r:.70}")
        names = plain(" and ".join(dict.fromkeys(players.values())))
        who = f"{len(players)} players called {names}" if len(players) > 1 else names
        if not yes and not _agrees(f"{ERASING}\nForget {who}?"):
            raise BadInput("nothing was erased; answer yes, or give --yes")
        for player in players:
            store.correct(Forget(player), store.records().revision)
        print(f"Erased {who}. Exports that were made before now still have the name.")
        for other in store.records().history.called(name).values():
            print(plain(f"{other} once had that name too, and has been kept."))


def _agrees(question: str) -> bool:
    try:
        return typer.confirm(question)
    except typer.Abort:
        return False


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(plain(line))


def _existing_folder(data_dir: Path | None) -> Path:
    if not (folder := data_folder(data_dir)).exists():
        raise BadInput(f"{folder}: nothing is stored here")
    return folder


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from spuddle.appliance.data_folder import prepare, sole_console

    prepare(folder)
    with sole_console(folder):
        yield


@contextmanager
def _opened_store(folder: Path) -> Iterator["Store"]:
    from spuddle.store.log import Store

    with closing(Store(folder)) as store:
        if store.fault:
            raise BadInput(store.fault)
        yield store


def _check(store: "Store") -> None:
    store.check_and_back_up()
    if store.backup_fault:
        raise BadInput(store.backup_fault)
