"""Reads the lists that `spuddle.words.build` wrote, each when it is first needed."""

from functools import cache
from pathlib import Path

from spuddle.words.shelf import Shelf, shelve

DATA = Path(__file__).with_name("data")
HEADER = "# Spuddle word data, format 1. Written by spuddle.words.build; see SCOWL-LICENSE."


@cache
def shelves_of(name: str) -> dict[int, Shelf]:
    """One shipped list. Its file has a header line, then a paragraph for each length."""
    _, *paragraphs = (DATA / f"{name}.txt").read_text(encoding="ascii").split("\n\n")
    # They are in order already, so the words need never exist as separate strings.
    by_length = {len(paragraph.partition("\n")[0]): paragraph for paragraph in paragraphs}
    return {length: Shelf(length, words.replace("\n", "")) for length, words in by_length.items()}


def listed(word: str, name: str) -> bool:
    """Whether the named list holds this folded word."""
    return word in shelves_of(name).get(len(word), ())


def all_of(name: str) -> set[str]:
    """Every word of one shipped list."""
    return {word for shelf in shelves_of(name).values() for word in shelf}


def commonest_first() -> tuple[str, ...]:
    """The everyday words that score under every spelling, less the rarest, for the daily game.

    The build leaves this file alone: any change to it gives two releases different daily games.
    """
    _, *words = (DATA / "commonest.list").read_text(encoding="ascii").splitlines()
    return tuple(words)


def as_file(words: set[str]) -> str:
    """The text that `shelves_of` reads."""
    paragraphs = ["\n".join(shelf) for shelf in shelve(words).values()]
    return "\n\n".join([HEADER, *paragraphs]) + "\n"
