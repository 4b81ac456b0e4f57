"""The level of bot that suits each player: one up for a win, and one down for a loss."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spuddle.records.past import PastGame
from spuddle.rounds.seats import Strength

FIRST_LEVEL = Strength.EASY
_LEVELS = tuple(Strength)


@dataclass(frozen=True)
class Ladder:
    levels: Mapping[str | None, Strength] = field(default_factory=dict)  # It goes by players' ids.

    def level(self, player: str | None) -> Strength:
        return self.levels.get(player, FIRST_LEVEL)

    def after(self, game: PastGame) -> "Ladder":
        """Only a contest that one person played to its end against bots counts."""
        people = [part for part in game.parts if not part.bot]
        if len(people) != 1 or not (game.ended and game.is_a_contest and people[0].player):
            return self
        (person,) = people
        rung = _LEVELS.index(self.level(person.player))
        bots = [part for part in game.parts if part.bot]
        rival = max(_LEVELS.index(part.bot) for part in bots)
        a_bot_won = any(part.won for part in bots)
        # Beating a weaker bot than one's own says nothing, and nor does losing to a stronger.
        if person.won and not a_bot_won:
            rung = max(rung, min(rival + 1, len(_LEVELS) - 1))
        elif a_bot_won and not person.won:
            rung = min(rung, max(rival - 1, 0))
        return Ladder({**self.levels, person.player: _LEVELS[rung]})
