"""`spuddle teams`."""

from pathlib import Path
from typing import Annotated

import typer

from spuddle.cli.options import DataDir, Json
from spuddle.cli.output import complain, print_json
from spuddle.inputs import read_bytes


def teams(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, CSV, TSV or .xlsx.")],
    column: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The teams' column: its heading, letter or number."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The workbook's sheet, by name.")
    ] = None,
    json: Json = False,
    data_dir: DataDir = None,
) -> None:
    """Print the teams that a pub night would take from a list."""
    from spuddle.sheets.team_list import MAX_BYTES, read_team_list

    listed = read_team_list(read_bytes(file, max_bytes=MAX_BYTES), str(file), sheet, column)
    for note in listed.notes:
        complain(note)
    if json:
        print_json({"teams": listed.teams})
    else:
        print("\n".join(listed.teams))
