"""Turn ranked candidates into a reading: which are dice, what they show, and what is in doubt."""

import numpy as np

from spuddle_vision.dice_set import DiceSet
from spuddle_vision.namer import Candidate
from spuddle_vision.presence import CERTAIN, LIKELY, POSSIBLE
from spuddle_vision.pyramid import width_of
from spuddle_vision.reading import FACES, WILD, Die, Doubt, DoubtKind, Reading
from spuddle_vision.views import BLANK, STRANGE, Floats

ASKEW = 0.5
TOO_CLOSE = 0.78
"""Two faces whose middles are nearer than this many dice cannot both lie on the table."""
RARITY_OF_Z = 1 / 3
"""The namer was shown Z as often as N, its twin, but sets have at least three Ns to a Z."""
UNFAMILIARITY = 60
"""A die's doubt grows by this many times the mean doubt of the other dice."""
WORTH_OFFERING = 0.01
MOST_ALTERNATIVES = 3


def judge(
    ranked: list[tuple[Candidate, float]],
    shape: tuple[int, int],
    dice_set: DiceSet | None,
    count: int | None,
) -> Reading:
    """`shape` is the picture's width and height."""
    most = count if count is not None or dice_set is None else len(dice_set)
    kept = _how_many([presence for _, presence in ranked], count, most)
    dice = _name(ranked[:kept], shape, dice_set, counted=kept == count)

    doubts = []
    for die, askew in zip(dice, _askew([one for one, _ in ranked[:kept]]), strict=True):
        if askew:
            doubts.append(Doubt(DoubtKind.STACKED, die.x, die.y))
        elif not die.sure:
            doubts.append(Doubt(DoubtKind.FACE, die.x, die.y))
    if most is not None:
        doubts += [Doubt(DoubtKind.EXTRA, die.x, die.y) for die in dice[most:]]
    # With all the dice accounted for, a faint something is no die.
    faintest = LIKELY if kept == most else POSSIBLE
    kind = DoubtKind.EXTRA if kept == most else DoubtKind.MISSING
    unnamed = [candidate for candidate, presence in ranked[kept:] if presence > faintest]
    doubts += [Doubt(kind, *_place(candidate, shape)) for candidate in unnamed]
    if kept < (count or 1) and not unnamed:
        doubts.append(Doubt(DoubtKind.MISSING))
    in_order = sorted(dice, key=lambda die: (die.y, die.x))
    return Reading(tuple(in_order), not doubts, tuple(doubts))


def _how_many(presences: list[float], count: int | None, most: int | None) -> int:
    """Keep the likely dice, and move towards the count only as far as doubt allows."""
    possible, likely, certain = (
        sum(presence > bar for presence in presences) for bar in (POSSIBLE, LIKELY, CERTAIN)
    )
    wanted = count if count is not None else min(likely, most or likely)
    return max(certain, min(wanted, possible))


def _askew(kept: list[Candidate]) -> list[bool]:
    """Which dice the finder thinks stacked, or lie too close to be two: a cocked die's faces."""
    askew = [candidate.spot.askew > ASKEW for candidate in kept]
    if len(kept) < 5:
        return askew
    centres = np.array([candidate.centre for candidate in kept])
    shapes = np.array([candidate.axes @ candidate.axes.T for candidate in kept])
    gaps = centres - centres[:, None]
    nearest = np.argsort(np.linalg.norm(gaps, axis=2))[:, 1:6]
    # A cocked face is foreshortened itself, so its neighbours are the ruler.
    rulers = np.linalg.inv(shapes[nearest].mean(axis=1))
    squared = np.einsum("ijk,ikl,ijl->ij", gaps, rulers, gaps)
    return list((squared < TOO_CLOSE**2).sum(axis=1) + askew > 1)


def _name(
    kept: list[tuple[Candidate, float]],
    shape: tuple[int, int],
    dice_set: DiceSet | None,
    counted: bool,
) -> list[Die]:
    if not kept:
        return []
    classes = np.array([candidate.marks for candidate, _ in kept])
    if dice_set:
        # A known set has no strange faces, so one is more likely an odd letter.
        classes[:, STRANGE] *= 0.1
    else:
        classes[:, FACES.index("Z")] *= RARITY_OF_Z
    classes /= classes.sum(axis=1, keepdims=True)
    chances = classes[:, : len(FACES)].copy()
    # Unless the set has blanks, a bare face is as likely a letter lost in glare.
    trust_in_blanks = 1 if dice_set and dice_set.has_wild else 0.5
    chances[:, FACES.index(WILD)] += trust_in_blanks * classes[:, BLANK]
    legible = chances.sum(axis=1)
    chances /= legible[:, None]
    if dice_set:
        chances, fits = dice_set.weigh(chances)
        legible *= fits
    # When the other dice are each a little doubtful too, the typeface is unfamiliar.
    doubts = np.minimum(1 - classes.max(axis=1), 0.1)
    unfamiliar = UNFAMILIARITY * (doubts.sum() - doubts) / max(1, len(doubts) - 1)
    legible /= 1 + unfamiliar * (1 - chances.max(axis=1))
    # Making up the count exactly is good evidence that a die is one.
    legible *= 1 - (0.3 if counted else 1) * np.array([1 - presence for _, presence in kept])
    return [_die(one, chances[at], legible[at], shape) for at, (one, _) in enumerate(kept)]


def _die(candidate: Candidate, chances: Floats, trust: float, shape: tuple[int, int]) -> Die:
    best, *others = np.argsort(-chances)[: 1 + MOST_ALTERNATIVES]
    across, down = (1, 1j) @ candidate.axes / width_of(candidate.axes)
    # A blank is read as wild, but has no way up.
    is_blank = FACES[best] == WILD and candidate.marks[BLANK] > candidate.marks[best]
    return Die(
        FACES[best],
        *_place(candidate, shape),
        size=width_of(candidate.axes) / shape[0],
        confidence=float(chances[best] * trust),
        alternatives=tuple(FACES[other] for other in others if chances[other] > WORTH_OFFERING),
        axes=(complex(across), complex(down)),
        turns=tuple(candidate.turns[BLANK if is_blank else best].tolist()),
    )


def _place(candidate: Candidate, shape: tuple[int, int]) -> tuple[float, float]:
    x, y = ((candidate.centre + 0.5) / shape).tolist()
    return min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0)
