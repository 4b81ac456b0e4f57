"""Name the face at each spot: one look at all, and straightened looks at the doubtful."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import numpy as np

from spuddle_vision import views
from spuddle_vision.finder import CLEAR, LUKEWARM, Spot
from spuddle_vision.network import Network
from spuddle_vision.pyramid import Pyramid
from spuddle_vision.reading import FACES
from spuddle_vision.shadows import MARGIN, are_crossed, has_dark_ink, lift_shadows
from spuddle_vision.views import BLANK, CLASSES, NOTHING, TURNS, Floats, Grey

SETTLED = (0.99, 0.96)
"""A spot gets no more looks once its best class scores this: after one look, and after three."""
WARM = 0.7
"""A spot that the finder rates below this gets three looks, however plain it seems."""
SHARPENING = 1.4
"""The network's chances are raised to this power."""
CAUTION = 0.8
"""A face's chances are then raised to this power, which was set on untrained typefaces."""
UNLIFTED = 0.2
"""A first look keeps this share of the verdict when the others have had a shadow lifted."""
HOTTEST = 7
"""The size and the ink of the whole set are judged from this many spots."""
CHUNK = 16
"""The network is run on this many crops at a time, which bounds its memory."""

_N_AND_Z = [FACES.index("N"), FACES.index("Z")]
_ANGLES = 2 * np.pi * np.arange(TURNS) / TURNS


@dataclass(eq=False)
class Candidate:
    """A spot that has been looked at. `centre` and `axes` are the best guess at its top face."""

    spot: Spot
    centre: Floats
    axes: Floats
    crop: Grey
    """The picture that was last looked at."""
    looks: list[Floats] = field(default_factory=list)
    shade: float = 0
    """The logarithm of the brightness round its letter."""
    shadowed: bool = False
    taught_as_no_die: bool = False
    turns: Floats = field(default_factory=lambda: np.full((CLASSES, 4), 0.25))
    """For each class, the chance that it lies at each quarter turn from `axes`."""

    @property
    def chances(self) -> Floats:
        """The chance of each class. A first look counts for half as much as a straightened one."""
        if len(self.looks) == 1:
            return self.looks[0]
        total: Floats = sum(self.looks[1:], 0.5 * self.looks[0])
        return total / (len(self.looks) - 0.5)

    @property
    def marks(self) -> Floats:
        """The chance of each mark, if it is a die. Looks that agree count for more than one."""
        looks = np.array(self.looks, float)[:, :NOTHING] + 1e-9
        marks: Floats = (looks.prod(axis=0) / np.sqrt(looks[0])) ** (CAUTION / (len(looks) - 0.5))
        marks /= marks.sum()
        if self.shadowed:
            # N and Z differ by their proportions on the face, whose edge a shadow hides.
            twins = np.sqrt(marks[_N_AND_Z])
            marks[_N_AND_Z] = twins * marks[_N_AND_Z].sum() / twins.sum()
            # Lifting a shadow can break a stroke or leave one, and the later looks all share that.
            marks = (1 - UNLIFTED) * marks + UNLIFTED * looks[0] / looks[0].sum()
        return marks


