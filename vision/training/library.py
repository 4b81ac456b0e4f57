"""The rendered scenes, kept on disk so that both networks can learn from them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from spuddle_vision.views import BLANK, NOTHING, Floats
from training.scenes import Scene
from training.typefaces import TRAINING
from training.variety import random_scene

VOLUME_SIZE = 250
"""The library is stored in volumes of this many scenes."""
DECOY = np.dtype([("scene", "i4"), ("centre", "f4", 2), ("size", "f4")])


@dataclass(frozen=True)
class Library:
    scenes: list[Scene]
    decoys: Floats

    @cached_property
    def slanted(self) -> list[Scene]:
        """Scenes in which most dice show a side that could be taken for a top."""
        return [
            scene
            for scene in self.scenes
            if 0.4 * len(scene.labels) < (scene.labels["kind"] == NOTHING).sum() < len(scene.labels)
        ]

    @cached_property
    def blanks(self) -> list[tuple[Scene, Floats]]:
        """Each blank face that is in full view, with its scene."""
        return [
            (scene, label)
            for scene in self.scenes
            for label in scene.labels[(scene.labels["kind"] == BLANK) & (scene.labels["seen"] == 1)]
        ]

    @cached_property
    def bare(self) -> list[Scene]:
        return [scene for scene in self.scenes if not len(scene.labels)]


def render_volume(folder: Path, seed: int, volume: int) -> None:
    pictures, labels = _paths(folder, volume)
    if labels.exists():
        return
    rng = np.random.default_rng([seed, volume])
    scenes = [random_scene(rng, TRAINING) for _ in range(VOLUME_SIZE)]
    np.save(pictures, np.stack([scene.picture for scene in scenes]))
    np.savez(labels, *(scene.labels for scene in scenes))


def open_volume(folder: Path, volume: int) -> list[Scene]:
    pictures, labels = _paths(folder, volume)
    with np.load(labels) as stored:
        return list(map(Scene, np.asarray(np.load(pictures, mmap_mode="r")), stored.values()))


def open_library(folder: Path, volumes: int) -> Library:
    scenes = [scene for volume in range(volumes) for scene in open_volume(folder, volume)]
    paths = [decoys_path(folder, volume) for volume in range(volumes)]
    decoys = [np.load(path) for path in paths if path.exists()]
    return Library(scenes, np.concatenate([np.empty(0, DECOY), *decoys]))


def decoys_path(folder: Path, volume: int) -> Path:
    return folder / f"decoys-{volume}.npy"


def _paths(folder: Path, volume: int) -> tuple[Path, Path]:
    return folder / f"pictures-{volume}.npy", folder / f"labels-{volume}.npz"
