"""Measures a set of dice with the console's own solver, which the search does not use."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from spuddle.rules import SPACES
from spuddle.words import DiceSet, WordList, shipped_words, solve
from spuddle.words.shipped import read_list


@dataclass(frozen=True)
class Offence:
    """How often the words of one list can be spelt. A wild face counts as any letter."""

    rolls: float
    """The share of rolls that hold any."""
    words_a_roll: float
    easiest: float
    """The share of rolls that hold the easiest one."""


@dataclass(frozen=True)
class Survey:
    full: float
    """The share of rolls with an everyday word of every length from 2 to 7."""
    rude: Offence
    slurs: Offence


def survey(dice: DiceSet, rolls: int, seed: int, jokers: int = 0) -> Survey:
    """Rolls twelve of the dice."""
    rng = Random(seed)
    rolled = [dice.roll(rng, 12) for _ in range(rolls)]
    found = (solve(roll, shipped_words().everyday, jokers) for roll in rolled)
    full = sum(all(words[length] for length in SPACES) for words in found)
    return Survey(full / rolls, _offence(rolled, "rude", jokers), _offence(rolled, "slurs", jokers))


def _offence(rolled: list[tuple[str, ...]], name: str, jokers: int) -> Offence:
    listed = WordList(name, read_list(name))
    found = [
        [word for words in solve(roll, listed, jokers).values() for word in words]
        for roll in rolled
    ]
    tally = Counter(word for words in found for word in words)
    counts = sum(map(bool, found)), tally.total(), max(tally.values(), default=0)
    return Offence(*(count / len(rolled) for count in counts))
