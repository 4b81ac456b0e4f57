"""When the table may be told what came of a word. Until then it knows only the length."""

from collections.abc import Iterable

from spuddle.rounds import speaking
from spuddle.rounds.round import Round
from spuddle.rounds.turns import Turn, TurnKind
from spuddle.rules import SPACES, Move, Outcome


def number_shown(round_: Round, seat: str) -> int:
    """The length that the seat showed, with 7 for anything longer and 0 for a pass."""
    return min(round_.moves[seat].length, SPACES[-1])


def is_awaited(round_: Round, seat: str) -> bool:
    """A verdict waits until everyone who shares its length has been heard."""
    said, play = round_.speaking, round_.play(seat)
    if not (said and (number := number_shown(round_, seat))) or play.withdrawn:
        return False
    if speaking.is_secret(round_, seat) or said.turn.kind == TurnKind.REVEAL:
        return True
    called_clash = round_.moves[seat].outcome == Outcome.CLASH and play.word in said.called
    if called_clash or said.turn.kind == TurnKind.OPEN:
        return False
    turns = said.later if _has_settled(round_, said.turn) else (said.turn, *said.later)
    unheard = [*(each for turn in turns for each in turn.seats), *speaking.yet_to_be_called(round_)]
    return any(number_shown(round_, each) == number for each in unheard)


def is_face_down(round_: Round, seat: str) -> bool:
    """Whether a typed word is still hidden, because it has not been called."""
    called = round_.speaking and round_.play(seat).word in round_.speaking.called
    return seat not in round_.pads and not called and is_awaited(round_, seat)


def outcome_told(move: Move, table: Iterable[Move]) -> Outcome:
    """Pads that share a length and take their pieces off have clashed, on a spoken word."""
    off = [each for each in table if (each.outcome, each.length) == (move.outcome, move.length)]
    return Outcome.CLASH if move.outcome == Outcome.WITHDRAWN and len(off) > 1 else move.outcome


def _has_settled(round_: Round, turn: Turn) -> bool:
    """Whether a turn that is still going on has already said all that it will."""
    if turn.kind == TurnKind.PROVE:
        return bool(round_.play(turn.seats[0]).proof)
    return turn.kind == TurnKind.CALL and not turn.rivals
