"""Weigh what the picture says against the known set, in which each die shows just one face."""

from collections.abc import Sequence

import numpy as np

from spuddle_vision.reading import FACES, WILD
from spuddle_vision.views import Floats

OUTSIDE_THE_SET = 0.00001
"""A face that the set cannot supply keeps this chance, so that the wrong set raises a doubt
instead of forcing a plain letter to be another."""
LEAST_SUPPORT = 0.03
_ROUNDS = 40
_Q, _QU = FACES.index("Q"), FACES.index("QU")


class DiceSet:
    def __init__(self, dice: Sequence[Sequence[str]]) -> None:
        if not dice or not all(dice):
            raise ValueError("a dice set needs at least one die, and each die a face")
        self._shows = np.zeros((len(dice), len(FACES)))
        for shows, faces in zip(self._shows, dice, strict=True):
            for face in faces:
                shows[face_index(face)] += 1 / len(faces)
        self.has_wild = bool(self._shows[:, FACES.index(WILD)].any())

    def __len__(self) -> int:
        return len(self._shows)

    def weigh(self, seen: Floats) -> tuple[Floats, Floats]:
        """From each die's chances of each face by sight alone, return its chances given the set,
        and the chance that it fits the set at all.

        This sums over the ways to assign the dice seen to the dice of the set, by belief
        propagation. The single best assignment would not say how close the runner-up came.
        """
        seen = self._spell_q(seen)
        fit = seen @ self._shows.T
        free = np.ones_like(fit)
        for _ in range(_ROUNDS):
            claim = fit / (OUTSIDE_THE_SET + _others(fit * free, axis=1))
            free = 1 / (1 + _others(claim, axis=0))
        in_set = seen * (free @ self._shows)
        chances = in_set + OUTSIDE_THE_SET * seen
        total = chances.sum(axis=1)
        # The set may settle a close call, but not vouch for a face that the picture denies.
        support = np.minimum(seen[np.arange(len(seen)), chances.argmax(axis=1)] / LEAST_SUPPORT, 1)
        return chances / total[:, None], support * in_set.sum(axis=1) / total

    def _spell_q(self, seen: Floats) -> Floats:
        """Sets are often written with Q for a Qu face, so follow the set's spelling."""
        seen = seen.copy()
        for written, other in ((_Q, _QU), (_QU, _Q)):
            if self._shows[:, written].any() and not self._shows[:, other].any():
                seen[:, written] += seen[:, other]
                seen[:, other] = 0
        return seen


def face_index(face: str) -> int:
    if face.upper() not in FACES:
        raise ValueError(f"{face!r} is not a face: use A to Z, QU or ?")
    return FACES.index(face.upper())


def _others(weights: Floats, axis: int) -> Floats:
    rest: Floats = np.maximum(weights.sum(axis=axis, keepdims=True) - weights, 0)
    return rest
