"""Pictures of an owner's dice with their true faces, kept in one file."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import Self

import numpy as np

from spuddle_vision.dice_set import face_index
from spuddle_vision.finder import CLEAR, Finder
from spuddle_vision.network import MODELS
from spuddle_vision.photo import Picture
from spuddle_vision.pyramid import Pyramid
from spuddle_vision.reading import FACES
from spuddle_vision.views import Grey

VERSION = 1
PATCH = 80
"""A lesson is this many pixels wide, which leaves room to turn a crop inside it."""
MOST_PER_FACE = 8
MAX_MEGABYTES = 8
_NO_DIE = ""
# NumPy makes room for whatever size a file claims, and so may run out of memory.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    AttributeError,
    EOFError,
    KeyError,
    MemoryError,
    RuntimeError,
    TypeError,
    ValueError,
)


class LessonsError(ValueError):
    """A lessons file that cannot be read or written. The message names it and the cause."""


class Lessons:
    """What an owner has taught. It holds pictures, so it outlives any one model."""

    def __init__(self) -> None:
        self._taught: list[tuple[str, Grey]] = []

    def __len__(self) -> int:
        return len(self._taught)

    def __iter__(self) -> Iterator[tuple[str | None, Grey]]:
        return ((face or None, patch) for face, patch in self._taught)

    def add(self, picture: Picture, x: float, y: float, face: str | None) -> None:
        """Teach that the die at `x`, `y` shows `face`, or with None that no die is there.

        Teach a roll's right dice as well as its wrong ones. A tap anywhere on a die will do.
        The newest eight lessons of each face are kept.
        """
        name = _NO_DIE if face is None else FACES[face_index(face)]
        if not (0 <= x <= 1 and 0 <= y <= 1):
            raise ValueError(f"({x}, {y}) is outside the picture")
        pyramid = Pyramid(picture)
        centre = np.array([x * pyramid.width, y * pyramid.height]) - 0.5
        spots = self._finder.find(pyramid)
        under = [spot for spot in spots if np.hypot(*(spot.centre - centre)) < 0.55 * spot.size]
        if under:
            centre, width = under[0].centre, under[0].size
        elif sizes := [spot.size for spot in spots if spot.heat > CLEAR]:
            width = median(sizes)
        else:
            raise ValueError("no dice can be found in this picture")
        same = [index for index, (taught, _) in enumerate(self._taught) if taught == name]
        if len(same) >= MOST_PER_FACE:
            del self._taught[same[0]]
        self._taught.append((name, pyramid.crop(centre, np.eye(2) * width, PATCH)))

    def save(self, path: Path) -> None:
        """Replace the file in one step, so that a power cut leaves the old lessons or the new."""
        faces = np.array([face for face, _ in self._taught], "U2")
        patches = np.array([patch for _, patch in self._taught], np.uint8).reshape(-1, PATCH, PATCH)
        partial = path.with_name(f"{path.name}.part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                np.savez_compressed(file, version=VERSION, faces=faces, patches=patches)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError as error:
            raise LessonsError(f"{path}: cannot be saved ({error.strerror})") from None

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_MEGABYTES * 1_000_000:
                    raise LessonsError(f"{path}: larger than {MAX_MEGABYTES} MB")
            with np.load(path) as stored:
                if (version := int(stored["version"])) != VERSION:
                    raise LessonsError(f"{path}: format {version} needs a newer Spuddle")
                faces, patches = stored["faces"].tolist(), stored["patches"].astype(np.uint8)
            if patches.shape != (len(faces), PATCH, PATCH) or set(faces) - {*FACES, _NO_DIE}:
                raise ValueError
        except LessonsError:
            raise
        except OSError as error:
            raise LessonsError(f"{path}: {error.strerror or 'cannot be read'}") from None
        except _DAMAGE:
            raise LessonsError(f"{path}: damaged, or not a file of taught dice") from None
        lessons = cls()
        lessons._taught = list(zip(faces, patches, strict=True))
        return lessons

    @cached_property
    def _finder(self) -> Finder:
        return Finder(MODELS)
