"""Anneals twelve dice towards many seven-letter words and few offensive ones."""

from collections import Counter
from math import ceil, prod
from string import ascii_uppercase

import numpy as np

from kit.dice.trial import DICE, FACES, WILD, Design, Spellings, Trial
from spuddle.rules import SPACES
from spuddle.words import DiceSet, shipped_words
from spuddle.words.shipped import read_list

SEED = 7
STEPS = 40_000
AIM = 0.92
"""The share of trial rolls that should hold one of the likeliest everyday sevens."""
LIKELIEST = 2000
SLUR_WEIGHT = 10
MOST_ALIKE_ON_A_DIE = 2
LEEWAY = 0.5, 1.3
"""A letter's faces, against its share of everyday words. Unchecked, E takes twenty faces."""
_START = "EEEEEEEEAAAAAAIIIIIOOOOUUUTTTTTNNNNSSSSSRRRRRLLLLDDDCCHMMPPGGBFKVWYJQXZ"
_HOT, _COLD = 0.9, 0.04


def search(seed: int = SEED, steps: int = STEPS, rolls: int = 2048) -> DiceSet:
    """The same seed and word lists always give the same dice."""
    rng = np.random.default_rng(seed)
    judge = _Judge(Trial(rolls, rng))
    faces = [*map(ascii_uppercase.index, _START), WILD]
    while not _varied(design := rng.permutation(faces).reshape(DICE, FACES)):
        pass
    current = judge.cost(design)
    for heat in np.geomspace(_HOT, _COLD, steps):
        changed = _changed(design, rng)
        bearable = current - heat * np.log(rng.random())
        if (tried := judge.cost(changed, bearable)) < bearable:
            design, current = changed, tried
    names = [*(letter.replace("Q", "QU") for letter in ascii_uppercase), "?"]
    dice = sorted(tuple(names[face] for face in sorted(die)) for die in design)
    return DiceSet("spuddle", tuple(dice))


class _Judge:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        everyday = shipped_words().everyday
        letters = Counter("".join(everyday))
        fair = [DICE * FACES * letters[c.lower()] / letters.total() for c in ascii_uppercase]
        self._fewest = np.array([*(max(1, round(LEEWAY[0] * faces)) for faces in fair), 1])
        self._most = np.array([*(ceil(LEEWAY[1] * faces) for faces in fair), 1])

        def ease(word: str) -> float:
            return prod(letters[c] / (1 + word[:place].count(c)) for place, c in enumerate(word))

        self._sevens = Spellings(sorted(everyday.by_length[7], key=ease)[-LIKELIEST:])
        self._rude, self._slurs = (
            Spellings(word for length in SPACES for word in read_list(name).get(length, ()))
            for name in ("rude", "slurs")
        )

    def cost(self, design: Design, give_up_at: float = np.inf) -> float:
        """Stops adding once it is too high to be accepted, since the sevens are slow to try."""
        counts = np.bincount(design.ravel(), minlength=WILD + 1)
        cost = 1000.0 * np.abs(counts - counts.clip(self._fewest, self._most)).sum()
        for weight, words in ((SLUR_WEIGHT, self._slurs), (1, self._rude)):
            if cost < give_up_at:
                cost += weight * self._offence(design, words)
        if cost < give_up_at:
            any_seven = np.bitwise_or.reduce(self._trial.spelling(design, self._sevens))
            cost += 160 * max(0.0, AIM - float(self._trial.share(any_seven)))
        return float(cost)

    def _offence(self, design: Design, words: Spellings) -> float:
        """Words a roll, plus a square term so that no single one is left easy."""
        shares = self._trial.share(self._trial.spelling(design, words))
        return float(shares.sum() + 25 * (shares**2).sum())


def _changed(design: Design, rng: np.random.Generator) -> Design:
    """The design with two faces swapped, or one given another's letter."""
    while True:
        faces = design.flatten()
        one, other = rng.integers(faces.size, size=2)
        if rng.random() < 0.8:
            faces[[one, other]] = faces[[other, one]]
        else:
            faces[one] = faces[other]
        changed = faces.reshape(design.shape)
        if _varied(changed) and (changed != design).any():
            return changed


def _varied(design: Design) -> bool:
    ordered = np.sort(design)
    return not (ordered[:, MOST_ALIKE_ON_A_DIE:] == ordered[:, :-MOST_ALIKE_ON_A_DIE]).any()
