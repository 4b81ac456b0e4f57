"""Reads a word list of the user's own, as people really save one."""

import re
from pathlib import Path

from spuddle.inputs import BadInput, read_text
from spuddle.words.sorted_words import group_by_length
from spuddle.words.spelling import fold, spelling_fault
from spuddle.words.word_list import WordList, shipped_words

MAX_BYTES = 8_000_000

_COMMENT = re.compile(r"#.*")
_SEPARATOR = re.compile(r"[\n,;\t|]")
# Bullets, brackets and the quotes of CSV or JSON may stand around a word.
_DECORATION = " \xa0\"'“”\u2018\u2019[]()*•-."
_NUMBER = re.compile(r"(?<!\S)\d[\d.):]*(?!\S)")
_CODED = re.compile(r"[^\W\d_]{2,}[/:=+%$^~!].*")  # It matches cat/SM, cat:12 and cat%.
_HUNSPELL = re.compile(r"\s*+\d++[ \t]*+\n[^/]*+/\w")  # A count is followed by a word with flags.


def read_word_list(path: Path | str) -> WordList:
    """The file's words, without its names, phrases and anything else that dice cannot spell."""
    path = Path(path)
    text = read_text(path, max_bytes=MAX_BYTES)
    if _HUNSPELL.match(text):
        # Its bare stems would be no better: CAT would score, and CATS would not.
        raise BadInput(
            f"{path}: is a Hunspell dictionary, whose plurals and other endings are only codes; "
            "write every word out, as Hunspell's unmunch does"
        )
    entries = _entries(text)
    coded = [entry for entry in entries if _CODED.fullmatch(entry)]
    if 100 * len(coded) > len(entries):  # Any long list has a stray "and/or".
        raise BadInput(f"{path}: {coded[0][:40]!r} has a code after the word; remove the codes")
    phrases = [entry for entry in entries if " " in entry]
    if phrases and 2 * len(phrases) >= len(entries):
        # They may be definitions or several words a line, and a guess could let wrong words score.
        raise BadInput(f"{path}: {phrases[0][:40]!r} is not one word; put one word on each line")
    words = _without_names([entry for entry in entries if not spelling_fault(fold(entry))])
    if not words:
        raise BadInput(f"{path}: holds no words; put one word on each line")
    return WordList(path.stem, group_by_length(words))


def _entries(text: str) -> list[str]:
    text = _NUMBER.sub("", _COMMENT.sub("", text)).strip()
    cells = _SEPARATOR.split(text) if _SEPARATOR.search(text) else text.split()
    return [entry for cell in cells if (entry := cell.strip(_DECORATION))]


def _without_names(entries: list[str]) -> set[str]:
    """Capitals mark a name only where they stand out from the rest of the list."""
    if 2 * sum(entry.isupper() for entry in entries) > len(entries):
        marked = {entry for entry in entries if entry.istitle()}
    elif any(entry.islower() for entry in entries):
        marked = {entry for entry in entries if not entry.islower()}
    else:
        marked = set()
    # "Brick" may be a name or a phone's capital letter; either way the word scores.
    names = {entry for entry in marked if fold(entry) not in shipped_words()}
    return {fold(entry) for entry in entries if entry not in names}
