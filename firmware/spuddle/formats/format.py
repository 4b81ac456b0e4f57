"""The questions that a room and its views ask of a format, with the usual answers.

A format whose answer to a property never changes gives it as a plain attribute.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar

from spuddle.formats.answers import Events, Next, StepBack, Summary, Verdict, reasons_for
from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.rounds.events import Rolled, RoundRecord, Scored
from spuddle.rounds.options import Options
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Seat
from spuddle.rounds.series import GameRecord, Series
from spuddle.rounds.stages import Stage
from spuddle.rules import Move, Result
from spuddle.rules.game import Board
from spuddle.rules.settling import with_round
from spuddle.words import WordList


@dataclass(frozen=True)
class Format(ABC):
    """A way of playing. Its answers follow from the party or the night as it stands."""

    occasion: Party | Night

    name: ClassVar[str]
    """The name is stored with each game, so it must never change."""
    uses_the_box: ClassVar[bool] = True
    """The box shows the pieces, reads the pads and calls the words. If not, it only knocks."""
    takes_real_dice: ClassVar[bool] = True
    trusts_the_tray: ClassVar[bool] = True
    """Go may play dice as they lie, and a new throw replaces a roll that nobody has answered."""
    takes_corrections: ClassVar[bool] = True
    """A die may be corrected, an answer voided, a word overruled and a round undone."""
    helps_players: ClassVar[bool] = True
    """The voice may teach the first round, and players may have hints, more time and votes."""
    self_paced: ClassVar[bool] = False
    """Nobody else is playing, so nothing waits for the timer or the voice."""
    has_own_room: ClassVar[bool] = False
    """It is never at the table. Its player can only play it, and it resumes in the same roll."""
    places_pieces: ClassVar[bool] = True
    adds_to_standings: ClassVar[bool] = False
    counts: ClassVar[bool] = True
    """A roll that does not count is played in full, and then forgotten."""
    stage_if_ended_early: ClassVar[Stage | None] = None
    """Where the host's early end leads. Most formats cannot be ended early."""

    # Who plays

    @property
    def game(self) -> GameRecord | None:
        """The game on the box's board, if there is one."""
        return None

    @property
    def series(self) -> Series:
        return self.game.series if self.game else Series()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.seats if self.game else ()

    @property
    def between_games(self) -> bool:
        """Whether people may take and leave seats."""
        return False

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        game = self.game
        return {seat.id: game.game.board(n) for n, seat in enumerate(game.seats)} if game else {}

    @cached_property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        """The ids of those who play the next round, grouped by whose words can clash."""
        return (tuple(self.boards),) if self.game else ()

    @property
    def away(self) -> frozenset[str]:
        """The seats that have left the game. They keep their pieces, and may come back."""
        return self.game.away if self.game else frozenset()

    @property
    def blockers(self) -> Collection[str]:
        """The seats whose words can clash with others, but never score."""
        return ()

    @property
    def laying_seat(self) -> Seat | None:
        """The player who answers by laying a word in the dice."""
        return None

    @property
    def host_leads(self) -> bool:
        """Whether every answer is typed, and a host takes each step and may enter paper answers."""
        return False

    @property
    def on_paper(self) -> frozenset[str]:
        """Those who write their words down, so that the reveal waits for the host to type them."""
        return frozenset()

    @property
    def has_latecomers(self) -> bool:
        return False

    def seat_everyone(self, luck: Random) -> Events:
        """Gives a table to anyone who lacks one."""
        return ()

    # The round

    def roll(self, offered: Rolled) -> Rolled:
        return offered

    def seconds(self, options: Options) -> float:
        """The time to think. Infinity means that there is no timer."""
        return options.timer

    def words(self, house_words: WordList) -> WordList:
        return house_words

    @property
    def refuses_bad_words(self) -> bool:
        """Whether a word that is not legal is handed back at no cost, and not played."""
        return False

    def bots_words(
        self, roll: Rolled, words: WordList, chance: Callable[[str], Random]
    ) -> Mapping[str, str | None]:
        """The word of each seat that the console plays. None is a pass."""
        return {}

    def round_for(self, record: RoundRecord, step: int) -> Round:
        pads = frozenset(seat.id for seat in self.seats if seat.at_pad)
        voted = frozenset(record.rulings if self.helps_players else ())
        return Round(**vars(record), step=step, boards=self.boards, pads=pads, voted=voted)

    # The result

    @property
    def last_round(self) -> bool:
        """Whether the next round is the last, whatever comes of it."""
        return False

    def result(self, moves: Mapping[str, Move]) -> Result | None:
        """How these moves would end the game, if they would."""
        if not self.game:
            return None
        return with_round(self.game.game, tuple(moves[seat.id] for seat in self.seats)).result

    def ends_with(self, moves: Mapping[str, Move]) -> bool:
        return self.last_round or self.result(moves) is not None

    def round_winners(self, moves: Mapping[str, Move]) -> tuple[str, ...] | None:
        """Who is ahead on these moves, or None unless the format is won in a single round."""
        return None

    def score(self, moves: dict[str, Move]) -> Events:
        return (Scored(moves, self.result(moves)),)

    @property
    def verdict(self) -> Verdict:
        """Who has won the game, and why. It is asked only once the game is over."""
        result = self.game.game.result if self.game else None
        assert result
        winners = tuple(self.seats[seat].id for seat in result.winners)
        return Verdict(winners, reasons_for(result))

    # What comes next

    @property
    @abstractmethod
    def stage(self) -> Stage:
        """The stage while no round is in play."""

    @property
    def step_after_the_end(self) -> Next | None:
        """What Go does when there is no roll to come."""
        return None

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.END_GAME if ends else Next.NEXT_ROLL

    @property
    def rolls_on(self) -> bool:
        """Whether one Go both scores a round and rolls the console's dice for the next."""
        return False

    @property
    def sequel(self) -> str | None:
        """The name of the game that follows this one, if it is not the table's usual choice."""
        return None

    @property
    @abstractmethod
    def step_back(self) -> StepBack | None:
        """What Undo takes back while no round is in play."""

    def end_early(self) -> Events:
        """The events that end the game as it stands, if it can be ended and has not been."""
        return ()

    # What the pages say

    @property
    def round_number(self) -> int:
        return len(self.series.scored) + 1

    @property
    def title(self) -> str:
        return f"Round {self.round_number}"

    @property
    def aim(self) -> str:
        """A sentence for players who may not know how this format is won."""
        return ""

    @property
    def summary(self) -> Summary | None:
        return None
