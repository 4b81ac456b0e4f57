"""The teams' points, their order, and what split those who were level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby, zip_longest
from math import inf

from spuddle.night.events import Scoring, Split, Standing
from spuddle.night.night import Night
from spuddle.rounds.events import RoundRecord
from spuddle.rounds.round import Round
from spuddle.rounds.series import PASS, GameRecord
from spuddle.rules import SPACES, Decider, Move, Outcome, merit

BONUS = 1  # A scoring word earns this if no other team in the room played it.
_TIE_BREAKS = (Decider.FEWEST_JOKERS, Decider.LOWER_JOKER, Decider.LOWER_LAST_PIECE)
_REASONS = {
    Scoring.SPACES: (Split.FILLED_SOONER, *map(Split, _TIE_BREAKS)),
    Scoring.POINTS: (Split.FEWEST_JOKERS, Split.BETTER_START),
}
"""The reason that is shown when each of a team's tie-breaks decides, in their order."""

_Roll = tuple[RoundRecord, Mapping[str, Move]]
_SortKey = tuple[float | tuple[int, ...], ...]


def standings(night: Night, pending: Round | None = None) -> list[Standing]:
    """The teams, best first. `pending` is a heat's roll that is revealed and not yet scored."""
    if night.standings:
        return list(night.podium)
    return _rank(night, [(pending, pending.moves)]) if pending else list(_as_scored(night))


def points_earned(record: RoundRecord, moves: Mapping[str, Move]) -> dict[str, int]:
    """The points of each team that placed a piece. Only the round's own record decides them."""
    words = {team: play.word for team, play in record.plays.items()}
    times_played = Counter(words.values())
    return {
        team: move.space + BONUS * (times_played[words[team]] == 1)
        for team, move in moves.items()
        if move.space
    }


def ties(rows: Sequence[Standing]) -> dict[int, list[str]]:
    """The teams on each place that is shared."""
    places: dict[int, list[str]] = {}
    for row in rows:
        places.setdefault(row.place, []).append(row.team)
    return {place: teams for place, teams in places.items() if len(teams) > 1}


def final_places(final: GameRecord) -> dict[str, int]:
    """Each finalist's place. The game's tie-breaks apply only if it was played to its end."""
    deciders = (Decider.MOST_SPACES, *(_TIE_BREAKS if final.game.result else ()))
    merits = {seat.id: merit(final.series.moves(seat.id)) for seat in final.seats}
    figures = {team: [own[decider] for decider in deciders] for team, own in merits.items()}
    return {team: 1 + sum(f < own for f in figures.values()) for team, own in figures.items()}


class _Tally:
    """One team's moves in each heat, and what each of them added to its score."""

    def __init__(self, moves: list[list[Move]], gains: list[list[int]]) -> None:
        self.moves = list(chain(*moves))
        self.gains = list(chain(*gains))
        self.heats = tuple(map(sum, gains))
        self.merit = merit(self.moves)
        self.spaces = -self.merit[Decider.MOST_SPACES]
        self.jokers = self.merit[Decider.FEWEST_JOKERS]
        self.filled_on = min(filter(None, map(_filled_on, moves)), default=None)

    def tie_breaks(self, scoring: Scoring) -> _SortKey:
        if scoring == Scoring.SPACES:
            return self.filled_on or inf, *(self.merit[decider] for decider in _TIE_BREAKS)
        # Early rolls tell most: long words are still wanted, and clashes are fewer.
        return self.jokers, tuple(-gain for gain in self.gains)


@lru_cache(maxsize=1)  # Every answer makes a new view of the same night.
def _as_scored(night: Night) -> list[Standing]:
    return _rank(night, [])


def _rank(night: Night, pending: list[_Roll]) -> list[Standing]:
    tallies = _tallies(night, pending)
    figures = {team: _sort_key(night, team, tally) for team, tally in tallies.items()}
    order = sorted(tallies, key=figures.__getitem__)
    places = [(own, list(teams)) for own, teams in groupby(order, figures.__getitem__)]

    rows: list[Standing] = []
    for (own, level), below in zip_longest(places, places[1:]):
        place = len(rows) + 1
        split = _split(night.scoring, own, below[0]) if below else None
        for team in level:
            tally, name = tallies[team], night.teams[team].name
            total = sum(tally.heats) if night.scoring == Scoring.POINTS else None
            heat = (tally.spaces, tally.filled_on, tally.jokers)
            rows.append(Standing(place, team, name, *heat, split, total, tally.heats))
    return rows


def _tallies(night: Night, pending: list[_Roll]) -> dict[str, _Tally]:
    heats: list[list[_Roll]] = [
        [(record, scored.moves) for record, scored in heat.scored] for heat in night.heats
    ]
    heats[-1] += pending
    gains = [[_gains(night.scoring, *roll) for roll in heat] for heat in heats]
    return {
        team.id: _Tally(
            [[moves.get(team.id, PASS) for _, moves in heat] for heat in heats],
            [[gained.get(team.id, 0) for gained in heat] for heat in gains],
        )
        for team in night.approved
    }


def _gains(scoring: Scoring, record: RoundRecord, moves: Mapping[str, Move]) -> dict[str, int]:
    if scoring == Scoring.POINTS:
        return points_earned(record, moves)
    return {team: 1 for team, move in moves.items() if move.space}


def _sort_key(night: Night, team: str, tally: _Tally) -> _SortKey:
    """A sort key, best first: the final, the score, the tie-breaks and the sudden deaths."""
    duels = (-move.length * (move.outcome == Outcome.SCORED) for move in night.duels.moves(team))
    in_the_final = (night.final_places or {}).get(team, inf)
    return in_the_final, -sum(tally.heats), *tally.tie_breaks(night.scoring), tuple(duels)


def _split(scoring: Scoring, own: _SortKey, below: _SortKey) -> Split | None:
    if own[0] == below[0] != inf:
        return Split.HEAT
    reasons = (Split.FINAL, None, *_REASONS[scoring], Split.SUDDEN_DEATH)
    return next(
        why for why, ours, theirs in zip(reasons, own, below, strict=True) if ours != theirs
    )


def _filled_on(moves: Sequence[Move]) -> int | None:
    rolls = [roll for roll, move in enumerate(moves, 1) if move.space]
    return rolls[len(SPACES) - 1] if len(rolls) >= len(SPACES) else None
