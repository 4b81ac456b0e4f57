"""The level of bot that suits each player: one up for a win, and one down for a loss."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spuddle.formats import played_at_home
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord

FIRST_LEVEL = Strength.EASY
_LEVELS = tuple(Strength)


@dataclass(frozen=True)
class Ladder:
    """Each player's level of bot. Everyone who has no name shares one level."""

    levels: Mapping[str, Strength] = field(default_factory=dict)  # The keys come from `name_key`.

    def level(self, name: str | None) -> Strength:
        return self.levels.get(name_key(name or ""), FIRST_LEVEL)

    def after(self, game: GameRecord) -> "Ladder":
        """Only a contest that one person played to its end against bots counts."""
        people = [index for index, seat in enumerate(game.seats) if not seat.bot]
        result = game.game.result
        format_ = played_at_home(game)
        is_a_contest = format_ and format_.is_a_contest
        if len(people) != 1 or not result or game.abandoned or not is_a_contest:
            return self
        name = game.seats[people[0]].guest_name
        rung = _LEVELS.index(self.level(name))
        rival = max(_LEVELS.index(seat.bot) for seat in game.seats if seat.bot)
        # Beating a weaker bot than one's own says nothing, and nor does losing to a stronger.
        if result.winners == (people[0],):
            rung = max(rung, min(rival + 1, len(_LEVELS) - 1))
        elif result.winners and people[0] not in result.winners:
            rung = min(rung, max(rival - 1, 0))
        return Ladder({**self.levels, name_key(name or ""): _LEVELS[rung]})
