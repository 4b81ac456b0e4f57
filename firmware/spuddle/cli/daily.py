"""`spuddle daily`."""

from datetime import date
from typing import Annotated

import typer

from spuddle.cli.options import DataDir, Json
from spuddle.cli.output import print_json
from spuddle.inputs import BadInput


def daily(
    day: Annotated[
        str | None,
        typer.Option("--date", metavar="YYYY-MM-DD", help="The day to show, if it is not today."),
    ] = None,
    json: Json = False,
    data_dir: DataDir = None,  # Every command takes it, though no setting changes this game.
) -> None:
    """Show a day's rolls and par, which are the same on every console."""
    from spuddle.formats.daily import par, rolls

    try:
        when = date.today() if day is None else date.fromisoformat(day)
    except ValueError:
        raise BadInput(f"{day!r:.40} is not a date; write one as 2026-12-31") from None
    if json:
        print_json({"date": when.isoformat(), "rolls": rolls(when), "par": par(when)})
        return
    print(f"The daily game of {when.isoformat()}. Par is {par(when)} rolls.")
    for number, faces in enumerate(rolls(when), 1):
        print(f"{number:>2}: {' '.join(faces)}")
