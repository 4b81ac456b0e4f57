"""Frames in, dice out. Knows nothing of the game."""

from spuddle_vision.annotation import annotate
from spuddle_vision.lessons import Lessons, LessonsError
from spuddle_vision.odds import possible_rows
from spuddle_vision.photo import PHOTO_SUFFIXES, PhotoError, Picture, decode_photo, load_photo
from spuddle_vision.reader import Reader
from spuddle_vision.reading import FACES, Die, Doubt, DoubtKind, Reading
from spuddle_vision.rows import DiceRow, find_rows

__all__ = [
    "FACES",
    "PHOTO_SUFFIXES",
    "DiceRow",
    "Die",
    "Doubt",
    "DoubtKind",
    "Lessons",
    "LessonsError",
    "PhotoError",
    "Picture",
    "Reader",
    "Reading",
    "annotate",
    "decode_photo",
    "find_rows",
    "load_photo",
    "possible_rows",
]
