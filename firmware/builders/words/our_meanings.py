"""Reads the meanings that we wrote ourselves. README.md here explains their lines."""

from collections import defaultdict
from typing import NamedTuple

from builders.words.rulings import CURATED, curated_lines

# The marks whose meanings pass to a word's inflections, with their parts of speech.
PART_BY_MARK = {"n": "noun", "m": "noun", "v": "verb", "h": "verb", "a": "adj"}
NO_PLURAL, HIDDEN_VERB, FORM_OF, PLURAL_OF, OTHER = "m", "h", "f", "p", "x"


class Line(NamedTuple):
    mark: str
    text: str  # This is a meaning, or a stem if the mark is FORM_OF or PLURAL_OF.


def read_our_meanings() -> dict[str, list[Line]]:
    """Each word's lines, with its commonest meaning first."""
    files = [f"meanings/{path.stem}" for path in sorted(CURATED.glob("meanings/*.txt"))]
    meanings = defaultdict(list)
    for name in (*files, "spoken"):
        for line in curated_lines(name):
            word, mark, text = line.split(maxsplit=2)
            if mark not in (*PART_BY_MARK, FORM_OF, PLURAL_OF, OTHER):
                raise ValueError(f"{name}.txt: {line!r} has the unknown mark {mark!r}")
            meanings[word].append(Line(mark, text))
    return dict(meanings)
