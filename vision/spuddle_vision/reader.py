"""Read the top faces of the dice in a still picture."""

from collections.abc import Sequence
from pathlib import Path

from spuddle_vision.dice_set import DiceSet
from spuddle_vision.finder import Finder
from spuddle_vision.lessons import Lessons
from spuddle_vision.namer import Namer
from spuddle_vision.network import MODELS
from spuddle_vision.photo import Picture
from spuddle_vision.presence import rank
from spuddle_vision.pyramid import Pyramid
from spuddle_vision.reading import Reading
from spuddle_vision.tutor import Tutor
from spuddle_vision.verdict import judge


class Reader:
    """Loads the models once, and reads on one thread. Give each thread a reader of its own.

    It learns `lessons` as they stand now; after adding more, make a new reader.
    `models` is a folder of models trained in place of the shipped ones.
    """

    def __init__(self, *, lessons: Lessons | None = None, models: Path = MODELS) -> None:
        self._finder = Finder(models)
        self._namer = Namer(models)
        if lessons:
            self._namer.advise = Tutor(lessons, self._namer).advise

    def read(
        self,
        picture: Picture,
        *,
        dice: Sequence[Sequence[str]] | None = None,
        count: int | None = None,
    ) -> Reading:
        """Read a grey or BGR picture.

        `dice` is the known set: the faces of each die, with "?" for a wild or blank one.
        A roll may use only some of them, so it is `count` that says how many to expect.
        """
        if count is not None and count < 1:
            raise ValueError(f"cannot expect {count} dice")
        dice_set = None if dice is None else DiceSet(dice)
        pyramid = Pyramid(picture)
        candidates = self._namer.name(pyramid, self._finder.find(pyramid))
        ranked = rank(candidates, count)
        return judge(ranked, (pyramid.width, pyramid.height), dice_set, count)
