"""Lays a list out for the host to choose from, and takes the teams that were chosen."""

from collections.abc import Container
from dataclasses import dataclass, field

from spuddle.inputs import BadInput, decode
from spuddle.night.teams import MAX_TEAMS
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused
from spuddle.sheets.team_list import formats, headings, likely_rows, text
from spuddle.sheets.team_list.rows import MAX_ROWS, SheetRow, UnreadableList, filled_columns

MAX_BYTES = 1_000_000
# Only an export of many questions is wider, and its host should confirm a heading so far along.
_COLUMNS_SUGGESTED = 100
_COLUMNS_NAMED = 20


@dataclass
class ListEntry:
    """One row of the sheet, as it reads once the teams' column is chosen."""

    row: int
    name: str
    rest: str
    """The row's other cells."""
    left_out: str | None
    """Why the row starts unticked."""
    key: str = ""
    """Repeats of a name have the same key."""
    fault: str | None = None
    """Why the row cannot be a team."""
    not_coming: bool = False


@dataclass(frozen=True)
class Sheet:
    titles: list[str]
    """The titles of all the file's sheets."""
    title: str
    columns: dict[int, str]
    """What is at the top of each column, by its number from 1."""
    column: int | None
    """The teams' column, or None if the host must choose it."""
    entries: list[ListEntry]
    notes: list[str]
    """What was guessed."""
    left_out: list[str]
    """The unticked rows that the host should hear of."""
    doubt: str | None
    """What must be chosen before any team can be taken."""


@dataclass(frozen=True)
class TeamList:
    teams: list[str]
    notes: list[str]
    """What was left out or guessed, for the host to check."""
    rows: list[str] = field(default_factory=list, compare=False)
    """The name on each row, whether it was ticked or not."""


def read_team_list(
    raw: bytes,
    file_name: str,
    title: str | None = None,
    column: str | None = None,
    rows: Container[int] | None = None,
) -> TeamList:
    """Whatever the host has not chosen is as `read_sheet` would offer it."""
    sheet = read_sheet(raw, file_name, title, column)
    if sheet.doubt:
        raise BadInput(f"{file_name}: {sheet.doubt}")
    teams: dict[str, str] = {}
    ticked = [e for e in sheet.entries if (not e.left_out if rows is None else e.row in rows)]
    for entry in ticked:
        if entry.fault:
            raise BadInput(f"{file_name}: row {entry.row}: {entry.fault}")
        teams.setdefault(entry.key, entry.name)
    if not 0 < len(teams) <= MAX_TEAMS:
        count = f"more than the limit of {MAX_TEAMS}" if teams else "no"
        raise BadInput(f"{file_name}: has {count} teams in it")
    notes = sheet.notes + (sheet.left_out if rows is None else [])
    notes = [f"{file_name}: {note}" for note in notes]
    return TeamList(list(teams.values()), notes, _names_by_row(sheet.entries, ticked))


def read_sheet(
    raw: bytes, file_name: str, title: str | None = None, column: str | None = None
) -> Sheet:
    try:
        if len(raw) > MAX_BYTES:
            raise UnreadableList(f"is larger than the limit of {MAX_BYTES:,} bytes")
        if formats.is_workbook(raw, file_name):
            from spuddle.sheets.team_list import workbook  # openpyxl is slow to import.

            return _lay_out(workbook.sheets(raw), title, column, [])
        typed, encoding = decode(raw, file_name)
        notes = (
            [] if encoding.startswith("utf") else ["is not UTF-8, so check any accented letters"]
        )
        return _lay_out({"": text.rows(typed)}, None, column, notes)
    except UnreadableList as error:
        raise BadInput(f"{file_name}: {error}") from None


def _names_by_row(entries: list[ListEntry], ticked: list[ListEntry]) -> list[str]:
    """Lists the rows from the first team's to the last's, with the empty ones between them."""
    names = {entry.row: entry.name for entry in entries if not entry.fault}
    unticked = (e for e in entries if e.row in names and (e.not_coming or not e.left_out))
    numbers = sorted({entry.row for entry in (*ticked, *unticked)})
    span = range(numbers[0], numbers[-1] + 1)
    return [names.get(number, "") for number in (span if len(span) <= MAX_ROWS else numbers)]


