"""What a heat's words earn. It reads only a round's record, so nothing later can change it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from spuddle.rounds.events import RoundRecord
from spuddle.rules import SPACES, Move
from spuddle.rules.game import Board

BONUS = 1  # A scoring word earns this if no other team in the room played it.


def earned(record: RoundRecord, moves: Mapping[str, Move]) -> dict[str, int]:
    """The points of each team that placed a piece."""
    words = {team: play.word for team, play in record.plays.items()}
    times_played = Counter(words.values())
    return {
        team: move.space + BONUS * (times_played[words[team]] == 1)
        for team, move in moves.items()
        if move.space
    }


def with_fresh_slice(board: Board) -> Board:
    """A board that is never full: each slice that it fills brings another."""
    filled = len(board.covered) // len(SPACES)
    return replace(board, rules=replace(board.rules, slices=filled + 1)) if filled else board
