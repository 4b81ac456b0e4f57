"""Watch a tray frame by frame, and say when dice have been rolled."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from spuddle_vision.live.hand import hand_in
from spuddle_vision.live.region import WHOLE, Region, crop, uncrop
from spuddle_vision.live.stack import doubt_a_stack
from spuddle_vision.live.stillness import Movement, Stillness, light_changed, movement
from spuddle_vision.live.throws import StillDice, count_moved, is_news, were_thrown
from spuddle_vision.live.thumbnail import Thumbnail
from spuddle_vision.live.vote import vote
from spuddle_vision.photo import Picture
from spuddle_vision.reader import Reader
from spuddle_vision.reading import Reading

PATIENCE_SECONDS = 1.5
"""The wait for a still hand to leave ends after this long, since it may be a beer mat."""
LONG_PATIENCE_SECONDS = 10.0
"""The wait is this long when some dice are out of sight."""
_THUMBNAILS_KEPT = 30


@dataclass(frozen=True)
class Rolled:
    """Most of the dice have been thrown, the hand has left, and they lie still."""

    reading: Reading


@dataclass(frozen=True)
class Reread:
    """The same roll now reads differently, as it may after a nudge."""

    reading: Reading


Sighting: TypeAlias = Rolled | Reread


@dataclass(frozen=True)
class _PendingReading:
    """A reading of the still tray, to be acted on after `patience` seconds of calm."""

    reading: Reading
    view: Thumbnail
    patience: float


class Watcher:
    """Show it about ten frames a second. It reads the dice only when they come to rest.

    `dice` and `count` are passed to the reader. Nothing outside `tray` is looked at.
    """

    def __init__(
        self,
        reader: Reader,
        *,
        count: int,
        dice: Sequence[Sequence[str]] | None = None,
        tray: Region = WHOLE,
    ) -> None:
        if count < 1:
            raise ValueError(f"cannot expect {count} dice")
        self.reading: Reading | None = None
        """The tray as it last lay still, whether or not that was a roll."""
        self._reader, self._dice, self._count, self._tray = reader, dice, count, tray

        self._unchanged: Picture | None = None
        self._stillness: Stillness | None = None
        self._thumbnails: deque[Thumbnail] = deque(maxlen=_THUMBNAILS_KEPT)
        self._pending: _PendingReading | None = None

        self._clear_view: Thumbnail | None = None
        self._last_dice: StillDice | None = None
        self._roll: Reading | None = None

    @property
    def moving(self) -> bool:
        """Whether something is going on in the tray that has not yet been judged."""
        return self._stillness is not None

    def has_read(self, picture: Picture) -> bool:
        """Whether `reading` is of the tray as it is in this picture."""
        if self.moving or not self._clear_view:
            return False
        return movement(self._clear_view, Thumbnail(crop(picture, self._tray))) is Movement.NONE

    def forget_dice(self) -> None:
        """Take the next dice in an emptied tray as a roll, even if they show the same faces."""
        self._last_dice = None

    def see(self, picture: Picture, now: float) -> Sighting | None:
        if picture is self._unchanged:
            return None
        frame, self._unchanged = crop(picture, self._tray), None
        view = Thumbnail(frame)
        if view.is_black_or_white:
            self._stillness = None
            return None
        if self._stillness is None:
            clear = self._clear_view
            if clear and movement(clear, view) is Movement.NONE and not light_changed(clear, view):
                # While the tray is still, a camera may give one read-only array again and again.
                self._unchanged = None if picture.flags.writeable else picture
                return None
            self._stillness = Stillness(view, now)
            self._note_movement(view)
        elif self._stillness.interrupted(view, now):
            self._note_movement(view)

        if self._pending is None and (frames := self._stillness.collect(frame, now)):
            self._pending = self._look_at(frames, view)
        if self._pending is None or now < self._stillness.calm_since + self._pending.patience:
            return None
        self._stillness = None
        return self._judge(self._pending)

    def _note_movement(self, view: Thumbnail) -> None:
        self._pending = None
        self._thumbnails.append(view)

    def _look_at(self, frames: Sequence[Picture], view: Thumbnail) -> _PendingReading:
        reading = vote(frames, partial(self._reader.read, dice=self._dice, count=self._count))
        reading = doubt_a_stack(reading, frames[-1], self._count)

        patience = 0.0
        if self._clear_view and hand_in(view, self._clear_view, reading.dice):
            all_seen = len(reading.dice) >= self._count
            patience = PATIENCE_SECONDS if all_seen else LONG_PATIENCE_SECONDS
        return _PendingReading(reading, view, patience)

    def _judge(self, pending: _PendingReading) -> Sighting | None:
        self.reading = uncrop(pending.reading, self._tray)
        before, after = self._last_dice, StillDice(pending.reading.dice, pending.view)
        meanwhile = [*self._thumbnails, *filter(None, [self._clear_view])]
        self._clear_view = pending.view
        if not self._has_dice(after):
            # The dice were scooped out or hidden, so the next throw is compared with the last seen.
            if before is None or not self._has_dice(before):
                self._last_dice = after
            return None
        self._thumbnails.clear()
        rolled = were_thrown(before, after, meanwhile)
        if rolled or after.legible or not (before and before.legible and self._has_dice(before)):
            self._last_dice = after
        if rolled:
            self._roll = self.reading
            return Rolled(self.reading)
        touched = before is not None and count_moved(before, after) > 0
        if self._roll and before and is_news(self._roll, self.reading, touched):
            self._roll = self.reading
            return Reread(self.reading)
        return None

    def _has_dice(self, still: StillDice) -> bool:
        return 2 * len(still.dice) > self._count
