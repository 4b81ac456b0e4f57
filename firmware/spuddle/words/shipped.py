"""Reads the lists that `builders.words` wrote, each when it is first needed."""

from functools import cache
from pathlib import Path

from spuddle.words.sorted_words import SortedWords

DATA = Path(__file__).with_name("data")


@cache
def read_list(name: str) -> dict[int, SortedWords]:
    """One shipped list. Its file has a header line, then a paragraph for each length."""
    _, *paragraphs = (DATA / f"{name}.txt").read_text(encoding="ascii").split("\n\n")
    # They are in order already, so the words need never exist as separate strings.
    texts = {len(paragraph.partition("\n")[0]): paragraph for paragraph in paragraphs}
    return {length: SortedWords(length, text.replace("\n", "")) for length, text in texts.items()}


def is_listed(word: str, name: str) -> bool:
    """Whether the named list holds this folded word."""
    return word in read_list(name).get(len(word), ())


def all_of(name: str) -> set[str]:
    """Every word of one shipped list."""
    return {word for same_length in read_list(name).values() for word in same_length}


def commonest_first() -> tuple[str, ...]:
    """The daily game's words, which are familiar and score under every spelling.

    The build leaves this file alone, because any change would give two releases different daily
    games. So it still holds a few rare forms, such as GOOSED, that are not everyday words.
    """
    _, *words = (DATA / "commonest.list").read_text(encoding="ascii").splitlines()
    return tuple(words)
