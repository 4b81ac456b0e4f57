"""Suggests the rows that are not teams, which the host sees unticked."""

import re
from collections.abc import Mapping, Sequence

from spuddle.sheets.team_list.rows import SheetRow

_TOTAL = re.compile(
    r"((grand |sub-?)?totals?( teams| paid| players)?|averages?|avg|(number|no\.) of teams)"
    r"([\s:=]+\d+( teams)?)?[\s:]*|\d+ teams( in total)?"
    r"|(notes?|source|nb): .*|(exported|generated|printed|(last )?updated)(:| on| by| from| \d).*",
    re.IGNORECASE,
)
_CANCELLED = re.compile(r"not (attending|coming)|cancell?ed|refunded|withdrawn|declined", re.I)
_WHEN = r"(mon|tues|wednes|thurs|fri|satur|sun)day|tonight|\w+ 20\d\d|\d+/\d+/\d+"
_SURE_TITLE = re.compile(
    rf":$|^#+ |\b(team list|list of teams|quiz teams$|teams for the)\b|\bteams\b.*\b({_WHEN})\b",
    re.IGNORECASE,
)
_LIKELY_TITLE = re.compile(
    rf"\b(teams|spuddle|(pub|quiz) (night|quiz)|league|entries|sign.?ups?|exported|generated"
    rf"|{_WHEN})\b",
    re.IGNORECASE,
)
_MARKER = re.compile(
    r"([-*+\u2013\u2014] |[•◦▪·] ?|[#(]?\d{1,3}( ?[.):](?!\d)| [-\u2013] )) *(?=\S)"
)
_BARE_NUMBER = re.compile(r"#?(\d{1,3}) +(?=\S)")


def left_out(rows: Sequence[SheetRow], header: SheetRow | None, notes: list[str]) -> dict[int, str]:
    """Says why each such row is left out, by its number."""
    reasons = {} if header else dict.fromkeys(_titles(rows, notes), "a title")
    for row in rows:
        first, *others = row.filled
        if header and (row is header or (others and row.cells == header.cells)):
            reasons[row.number] = "the headings"
        elif header and row.number < header.number:
            reasons[row.number] = "above the headings"
        # A total starts its row and has only figures after it, so a team called Total stays.
        elif row is not rows[0] and _TOTAL.fullmatch(first) and not any(map(str.isalpha, others)):
            reasons[row.number] = "a total or footnote"
    return reasons


def cancelled(cells: Sequence[str]) -> str | None:
    return next((f"marked {cell}" for cell in cells if _CANCELLED.fullmatch(cell)), None)


def unnumbered(names: Mapping[int, str]) -> dict[int, str]:
    """Strips numbers only if the whole list is numbered, since "50 Shades" is a name."""
    markers = [_MARKER.match(name) for name in names.values()]
    if 2 * sum(map(bool, markers)) <= len(names):
        markers = [_BARE_NUMBER.match(name) for name in names.values()]
        if len(names) < 3 or not all(m and int(m[1]) == n for n, m in enumerate(markers, 1)):
            return {}
    return {row: names[row][m.end() :] for row, m in zip(names, markers, strict=True) if m}


def _titles(rows: Sequence[SheetRow], notes: list[str]) -> list[int]:
    """With no headings, a title is known by its words, or by being unlike the rows below."""
    most_are_marked = 2 * sum(map(_is_marked, rows)) > len(rows)
    gaps = [index for index, row in enumerate(rows) if row.follows_gap]
    double_spaced = len(gaps) == len(rows) - 1 > 1
    above_a_gap = gaps[0] if gaps and gaps[0] <= 3 and not double_spaced else 0
    titles = []
    for index, row in enumerate(rows[:-1]):
        text = row.filled[0][:200]
        if _is_marked(row):
            break
        signs = (index < above_a_gap) + most_are_marked + bool(_LIKELY_TITLE.search(text))
        if signs < 2 and not _SURE_TITLE.search(text):
            notes += [f"took {row} as a team, though it may be a title"] * signs
            break
        titles.append(row.number)
    return titles


def _is_marked(row: SheetRow) -> bool:
    """Whether it has several cells, a number or a bullet, which no title has."""
    return len(row.filled) > 1 or bool(_MARKER.match(row.filled[0]))
