"""Reads the sheets of an .xlsx workbook, each cell as the host sees it."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from spuddle.sheets.team_list.formats import DAMAGED
from spuddle.sheets.team_list.rows import MAX_ROWS, SheetRow, UnreadableList, too_large

# Many cells can quote one string, so the size of a file does not bound its characters.
MAX_CHARACTERS = 2_000_000
_DIGITS = re.compile(r"(?P<commas>#,##)?(?P<whole>0{1,20})(\.(?P<places>0{1,20}))?(?P<percent>%?)")
_RETYPE = "type the name again with an apostrophe (') before it"


class _Parser(WorkSheetParser):
    """Gives saved values, and marks a formula that has none.

    openpyxl's own way to see formulas writes a shared one out for each cell, without limit.
    """

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        unsaved = cell["value"] is None and cell["data_type"] == "n"
        if unsaved and element.find(FORMULA_TAG) is not None:
            cell |= {"value": "=", "data_type": "f"}
        return cell


def sheets(raw: bytes) -> dict[str, list[SheetRow]]:
    """The rows of each visible sheet, by its title."""
    found: dict[str, list[SheetRow]] = {}
    characters = 0
    try:
        # openpyxl warns of each feature that it would not keep.
        with warnings.catch_warnings(action="ignore"):
            for title, number, stored in _stored_rows(raw):
                characters += sum(len(str(cell.value)) for cell in stored)
                if characters > MAX_CHARACTERS:
                    raise too_large(f"{MAX_CHARACTERS:,} characters in its cells")
                if not stored:
                    continue
                rows = found.setdefault(title, [])
                row = _row(number, stored, follows_gap=bool(rows) and rows[-1].number < number - 1)
                rows += [row] if row.filled else []
                if len(rows) > MAX_ROWS:
                    raise too_large(f"{MAX_ROWS:,} rows")
    except UnreadableList:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise UnreadableList(DAMAGED) from None
    return found


def _stored_rows(raw: bytes) -> Iterator[tuple[str, int, list[ReadOnlyCell]]]:
    book: Any = load_workbook(io.BytesIO(raw), read_only=True, keep_links=False)
    if len({sheet._worksheet_path for sheet in book.worksheets}) < len(book.worksheets):
        raise UnreadableList(DAMAGED)  # One sheet under many names would multiply every limit.
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        parser = _Parser(
            sheet._get_source(),
            sheet._shared_strings,
            data_only=True,
            date_formats=book._date_formats,
        )
        for number, cells in parser.parse():
            filled = (c for c in cells if c["value"] is not None)
            yield sheet.title, number, [ReadOnlyCell(sheet, **cell) for cell in filled]


def _row(number: int, stored: list[ReadOnlyCell], *, follows_gap: bool) -> SheetRow:
    cells = {cell.column - 1: _cell(cell) for cell in stored}
    texts = {column: text for column, (text, _) in sorted(cells.items()) if text}
    faults = {column: fault for column, (_, fault) in cells.items() if fault}
    return SheetRow(number, texts, follows_gap=follows_gap, faults=faults)


def _cell(cell: Any) -> tuple[str, str | None]:
    """Its text, and why it cannot be trusted as a name."""
    value, where = cell.value, f"cell {cell.coordinate}"
    if cell.data_type == "f":
        return "=", f"{where} is a formula with no saved value; save it in Excel, or {_RETYPE}"
    if cell.data_type == "e":
        return "-", f"{where} shows the error {value}; {_RETYPE}"
    if isinstance(value, date | time | timedelta):
        return str(value), f"{where} was turned into a date or time; {_RETYPE}"
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, int | float):
        if text := _number(value, cell.number_format):
            return text, None
        return str(value), f"{where} was turned into a number; {_RETYPE}"
    return str(value).replace("_x000D_", "").strip(), None


def _number(value: float, pattern: str) -> str | None:
    """The number as Excel shows it. For example, 7 under the format 000 is "007"."""
    if pattern.lower() in ("general", "@"):
        return f"{value:.15g}"
    if not (digits := _DIGITS.fullmatch(pattern)):
        return None
    places = len(digits["places"] or "")
    width = len(digits["whole"]) + (places and places + 1)
    scaled = value * (100 if digits["percent"] else 1)
    return f"{scaled:0{width}{',' if digits['commas'] else ''}.{places}f}{digits['percent']}"
