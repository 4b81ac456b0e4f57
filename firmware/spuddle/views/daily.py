"""The daily game's par, and a result to pass on that gives no word away."""

from dataclasses import dataclass
from datetime import date

from spuddle.party.daily import par
from spuddle.rounds.series import GameRecord
from spuddle.views.wording import daily as wording
from spuddle.views.wording.script import counted, written


@dataclass(frozen=True)
class DailyView:
    date: str
    par: int
    line: str  # how it went, once it is over
    share: str


def daily_view(game: GameRecord) -> DailyView | None:
    if not (day := game.started.daily):
        return None
    target = par(date.fromisoformat(day))
    if not (result := game.game.result):
        return DailyView(day, target, "", "")
    (player,) = (seat.id for seat in game.seats if not seat.bot)
    moves = game.series.moves(player)
    over, hints = len(moves) - target, sum(r.hints.get(player, 0) for r, _ in game.series.scored)
    how = "unfilled" if not result.winners else "over" if over > 0 else "under" if over else "level"
    gaps = {
        "date": day,
        "rolls": counted(len(moves), "roll"),
        "par": target,
        "by": abs(over),
        "hints": (hints and counted(hints, "hint")) or None,
    }
    marks = "".join(wording.MARKS.get(move.outcome, wording.MISS) for move in moves)
    cases = [how, *["filled"] * bool(result.winners)]
    share = f"{written(wording.SHARE, cases, **gaps)}\n{marks}"
    return DailyView(day, target, written(wording.RESULT, cases, **gaps), share)
