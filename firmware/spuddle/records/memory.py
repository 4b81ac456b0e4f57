"""What the box recalls of its latest games: whose pad is whose, and how strong a bot to offer."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from spuddle.records.ladder import Ladder
from spuddle.records.roster import Roster
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.rounds.series import GameRecord

GAMES_RECALLED = 40


@dataclass(frozen=True, eq=False)
class Memory:
    games: tuple[GameRecord, ...] = ()  # The oldest comes first.
    players: Roster = field(default_factory=Roster)
    teams: Roster = field(default_factory=Roster)
    season: str | None = None  # It is the id of the current season, unless that is the first.

    def with_game(self, game: GameRecord | None, *, new: bool) -> "Memory":
        """Recalls the game as it now stands, so an ending that is undone counts for nothing."""
        if not game:
            return self
        games = (*(self.games if new else self.games[:-1]), game)[-GAMES_RECALLED:]
        players = self.players.with_players(game.seats) if new else self.players
        return replace(self, games=games, players=players)

    def name_at(self, colour: Colour) -> str | None:
        seats = (seat for game in reversed(self.games) for seat in game.seats)
        return next((s.guest_name for s in seats if s.at_pad and s.colour == colour), None)

    def level(self, people: Sequence[Seat]) -> Strength:
        """The bots' level, which suits the weakest player so that nobody is swamped."""
        levels = [self._ladder.level(seat.guest_name) for seat in people]
        return min(levels, key=tuple(Strength).index, default=self._ladder.level(None))

    @cached_property
    def _ladder(self) -> Ladder:
        return reduce(Ladder.after, self.games, Ladder())
