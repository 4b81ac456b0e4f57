"""Results to print and export. An open night gives the rolls scored so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from spuddle.formats.answers import reasons_for
from spuddle.grammar import counted, listed
from spuddle.night.events import ListEntry, Scoring
from spuddle.night.night import Night
from spuddle.night.ranking import standings
from spuddle.records.league import LeagueRow
from spuddle.rounds.refusals import Refused, Why
from spuddle.rules import Result
from spuddle.views.wording.labels import LEAGUE_HEADINGS
from spuddle.views.wording.night import HEAT, POINTS_HEADING, RESULT_HEADINGS, SPLITS
from spuddle.views.wording.prompts import VERDICT
from spuddle.views.wording.script import number_of, written

Rows = list[tuple[str | int | None, ...]]


def verdict(result: Result, names: Sequence[str]) -> str:
    """Who won a game, and why. `names` are those of all its seats."""
    winners = [names[seat] for seat in result.winners]
    return written(VERDICT, [*reasons_for(result), *number_of(winners)], names=listed(winners))


def night_rows(night: Night) -> Rows:
    """The results as a table. Optional columns come last, since programs count columns."""
    for_points = night.scoring == Scoring.POINTS
    heats = len(night.heats) if night.earlier else 0
    headings = [POINTS_HEADING] if for_points else []
    headings += [HEAT.format(n + 1) for n in range(heats)]
    rows: Rows = [(*RESULT_HEADINGS, *headings)]
    for row in standings(night):
        heat = (row.place, row.name, row.spaces, row.filled_on, row.jokers_used)
        final = (night.final_places or {}).get(row.team)
        points = [row.points] if for_points else []
        rows.append((*heat, final, row.split and SPLITS[row.split], *points, *row.heats[:heats]))
    return rows


def league_rows(rows: Sequence[LeagueRow]) -> Rows:
    return [LEAGUE_HEADINGS, *((r.place, r.name, r.nights, r.wins, r.points) for r in rows)]


@dataclass(frozen=True)
class ColumnRow:
    name: str
    figure: int | None  # It is None for a row of the host's list whose team is not playing.


def column_to_paste(
    night: Night, heat: int | None = None, *, places: bool = False, out_of: int | None = None
) -> list[ColumnRow]:
    """A figure for each team, in the night or in one heat: the host's list, then the other teams.

    A row of the list whose team is not playing is blank, so that the rest still line up.
    """
    if heat is not None and not 1 <= heat <= len(night.heats):
        raise Refused(Why.NO_SUCH_HEAT, played=counted(len(night.heats), "heat"))
    rows = standings(night)
    figures = {row.team: row.heats[heat - 1] if heat and row.heats else row.score for row in rows}
    best_first = sorted(figures.values(), reverse=True)
    place = {
        row.team: best_first.index(figures[row.team]) + 1 if heat else row.place for row in rows
    }
    if places:
        figures = place
    elif out_of:
        figures = {team: _scaled(best_first, own, out_of) for team, own in place.items()}
    return [ColumnRow(row.name, figures.get(row.team or "")) for row in column(night)]


def _scaled(best_first: Sequence[int], place: int, out_of: int) -> int:
    """Each place takes the score that ranks there, so that a final's winner gets the highest."""
    if place == 1:
        return out_of
    share = out_of * best_first[place - 1] / (best_first[0] or 1)
    return min(int(share + 0.5), out_of - 1)


def column(night: Night) -> list[ListEntry]:
    """Whose score is on each row of the column to paste."""
    rows, names = night.hosts_list.rows, {team.id: team.name for team in night.approved}
    with_a_row = {row.team for row in rows}
    return [
        *(ListEntry(names[r.team], r.team) if r.team in names else ListEntry(r.name) for r in rows),
        *(ListEntry(name, team) for team, name in names.items() if team not in with_a_row),
    ]
