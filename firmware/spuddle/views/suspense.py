"""What keeps a table watching: what is at stake in a round, and how far its reveal has got."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from spuddle.grammar import listed
from spuddle.room.room import Room
from spuddle.rounds import verdicts
from spuddle.rounds.seats import Seat
from spuddle.rules import Ending, Move, Outcome
from spuddle.views.players import SeatView
from spuddle.views.wording import labels
from spuddle.views.wording.labels import Headline
from spuddle.views.wording.script import Script, number_of, written

_MOST_NAMED = 2


@dataclass(frozen=True)
class Suspense:
    headline: str = ""
    length: int = 0  # The players who showed this number have the floor.
    shared: bool = False


class StakeKind(StrEnum):
    MATCH_POINT = "match-point"
    STALEMATE = "stalemate"


@dataclass(frozen=True)
class Stake:
    kind: StakeKind
    line: str


def suspense(room: Room, seats: Sequence[SeatView]) -> Suspense:
    if not ((round_ := room.round) and round_.speaking):
        return Suspense()
    if speakers := round_.turn.seats:
        number = verdicts.number_shown(round_, speakers[0])
        shared = sum(verdicts.number_shown(round_, seat) == number for seat in round_.moves) > 1
        headline = Headline.SHOWDOWN if shared else Headline.ALONE
        return Suspense(headline.format(number), number, shared)
    plays = [(seat, seat.shown) for seat in seats if seat.shown]
    if not all(shown.outcome for _, shown in plays):
        aloud = any(seat.says_aloud for seat in seats)
        return Suspense(Headline.LENGTHS if aloud else Headline.TYPED_LENGTHS)
    scorers = [seat for seat, shown in plays if shown.piece]
    if len(scorers) == len(plays):
        return Suspense(Headline.ALL_SCORE)
    if scorers:
        return Suspense(_naming(labels.WHO_SCORES, scorers))
    clash = any(shown.outcome == Outcome.CLASH for _, shown in plays)
    return Suspense(Headline.CLASH if clash else Headline.NONE_SCORE)


def stakes(room: Room, seats: Sequence[SeatView]) -> tuple[Stake, ...]:
    """The ways in which the round that is coming, or is in play, could end the game."""
    format_, found = room.format, []
    if not (room.stage.in_a_round and format_.game):
        return ()
    if close := [seat for seat in seats if seat.match_point]:
        line = _naming(labels.MATCH_POINT, close, space=close[0].match_point)
        found.append(Stake(StakeKind.MATCH_POINT, line))
    if_all_pass = format_.result({seat.id: Move(Outcome.PASS) for seat in seats})
    if if_all_pass and if_all_pass.ending == Ending.STALEMATE and not format_.last_round:
        found.append(Stake(StakeKind.STALEMATE, labels.STALEMATE_NEAR))
    return tuple(found)


def celebration(winners: Sequence[Seat | SeatView]) -> str:
    return _naming(labels.WINNERS, winners) if winners else Headline.NO_WINNER


def last_result(room: Room) -> str:
    if not (last := room.game_before):
        return ""
    winners = [seat for seat in last.seats if seat.id in last.verdict.winners]
    return labels.LAST_GAME.format(celebration(winners)) if winners else ""


def _naming(script: Script, seats: Sequence[Seat | SeatView], **gaps: object) -> str:
    names = [seat.name for seat in seats]
    who = listed(names) if len(names) <= _MOST_NAMED else labels.PLAYERS.format(len(names))
    return written(script, number_of(names), names=who, **gaps)
