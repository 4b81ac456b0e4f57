"""Writes a table so that a spreadsheet opens it cleanly, and every name stays text."""

import csv
import io
import re
from collections.abc import Sequence

Table = Sequence[Sequence[str | int | None]]  # The first row holds the headings.

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_NOT_LEFT_AS_TEXT = re.compile(
    r"'*([-=+@].*|true|false|#[\w/]+[!?]?"
    rf"|(?=.*\d)([-\d\s.,:/+%()£$€e]|{_MONTH}|[ap]m)++)",
    re.IGNORECASE,
)


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    # Quoting all text keeps a name whole where Excel splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_kept_as_text(c) if isinstance(c, str) else c for c in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(table: Table, title: str) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    # It is made in memory, so that a full disk cannot keep the results from the host.
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(title)
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for row, values in enumerate(table):
            for column, value in enumerate(values):
                if isinstance(value, str):  # `write` would take "=SUM(A1)" for a formula.
                    sheet.write_string(row, column, value, text if row else bold)
                else:
                    sheet.write(row, column, value)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def without_apostrophe(cell: str) -> str:
    """Takes off the apostrophe that `as_csv` may have put before a name."""
    return cell.removeprefix("'") if len(cell) < 80 and _NOT_LEFT_AS_TEXT.fullmatch(cell) else cell


def _kept_as_text(name: str) -> str:
    """CSV has no types: only an apostrophe stops a name becoming a formula, number or date."""
    return f"'{name}" if _NOT_LEFT_AS_TEXT.fullmatch(name) else name
