from dataclasses import replace

import numpy as np

from spuddle_vision.presence import LIKELY, POSSIBLE, rank
from spuddle_vision.views import CROP
from tests.vision.test_shadows import looked_at


def spots_of(*spots):
    """Each spot is a face and the finder's heat. Two plain dice lie beside them."""
    candidates = []
    for place, (face, heat) in enumerate([("A", 0.9), ("B", 0.9), *spots]):
        candidate = looked_at({face: 1}, shadowed=False)
        candidate.spot = replace(candidate.spot, heat=heat)
        candidate.centre[0] = 100 * place
        candidate.crop = np.full((CROP, CROP), 200, np.uint8)
        candidates.append(candidate)
    return candidates


def presences(*spots):
    return [presence for _, presence in rank(spots_of(*spots), count=None)[2:]]


def test_a_faint_letter_is_a_die_unless_it_repeats_like_a_pattern():
    assert min(presences(*[(face, 0.3) for face in "COXHINSU"])) > POSSIBLE
    assert max(presences(*[("O", 0.3)] * 8)) < POSSIBLE


def test_a_letter_too_bold_to_look_like_its_fellows_is_never_dropped_in_silence():
    candidates = spots_of(("C", 0.9), ("N", 0.42))
    candidates[-1].crop = np.random.default_rng(0).integers(256, size=(CROP, CROP), dtype=np.uint8)
    assert POSSIBLE < dict(rank(candidates, count=None))[candidates[-1]] < LIKELY
