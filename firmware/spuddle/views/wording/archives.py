"""What the console says of an export, and of an import before and after it is made."""

from collections.abc import Iterable, Mapping

from spuddle import file_names
from spuddle.grammar import counted, listed

_FILES = {
    file_names.SETTINGS: "the settings",
    file_names.LESSONS: "the taught dice",
    file_names.PICTURE: "the pub's picture",
    file_names.SECRETS: "the PIN",
}
_MOST_NAMES = 12


def contents(kinds: Mapping[str, int], files: Iterable[str] = ()) -> str:
    """An example is "5 games, 1 pub night and the settings". It is empty if there is nothing."""
    numbers = {
        "game": kinds.get("game", 0) + kinds.get("demo", 0),
        "pub night": kinds.get("night", 0),
        "correction": kinds.get("correction", 0),
    }
    parts = [counted(number, noun) for noun, number in numbers.items() if number]
    parts += map(_FILES.__getitem__, files)
    return listed(parts) if parts else ""


def some(names: Iterable[str]) -> str:
    """The first few, and how many more there are."""
    every = list(names)
    more = [f"{len(every) - _MOST_NAMES} more"] if every[_MOST_NAMES:] else []
    return listed([*every[:_MOST_NAMES], *more])
