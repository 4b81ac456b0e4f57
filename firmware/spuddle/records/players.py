"""What past games add up to: each player's record, and the daily game's streak."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import count, groupby, takewhile

from spuddle.records.past import Part, PastGame
from spuddle.records.recap import worth
from spuddle.records.roster import Known, Roster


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

    player: Known
    played: list[tuple[PastGame, Part]]

    @cached_property
    def counted(self) -> list[tuple[PastGame, Part]]:
        return [each for each in self.played if each[0].ended and each[0].is_a_contest]

    @property
    def wins(self) -> int:
        return sum(part.won for _, part in self.counted)

    def longest_run(self) -> int:
        runs = groupby(part.won for _, part in self.counted)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def best_word(self) -> tuple[PastGame, Part] | None:
        """The game and seat of the player's best word. A tie goes to the earlier game."""
        scored = (each for each in reversed(self.counted) if each[1].best_length)
        return max(scored, key=lambda s: worth(s[1].best_length, s[1].best_word), default=None)

    def fastest_slice(self) -> PastGame | None:
        filled = (game for game, part in self.counted if part.filled and game.slices == 1)
        return min(filled, key=lambda game: (game.rounds, game.order), default=None)

    def head_to_head(self, roster: Roster) -> list[HeadToHead]:
        """The rivals, most often met first. All the bots of one level are one rival."""
        met: dict[object, HeadToHead] = {}
        for game, own in self.counted:
            # Of several bots of one level, the last to be set is the best.
            others = (part for part in sorted(game.parts, key=_finish) if part is not own)
            for who, rival in {p.bot or roster.get(p.player): p for p in others}.items():
                if who:
                    pair = met.setdefault(who, HeadToHead(rival))
                    pair.games += 1
                    pair.ahead += _finish(own) > _finish(rival)
                    pair.behind += _finish(own) < _finish(rival)
        return sorted(met.values(), key=lambda pair: -pair.games)


def daily_results(attempts: Iterable[PastGame]) -> dict[date, PastGame]:
    """The best of each day, in order of date."""
    newest_first = sorted(attempts, key=lambda game: game.order, reverse=True)
    best_last = sorted(newest_first, key=lambda g: (g.day, g.parts[0].filled, -g.rounds))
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
