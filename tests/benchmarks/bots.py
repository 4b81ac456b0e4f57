"""How often each level of bot beats the one below, and how two modelled people fare.

python -m tests.benchmarks.bots [FIRST_SEED]

The levels were tuned on seeds below 1,000,000. Over 2,000 games a figure is good to 2 points.
"""

import sys
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from unittest.mock import patch

from spuddle.party import bots
from spuddle.rounds.hints import obviousness
from spuddle.rounds.seats import Strength
from spuddle.rules import Player
from spuddle.words import DICE_SETS, shipped_words, solve
from tests.benchmarks.figures import finish, report
from tests.bot_games import win_rate

GAMES = 2000
ROLLS = 2000  # the games draw on this many, so that each is solved once
solved = cache(solve)


@dataclass(frozen=True)
class Person:
    """Finds a word that scores on some share of the rolls: one of the five most obvious."""

    seat: Player
    finds: float
    longest: int

    def choose(self, game, seat, faces, words, luck):
        found = solved(faces, words.everyday)
        lengths = range(2, 8) if self.seat.any_length else game.open_spaces(seat)
        length = max((n for n in lengths if n <= self.longest and found[n]), default=None)
        if not length or luck.random() >= self.finds:
            return None
        return luck.choice(sorted(found[length], key=obviousness)[-5:])


CHILD = Person(Player("child", 3, any_length=True), finds=0.5, longest=3)
GOOD_PLAYER = Person(Player("adult"), finds=0.85, longest=7)


def measure(dice, spelling, first_seed):
    luck = Random(first_seed)
    how = {
        "seeds": range(first_seed, first_seed + GAMES),
        "rolls": [DICE_SETS[dice].roll(luck, 12) for _ in range(ROLLS)],
        "words": shipped_words(spelling),
    }
    for weaker, stronger in pairwise(Strength):
        rate = 100 * win_rate(stronger, weaker, **how)
        what = f"{stronger} beats {weaker}: {dice} dice, {spelling}"
        report(what, rate, "%", **({"at_least": 60} if rate < 60 else {"under": 75}))
    if (dice, spelling) == ("spuddle", "uk"):
        rate = 100 * win_rate(CHILD, Strength.BEGINNER, **how)
        report("a child who finds a short word half the time beats beginner", rate, "%")
        rate = 100 * win_rate(GOOD_PLAYER, Strength.EXPERT, **how)
        report("an adult who finds the best length 85% of the time beats expert", rate, "%")
    solved.cache_clear()


if __name__ == "__main__":
    first_seed = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with patch.object(bots, "solve", solved):
        for spelling in ("uk", "us", "either"):
            measure("spuddle", spelling, first_seed)
        for dice in ("boggle", "q-less"):
            measure(dice, "uk", first_seed)
    finish()
