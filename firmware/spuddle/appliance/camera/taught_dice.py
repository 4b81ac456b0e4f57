"""Loads the dice that an owner has taught. Importing this loads OpenCV."""

from pathlib import Path

from spuddle_vision import Lessons, LessonsError


def load_lessons(path: Path) -> Lessons:
    """Gives no lessons if there is no file, and raises `LessonsError` for a bad one."""
    try:
        return Lessons.load(path) if path.exists() else Lessons()
    except MemoryError:  # NumPy makes room for whatever size the file claims.
        raise LessonsError(f"{path}: damaged, or not a file of taught dice") from None
