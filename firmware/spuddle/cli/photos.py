"""`spuddle read` prints the dice that it finds in photos."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spuddle import file_names
from spuddle.cli.options import DataDir, Json
from spuddle.cli.output import BAD_INPUT, complain, plain, print_json
from spuddle.cli.owners_data import data_folder
from spuddle.inputs import BadInput, cause
from spuddle.words import dice_set

if TYPE_CHECKING:
    from spuddle_vision import DiceRow, Picture, Reading


def read(
    photos: Annotated[
        list[str], typer.Argument(metavar="PHOTO", help="A picture of dice, taken from above.")
    ],
    json: Json = False,
    dice: Annotated[
        str | None, typer.Option(metavar="SET", help="A dice set's name, or a file of its faces.")
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            min=1, max=100, metavar="N", help="Dice to expect. With --dice, the default is the set."
        ),
    ] = None,
    annotate: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each photo here, with its reading.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Read the top faces of the dice in photos."""
    import cv2

    import spuddle_vision as vision

    cv2.setNumThreads(1)
    known = dice_set(dice).dice if dice is not None else None
    count = count or (len(known) if known else None)
    taught = data_folder(data_dir) / file_names.LESSONS
    try:
        reader = vision.Reader(lessons=vision.Lessons.load(taught) if taught.exists() else None)
    except vision.LessonsError as error:
        raise BadInput(str(error)) from None

    failed = False
    saved = set[str]()
    for photo in photos:
        try:
            picture = vision.load_photo(Path(photo))
        except vision.PhotoError as error:
            complain(str(error))
            failed = True
            continue
        started = time.perf_counter()
        reading = reader.read(picture, dice=known, count=count)
        ms = 1000 * (time.perf_counter() - started)
        rows = vision.find_rows(reading, aspect=picture.shape[0] / picture.shape[1])
        _report(photo, reading, rows, ms, json)
        if annotate:
            _save(vision.annotate(picture, reading), annotate, Path(photo).stem, saved)
    if failed:
        raise typer.Exit(BAD_INPUT)


def _report(
    photo: str, reading: "Reading", rows: "tuple[DiceRow, ...]", ms: float, json: bool
) -> None:
    if json:
        dice = [
            {
                "face": die.face,
                "x": round(die.x, 4),
                "y": round(die.y, 4),
                "confidence": round(die.confidence, 4),
                "alternatives": die.alternatives,
            }
            for die in reading.dice
        ]
        words = [{"word": row.word, "dice": row.dice} for row in rows]
        print_json(
            {"file": photo, "sure": reading.sure, "ms": round(ms, 1), "dice": dice, "rows": words}
        )
        return
    faces = " ".join(die.face if die.sure else f"({die.face})" for die in reading.dice)
    doubts = ", ".join(dict.fromkeys(doubt.kind for doubt in reading.doubts))
    verdict = "sure" if reading.sure else f"in doubt: {doubts}"
    print(f"{plain(photo)}: " + (f"{faces}  [{verdict}]" if faces else "no dice"))


def _save(picture: "Picture", folder: Path, stem: str, saved: set[str]) -> None:
    import cv2

    # The suffix keeps the original safe when the folder is the photos' own.
    name, copies = f"{stem}-read.jpg", 1
    while name in saved:
        copies += 1
        name = f"{stem}-read-{copies}.jpg"
    saved.add(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(cv2.imencode(".jpg", picture)[1].tobytes())
    except OSError as error:
        raise BadInput(f"{folder}: cannot save {name}: {cause(error)}") from error
