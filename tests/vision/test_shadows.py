import numpy as np
import pytest

from spuddle_vision import FACES, Reader
from spuddle_vision.finder import Spot
from spuddle_vision.namer import Candidate
from spuddle_vision.reading import SURE_CONFIDENCE
from spuddle_vision.views import CLASSES
from tests.benchmarks.reader_conditions import hard_shadows
from tests.vision.rolls import faces_of, rolled


def looked_at(*looks, shadowed):
    chances = [[look.get(face, 0) for face in FACES] for look in looks]
    chances = np.pad(chances, [(0, 0), (0, CLASSES - len(FACES))])
    spot = Spot(np.zeros(2), 50, heat=0.9, askew=0)
    return Candidate(spot, spot.centre, 50 * np.eye(2), None, list(chances), shadowed=shadowed)


@pytest.mark.parametrize(
    "looks",
    [
        [{"O": 0.9, "C": 0.1}, {"C": 0.99, "O": 0.01}, {"C": 0.999, "O": 0.001}],
        [{"Z": 0.98, "N": 0.02}] * 3,
    ],
    ids=["a stroke broken by lifting", "an edge hidden"],
)
def test_a_shadow_puts_a_close_call_in_doubt(looks):
    assert looked_at(*looks, shadowed=False).marks.max() > SURE_CONFIDENCE
    assert looked_at(*looks, shadowed=True).marks.max() < SURE_CONFIDENCE


def test_dice_are_read_under_hard_shadows():
    reader, faces = Reader(), "HARDEGKBWPXS"
    for seed in range(4):
        picture = np.dstack([rolled(faces, seed)] * 3)
        reading = reader.read(hard_shadows(np.random.default_rng(seed), picture))
        assert faces_of(reading) == sorted(faces)
