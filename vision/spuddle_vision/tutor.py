"""Learn from an owner's lessons what to add to the namer's scores, with NumPy alone.

This is kernel logistic regression on the namer's traits. Its advice fades to nothing for a
crop that resembles no lesson, so teaching one set does little to the reading of another.
"""

import numpy as np

from spuddle_vision.dice_set import face_index
from spuddle_vision.lessons import PATCH, Lessons
from spuddle_vision.namer import Namer
from spuddle_vision.reading import FACES
from spuddle_vision.views import CLASSES, CROP, CROP_SPAN, NOTHING, Floats, Grey, cut, turn

VIEWS = 12
"""Each lesson is studied at this many angles."""
MOST_LANDMARKS = 600
SHARPNESS = 5.0
WEIGHT_DECAY = 0.01
UNTAUGHT_SHARE = 0.6
"""When the namer is sure of a face that was never taught, it keeps this share of the verdict."""
_ROUNDS = 150


class Tutor:
    def __init__(self, lessons: Lessons, namer: Namer) -> None:
        rng = np.random.default_rng(0)
        studied = [namer.score(_views(rng, patch)) for _, patch in lessons]
        odds = np.concatenate([np.logaddexp.reduce(scores, axis=2) for scores, _, _ in studied])
        traits = _unit(np.concatenate([traits for _, _, traits in studied]))
        kinds = [NOTHING if face is None else face_index(face) for face, _ in lessons]
        self._untaught = [kind for kind in range(len(FACES)) if kind not in kinds]
        truth = np.eye(CLASSES, dtype=np.float32)[np.repeat(kinds, VIEWS)]

        # The views that are read worst make the best landmarks, and the rest are sampled.
        surprise = 1 - (_softmax(odds) * truth).sum(axis=1) + rng.uniform(0, 0.3, len(truth))
        chosen = np.argsort(-surprise)[:MOST_LANDMARKS]
        self._landmarks = traits[chosen]
        likeness = self._likeness(traits)
        strengths, directions = np.linalg.eigh(likeness[chosen])
        whiten = directions / np.sqrt(np.maximum(strengths, 1e-3))
        self._weights = whiten @ _fit(likeness @ whiten, odds, truth)

    def advise(self, scores: Floats, traits: Floats) -> Floats:
        advice: Floats = self._likeness(_unit(traits)) @ self._weights
        chances = _softmax(np.logaddexp.reduce(scores, axis=2))
        # Lessons on D say nothing of Q. Where they contradict a face that was never taught,
        # neither side wins, and the die is asked about.
        untaught = UNTAUGHT_SHARE * chances[:, self._untaught].sum(axis=1, keepdims=True)
        factors = np.exp(advice.astype(float))
        usual = (chances * factors).sum(axis=1, keepdims=True)
        advice[:, :NOTHING] = np.log((1 - untaught) * factors + untaught * usual)[:, :NOTHING]
        return advice

    def _likeness(self, traits: Floats) -> Floats:
        likeness: Floats = np.exp(SHARPNESS * (traits @ self._landmarks.T - 1))
        return likeness


def _fit(features: Floats, odds: Floats, truth: Floats) -> Floats:
    """The weights that best correct `odds`, by gradient descent with momentum."""
    weights = np.zeros((features.shape[1], CLASSES), np.float32)
    velocity = np.zeros_like(weights)
    # The loss curves no more steeply than this, so these steps cannot overshoot.
    steepest = 0.5 * np.abs(features @ features.sum(axis=0)).max() + WEIGHT_DECAY
    for _ in range(_ROUNDS):
        ahead = weights + 0.95 * velocity
        slope = features.T @ (_softmax(odds + features @ ahead) - truth) + WEIGHT_DECAY * ahead
        velocity = 0.95 * velocity - slope / steepest
        weights += velocity
    return weights


def _views(rng: "np.random.Generator", patch: Grey) -> Grey:
    die = CROP / CROP_SPAN
    return np.stack(
        [
            cut(
                patch,
                rng.normal((PATCH - 1) / 2, 1, 2),
                turn(angle) * die * rng.uniform(0.92, 1.08),
            )
            for angle in np.arange(VIEWS) * 2 * np.pi / VIEWS
        ]
    )


def _unit(traits: Floats) -> Floats:
    unit: Floats = traits / (np.linalg.norm(traits, axis=1, keepdims=True) + 1e-6)
    return unit


def _softmax(odds: Floats) -> Floats:
    chances = np.exp(odds - odds.max(axis=1, keepdims=True))
    normalised: Floats = chances / chances.sum(axis=1, keepdims=True)
    return normalised
