"""The Typer application. Each command imports what it needs when it runs, to start quickly."""

import os
import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from spuddle import __version__
from spuddle.cli import box, card, daily, games, photos, running, storage, teams, words
from spuddle.cli.options import DataDir
from spuddle.cli.owners_data import DATA_DIR_VARIABLE


class PlainHelp(TyperCommand):
    """Typer would print Python's types, such as `<list[Path]>`, and `0<=x<=7`."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = [(param, param.get_help_record(ctx)) for param in self.get_params(ctx)]
        for kind, title in (("argument", "Arguments"), ("option", "Options")):
            if section := [_plain(*row) for p, row in rows if row and p.param_type_name == kind]:
                with formatter.section(title):
                    formatter.write_dl(section)


def _plain(name: str, help_: str) -> tuple[str, str]:
    return re.sub(" <.*", "", name), re.sub(r"(\d+)<=x<=(\d+)", r"\1 to \2", help_)


app = typer.Typer(
    help="An unofficial console for the word game Spuddle.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    running.sim,
    card.card,
    box.run,
    box.setup,
    box.selftest,
    box.report,
    games.demo,
    daily.daily,
    games.history,
    games.referee,
    photos.read,
    words.check,
    words.define,
    words.solve,
    teams.teams,
    storage.export,
    storage.import_,
    storage.repair,
    storage.forget,
):
    app.command(command.__name__.rstrip("_"), cls=PlainHelp)(command)


@app.callback(invoke_without_command=True)
def _everywhere(
    context: typer.Context,
    data_dir: DataDir = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        print(f"spuddle {__version__}")
        raise typer.Exit
    if data_dir:  # The option may come before the command as well as after it.
        os.environ[DATA_DIR_VARIABLE] = str(data_dir)
    if context.invoked_subcommand is None:
        print(context.get_help())
