"""Claims to be proved: a roll, a length, and a picture of a word or a bluff laid among its dice."""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from spuddle.rounds.tray import GAP
from spuddle.rules import SPACES
from spuddle.words import DICE_SETS, shipped_words, solve
from spuddle_vision.views import turn
from training.box_tray import SIDE
from training.stage import Placing, scatter, spin

SETS = ("spuddle", "scribbage")
WITH_THE_JOKER, BLUFFS = 0.25, 0.3


@dataclass(frozen=True)
class Claim:
    dice: tuple[tuple[str, ...], ...]
    roll: tuple[str, ...]
    row: tuple[str, ...]
    """The faces in order, with `GAP` for the joker, which may be at either end."""
    good: bool

    @property
    def length(self):
        return len("".join(self.row))

    @property
    def spare(self):
        spare = list(self.roll)
        for face in self.row:
            if face != GAP:
                spare.remove(face)
        return spare


def make_claim(luck: Random):
    """Each length is as likely as any other. A bluff is no word however it is read."""
    length, jokers = luck.choice(SPACES), int(luck.random() < WITH_THE_JOKER)
    return _claim_of(luck, length, jokers * (length > 2))


def make_short_claim(luck: Random):
    """A claim that takes two dice, or one time in eleven a single die and the joker."""
    length, jokers = luck.choices([(2, 0), (3, 1), (2, 1)], [8, 2, 1])[0]
    return _claim_of(luck, length, jokers)


def _claim_of(luck, length, jokers):
    # With the joker beside it, almost any single letter makes a word.
    good = luck.random() > BLUFFS or length - jokers == 1
    while True:
        dice = DICE_SETS[luck.choice(SETS)]
        roll = dice.roll(luck)
        words = solve(roll, shipped_words().everyday, jokers)[length]
        row = _spell(luck.choice(words), roll) if words else []
        if row and not good:  # one die is swapped for another, as in a misspelling
            row[luck.randrange(len(row))] = luck.choice(Claim((), roll, row, good).spare)
        playable = len("".join(row)) in SPACES  # A swap for Qu can make a bluff too long.
        if playable and row.count(GAP) == jokers and good == any(map(_is_word, _look_alikes(row))):
            return Claim(dice.dice, roll, tuple(row), good)


def _spell(word, roll):
    left, row, rest = list(roll), [], word.upper()
    while rest:
        face = next((f for f in (rest[:2], rest[0], "?") if f in left), GAP)
        left = left if face == GAP else left[: left.index(face)] + left[left.index(face) + 1 :]
        row, rest = [*row, face], rest[len(face) :]
    return row


def _look_alikes(row):
    """Nothing shows which end a joker is at, and dice that lie sideways may hide the direction."""
    dice = [face for face in row if face != GAP]
    rows = [[GAP, *dice], [*dice, GAP]] if GAP in (row[0], row[-1]) else [row]
    return [way for each in rows for way in (each, each[::-1])]


@cache
def _words_of(length):
    return [word.upper() for word in shipped_words() if len(word) == length]


def _is_word(row):
    """The slow way, which shares no code with the game's."""
    known = [(at, letter) for at, letter in enumerate("".join(row)) if letter not in (GAP, "?")]
    words = _words_of(len("".join(row)))
    return any(all(word[at] == letter for at, letter in known) for word in words)


def arrange(rng, camera, row, spare):
    """An untidy row at any angle, and then the spare dice, in huddles that are often square."""
    reach, spare = 0.5 * SIDE / camera.die - 1, list(spare)
    untidiness, angle = rng.random(), rng.uniform(0, 2 * np.pi)
    along = np.cumsum(1.03 + rng.uniform(0, 0.35 * untidiness, len(row)))
    aside = rng.uniform(-0.15, 0.15, len(row)) * untidiness + rng.uniform(-1.2, 1.2)
    places = np.column_stack([along - along.mean(), aside]) @ turn(angle).T
    quarters = np.where(rng.random(len(row)) < 0.15, rng.integers(1, 4, len(row)), 0)
    angles = angle + quarters * np.pi / 2 + rng.normal(0, 0.1 * untidiness, len(row))
    laid = [die for die in zip(row, places, angles, strict=True) if die[0] != GAP]
    for place, facing in scatter(rng, 40, reach, huddled=True):
        # Anywhere but touching the row, or in line with it.
        if spare and abs((place @ turn(angle))[1] - aside.mean()) > 1.5:
            laid.append((spare.pop(), place, facing))
    return [Placing(face, np.append(at, -1), spin((0, 0, 1), to)) for face, at, to in laid]
