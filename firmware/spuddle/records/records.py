"""The one read model: all that the stored games, nights and corrections add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from spuddle.records.corrections import Made, standing
from spuddle.records.history import History
from spuddle.records.league import League
from spuddle.records.past import PastGame, PastNight


@dataclass(frozen=True, eq=False)
class Records:
    """It never changes, and it does not depend on the order in which its parts were stored."""

    games: Sequence[PastGame]
    nights: Sequence[PastNight]
    corrections: Sequence[Made]  # It has even those that were undone.
    history: History
    league: League

    @classmethod
    def of(
        cls,
        games: Sequence[PastGame],
        nights: Sequence[PastNight],
        corrections: Sequence[Made],
        before: "Records | None" = None,
    ) -> "Records":
        """Whatever has not changed since `before` is not worked out again."""
        changes = standing(corrections)
        of_players = [made for made in changes if made.is_about_players]
        of_league = [made for made in changes if not made.is_about_players]
        same_games = before and (before.games, before.history.changes) == (games, of_players)
        same_nights = before and (before.nights, before.league.changes) == (nights, of_league)
        history = before.history if before and same_games else History(games, of_players)
        league = before.league if before and same_nights else League(nights, of_league)
        return cls(games, nights, corrections, history, league)

    @property
    def revision(self) -> int:
        """It goes up with each correction, so that a page which is out of date can be refused."""
        return len(self.corrections)
