"""Watch a tray frame by frame, and say when dice have been rolled."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from spuddle_vision.live.glimpse import Glimpse
from spuddle_vision.live.hand import hand_in
from spuddle_vision.live.layout import Layout, moved, thrown
from spuddle_vision.live.region import WHOLE, Region, crop, uncrop
from spuddle_vision.live.review import doubt_a_stack, doubt_strays, is_news
from spuddle_vision.live.sighting import Reread, Rolled, Sighting
from spuddle_vision.live.stillness import Stillness, Stir, relit, stir
from spuddle_vision.live.vote import vote
from spuddle_vision.photo import Picture
from spuddle_vision.reading import Reading

PATIENCE_SECONDS = 1.5
"""How long to wait for a still hand to leave. It may be a beer mat."""
LONG_PATIENCE_SECONDS = 10.0
"""The same, when some dice are out of sight."""
HANDFUL_SECONDS = 3.0
"""With no count, only time tells a smaller set from the first of two handfuls."""
FEWEST_DICE = 3
_GLIMPSES_KEPT = 30


class DiceReader(Protocol):
    def read(
        self,
        picture: Picture,
        *,
        dice: Sequence[Sequence[str]] | None = None,
        count: int | None = None,
    ) -> Reading: ...


@dataclass(frozen=True)
class _Look:
    """A reading of the still tray, to be acted on after `patience` seconds of calm."""

    reading: Reading
    view: Glimpse
    patience: float


class Watcher:
    """Show it about ten frames a second. It reads the dice only when they come to rest.

    `dice` and `count` are passed to the reader. Nothing outside `tray` is looked at.
    """

    def __init__(
        self,
        reader: DiceReader,
        *,
        dice: Sequence[Sequence[str]] | None = None,
        count: int | None = None,
        tray: Region | None = None,
    ) -> None:
        if count is not None and count < 1:
            raise ValueError(f"cannot expect {count} dice")
        self.reading: Reading | None = None
        """The tray as it last lay still, whether or not that was a roll."""
        self._reader, self._dice, self._count = reader, dice, count
        self._tray = tray or WHOLE

        self._stillness: Stillness | None = None
        self._glimpses: deque[Glimpse] = deque(maxlen=_GLIMPSES_KEPT)
        self._look: _Look | None = None

        self._clear_view: Glimpse | None = None
        self._layout: Layout | None = None
        self._roll: Reading | None = None
        self._counts: deque[int] = deque(maxlen=3)

    @property
    def moving(self) -> bool:
        """Whether something is going on in the tray that has not yet been judged."""
        return self._stillness is not None

    def has_read(self, picture: Picture) -> bool:
        """Whether `reading` is of the tray as it is in this picture."""
        if self.moving or not self._clear_view:
            return False
        return stir(self._clear_view, Glimpse(crop(picture, self._tray))) is Stir.NONE

    def see(self, picture: Picture, now: float) -> Sighting | None:
        frame = crop(picture, self._tray)
        view = Glimpse(frame)
        if view.blind:
            self._stillness = None
            return None
        if self._stillness is None:
            clear = self._clear_view
            if clear and stir(clear, view) is Stir.NONE and not relit(clear, view):
                return None
            self._stillness = Stillness(view, now)
            self._note_movement(view)
        elif self._stillness.interrupted(view, now):
            self._note_movement(view)

        if self._look is None and (frames := self._stillness.collect(frame, now)):
            self._look = self._look_at(frames, view)
        if self._look is None or now < self._stillness.calm_since + self._look.patience:
            return None
        self._stillness = None
        return self._judge(self._look)

    def _note_movement(self, view: Glimpse) -> None:
        self._look = None
        self._glimpses.append(view)

    def _look_at(self, frames: Sequence[Picture], view: Glimpse) -> _Look:
        reading = vote(frames, partial(self._reader.read, dice=self._dice, count=self._count))
        reading = doubt_a_stack(reading, frames[-1], self._count)

        seen = len(reading.dice)
        expected = self._count or (self._counts[-1] if self._counts else None)
        patience = 0.0
        if self._clear_view and hand_in(view, self._clear_view, reading.dice):
            all_seen = expected is not None and seen >= expected
            patience = PATIENCE_SECONDS if all_seen else LONG_PATIENCE_SECONDS
        elif expected and not self._count and FEWEST_DICE <= seen <= expected / 2:
            patience = HANDFUL_SECONDS
        return _Look(reading, view, patience)

    def _judge(self, look: _Look) -> Sighting | None:
        self.reading = uncrop(look.reading, self._tray)
        before, after = self._layout, Layout(look.reading.dice, look.view)
        meanwhile = [*self._glimpses, *filter(None, [self._clear_view])]
        self._clear_view = look.view
        if not self._enough(after):
            # Scooped out or hidden: the dice that were last seen are still the ones to go by.
            if before is None or not self._enough(before):
                self._layout = after
            return None
        self._glimpses.clear()
        rolled = thrown(before, after, meanwhile)
        if rolled or after.legible or not (before and before.legible and self._enough(before)):
            self._layout = after
        if not self._count:
            # A short roll is no evidence that it is itself complete.
            earlier = list(self._counts)[: None if rolled else -1]
            self.reading = doubt_strays(self.reading, earlier)
        if rolled:
            self._roll = self.reading
            self._counts.append(len(after.dice))
            return Rolled(self.reading)
        if self._roll and before and is_news(self._roll, self.reading, moved(before, after) > 0):
            self._roll = self.reading
            self._counts[-1] = len(after.dice)
            return Reread(self.reading)
        return None

    def _enough(self, layout: Layout) -> bool:
        if self._count:
            return 2 * len(layout.dice) > self._count
        return len(layout.dice) >= FEWEST_DICE
