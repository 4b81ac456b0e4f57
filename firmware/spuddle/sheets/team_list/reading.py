"""Lays a list out for the host to choose from, and takes the teams that were chosen."""

from collections.abc import Container
from dataclasses import dataclass, field

from spuddle.inputs import BadInput, decode
from spuddle.night.teams import MAX_TEAMS
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused
from spuddle.sheets.team_list import formats, headings, likely_rows, text
from spuddle.sheets.team_list.rows import MAX_ROWS, Row, Unclear
from spuddle.views.wording.refusals import sentence

MAX_BYTES = 1_000_000


@dataclass
class Entry:
    """A row, as the chosen column makes it."""

    row: int
    name: str
    rest: str  # its other cells
    left_out: str | None  # why it starts unticked
    key: str = ""  # the same for repeats
    fault: str | None = None  # why it cannot be a team
    not_coming: bool = False


@dataclass(frozen=True)
class Sheet:
    titles: list[str]  # of all the file's sheets
    title: str
    columns: dict[int, str]  # what is at the top of each, by its number from 1
    column: int | None  # None: the host must say
    entries: list[Entry]
    notes: list[str]  # what was guessed
    left_out: list[str]  # the unticked rows that the host should hear of
    doubt: str | None  # what must be chosen before teams can be taken


@dataclass(frozen=True)
class TeamList:
    teams: list[str]
    notes: list[str]  # what was left out or guessed, for the host to check
    rows: list[str] = field(default_factory=list, compare=False)  # the name on each, ticked or not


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
            raise Unclear(f"is larger than the limit of {MAX_BYTES:,} bytes")
        if formats.is_workbook(raw, file_name):
            from spuddle.sheets.team_list import workbook  # openpyxl is slow to import

            return _lay_out(workbook.sheets(raw), title, column, [])
        typed, encoding = decode(raw, file_name)
        notes = (
            [] if encoding.startswith("utf") else ["is not UTF-8, so check any accented letters"]
        )
        return _lay_out({"": text.rows(typed)}, None, column, notes)
    except Unclear as error:
        raise BadInput(f"{file_name}: {error}") from None


def _names_by_row(entries: list[Entry], ticked: list[Entry]) -> list[str]:
    """From the first team's row to the last's, with the empty rows between them."""
    names = {entry.row: entry.name for entry in entries if not entry.fault}
    unticked = (e for e in entries if e.row in names and (e.not_coming or not e.left_out))
    numbers = sorted({entry.row for entry in (*ticked, *unticked)})
    span = range(numbers[0], numbers[-1] + 1)
    return [names.get(number, "") for number in (span if len(span) <= MAX_ROWS else numbers)]


def _lay_out(
    sheets: dict[str, list[Row]], title: str | None, asked: str | None, notes: list[str]
) -> Sheet:
    sheets = {title: rows for title, rows in sheets.items() if rows}
    if not sheets:
        raise Unclear("has no teams in it")
    doubt = None
    if title is None:
        title, *rivals = headings.likely_sheets(sheets)
        notes += [f"read the sheet '{title}' and no other"] * (len(sheets) > 1)
        if rivals:
            doubt = f"sheets '{title}' and '{rivals[0]}' could each be the list; give --sheet"
    elif title not in sheets:
        raise Unclear(f"has no sheet '{title}' with anything in it; it has {', '.join(sheets)}")
    rows = sheets[title]
    header = headings.likely_header(rows, asked)
    reasons = likely_rows.left_out(rows, header, notes)
    body = [row for row in rows if row.number not in reasons]
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    tops = {c + 1: next(r[c] for r in [header or rows[0], *rows] if r[c])[:40] for c in used}
    choices = ", ".join(f"{number} ({top})" for number, top in tops.items())
    if asked:
        column = headings.column_called(asked, header)
        if column not in used:
            raise Unclear(f"has no column '{asked}'; it has {choices}")
    elif (column := headings.likely_column(header, body, notes)) is None and body:
        doubt = f"cannot tell which column has the teams; give --column, one of {choices}"
    entries = _entries(rows, header, column, reasons)
    left_out = [
        f"left out {row}: {entry.left_out}"
        for row, entry in zip(rows, entries, strict=True)
        if entry.left_out and not _surely_no_team(row, entry, header)
    ]
    number = None if column is None else column + 1
    return Sheet(list(sheets), title, tops, number, entries, notes, left_out, doubt)


def _entries(
    rows: list[Row], header: Row | None, column: int | None, reasons: dict[int, str]
) -> list[Entry]:
    typed = {row.number: "" if column is None else row[column] for row in rows}
    if not header or len(header.filled) == 1:
        typed |= likely_rows.unnumbered({n: t for n, t in typed.items() if t and n not in reasons})
    width = len(header.cells) if header and column is not None and header[column] else None
    if width and all(len(row.cells) > width for row in rows if row.number not in reasons):
        width += not any(row[width] for row in rows)  # some programs end each row with a comma
    entries, seen = [], dict[str, Entry]()
    for row in rows:
        name, rest = typed[row.number], [c for at, c in enumerate(row.cells) if c and at != column]
        reason = reasons.get(row.number) or likely_rows.cancelled(rest)
        entry = Entry(row.number, name[:80], " · ".join(cell[:60] for cell in rest)[:300], reason)
        entry.not_coming = bool(reason) and row.number not in reasons
        if not name_key(name[:100]):
            entry.left_out = entry.fault = reason or "no team name"
        elif width and len(row.cells) > width:
            entry.fault = 'has more columns than headings; put quotes (") round a name with a comma'
        elif column is not None and column in row.faults:
            entry.fault = row.faults[column]
        else:
            try:
                entry.name = clean_name(name)
            except Refused as refusal:
                entry.fault = sentence(refusal)
        entry.key = name_key(entry.name)
        if not (reason or entry.fault) and (first := seen.setdefault(entry.key, entry)) != entry:
            entry.left_out = f"a repeat of {first.name}"
        entries.append(entry)
    return entries


def _surely_no_team(row: Row, entry: Entry, header: Row | None) -> bool:
    """Headings that we know, or a spare row with only its number."""
    known = row is header and headings.plain_headings(row)
    return bool(known) or (not entry.name and all(map(headings.is_detail, row.filled)))
