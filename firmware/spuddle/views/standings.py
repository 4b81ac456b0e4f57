"""The standings as pages show them, and what a team's phone says about its own score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest

from spuddle.grammar import counted, ordinal
from spuddle.night import ranking
from spuddle.night.events import Scoring, Split, Standing
from spuddle.night.night import Night
from spuddle.rounds.round import Round
from spuddle.rules import SPACES
from spuddle.views.players import PlayerView
from spuddle.views.wording import night as wording
from spuddle.views.wording.script import written

LEADERS = 3


@dataclass(frozen=True)
class StandingView(Standing):
    level: bool = False  # Another team shares its place.
    rank: str = ""  # An example is "joint 1st".
    total: str = ""  # An example is "14 points".
    note: str = ""  # It says what split this team from the next.
    summary: str = ""  # It says what decided the place: the total or the final, and the note.
    earned: int = 0  # The heat's latest roll gave it these points.


@dataclass(frozen=True)
class Leader:
    rank: str
    name: str
    score: int | None  # It is None after a final, whose places the scores would contradict.


def standing_views(night: Night, pending: Round | None) -> tuple[StandingView, ...]:
    """The standings, which count `pending`: a heat's roll that is revealed and not yet scored."""
    if not night.begun:
        return ()
    return _views(night, pending) if pending else _as_scored(night)


def leaders(night: Night, standings: Sequence[StandingView]) -> tuple[Leader, ...]:
    """The top teams, for phones. A shared place is named whole, or not at all."""
    cut = standings[LEADERS].place if len(standings) > LEADERS else LEADERS + 1
    top = [row for row in standings[:LEADERS] if row.place < cut]
    if night.final_places:
        return tuple(Leader(row.rank, row.name, None) for row in top)
    return tuple(Leader(row.rank, row.name, row.score) for row in top if row.score)


def what_it_earned(own: PlayerView, standing: StandingView) -> str:
    """The points that a team's revealed word earned, and why."""
    if not (standing.earned and own.shown and (piece := own.shown.piece)):
        return ""
    filled = len(own.pieces) + 1 - own.put_away == len(SPACES)
    cases = ["alone" if standing.earned > piece.space else "shared", "filled" if filled else ""]
    return written(wording.EARNED, cases, points=standing.earned, space=piece.space)


@lru_cache(maxsize=1)  # Every answer makes a new view of the same night.
def _as_scored(night: Night) -> tuple[StandingView, ...]:
    return _views(night, None)


def _views(night: Night, pending: Round | None) -> tuple[StandingView, ...]:
    rows, earned = ranking.standings(night, pending), _latest_points(night, pending)
    sharing = Counter(row.place for row in rows)
    unit = wording.UNITS[night.scoring]
    views = [_view(row, unit, sharing[row.place] > 1, earned.get(row.team, 0)) for row in rows]
    return tuple(_with_the_final(night, views) if night.final_places else views)


def _with_the_final(night: Night, views: list[StandingView]) -> Iterator[StandingView]:
    """A finalist's place comes from the final, and its total alone would seem to contradict it."""
    places = night.final_places or {}
    spaces = {team: _spaces_in_the_final(night, team) for team in places}
    for row, below in zip_longest(views, views[1:]):
        if row.team not in places:
            yield row
            continue
        own, note = spaces[row.team], ""
        if row.split == Split.HEAT:
            note = wording.AHEAD_IN_THE_HEAT.format(row.total)
        elif own is not None and below and own == spaces.get(below.team) and not row.level:
            note = row.note
        result = ordinal(places[row.team]) if own is None else counted(own, "space")
        summary = ", ".join(filter(None, [wording.IN_THE_FINAL.format(result), note]))
        yield replace(row, note=summary, summary=summary)


def _spaces_in_the_final(night: Night, team: str) -> int | None:
    """It is None if another game has been played since, so that the final is no longer to hand."""
    final = night.final
    return sum(bool(move.space) for move in final.series.moves(team)) if final else None


def _view(row: Standing, unit: str, level: bool, earned: int) -> StandingView:
    total, note = counted(row.score, unit), wording.AHEAD[row.split] if row.split else ""
    return StandingView(
        **vars(row),
        level=level,
        rank=wording.JOINT.format(ordinal(row.place)) if level else ordinal(row.place),
        total=total,
        note=note,
        summary=f"{total}, {note}" if note else total,
        earned=earned,
    )


def _latest_points(night: Night, pending: Round | None) -> dict[str, int]:
    if night.scoring != Scoring.POINTS:
        return {}
    if pending:
        return ranking.points_earned(pending, pending.moves)
    if not night.heat.scored:
        return {}
    record, scored = night.heat.scored[-1]
    return ranking.points_earned(record, scored.moves)
