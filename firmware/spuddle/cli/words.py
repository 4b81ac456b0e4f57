"""`spuddle check`, `spuddle define` and `spuddle solve`."""

import textwrap
from typing import Annotated

import typer

from spuddle import words as lists
from spuddle.cli.options import DataDir, Json, SpellingChoice
from spuddle.cli.output import plain, print_json
from spuddle.cli.owners_data import house_words
from spuddle.inputs import BadInput
from spuddle.rules import SPACES, RuleError, read_face


def check(
    words: Annotated[list[str], typer.Argument(metavar="WORD", help="One word or several.")],
    spelling: SpellingChoice = None,
    data_dir: DataDir = None,
) -> None:
    """Say whether each word is allowed, and why not. Exits 1 if any is not."""
    allowed = house_words(data_dir, spelling)
    reasons = [allowed.why_not(word) for word in words]
    for word, reason in zip(words, reasons, strict=True):
        note = " for a child's seat" if len(lists.fold(word)) > SPACES[-1] else ""
        print(f"{plain(word)}: " + (f"no, it is {reason}" if reason else f"allowed{note}"))
    raise typer.Exit(any(reasons))


def define(
    words: Annotated[list[str], typer.Argument(metavar="WORD", help="One word or several.")],
    json: Json = False,
    data_dir: DataDir = None,  # Every command takes it, though meanings do not depend on it.
) -> None:
    """Say what each word means."""
    for word in words:
        meanings = lists.meanings(word)
        if json:
            print_json({"word": lists.fold(word), "meanings": meanings})
        elif meanings:
            print(plain(word), *(f"  {n}. {each}" for n, each in enumerate(meanings, 1)), sep="\n")
        else:
            print(f"{plain(word)}: the dictionary has no meaning for it")


def solve(
    faces: Annotated[list[str], typer.Argument(metavar="FACE", help="A letter, QU or ?.")],
    jokers: Annotated[
        int, typer.Option(min=0, max=7, metavar="N", help="Extra letters allowed.")
    ] = 0,
    json: Json = False,
    spelling: SpellingChoice = None,
    data_dir: DataDir = None,
) -> None:
    """List every word in a roll."""
    from spuddle.cli.written_game import MAX_FACES

    if len(faces) > MAX_FACES:
        raise BadInput(f"a roll can have up to {MAX_FACES} faces, not {len(faces)}")
    try:
        roll = [read_face(face) for face in faces]
    except RuleError as error:
        raise BadInput(str(error)) from None
    found = lists.solve(roll, house_words(data_dir, spelling), jokers)
    if json:
        print_json(found)
        return
    for length, words in found.items():
        line = " ".join(words) or "(none)"
        print(textwrap.fill(line, 100, initial_indent=f"{length}: ", subsequent_indent="   "))
