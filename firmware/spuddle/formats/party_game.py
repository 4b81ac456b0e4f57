"""The ordinary game at home, for pads, phones and bots. Other games at home build on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import ClassVar

from spuddle.formats.answers import Finish, Next, StepBack, Undoing, Verdict
from spuddle.formats.format import Format
from spuddle.party import bots
from spuddle.party.party import Party
from spuddle.rounds.events import Reopened, Rolled, Started
from spuddle.rounds.options import Options
from spuddle.rounds.seats import COLOURS, Seat, Strength
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage
from spuddle.rules import HouseRules, Player
from spuddle.words import WordList


class PartyGame(Format):
    occasion: Party

    name = "party"
    label: ClassVar[str | None] = "Classic"
    """A table chooses the game by this. One with no label has a command of its own."""
    history_title: ClassVar[str] = "Game {number}"
    is_a_contest: ClassVar[bool] = True
    """A contest counts towards wins, personal bests and the ladder of bots."""
    step_after_the_end: ClassVar[Next | None] = Next.REMATCH

    @classmethod
    def suits(cls, people: Sequence[Seat]) -> bool:
        return True

    @classmethod
    def player(cls, seat: Seat, options: Options) -> Player:
        jokers = (seat.jokers or options.child_jokers) if seat.child else 1
        return Player(seat.name, jokers, any_length=seat.child)

    @classmethod
    def start(
        cls, people: Sequence[Seat], options: Options, bot: Strength, words: WordList
    ) -> Started:
        """Seats the people and their bots, clockwise. A lone player always gets a bot."""
        seats = list(people)
        for _ in range(min(max(options.bots, 2 - len(seats)), len(COLOURS) - len(seats))):
            roomiest = max(COLOURS, key=lambda c: min(c.distance(seat.colour) for seat in seats))
            seats.append(Seat(roomiest, bot=bot))
        seats.sort(key=lambda seat: seat.colour.place)
        players = tuple(cls.player(seat, options) for seat in seats)
        rules = HouseRules(min(options.slices, len(COLOURS) // len(seats)), options.joker_spent)
        return Started(tuple(seats), players, rules, words.version, cls.name)

    @property
    def game(self) -> GameRecord:
        assert self.occasion.game
        return self.occasion.game

    @property
    def between_games(self) -> bool:
        return self.game.finished

    @property
    def refuses_bad_words(self) -> bool:
        """With other people at the table, whether it is a word stays secret until the reveal."""
        return sum(not seat.bot for seat in self.seats) == 1

    def bots_words(
        self, roll: Rolled, words: WordList, chance: Callable[[str], Random]
    ) -> Mapping[str, str | None]:
        return {
            seat.id: bots.choose(seat.bot, self.game.game, n, roll.faces, words, chance(f"bot {n}"))
            for n, seat in enumerate(self.seats)
            if seat.bot
        }

    @property
    def verdict(self) -> Verdict:
        verdict = super().verdict
        return replace(verdict, reasons=(*verdict.reasons, Finish.REMATCH))

    @property
    def stage(self) -> Stage:
        return Stage.OVER if self.game.finished else Stage.ROLL

    @property
    def step_back(self) -> StepBack | None:
        undoable = self.takes_corrections and self.series.scored
        return StepBack(Undoing.LAST_ROLL, (Reopened(),)) if undoable else None

    @property
    def enters_history(self) -> bool:
        return bool(self.series.scored)

    @property
    def is_a_replay(self) -> bool:
        return self.game.started.replay

    @property
    def day(self) -> date | None:
        """The day whose streak it counts for."""
        return None