def _lay_out(
    sheets: dict[str, list[SheetRow]], title: str | None, asked: str | None, notes: list[str]
) -> Sheet:
    sheets = {title: rows for title, rows in sheets.items() if rows}
    if not sheets:
        raise UnreadableList("has no teams in it")
    doubt = None
    if title is None:
        title, *rivals = headings.likely_sheets(sheets)
        notes += [f"read the sheet '{title}' and no other"] * (len(sheets) > 1)
        if rivals:
            doubt = f"sheets '{title}' and '{rivals[0]}' could each be the list; give --sheet"
    elif title not in sheets:
        raise UnreadableList(
            f"has no sheet '{title}' with anything in it; it has {', '.join(sheets)}"
        )
    rows = sheets[title]
    header = headings.likely_header(rows, asked)
    reasons = likely_rows.left_out(rows, header, notes)
    body = [row for row in rows if row.number not in reasons]
    columns = filled_columns([header or rows[0], *rows])
    tops = {column + 1: cells[0][:40] for column, cells in columns.items()}
    choices = ", ".join(f"{number} ({top})" for number, top in [*tops.items()][:_COLUMNS_NAMED])
    choices += f" and so on to {max(tops)}" if len(tops) > _COLUMNS_NAMED else ""
    if asked:
        column = headings.column_called(asked, header)
        if column not in columns:
            raise UnreadableList(f"has no column '{asked}'; it has {choices}")
    elif (column := headings.likely_column(header, body, notes)) is None and body:
        doubt = f"cannot tell which column has the teams; give --column, one of {choices}"
    elif column is not None and column >= _COLUMNS_SUGGESTED:
        likeliest, column = f"{column + 1} ({tops[column + 1]})", None
        doubt = f"is too wide to be sure of the teams' column; give --column, such as {likeliest}"
    entries = _entries(rows, header, column, reasons)
    left_out = [
        f"left out {row}: {entry.left_out}"
        for row, entry in zip(rows, entries, strict=True)
        if entry.left_out and not _surely_no_team(row, entry, header)
    ]
    number = None if column is None else column + 1
    return Sheet(list(sheets), title, tops, number, entries, notes, left_out, doubt)


def _entries(
    rows: list[SheetRow], header: SheetRow | None, column: int | None, reasons: dict[int, str]
) -> list[ListEntry]:
    typed = {row.number: "" if column is None else row[column] for row in rows}
    if not header or len(header.filled) == 1:
        typed |= likely_rows.unnumbered({n: t for n, t in typed.items() if t and n not in reasons})
    width = header.width if header and column is not None and header[column] else None
    if width and all(row.width > width for row in rows if row.number not in reasons):
        width += not any(row[width] for row in rows)  # Some programs end a row with a comma.
    entries, seen = [], dict[str, ListEntry]()
    for row in rows:
        name, rest = typed[row.number], [c for at, c in row.cells.items() if at != column]
        reason = reasons.get(row.number) or likely_rows.cancelled(rest)
        entry = ListEntry(
            row.number, name[:80], " · ".join(cell[:60] for cell in rest)[:300], reason
        )
        entry.not_coming = bool(reason) and row.number not in reasons
        if not name_key(name[:100]):
            entry.left_out = entry.fault = reason or "no team name"
        elif width and row.width > width:
            entry.fault = 'has more columns than headings; put quotes (") round a name with a comma'
        elif column is not None and column in row.faults:
            entry.fault = row.faults[column]
        else:
            try:
                entry.name = clean_name(name)
            except Refused as refusal:
                entry.fault = refusal.sentence
        entry.key = name_key(entry.name)
        if not (reason or entry.fault) and (first := seen.setdefault(entry.key, entry)) != entry:
            entry.left_out = f"a repeat of {first.name}"
        entries.append(entry)
    return entries


def _surely_no_team(row: SheetRow, entry: ListEntry, header: SheetRow | None) -> bool:
    """True of headings that we know, and of a spare row that has only its number."""
    known = row is header and headings.plain_headings(row)
    return bool(known) or (not entry.name and all(map(headings.is_detail, row.filled)))
