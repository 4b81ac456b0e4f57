"""Places that fool the finder so far. Both networks then see more of them."""

from itertools import compress
from pathlib import Path

import numpy as np

from spuddle_vision.finder import Finder
from spuddle_vision.pyramid import Pyramid
from training.library import DECOY, VOLUME_SIZE, decoys_path, open_volume
from training.variety import SIDE

MOST_PER_SCENE = 5
SCALES = (0.36, 0.5, 0.68)


def collect_decoys(folder: Path, models: Path, volume: int) -> None:
    path = decoys_path(folder, volume)
    if path.exists():
        return
    finder, decoys = Finder(models), []
    for number, scene in enumerate(open_volume(folder, volume), volume * VOLUME_SIZE):
        spots = finder.look(Pyramid(scene.picture), (0, 0, SIDE, SIDE), SCALES[number % 3], 0.15)
        clear = scene.is_clear(np.reshape([spot.centre for spot in spots], (-1, 2)))
        false = [(number, spot.centre, spot.size) for spot in compress(spots, clear)]
        decoys += false[:MOST_PER_SCENE]
    np.save(path, np.array(decoys, DECOY))
