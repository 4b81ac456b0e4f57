"""Whole games between bots, judged by the engine alone."""

from functools import partial
from random import Random

from spuddle.party.bots import choose
from spuddle.rounds.seats import Strength
from spuddle.rules import Game, Player, judge, settle
from spuddle.words import DICE_SETS, shipped_words


def bot_game(players, seed, dice="boggle", words=None, rolls=None):
    """Yields each round's game, faces and words, and last the finished game with no roll.

    A player is a bot's strength, or something with its own `seat` and `choose`.
    Given `rolls`, the game draws from those and throws no dice.
    """
    luck, allowed = Random(seed), words or shipped_words()
    bots = [isinstance(player, Strength) for player in players]
    choosers = [
        partial(choose, p) if bot else p.choose for p, bot in zip(players, bots, strict=True)
    ]
    game = Game(tuple(Player(str(n)) if bots[n] else p.seat for n, p in enumerate(players)))
    while not game.result:
        faces = luck.choice(rolls) if rolls else DICE_SETS[dice].roll(luck, 12)
        said = [chooser(game, seat, faces, allowed, luck) for seat, chooser in enumerate(choosers)]
        yield game, faces, said
        game = settle(game, judge(game, faces, said, allowed))
    yield game, (), []


def win_rate(first, second, seeds, **how):
    """The first's share of the games that one of them won alone."""
    winners = []
    for seed in seeds:
        *_, (game, _, _) = bot_game([first, second], seed, **how)
        winners.append(game.result.winners)
    return winners.count((0,)) / (winners.count((0,)) + winners.count((1,)))
