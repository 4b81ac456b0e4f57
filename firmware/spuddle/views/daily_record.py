"""The daily games so far, for the household or for one player. It holds no name and no word."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from spuddle.formats import daily
from spuddle.records import players
from spuddle.records.history import History
from spuddle.records.past import PastGame
from spuddle.rules import SPACES
from spuddle.views.wording.history import NOT_LET_IN

_WEEKS = 4
_MOST_BARS = 6


@dataclass(frozen=True)
class Day:
    date: str
    game: int | None  # It is None if the day was not played.
    rolls: int | None  # It is None unless the slice was filled.


@dataclass(frozen=True)
class Bar:
    rolls: str
    days: int


@dataclass(frozen=True)
class DailyRecord:
    """The household's or a player's record. `played`, `rolls` and `par` are today's."""

    streak: int
    played: bool
    rolls: int | None
    par: int
    longest_streak: int
    days_played: int
    calendar: tuple[Day, ...]  # It runs from a Monday to today.
    spread: tuple[Bar, ...]


@dataclass(frozen=True)
class OwnRecord(DailyRecord):
    note: str  # It says so if the name is that of a player to whom the phone has not been let in.


def own_record(history: History, guest: str, name: str, today: date) -> OwnRecord:
    """Only a phone that has played under the name is told, so nobody can try names to find one."""
    record = daily_record(history.attempts_on_phone(guest, name), today)
    own = history.roster.player_on(guest, name)
    is_waiting = any(newcomer is own for newcomer, _ in history.namesakes())
    return OwnRecord(**vars(record), note=NOT_LET_IN if is_waiting else "")


def daily_record(attempts: Iterable[PastGame], today: date) -> DailyRecord:
    results = players.daily_results(attempts)
    monday = today.toordinal() - today.weekday() - 7 * (_WEEKS - 1)
    days = map(date.fromordinal, range(max(monday, 1), today.toordinal() + 1))
    calendar = tuple(_day(day, results.get(day)) for day in days)
    *few, many = range(len(SPACES), len(SPACES) + _MOST_BARS)
    taken = Counter(min(game.rounds, many) for game in results.values() if game.parts[0].filled)
    return DailyRecord(
        players.streak(results, today),
        today in results,
        calendar[-1].rolls,
        daily.par(today),
        players.longest_streak(results),
        len(results),
        calendar,
        (*(Bar(str(rolls), taken[rolls]) for rolls in few), Bar(f"{many}+", taken[many])),
    )


def _day(day: date, game: PastGame | None) -> Day:
    rolls = game.rounds if game and game.parts[0].filled else None
    return Day(day.isoformat(), game.number if game else None, rolls)
