"""Suggests the sheet, the row of headings and the column. The host has the last word."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import filterfalse

from spuddle.sheets.team_list.rows import SheetRow, filled_columns

_ROWS_SEARCHED = 20
_ROWS_SEARCHED_FOR_A_LONE_HEADING = 4  # Further down a plain list, "Team" is the name of a team.


class Heading(IntEnum):
    """The higher, the more surely its column holds the teams."""

    NONE = 0
    OTHER = 1
    NAME = 2
    TEAM = 3
    TEAM_NAME = 4


_TEAM = r"(pub )?(quiz )?(teams?|[ée]quipes?|mannschaft|equipos?|squadra|tîm)"
_GROUP = rf"({_TEAM}|crew|squad|group|side)"
_OTHER = (
    r"#|no|nr|num|number|id|size|table|captain|leader|contact|e ?mail|phone|mobile|players?"
    r"|members?|paid|fee|notes?|comments?|score|points|place|position|timestamp|date|status|many"
    r"|(first|last|sur|full|your|event|attendee) ?name|tickets?|order|diet\w*|allerg\w*"
    r"|(home ?)?town|city|village|county|country|region|area|address|postcode|venue"
    r"|total|pts|rank|pos|played|won|lost|drawn|wins|nights"
)
# A heading may say any of these among other words. The first that it says decides.
_MENTIONS = {
    rf"{_GROUP}( ?s)? ?(names?|naam|called)|(name|call|nom|nombre) (\w+ ){{0,3}}{_GROUP}"
    rf"(?! ({_OTHER})s?\b)": Heading.TEAM_NAME,
    _OTHER: Heading.OTHER,
    _GROUP: Heading.TEAM,
    r"^(names?|entrants?|nom|nombre|naam)$": Heading.NAME,
}
# "The A Team" mentions a team too, so only these show that a row holds the headings.
_PLAIN_HEADING = re.compile(
    rf"((what is |whats |please enter |enter )?(your )?{_TEAM} ?(names?|naam)?|names?|entrants?"
    rf"|(name of|nom|nombre) (\w+ )*{_TEAM}|nom|nombre|naam"
    rf"|(team |table )?({_OTHER})( name| address| number)?)"
)
_QUESTION = re.compile(r"\b(your|which) (\w+ ){0,2}team.*\?", re.IGNORECASE)
_DETAIL = re.compile(
    # The first line matches numbers, sums of money, dates and phone numbers.
    r"[^\w]*\d[\d\W]*(am|pm|st|nd|rd|th| players| people)?"
    r"|(table|t) ?\d+|\S+@\S+\.\w+|[-?xyn✓✔✗]|yes|no|true|false|(un|not )?paid|cash|card|tbc|n/a",
    re.IGNORECASE,
)


def is_detail(cell: str) -> bool:
    """Whether it looks like a table number, a fee or a tick, rather than a name."""
    return len(cell) < 80 and bool(_DETAIL.fullmatch(cell))


def plain_headings(row: SheetRow) -> list[Heading]:
    plain = (
        c for c in row.filled if _PLAIN_HEADING.fullmatch(_words(c)) or _QUESTION.search(c[:200])
    )
    return list(map(_heading, plain))


def known_header(rows: Sequence[SheetRow]) -> SheetRow | None:
    """Finds the row with the most headings that we know, since a title may say "Teams" too."""
    found: dict[int, tuple[bool, int]] = {}
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        kinds = plain_headings(row)
        named = max(kinds, default=Heading.NONE) > Heading.OTHER
        if len(row.filled) == 1:
            likely = named and index < _ROWS_SEARCHED_FOR_A_LONE_HEADING
        else:
            # "Date: 3 May" above the list is no header, and nor is a team called Name.
            words = not any(map(is_detail, row.filled)) and not row.filled[0].endswith(":")
            first = all(len(above.filled) < len(row.filled) for above in rows[:index])
            likely = len(kinds) > 1 or (named and (words or first)) or (words and first)
        if kinds and likely:
            found[index] = named, len(kinds)
    return rows[max(found, key=found.__getitem__)] if found else None


def likely_header(rows: Sequence[SheetRow], asked: str | None) -> SheetRow | None:
    """Without known headings, takes a row that has the one asked for, or words above numbers."""
    if header := known_header(rows):
        return header
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2 or any(map(is_detail, (top := wide[0]).filled)):
        return None
    above_details = any(all(is_detail(row[column]) for row in wide[1:]) for column in top.cells)
    return top if above_details or (asked and _words(asked) in map(_words, top.filled)) else None


def likely_sheets(sheets: Mapping[str, list[SheetRow]]) -> list[str]:
    """Gives more than one title if there is nothing to choose between those sheets."""

    def evidence(title: str) -> tuple[bool, ...]:
        header = known_header(sheets[title])
        kind = max(plain_headings(header)) if header else Heading.NONE
        named = title.strip().lower() in ("teams", "team list")
        return named, kind >= Heading.TEAM, "team" in title.lower(), kind == Heading.NAME

    best = max(sheets, key=evidence)
    return [
        best,
        *(t for t in sheets if evidence(t) == evidence(best) and sheets[t] != sheets[best]),
    ]


def likely_column(
    header: SheetRow | None, body: Sequence[SheetRow], notes: list[str]
) -> int | None:
    """Gives None if two are as likely, or none is. People's names must never pass for teams."""
    used = filled_columns(body)
    kinds = {column: _heading(header[column] if header else "") for column in used}
    names = {column: {*filterfalse(is_detail, cells)} for column, cells in used.items()}
    people = [c for c in used if kinds[c] == Heading.NAME and names[c]]
    unknown = [c for c in used if not kinds[c] and 2 * len(names[c]) > len(body)]
    above_nothing = [cell for at, cell in header.cells.items() if at not in used] if header else []
    # Beside a column of names, "Team" may head only the teams' numbers.
    rivals = people or (unknown if header and len(header.filled) == 1 else [])
    if teams := [c for c in used if kinds[c] >= Heading.TEAM and (names[c] or not rivals)]:
        rank = {column: (bool(names[column]), kinds[column]) for column in teams}
        likely = [column for column in teams if rank[column] == max(rank.values())]
    elif people and any(_heading(cell) >= Heading.TEAM for cell in above_nothing):
        likely = []  # The teams' own column is still empty.
    elif header and any(_names_teams(row) for row in body if len(row.filled) > 1):
        likely = []  # The teams are in a second table, too far down to have been the header.
    elif len(used) == 1 and kinds[min(used)] != Heading.OTHER:
        likely = list(used)
    elif len(likely := people + unknown) == 1:
        notes.append(f"has no heading 'Team', so the teams were taken from column {likely[0] + 1}")
    return likely[0] if len(likely) == 1 else None


def column_called(asked: str, header: SheetRow | None) -> int | None:
    """Finds the column that has this number, heading or letter."""
    if re.fullmatch("[0-9]{1,5}", asked):
        return int(asked) - 1
    for column, cell in header.cells.items() if header else ():
        if _words(cell) == _words(asked):
            return column
    return ord(asked.upper()) - ord("A") if re.fullmatch("[A-Za-z]", asked) else None


def _names_teams(row: SheetRow) -> bool:
    return any(kind >= Heading.TEAM for kind in plain_headings(row))


def _heading(cell: str) -> Heading:
    words = _words(cell)
    said = (
        kind
        for pattern, kind in _MENTIONS.items()
        if re.search(rf"(?<!\w)({pattern})(?!\w)", words)
    )
    return next(said, Heading.NONE)


def _words(cell: str) -> str:
    plain = re.sub(r"\(.*\)|['\u2019](?=s\b)", "", cell[:200].lower())
    return " ".join(re.findall(r"[^\W_]+|#", plain))
