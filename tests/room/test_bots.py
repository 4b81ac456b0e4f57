from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from spuddle.party.bots import choose
from spuddle.rounds.seats import Strength
from spuddle.rules import Claim, Game, Player, jokers_needed, settle
from spuddle.words import WordList, shipped_words
from tests.bot_games import bot_game, win_rate
from tests.table import DICE


def after(*rounds):
    game = Game((Player("bot"), Player("rival")))
    for lengths in rounds:
        game = settle(game, [Claim(length) for length in lengths])
    return game


def choices(game, words, faces=DICE, strength=Strength.EXPERT):
    allowed = WordList.of("few", words)
    return {choose(strength, game, 0, faces, allowed, Random(seed)) for seed in range(300)}


@pytest.mark.parametrize("strength", Strength)
def test_a_bot_plays_only_everyday_words_that_it_can_make(strength):
    played = [
        (word, jokers_needed(word, faces) <= game.jokers_left(seat))
        for seed in range(5)
        for game, faces, words in bot_game([strength] * 3, seed)
        for seat, word in enumerate(words)
        if word
    ]
    assert len(played) > 50
    assert all(made and word in shipped_words().everyday for word, made in played)


def test_a_bot_keeps_its_joker_until_near_the_end():
    assert choices(after(), ["ox"]) == {None}
    assert "ox" in choices(after((4, 0), (3, 0), (5, 0), (6, 0)), ["ox"])


def test_a_bot_that_sees_two_words_avoids_the_obvious_one():
    allowed = WordList.of("few", ["at", "go"])
    said = Counter(
        choose(Strength.EXPERT, after(), 0, DICE, allowed, Random(n)) for n in range(300)
    )
    assert said["go"] > 2 * said["at"] > 0


def test_a_bot_with_nothing_to_score_blocks_with_the_obvious_word():
    rival_needs_two = after((2, 3), (0, 4), (0, 5), (0, 6), (0, 7))
    assert choices(rival_needs_two, ["at", "go"]) == {"at"}
    assert choices(rival_needs_two, ["at", "go"], strength=Strength.EASY) == {"at", None}
    assert choices(after((2, 3)), ["at", "go"]) == {None}


def test_a_bot_with_no_dice_passes():
    assert choices(after(), ["at"], faces=()) == {None}


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Strength)))
def test_each_level_beats_the_one_below_and_not_always(weaker, stronger):
    """Loosely, to be quick. tests/benchmarks/bots.py holds them to 60% to 75%."""
    assert 0.5 < win_rate(stronger, weaker, range(60)) < 0.9
