"""Decide whether dice were thrown, or only hidden, bumped or pushed about, and what is news."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

import cv2

from spuddle_vision.live.hand import hand_in
from spuddle_vision.live.thumbnail import Thumbnail, apart
from spuddle_vision.live.vote import faces
from spuddle_vision.reading import Die, DoubtKind, Reading

_SKID = 0.8
"""A bump may carry a die this many of its own widths."""
_SAME_LOOK = 0.85
_SAME_HUE = 1.4
_FLAT = 0.3
"""Bare floor has less than this share of a die's contrast."""


@dataclass(frozen=True)
class StillDice:
    """Dice lying still, and how they looked."""

    dice: tuple[Die, ...]
    view: Thumbnail

    @property
    def legible(self) -> bool:
        return 2 * sum(die.sure for die in self.dice) > len(self.dice)


def were_thrown(before: StillDice | None, after: StillDice, meanwhile: Iterable[Thumbnail]) -> bool:
    """Most dice have moved, and their faces changed. One face will do if the tray was emptied."""
    if before is None:
        return any(_is_bare(view, after.dice, after, 0.9) for view in meanwhile)
    if 2 * count_moved(before, after) <= len(after.dice):
        return False
    if 2 * len(before.dice) <= len(after.dice) and _is_bare(before.view, after.dice, after, 0.4):
        return True
    if not (before.legible and after.legible) and _same_places(before, after):
        # A lens that hunts for focus garbles every face at once, but moves no die.
        return False
    kept = Counter(die.face for die in before.dice) & Counter(die.face for die in after.dice)
    count = min(len(before.dice), len(after.dice))
    turned = count - kept.total()
    # Sliding keeps every face, give or take a misreading. A throw changes about half.
    if turned >= max(2, count / 4):
        return True
    both = before.dice + after.dice
    # Dice that are lifted out and put back also empty the tray, but only a doubtful one changes.
    surely_turned = turned > sum(not die.sure for die in both)
    return surely_turned and any(_is_bare(view, both, after, 0.9) for view in meanwhile)


def is_news(roll: Reading, reading: Reading, touched: bool) -> bool:
    """A roll is not taken back because dice are hidden or harder to read than they were."""
    lost = len(roll.dice) - len(reading.dice)
    if roll.sure:
        return reading.sure and touched and lost <= 0 and faces(reading) != faces(roll)
    if reading.sure:
        # One of the doubtful dice may never have been there.
        return lost <= 1 or any(doubt.kind == DoubtKind.EXTRA for doubt in roll.doubts)
    if lost:
        return lost < 0
    cleared = len(roll.doubts) - len(reading.doubts)
    return cleared > 0 or (cleared == 0 and faces(reading) != faces(roll))


def count_moved(before: StillDice, after: StillDice) -> int:
    """How many dice are somewhere new."""
    if before.view.shape != after.view.shape:
        return len(after.dice)
    height, width = after.view.shape

    def skidded(die: Die) -> bool:
        twins = (old for old in before.dice if old.face == die.face)
        return any(apart(die, old, height / width) < _SKID for old in twins)

    def looks_the_same(die: Die) -> bool:
        # Pixels are compared, so that a die which is misread in poor light has not moved.
        was, face = before.view.patch(die, 0.8, margin=1), after.view.patch(die, 0.8)
        return bool(cv2.matchTemplate(was, face, cv2.TM_CCOEFF_NORMED).max() > _SAME_LOOK)

    return sum(not (skidded(die) or looks_the_same(die)) for die in after.dice)


def _same_places(before: StillDice, after: StillDice) -> bool:
    if before.view.shape != after.view.shape:
        return False
    height, width = after.view.shape
    fewer, more = sorted((before.dice, after.dice), key=len)
    kept = sum(any(apart(die, other, height / width) < 0.4 for other in more) for die in fewer)
    return kept > 0.7 * len(fewer)


def _is_bare(view: Thumbnail, places: Sequence[Die], still: StillDice, share: float) -> bool:
    """Whether `view` shows plain floor, and no hand, at this `share` of the places."""
    # A webcam's exposure shifts when pale dice land on dark felt, so only the hue must match.
    gains = (view.floor + 10) / (still.view.floor + 10)
    if gains.max() > _SAME_HUE * gains.min():
        return False
    contrast = median(float(still.view.patch(die, 1).std()) for die in still.dice)
    contrast *= min(1, float(gains.mean()))
    flat = sum(float(view.patch(place, 1).std()) < _FLAT * contrast for place in places)
    return flat >= share * len(places) and not hand_in(view, still.view)
