"""What a text file and a sheet have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

MAX_ROWS = 5000  # A sign-up sheet may have a row for each player.


class UnreadableList(Exception):
    """The list cannot be read for certain. The message gives the cause and the fix."""


@dataclass(frozen=True)
class SheetRow:
    """A row with something in it."""

    number: int
    """Rows are numbered from 1, as in a spreadsheet."""
    cells: Mapping[int, str]
    """Only the cells with text in them, from left to right. Columns are numbered from 0."""
    width: int = 0
    """How many cells a line of text was split into, with the empty ones. A workbook's have 0."""
    follows_gap: bool = False
    faults: Mapping[int, str] = field(default_factory=dict)
    """Why a cell cannot be trusted as a name, by its column."""

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")

    def __str__(self) -> str:
        text = ", ".join(self.filled)
        return f"row {self.number} ({text if len(text) <= 40 else text[:37] + '...'})"

    @property
    def filled(self) -> list[str]:
        return list(self.cells.values())


def filled_columns(rows: Iterable[SheetRow]) -> dict[int, list[str]]:
    """The text in each column that has any, from left to right and from top to bottom."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def too_large(what: str) -> UnreadableList:
    return UnreadableList(f"has more than the limit of {what}; copy the teams to a new file")
