"""The daily game, whose rolls, rivals and par follow from the date alone.

No setting reaches it, and all its luck is `random()` from a whole number, which every Python keeps
the same. A change to its dice or its words changes every day, past ones too.
"""

import math
from collections.abc import Callable, Mapping
from datetime import date
from functools import cache, cached_property, lru_cache
from random import Random
from typing import NamedTuple

from spuddle.formats.answers import Summary, Verdict
from spuddle.formats.bot_game import BotGame
from spuddle.grammar import counted
from spuddle.party.bots import choose_among, pick
from spuddle.rounds.events import Rolled, Started
from spuddle.rounds.hints import commonest
from spuddle.rounds.options import Options
from spuddle.rounds.seats import COLOURS, Seat, Strength
from spuddle.rules import (
    SPACES,
    Decider,
    Ending,
    Game,
    HouseRules,
    Move,
    Outcome,
    Player,
    Result,
    judge,
    settle,
)
from spuddle.rules.game import Board
from spuddle.words import DICE_SETS, Spelling, WordList, commonest_first, shipped_words, solve
from spuddle.words.sorted_words import group_by_length

ROLLS = 20
# Each rival keeps to two lengths, so none can fill a slice or clash with another.
_RIVALS_LENGTHS = ((2, 3), (4, 5), (6, 7))
# A rival holds every number already, so its words can only block.
_FULL_BOARD = Board(Player("rival"), moves=tuple(Move(Outcome.SCORED, n, n) for n in SPACES))
_FEWEST_OF_A_LENGTH = 4
_EVERY_ROLL, _PAR = 0, 1  # The rolls and the par each have their own stream of luck.
_MARKS, _MISS = {Outcome.SCORED: "🟩", Outcome.CLASH: "🟥"}, "⬜"


class DailyGame(BotGame):
    name = "daily"
    history_title = "Daily game"
    is_a_contest = False
    has_own_room = True
    uses_the_box = False
    step_after_the_end = None
    # Its rolls are the same for everyone, and a round that was undone would be known.
    takes_corrections = False

    @classmethod
    def start_on(cls, day: date, person: Seat) -> Started:
        """Seats the rivals across the board. No house rule and no child's joker applies."""
        places = ((person.colour.place + step) % len(COLOURS) for step in (2, 3, 4))
        seats = (person, *(Seat(COLOURS[place], bot=Strength.MEDIUM) for place in places))
        players = tuple(Player(seat.name) for seat in seats)
        words = shipped_words(Spelling.EITHER)
        return Started(seats, players, HouseRules(), words.version, cls.name, day.isoformat())

    @property
    def day(self) -> date:
        return date.fromisoformat(self.game.started.daily or "")

    @property
    def blockers(self) -> list[str]:
        return [seat.id for seat in self.seats if seat.bot]

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        return {**super().boards, **dict.fromkeys(self.blockers, _FULL_BOARD)}

    def roll(self, offered: Rolled) -> Rolled:
        return Rolled(days_roll(self.day, len(self.series.scored)).faces, sure=True, own=True)

    def seconds(self, options: Options) -> float:
        return math.inf

    def words(self, house_words: WordList) -> WordList:
        return shipped_words(Spelling.EITHER)

    def bots_words(
        self, roll: Rolled, words: WordList, chance: Callable[[str], Random]
    ) -> Mapping[str, str]:
        rival_words = days_roll(self.day, len(self.series.scored)).rival_words
        return dict(zip(self.blockers, rival_words, strict=True))

    @property
    def last_round(self) -> bool:
        return self.round_number >= ROLLS

    def result(self, moves: Mapping[str, Move]) -> Result | None:
        """There is no stalemate, so only a full slice or the last roll ends it."""
        result = super().result(moves)
        if result and result.ending == Ending.FULL_BOARD:
            return result
        return Result(Ending.STALEMATE, (), Decider.SHARED) if self.last_round else None

    @property
    def verdict(self) -> Verdict:
        """The summary says how it ended, and the rules' reasons would not be true of it."""
        return Verdict(super().verdict.winners, ())

    @property
    def enters_history(self) -> bool:
        """An attempt counts from its first reveal or hint, since either gives words away."""
        return bool(self.series.scored or self.series.open or self.game.hints)

    @property
    def title(self) -> str:
        return f"Roll {self.round_number} · par {par(self.day)}"

    @property
    def aim(self) -> str:
        if self.series.scored:
            return ""
        return "Cover 2 to 7 in as few rolls as you can. Rivals block the most obvious words."

    @property
    def summary(self) -> Summary | None:
        """How the game went. The text to share gives no word away."""
        if not (result := self.game.game.result):
            return None
        player, target = self.seats[0].id, par(self.day)
        moves = self.series.moves(player)
        rolls = counted(len(moves), "roll")
        under = target - len(moves)
        if not result.winners:
            line = f"Not filled in {rolls}. Par is {target}."
        elif under < 0:
            line = f"Filled in {rolls}. Par is {target}."
        else:
            line = f"Filled in {rolls}: " + (f"{under} under par!" if under else "level with par.")
        share = f"Spuddle {self.day}: {rolls if result.winners else 'not filled'} (par {target})."
        if hints := sum(record.hints.get(player, 0) for record, _ in self.series.scored):
            share += f" With {counted(hints, 'hint')}."
        if self.is_a_replay:
            line, share = f"{line} It was a replay.", f"{share} A replay."
        marks = "".join(_MARKS.get(move.outcome, _MISS) for move in moves)
        return Summary(line, f"{share}\n{marks}")


class DaysRoll(NamedTuple):
    faces: tuple[str, ...]
    rival_words: tuple[str, ...]


def prepare(day: date) -> None:
    """Does the slow work of a day beforehand, on any thread, so that playing it is instant."""
    par(day)
    words = shipped_words(Spelling.EITHER)
    for each in (words, words.everyday):
        solve(rolls(day)[0], each)


def rolls(day: date) -> tuple[tuple[str, ...], ...]:
    return tuple(days_roll(day, index).faces for index in range(ROLLS))


@lru_cache(maxsize=1024)
def par(day: date) -> int:
    """The rolls that the strongest bot takes to fill a slice from the player's seat."""
    luck = _luck(day, _PAR, 0)
    while True:  # On the rare day that three misses in a row end its game, it plays again.
        game = Game((Player("expert"), Player("rivals")))
        while not game.result:
            faces, theirs = days_roll(day, len(game.rounds))
            word = choose_among(Strength.EXPERT, game.board(0), faces, _words(), luck)
            said = (word, word if word in theirs else None)
            game = settle(game, judge(game, faces, said, _words()))
        if not game.open_spaces(0):
            return len(game.rounds)


@lru_cache(maxsize=8 * ROLLS)
def days_roll(day: date, index: int) -> DaysRoll:
    """Each rival plays the commonest word of one length, and every length has others."""
    luck = _luck(day, _EVERY_ROLL, index)
    while True:
        dice = sorted(DICE_SETS["spuddle"].dice, key=lambda _: luck.random())
        faces = tuple(pick(die, luck) for die in dice)
        found = solve(faces, _words())
        if all(len(words) >= _FEWEST_OF_A_LENGTH for words in found.values()):
            lengths = [pick(pair, luck) for pair in _RIVALS_LENGTHS]
            return DaysRoll(faces, tuple(commonest(found[n]) for n in lengths))


def _luck(day: date, purpose: int, index: int) -> Random:
    return Random((day.toordinal() * 10 + purpose) * 1000 + index)


@cache
def _words() -> WordList:
    """Everyday words that are good under every spelling."""
    return WordList("daily", group_by_length(commonest_first()))
