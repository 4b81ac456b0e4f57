"""What lies in the dice tray, as far as the console knows."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import dist

MAX_DICE = 40
GAP = "_"  # A row leaves a gap for the joker.
SAME_PLACE = 0.3  # A die that has moved by less than this share of its size has not moved.


@dataclass(frozen=True)
class Die:
    """A die that the camera sees. Its place and size are fractions of the picture."""

    face: str
    x: float = 0.5
    y: float = 0.5
    size: float = 0.08
    sure: bool = True
    alternatives: tuple[str, ...] = ()
    corrected: bool = False

    def lies_as(self, other: "Die") -> bool:
        near = dist((self.x, self.y), (other.x, other.y)) < SAME_PLACE * self.size
        return near and self.face == other.face


@dataclass(frozen=True)
class DiceRow:
    """One way to read some dice that lie in a line. None is a gap."""

    dice: tuple[Die | None, ...]
    odds: float  # These are the odds that they were laid to be read so, and did not fall there.
    clear: bool = True  # It is false if something that could not be read lies beside them.


class Trouble(StrEnum):
    FACE = "face"
    MISSING = "missing"
    EXTRA = "extra"
    STACKED = "stacked"


@dataclass(frozen=True)
class Doubt:
    trouble: Trouble
    x: float | None = None
    y: float | None = None


@dataclass(frozen=True)
class Tray:
    dice: tuple[Die, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def sure(self) -> bool:
        return bool(self.dice) and not self.doubts

    def holds_a_roll(self, count: int) -> bool:
        """Whether most of the dice are there. A stray one or two are as good as none."""
        return 2 * len(self.dice) > count

    def rearranged(self, seen: "Tray") -> "Tray":
        """The tray with its dice in their new places, if they are plainly the same dice."""
        if not (self.sure and seen.sure and sorted(self.faces) == sorted(seen.faces)):
            return self
        left = list(seen.dice)
        return Tray(tuple(left.pop([d.face for d in left].index(face)) for face in self.faces))

    def corrected(self, index: int | None, die: Die | None, count: int) -> "Tray":
        """Changes a die, adds one (no index) or removes one (no die), and trusts the change."""
        dice = list(self.dice)
        if index is None:
            dice += [die] if die else []
        elif die:
            dice[index] = replace(
                dice[index], face=die.face, sure=True, alternatives=(), corrected=True
            )
        else:
            del dice[index]
        doubts = [Doubt(Trouble.FACE, die.x, die.y) for die in dice if not die.sure]
        if len(dice) != count:
            doubts.insert(0, Doubt(Trouble.MISSING if len(dice) < count else Trouble.EXTRA))
        return Tray(tuple(dice), tuple(doubts))


EMPTY = Tray()
