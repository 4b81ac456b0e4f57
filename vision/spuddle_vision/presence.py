"""Decide how likely each candidate is to be a die at all."""

import numpy as np

from spuddle_vision.finder import LUKEWARM
from spuddle_vision.namer import Candidate
from spuddle_vision.reading import FACES
from spuddle_vision.shadows import MARGIN
from spuddle_vision.views import BLANK, NOTHING, STRANGE, Floats, Grey

HOT = 0.78
"""A pattern on a cloth is seldom hotter."""
PLAIN = 5
"""At these log odds, both networks are sure of a die."""
FEW_TWINS, MANY_TWINS = 1.5, 3
"""A doubtful spot loses votes for more twins than the first, and is a pattern at the second."""
SAME_DIE, TOUCHING = 0.6, 0.9
"""Candidates are one die when closer than the first, and two when further than the second."""
POSSIBLE, LIKELY, CERTAIN = 0.1, 0.5, 0.9
"""At these chances of being a die, a candidate is worth a doubt, is reported, and is sure."""


def rank(candidates: list[Candidate], count: int | None) -> list[tuple[Candidate, float]]:
    """Return each distinct candidate with its chance of being a die, likeliest first."""
    if not candidates:
        return []
    odds, is_pattern = _weigh(candidates, count)
    apart, crowding = _spacing(candidates)
    ranked: list[tuple[Candidate, float]] = []
    room, against = np.full(len(odds), np.inf), np.zeros(len(odds))
    for index in np.argsort(-odds, kind="stable"):
        if room[index] < SAME_DIE:
            continue
        candidate = candidates[index]
        presence = float(1 / (1 + np.exp(against[index] - odds[index])))
        if presence <= POSSIBLE and not is_pattern[index]:
            presence = 2 * POSSIBLE if _is_vouched_for(candidate, room[index]) else presence
        ranked.append((candidate, presence))
        if presence > POSSIBLE:
            room, against = np.minimum(room, apart[index]), np.maximum(against, crowding[index])
    return sorted(ranked, key=lambda pair: -pair[1])


def _weigh(candidates: list[Candidate], count: int | None) -> tuple[Floats, Floats]:
    """The log odds that each candidate is a die, and whether it is part of a pattern."""
    chances = np.array([candidate.chances for candidate in candidates])
    heat = np.array([candidate.spot.heat for candidate in candidates])
    # A smudge is a little like many faces, so only the best two count.
    marked = np.sort(chances[:, : len(FACES)])[:, -2:].sum(axis=1) + 0.8 * chances[:, STRANGE]
    odds = _logit(marked * (1 - chances[:, NOTHING]) ** 3) + 2.5 * _logit(heat)
    plain, blank = odds > PLAIN, chances[:, BLANK] > 0.5
    if not plain.any():
        # With no plain die in the picture, a doubtful one is more likely a fingernail.
        return odds - 2.5, plain
    twins = _count_twins(candidates, odds)
    if plain.sum() != count and (odds > 3).sum() >= 3:
        odds -= _odds_against_rough(candidates, odds)
    odds -= 3 * np.log(np.maximum(twins / FEW_TWINS, 1))
    # What both networks are sure of may be doubted, but is always reported.
    odds[plain] = np.maximum(odds[plain], 0.5)
    if blank.any():
        odds[blank] = _odds_of_blanks(candidates, blank, plain)
    return odds, (twins >= MANY_TWINS) & (heat < HOT) & ~blank


def _count_twins(candidates: list[Candidate], odds: Floats) -> Floats:
    """A cloth repeats its figure. This counts the doubtful spots of each one's mark and shade."""
    heat, shades = np.array([(one.spot.heat, one.shade) for one in candidates]).T
    marks = np.sqrt([candidate.marks for candidate in candidates])
    alike = np.einsum("ik,jk->ij", marks, marks) ** 2 * (np.abs(shades - shades[:, None]) < 0.2)
    doubtful = 1 / (1 + np.exp(odds - PLAIN))
    twins: Floats = alike @ (heat * doubtful) / heat
    return twins


def _spacing(candidates: list[Candidate]) -> tuple[Floats, Floats]:
    """For each pair: how many dice apart they are, and the log odds against the second for that."""
    centres = np.array([candidate.centre for candidate in candidates])
    axes = np.array([candidate.axes for candidate in candidates])
    heat = np.array([candidate.spot.heat for candidate in candidates])
    apart = np.linalg.norm(np.linalg.inv(axes) @ (centres.T - centres[:, :, None]), axis=1)
    sizes = np.sqrt(np.abs(np.linalg.det(axes)))
    # Two top faces are a die apart. What is closer, smaller and cooler is a side face.
    smaller = np.clip((1 - sizes / sizes[:, None]) / 0.08, 0.5, 1)
    # A crop of a side face takes in the brighter top, just as if a shadow crossed it.
    smaller[:, [candidate.shadowed for candidate in candidates]] = 1
    return apart, 150 * np.maximum(1 - apart, 0) * smaller * np.maximum(0.85 - heat, 0)


def _odds_of_blanks(candidates: list[Candidate], blank: Floats, plain: Floats) -> Floats:
    """An empty square looks like a blank, but it has many twins and is seldom the dice's shade."""
    shades = np.array([candidate.shade for candidate in candidates])
    heat, named = np.array([(one.spot.heat, one.chances[BLANK]) for one in candidates])[blank].T
    unlike = np.minimum(np.abs(shades[blank] - np.median(shades[plain])), 0.5)
    twins = (np.abs(shades[blank] - shades[blank, None]) < 0.15) @ heat / heat
    odds: Floats = 2 * _logit(heat) + _logit(named) - 8 * unlike - 2 * np.log(twins)
    return odds


def _is_vouched_for(candidate: Candidate, room: float) -> bool:
    """Whether either network is sure of it. `room` is the distance to a likelier die, in dice."""
    heat = candidate.spot.heat
    plain_letter = heat > LUKEWARM[0] and candidate.chances[: len(FACES)].max() > 0.95
    return bool(plain_letter or (heat > LUKEWARM[1] and room > TOUCHING))


def _odds_against_rough(candidates: list[Candidate], odds: Floats) -> Floats:
    """Log odds against each candidate for being rougher than the plain dice, as a rug is."""
    against = np.zeros(len(candidates))
    if suspects := [i for i, one in enumerate(candidates) if one.spot.heat < HOT and odds[i] > -3]:
        usual = np.median([_roughness(candidates[i].crop) for i in np.argsort(-odds)[:5]])
        for index in suspects:
            # A shadow makes any face look rough.
            allowed = 2 * usual + (0.1 if candidates[index].shadowed else 0.05)
            against[index] = 60 * max(0, _roughness(candidates[index].crop) - allowed)
    return against


def _roughness(crop: Grey) -> float:
    """How far a face is from one plain colour with ink on it, as a share of its contrast."""
    face = np.sort(crop[8:-8, 8:-8], axis=None).astype(np.float32)
    darkest, middle, brightest = face[[len(face) // 32, len(face) // 2, -len(face) // 32]]
    # A large, bold letter leaves only the margin plain.
    margin = crop[MARGIN] - np.median(crop[MARGIN])
    spread = min(np.median(np.abs(face - middle)), 4 * np.median(np.abs(margin)))
    return float(spread / (brightest - darkest + 1))


def _logit(chance: Floats) -> Floats:
    """Log odds, bounded so that neither network can wholly overrule the other."""
    odds: Floats = np.log((chance + 0.003) / (1.01 - chance))
    return odds
