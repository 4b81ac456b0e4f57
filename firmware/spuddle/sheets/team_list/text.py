"""Splits text into rows. A comma may part two columns, or belong to a name."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from spuddle.sheets.exports import without_apostrophe
from spuddle.sheets.team_list.headings import is_detail, known_header, plain_headings
from spuddle.sheets.team_list.rows import MAX_ROWS, SheetRow, UnreadableList, too_large

_SEPARATORS = "\t;,|"
_MAX_LINE = 20_000
_MAX_LINES = 100_000  # Empty ones count too, and an old Excel can save 65,536 of them.
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LINE = re.compile(r' *"(?P<quoted>(?:[^"]|""){0,600})"[,;\t ]*\n|(?P<bare>.*)\n')
_BULLET_AND_TAB = re.compile(r"^[•◦▪·\uf0b7]\t", re.MULTILINE)  # Word pastes a list so.
_RULED_LINE = re.compile(r"[-=_*:+| ]{3,}|```\w*")  # It underlines a title, or is Markdown.


def rows(text: str) -> list[SheetRow]:
    text = _BULLET_AND_TAB.sub("• ", text) + "\n"
    lines = [line for line in text.split("\n") if line.strip(_SEPARATORS + " ")]
    if len(lines) > MAX_ROWS or text.count("\n") > _MAX_LINES:
        raise too_large(f"{MAX_ROWS:,} rows")
    if any(len(line) > _MAX_LINE for line in lines):
        raise UnreadableList(f"has a line longer than the limit of {_MAX_LINE:,} characters")
    if declared := _DECLARED.match(text):
        return _split("\n" + text[declared.end() :], declared[1], strict=True)

    sample = "\n".join(lines[:400])
    tables = {mark: _split(sample, mark) for mark in _SEPARATORS if mark in sample}
    headed = {mark: _count_headings(table) for mark, table in tables.items()}
    if any(count > (0, 0) for count in headed.values()):
        return _split(text, max(headed, key=headed.__getitem__), strict=True)
    if _count_headings(_split(_aligned_as_tabs(sample), "\t")) > (1, 0):
        return _split(_aligned_as_tabs(text), "\t", strict=True)
    marks = [mark for mark, table in tables.items() if _has_columns(table, mark, sample)]
    if marks:
        most_rows = max(marks, key=lambda mark: sum(len(r.filled) > 1 for r in tables[mark]))
        return _split(text, most_rows, strict=True)
    return _numbered(_whole_lines(text))


def _count_headings(table: list[SheetRow]) -> tuple[int, int]:
    """How many cells of a header of several are known headings, and how many it has."""
    header = known_header(table)
    if header is None or header.width == 1:
        return 0, 0
    return len(plain_headings(header)), header.width


def _has_columns(table: list[SheetRow], mark: str, text: str) -> bool:
    split = [row for row in table if len(row.filled) > 1]
    if mark == "\t" or not split:
        return bool(split)
    below_titles = [row for row in table if row.number >= split[0].number]
    if 2 * len(split) <= len(table) and (len(split) < 3 or split != below_titles):
        return False
    # A program puts no space after a separator; a person writing "Lock, Stock" does.
    by_program = re.search(rf"(?<!\d){re.escape(mark)}\S|{re.escape(mark)}(?!\d\d\d)\S", text)
    details = all(any(map(is_detail, row.filled)) for row in split)
    return bool(by_program) or details or len(split) == len(table) or len(split) > 3


def _aligned_as_tabs(text: str) -> str:
    return re.sub(r"(?<=\S) {2,}", "\t", text)


def _split(text: str, mark: str, *, strict: bool = False) -> list[SheetRow]:
    text = re.sub(rf'" +(?={re.escape(mark)}|\n)', '"', text)
    number = 1

    def lines() -> Iterator[tuple[int, list[str]]]:
        nonlocal number
        reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=strict)
        for cells in reader:
            yield number, list(map(without_apostrophe, cells))
            number = reader.line_num + 1

    try:
        return _numbered(lines())
    except (csv.Error, ValueError):
        raise UnreadableList(
            f'row {number} has a stray quote mark ("); remove it or close it'
        ) from None


def _whole_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    number = 1
    for line in _LINE.finditer(text):
        bare, quoted = line["bare"], line["quoted"]
        cell = bare.strip(_SEPARATORS + " ") if quoted is None else quoted.replace('""', '"')
        yield number, [cell]
        number += line[0].count("\n")


def _numbered(lines: Iterable[tuple[int, list[str]]]) -> list[SheetRow]:
    found: list[SheetRow] = []
    gap = False
    for number, cells in lines:
        filled = {column: text for column, cell in enumerate(cells) if (text := cell.strip())}
        row = SheetRow(number, filled, len(cells), follows_gap=gap and bool(found))
        gap = all(_RULED_LINE.fullmatch(cell) for cell in row.filled)
        if not gap:
            found.append(row)
    return found