class Namer:
    def __init__(self, models: Path) -> None:
        self._network = Network(models / "namer.onnx")
        self.advise: Callable[[Floats, Floats], Floats] | None = None
        """From the crops' scores and traits, this says what to add to each class's log odds."""

    def name(self, pyramid: Pyramid, spots: list[Spot]) -> list[Candidate]:
        if not spots:
            return []
        crops = np.array([pyramid.square(spot.centre, spot.size) for spot in spots])
        candidates = [
            Candidate(spot, spot.centre, np.eye(2) * spot.size, crop)
            for spot, crop in zip(spots, crops, strict=True)
        ]
        self._look(candidates, (0,))
        usual = median(spot.size for spot in spots[:HOTTEST])
        shades = np.log(crops[:, MARGIN].mean(axis=1) + 10).tolist()
        crossed = (are_crossed(crops) & has_dark_ink(crops[:HOTTEST])).tolist()
        for candidate, shade, is_crossed in zip(candidates, shades, crossed, strict=True):
            candidate.shade = shade
            if _networks_disagree(candidate):
                # The finder may only have measured it badly.
                candidate.axes = np.eye(2) * usual
            is_die = candidate.spot.heat > LUKEWARM[0] or candidate.looks[0][NOTHING] < 0.9
            candidate.shadowed = bool(is_die and is_crossed)
        _borrow_slant(candidates)
        for settled, quarters in zip(SETTLED, ((0, 1), (2, 3)), strict=True):
            if doubtful := [one for one in candidates if _is_doubtful(one, settled)]:
                for one in doubtful:
                    crop = pyramid.crop(one.centre, one.axes)
                    one.crop = lift_shadows(crop) if one.shadowed else crop
                self._look(doubtful, quarters)
        return [
            one for one in candidates if not (one.taught_as_no_die and one.chances[NOTHING] > 0.5)
        ]

    def score(self, crops: Grey) -> tuple[Floats, Floats, Floats]:
        """For each crop, return the log odds of each class at each angle, a pose, and traits."""
        batch = views.even_crops(crops)
        chunks = [self._network(batch[at : at + CHUNK]) for at in range(0, len(batch), CHUNK)]
        ends = [CLASSES * TURNS, CLASSES * TURNS + views.POSE]
        scores, poses, traits = np.split(np.concatenate(chunks), ends, axis=1)
        return scores.reshape(-1, CLASSES, TURNS), poses, traits

    def _look(self, seen: list[Candidate], quarters: tuple[int, ...]) -> None:
        crops = np.array([candidate.crop for candidate in seen])
        turned = np.stack([np.rot90(crops, quarter, (1, 2)) for quarter in quarters], 1)
        scores, poses, traits = self.score(np.concatenate(turned))
        advice = self.advise(scores, traits) if self.advise else np.zeros(scores.shape[:2], "f4")
        scores = scores + advice[:, :, None]
        chances = np.exp(scores - scores.max(axis=(1, 2), keepdims=True))
        by_class = chances.sum(axis=2) ** SHARPENING
        by_class /= by_class.sum(axis=1, keepdims=True)
        angles, turns = _squaring_turns(chances)
        for candidate, first in zip(seen, range(0, len(scores), len(quarters)), strict=True):
            candidate.looks += list(by_class[first : first + len(quarters)])
            candidate.taught_as_no_die |= bool(advice[first, NOTHING] > 2)
            # A blank has no letter to be straightened by.
            is_blank = by_class[first].argmax() == BLANK
            if quarters[0] == 0 and by_class[first, NOTHING] < 0.9 and not is_blank:
                across, down, scale, *slant = poses[first].clip(-0.5, 0.5).tolist()
                candidate.centre = candidate.centre + candidate.axes @ (across, down)
                straighten = views.stretch(*slant) @ views.turn(angles[first]) * np.exp(scale)
                candidate.axes = candidate.axes @ straighten
                candidate.turns[: len(FACES)] = turns[first]


def _squaring_turns(chances: Floats) -> tuple[Floats, Floats]:
    """The angle that turns each crop's letter square, and the chances of its four ways up then."""
    # Any quarter turn will do, which spares choosing between N and Z just yet.
    angles = np.angle((chances[:, :NOTHING].sum(axis=1) * np.exp(4j * _ANGLES)).sum(axis=1)) / 4
    nearest = np.round((_ANGLES - angles[:, None]) / (np.pi / 2)).astype(int) % 4
    turns = chances[:, : len(FACES)].astype(float) @ np.eye(4)[nearest] + 1e-30
    return angles, turns / turns.sum(axis=2, keepdims=True)


def _borrow_slant(candidates: list[Candidate]) -> None:
    """A shadow's edge passes for the die's, and a face stretched to match turns N into Z."""
    shadowed = [one for one in candidates if one.shadowed]
    if not shadowed or not (warm := [one for one in candidates if one.spot.heat > WARM]):
        return
    usual = np.median([_slant(one.axes) for one in warm], axis=0)
    for one in shadowed:
        one.axes = usual @ np.linalg.inv(_slant(one.axes)) @ one.axes


def _slant(axes: Floats) -> Floats:
    """The part of `axes` that is neither a turn nor a change of size."""
    directions, lengths, _ = np.linalg.svd(axes)
    slant: Floats = directions * (lengths / np.sqrt(lengths.prod())) @ directions.T
    return slant


def _networks_disagree(candidate: Candidate) -> bool:
    return bool(candidate.spot.heat > CLEAR and candidate.chances.argmax() == NOTHING)


def _is_doubtful(candidate: Candidate, settled: float) -> bool:
    if candidate.chances.max() < settled:
        return True
    # A pattern on a rug may pass for a letter at one angle, but seldom at three.
    is_suspect = candidate.shadowed or CLEAR < candidate.spot.heat < WARM
    return len(candidate.looks) == 1 and (is_suspect or _networks_disagree(candidate))
