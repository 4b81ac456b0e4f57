"""What a way of playing tells the round: who sits where, with what board, and who leads."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from spuddle.rounds.seats import Seat
from spuddle.rounds.series import GameRecord, Series
from spuddle.rules import Decider, Ending, Move, Result
from spuddle.rules.game import Board
from spuddle.rules.settling import with_round

_OUT_OF_ROLLS = Result(Ending.STALEMATE, (), Decider.SHARED)


class Phase(StrEnum):
    LOBBY = "lobby"
    SIGN_UP = "sign-up"
    READY = "ready"  # for a roll
    THINK = "think"
    KNOCK = "knock"
    REVEAL = "reveal"
    OVER = "over"  # a party's game, or a final
    STANDINGS = "standings"
    PODIUM = "podium"


class Kind(StrEnum):
    PARTY = "party"
    HEAT = "heat"
    SUDDEN_DEATH = "sudden-death"
    FINAL = "final"


@dataclass(frozen=True)
class Format:
    kind: Kind
    series: Series
    tables: tuple[tuple[str, ...], ...]  # for the next round
    boards: Mapping[str, Board]  # of every seat that has played, or will
    game: GameRecord | None = None
    last_round: bool = False  # the next round is the last, whatever comes of it

    @classmethod
    def of_game(cls, kind: Kind, game: GameRecord) -> "Format":
        boards = {seat.id: game.game.board(index) for index, seat in enumerate(game.seats)}
        return cls(kind, game.series, (tuple(boards),), boards, game)

    @property
    def hosted(self) -> bool:
        return self.kind != Kind.PARTY

    @property
    def on_board(self) -> bool:
        """The box shows the pieces and calls the words. Otherwise it only times and knocks."""
        return self.kind in (Kind.PARTY, Kind.FINAL)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those on the box's board."""
        return self.game.seats if self.game else ()

    @property
    def away(self) -> frozenset[str]:
        return self.game.away if self.game else frozenset()

    @property
    def daily(self) -> str | None:
        return self.game.started.daily if self.game else None

    @property
    def alone(self) -> bool:
        return bool(self.game and self.game.started.alone)

    def result(self, moves: Mapping[str, Move]) -> Result | None:
        """How these moves would end the game."""
        if not self.game:
            return None
        result = with_round(self.game.game, tuple(moves[seat.id] for seat in self.seats)).result
        if self.daily and not (result and result.ending == Ending.FULL_BOARD):
            return _OUT_OF_ROLLS if self.last_round else None
        return result

    def ends_with(self, moves: Mapping[str, Move]) -> bool:
        return self.last_round or self.result(moves) is not None
