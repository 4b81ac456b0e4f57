"""The daily game: rolls, rivals and a par that follow from the date alone.

No setting reaches this module, and all its luck is `random()` from a whole number, which every
Python keeps the same. A change to its dice or its words changes every day, past ones too.
"""

from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from spuddle.party.bots import choose_among, pick
from spuddle.rounds.hints import rarity
from spuddle.rounds.seats import COLOURS, Colour, Seat, Strength
from spuddle.rules import Game, Player, judge, settle
from spuddle.words import DICE_SETS, WordList, commonest_first, solve

ROLLS = 20
# Each rival keeps to two lengths, so none can fill a slice or clash with another.
_RIVALS_LENGTHS = ((2, 3), (4, 5), (6, 7))
_FEWEST_OF_A_LENGTH = 4
_EVERY_ROLL, _PAR = 0, 1


class _Roll(NamedTuple):
    faces: tuple[str, ...]
    rival_words: tuple[str, ...]


def roll(day: date, index: int) -> tuple[str, ...]:
    """Counting from 0. It holds everyday words of every length that no rival plays."""
    return _roll(day, index).faces


def rolls(day: date) -> tuple[tuple[str, ...], ...]:
    return tuple(roll(day, index) for index in range(ROLLS))


def rivals(player: Colour = Colour.RED) -> tuple[Seat, ...]:
    """They sit across the board from the player."""
    places = ((player.place + step) % len(COLOURS) for step in (2, 3, 4))
    return tuple(Seat(COLOURS[place], bot=Strength.MEDIUM) for place in places)


def rival_words(day: date, index: int) -> tuple[str, ...]:
    """A word for each of `rivals`, in their order: the commonest of its length."""
    return _roll(day, index).rival_words


@lru_cache(maxsize=1024)
def par(day: date) -> int:
    """The rolls that the strongest bot takes to fill a slice from the player's seat."""
    luck = _luck(day, _PAR, 0)
    while True:  # on the rare day that three misses in a row end its game, it plays again
        game = Game((Player("expert"), Player("rivals")))
        while not game.result:
            faces, theirs = _roll(day, len(game.rounds))
            word = choose_among(Strength.EXPERT, game, 0, faces, _words(), luck)
            said = (word, word if word in theirs else None)
            game = settle(game, judge(game, faces, said, _words()))
        if not game.open_spaces(0):
            return len(game.rounds)


@lru_cache(maxsize=2 * ROLLS)
def _roll(day: date, index: int) -> _Roll:
    luck = _luck(day, _EVERY_ROLL, index)
    while True:
        dice = sorted(DICE_SETS["spuddle"].dice, key=lambda _: luck.random())
        faces = tuple(pick(die, luck) for die in dice)
        found = solve(faces, _words())
        if all(len(words) >= _FEWEST_OF_A_LENGTH for words in found.values()):
            lengths = [pick(pair, luck) for pair in _RIVALS_LENGTHS]
            return _Roll(faces, tuple(min(found[n], key=rarity) for n in lengths))


def _luck(day: date, purpose: int, index: int) -> Random:
    return Random((day.toordinal() * 10 + purpose) * 1000 + index)


@cache
def _words() -> WordList:
    """Everyday words that are good under every spelling."""
    return WordList.of("daily", commonest_first())
