"""Writes the lists and meanings in the formats that `spuddle.words` reads."""

import zlib
from collections.abc import Mapping, Sequence

from spuddle.words.dictionary import GZIP_FORMAT, INDEX, PAGES
from spuddle.words.sorted_words import group_by_length

_LIST_HEADER = "# Spuddle word data, format 1. Written by builders.words; see SCOWL-LICENSE."
_INDEX_HEADER = "# Spuddle meanings, format 1. Written by builders.words; see WORDNET-LICENSE."
_WORDS_A_PAGE = 200


def list_text(words: set[str]) -> str:
    """The text of a list's file: a header line, then a paragraph for each length."""
    paragraphs = ["\n".join(same_length) for same_length in group_by_length(words).values()]
    return "\n\n".join([_LIST_HEADER, *paragraphs]) + "\n"


def write_meanings(entries: Mapping[str, Sequence[str]]) -> None:
    """Replaces the shipped dictionary: a line for each word, with a tab before each meaning."""
    lines = ["\t".join([word, *entries[word]]) + "\n" for word in sorted(entries)]
    index = [_INDEX_HEADER]
    with PAGES.open("wb") as pages:
        for first in range(0, len(lines), _WORDS_A_PAGE):
            text = "".join(lines[first : first + _WORDS_A_PAGE])
            page = zlib.compress(text.encode("ascii"), 9, GZIP_FORMAT)
            index.append(f"{lines[first].split()[0]} {pages.tell()} {len(page)}")
            pages.write(page)
    INDEX.write_text("\n".join(index) + "\n", encoding="ascii", newline="\n")
