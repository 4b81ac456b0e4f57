"""What past games add up to: each player's record, and the daily game's streak."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import count, groupby, takewhile

from spuddle.records.past import Part, PastGame
from spuddle.records.recap import worth
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Strength


@dataclass
class HeadToHead:
    """How two players fared together. They were level in the games that neither led."""

    rival: Part  # The rival is shown as they last played.
    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Record:
    """One player's games, newest first. The figures count only ordinary games that ended."""

    played: list[tuple[PastGame, Part]] = field(default_factory=list)

    @property
    def latest(self) -> Part:
        return self.played[0][1]

    @property
    def counted(self) -> list[tuple[PastGame, Part]]:
        return [
            (game, part) for game, part in self.played if game.ended and game.format.is_a_contest
        ]

    @property
    def wins(self) -> int:
        return sum(part.won for _, part in self.counted)

    def longest_run(self) -> int:
        runs = groupby(part.won for _, part in self.counted)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def best_word(self) -> tuple[PastGame, Part] | None:
        """The game and seat of the player's best word. A tie goes to the earlier game."""
        scored = [
            (worth(p.best.length, p.best.word), -g.number, g, p) for g, p in self.counted if p.best
        ]
        return max(scored, key=lambda each: each[:2])[2:] if scored else None

    def fastest_slice(self) -> PastGame | None:
        filled = (game for game, part in self.counted if part.filled and game.slices == 1)
        return min(filled, key=lambda game: (game.rounds, game.number), default=None)

    def head_to_head(self) -> list[HeadToHead]:
        """The rivals, most often met first. All the bots of one level are one rival."""
        met: dict[tuple[str | None, Strength | None], HeadToHead] = {}
        for game, own in self.counted:
            rivals = sorted(game.parts, key=_finish)  # A level keeps its last bot, the best.
            for who, rival in {(p.key, p.bot): p for p in rivals if p is not own}.items():
                if not rival.forgotten:
                    pair = met.setdefault(who, HeadToHead(rival))
                    pair.games += 1
                    pair.ahead += _finish(own) > _finish(rival)
                    pair.behind += _finish(own) < _finish(rival)
        return sorted(met.values(), key=lambda pair: -pair.games)


def records(newest_first: Iterable[PastGame]) -> dict[str, Record]:
    found: dict[str, Record] = {}
    for game in newest_first:
        for part in game.parts:
            if key := part.key:
                found.setdefault(key, Record()).played.append((game, part))
    return found


def first_attempts(games: Iterable[PastGame]) -> Iterator[PastGame]:
    """Each player's first go at each day. All who have no name are one player."""
    tried = set()
    for game in sorted((game for game in games if game.day), key=lambda game: game.number):
        if (attempt := (game.day, name_key(game.parts[0].given_name or ""))) not in tried:
            tried.add(attempt)
            yield game


def daily_results(attempts: Iterable[PastGame]) -> dict[date, PastGame]:
    """The best of each day, in order of date."""
    best_last = sorted(attempts, key=lambda g: (g.day, g.parts[0].filled, -g.rounds, -g.number))
    return {game.day: game for game in best_last if game.day}


def streak(results: Mapping[date, PastGame], today: date) -> int:
    """The days running on which a slice was filled. Today does not break it until it is played."""
    filled = _filled(results)
    last = today.toordinal() - (today not in results)
    return len(list(takewhile(filled.__contains__, count(last, -1))))


def longest_streak(results: Mapping[date, PastGame]) -> int:
    # Along a run of days, a day's number less its place in the list stays the same.
    runs = groupby(day - place for place, day in enumerate(sorted(_filled(results))))
    return max((len(list(run)) for _, run in runs), default=0)


def _finish(part: Part) -> tuple[bool, int]:
    return part.won, len(part.spaces)


def _filled(results: Mapping[date, PastGame]) -> set[int]:
    return {day.toordinal() for day, game in results.items() if game.parts[0].filled}
