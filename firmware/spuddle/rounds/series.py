"""Rounds played one after another, as their events tell them. Replay judges nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from spuddle.rounds import events
from spuddle.rounds.seats import Seat
from spuddle.rules import Game, Move, Outcome, Round

PASS = Move(Outcome.PASS)


@dataclass(frozen=True)
class Series:
    scored: tuple[tuple[events.RoundRecord, events.Scored], ...] = ()
    open: events.RoundRecord | None = None  # This round is revealed, and not yet scored.

    def moves(self, seat: str) -> tuple[Move, ...]:
        """The seat's move in each round. A latecomer counts as passing those that it missed."""
        return tuple(scored.moves.get(seat, PASS) for _, scored in self.scored)

    def apply(self, event: events.RoundEvent) -> "Series":
        match event:
            case events.Revealed(record):
                return Series(self.scored, record)
            case events.Scored():
                if self.open is None:
                    raise ValueError("a round is scored before it is revealed")
                return Series((*self.scored, (self.open, event)))
            case events.Reopened():
                return Series(self.scored[:-1], self.scored[-1][0])
            case events.Dropped():
                return Series(self.scored)
        return self  # A roll decides nothing until it is revealed.


@dataclass(frozen=True)
class GameRecord:
    """One table on the box's board, played to the rules' own ending: a party's game, or a final."""

    started: events.Started
    series: Series = field(default_factory=Series)
    away: frozenset[str] = frozenset()
    abandoned: bool = False
    hints: tuple[events.Hinted, ...] = ()  # They were taken in the roll that is not yet revealed.

    @classmethod
    def replay(cls, stored: Sequence[events.GameEvent]) -> "GameRecord":
        if not isinstance(stored[0], events.Started):
            raise ValueError("the game's first event is not its start")
        return reduce(cls.apply, stored[1:], cls(stored[0]))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.started.seats

    @cached_property
    def game(self) -> Game:
        rounds = tuple(
            Round(tuple(scored.moves[seat.id] for seat in self.seats), scored.result)
            for _, scored in self.series.scored
        )
        return Game(self.started.players, self.started.rules, rounds)

    @property
    def finished(self) -> bool:
        return self.abandoned or self.game.result is not None

    def with_seats(self, seats: Iterable[Seat]) -> "GameRecord":
        return replace(self, started=self.started.with_seats(seats))

    def apply(self, event: events.GameEvent) -> "GameRecord":
        match event:
            case events.Started():
                return GameRecord(event)
            case events.Left(seats):
                return replace(self, away=frozenset(self.seats[seat].id for seat in seats))
            case events.Abandoned():
                return replace(self, abandoned=True)
            case events.Hinted():
                return replace(self, hints=(*self.hints, event))
            case events.Revealed():
                return replace(self, series=self.series.apply(event), hints=())
        return replace(self, series=self.series.apply(event))
