"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from spuddle.cli.owners_data import DATA_DIR_VARIABLE
from spuddle.inputs import BadInput
from spuddle.words import Spelling

DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar=DATA_DIR_VARIABLE, metavar="DIR", help="Where settings and games are kept."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PhotosDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Take each roll from a photo in this folder.")
]
Port = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="Port for the pages; 0 picks a free one.")
]
Host = Annotated[
    str,
    typer.Option(metavar="ADDRESS", help="Address to listen on. Use 127.0.0.1 to keep phones out."),
]
SpellingChoice = Annotated[
    Spelling | None,
    typer.Option(
        "--spelling",
        case_sensitive=False,
        metavar="uk|us|either",
        help="Which spellings count, in place of the house's.",
    ),
]


def _wled_address(address: str | None) -> str | None:
    if address is not None:
        from spuddle_hardware.wled import parse_address

        try:
            parse_address(address)
        except ValueError as error:
            raise BadInput(f"--wled {error}, not {address!r:.60}") from None
    return address


Wled = Annotated[
    str | None,
    typer.Option(
        metavar="HOST[:PORT]",
        callback=_wled_address,
        help="Send the rings' frames to this WLED controller.",
    ),
]
Webcam = Annotated[
    int | None, typer.Option(min=0, max=63, metavar="N", help="Read real dice by this webcam.")
]
