"""One roll splits teams that are level: the longest word that nobody shares wins."""

from collections.abc import Mapping
from functools import cached_property

from spuddle.formats.answers import StepBack, Undoing
from spuddle.formats.night_format import NightFormat
from spuddle.rounds.events import Dropped
from spuddle.rounds.series import Series
from spuddle.rounds.stages import Stage
from spuddle.rules import Move, Outcome, Player
from spuddle.rules.game import Board

_EMPTY_BOARD = Board(Player("duellist", jokers=0, any_length=True))


class SuddenDeath(NightFormat):
    name = "sudden-death"
    places_pieces = False
    title = "Sudden death"
    aim = "The longest word that nobody shares wins. No jokers."
    stage = Stage.ROLL
    last_round = True
    step_back = StepBack(Undoing.SUDDEN_DEATH, (Dropped(),))

    @property
    def series(self) -> Series:
        return self.occasion.duels

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        return dict.fromkeys(self.occasion.duellists or (), _EMPTY_BOARD)

    @cached_property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        return (tuple(team for team in self.boards if team in self.occasion.teams),)

    def round_winners(self, moves: Mapping[str, Move]) -> tuple[str, ...]:
        lengths = {team: m.length for team, m in moves.items() if m.outcome == Outcome.SCORED}
        longest = max(lengths.values(), default=0)
        return tuple(team for team, length in lengths.items() if length == longest)
