"""Keeps track of which dice have been moved, and so of which rows may have been laid."""

from dataclasses import dataclass, replace
from math import dist, exp
from statistics import fmean

from spuddle.rounds.proof import Claimed, Found
from spuddle.rounds.tray import DiceRow, Die

MOST_SINGLED_OUT = 16.0  # A row is up to this much likelier if few dice were moved.
UNMOVED = 0.2  # A row is less likely for each of its dice that was not moved.
ELBOW_ROOM = 2.0
"""A short row is less likely if a spare die is nearer than this many dice, or if it is further
than `MIDDLE` of the picture from the middle, where its player was asked to lay it."""
MIDDLE = 0.15
CREDIBLE_ROW = 0.1  # A die in a row with better odds than these does not lie alone.
LONE_DIE = 20.0  # These are the odds of one die that lies apart, in the middle.


@dataclass(frozen=True)
class Laid:
    """The rows in the tray, and what the console makes of them."""

    dice: tuple[Die, ...] = ()
    rows: tuple[DiceRow, ...] = ()
    old: tuple[Die, ...] = ()  # This is how the dice fell, or how they lay at the last ruling.
    ruled: tuple[DiceRow, ...] = ()  # These rows were weighed for the last ruling.
    found: Found = None
    handled: bool = False  # The dice may have been moved for a proof since they were rolled.
    end_jokers: int = 0  # A player who lays their word against the timer adds these with JOKER.

    def new_rows(self, claimed: Claimed) -> list[DiceRow]:
        """The fewer the dice that have been moved, the less likely that they lined up by chance."""
        moved = {die for die in self.dice if not any(map(die.lies_as, self.old))}
        singled_out = min(MOST_SINGLED_OUT, (len(self.dice) / max(1, len(moved))) ** 2)
        lone = self._lone_dice(moved) if claimed.fewest_dice <= 1 else []
        rows = []
        for row in (*self.rows, *lone):
            dice = {die for die in row.dice if die}
            if dice & moved:
                odds = row.odds * singled_out * UNMOVED ** len(dice - moved)
                if claimed.is_short or len(dice) == 1:
                    odds *= self._prominence(dice)
                rows.append(replace(row, odds=odds))
        return rows

    def rows_still_there(self) -> list[DiceRow]:
        """The rows that were weighed for the last ruling, and have not been touched since."""
        return [
            row
            for row in self.ruled
            if all(any(map(die.lies_as, self.old)) for die in row.dice if die)
        ]

    def seen(self, dice: tuple[Die, ...], rows: tuple[DiceRow, ...]) -> "Laid":
        """A die that has left its place counts as moved, even if it is put back there."""
        old = tuple(die for die in self.old if any(map(die.lies_as, dice)))
        return replace(self, dice=dice, rows=rows, old=old)

    def _lone_dice(self, moved: set[Die]) -> list[DiceRow]:
        """Each die that may be a word by itself, with a joker. It is not part of a longer row."""
        rows = (row for row in self.rows if moved.issuperset(filter(None, row.dice)))
        in_rows = {die for row in rows if row.odds > CREDIBLE_ROW for die in row.dice}
        return [DiceRow((die,), LONE_DIE) for die in self.dice if die in moved - in_rows]

    def _prominence(self, row: set[Die]) -> float:
        """It is 1 for dice that lie apart in the middle of the tray, and less for any others."""
        gaps = (
            min(dist((spare.x, spare.y), (die.x, die.y)) / die.size for die in row)
            for spare in self.dice
            if spare not in row
        )
        crowding = sum(max(0, ELBOW_ROOM - gap) for gap in gaps)
        centre = fmean(die.x for die in row), fmean(die.y for die in row)
        astray = max(0, dist(centre, (0.5, 0.5)) / MIDDLE - 1)
        return exp(-crowding - astray)
