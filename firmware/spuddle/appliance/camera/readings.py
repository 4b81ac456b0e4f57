"""Restates what the reader saw in the game's terms."""

from functools import lru_cache

from spuddle.rounds.tray import DiceRow, Die, Doubt, Tray, Trouble
from spuddle_vision import Reading, possible_rows

MOST_ROWS = 24


@lru_cache(maxsize=1)
def tray_of(reading: Reading) -> Tray:
    dice = tuple(Die(d.face, d.x, d.y, d.size, d.sure, d.alternatives) for d in reading.dice)
    doubts = tuple(Doubt(Trouble(doubt.kind), doubt.x, doubt.y) for doubt in reading.doubts)
    return Tray(dice, doubts if doubts or reading.sure else (Doubt(Trouble.FACE),))


def rows_of(reading: Reading, aspect: float) -> tuple[DiceRow, ...]:
    dice = tray_of(reading).dice
    return tuple(
        DiceRow(tuple(None if at is None else dice[at] for at in row.dice), row.odds, row.clear)
        for row in possible_rows(reading, aspect)[:MOST_ROWS]
    )
