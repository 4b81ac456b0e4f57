"""What a room is told of the records: who is who, whose pad is whose, and which bot to offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from spuddle.formats import played_at_home
from spuddle.records.ladder import Ladder
from spuddle.records.past import PastGame
from spuddle.records.records import Records
from spuddle.records.roster import Roster
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.rounds.series import GameRecord

GAMES_RECALLED = 40


@dataclass(frozen=True, eq=False)
class Memory:
    players: Roster = field(default_factory=Roster)
    teams: Roster = field(default_factory=Roster)
    season: str | None = None  # It is the id of the current season, unless that is the first.
    ladder: Ladder = field(default_factory=Ladder)
    pads: Mapping[Colour, str | None] = field(default_factory=dict)  # It has players' ids.
    game: GameRecord | None = None  # The ladder has yet to count the room's own latest game.
    serial: int = 0  # Of two that are recalled at once, the newer has the higher one.

    @classmethod
    def of(cls, records: Records, salt: str, serial: int) -> "Memory":
        players, league = records.history.roster, records.league
        ladder, pads = Ladder(), dict[Colour, str | None]()
        for game in reversed(records.history.all_games[:GAMES_RECALLED]):
            known = ((part, players.get(part.player)) for part in game.parts)
            parts = tuple(part._replace(player=who.id if who else None) for part, who in known)
            ladder = ladder.after(game._replace(parts=parts))
            pads |= {part.colour: part.player for part in parts if not (part.bot or part.phone)}
        players = replace(players, salt=salt)
        league.roster.named("")  # This builds its index now, so that no approval waits for it.
        return cls(players, league.roster, league.current.id, ladder, pads, serial=serial)

    def with_game(self, game: GameRecord | None, *, new: bool) -> "Memory":
        """Recalls the game as it now stands, so an ending that is undone counts for nothing."""
        if not (game and new):
            return replace(self, game=game) if game else self
        pads = {**self.pads, **{seat.colour: seat.player for seat in game.seats if seat.at_pad}}
        players = self.players.with_players(game.seats)
        return replace(self, players=players, ladder=self._latest_ladder, pads=pads, game=game)

    def name_at(self, colour: Colour) -> str | None:
        player = self.players.get(self.pads.get(colour))
        return player.name if player and player.name != Seat(colour).name else None

    def level(self, people: Sequence[Seat]) -> Strength:
        """The bots' level, which suits the weakest player so that nobody is swamped."""
        players = map(self.players.player_at, people)
        levels = [self._latest_ladder.level(player.id if player else None) for player in players]
        return min(levels, key=tuple(Strength).index, default=self.ladder.level(None))

    @cached_property
    def _latest_ladder(self) -> Ladder:
        format_ = played_at_home(self.game) if self.game else None
        return self.ladder.after(PastGame.of(format_)) if format_ else self.ladder
