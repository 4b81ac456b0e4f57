"""The table at home before a game starts."""

from dataclasses import dataclass

from spuddle.formats.answers import Next, StepBack
from spuddle.formats.format import Format
from spuddle.rounds.stages import Stage


@dataclass(frozen=True)
class Lobby(Format):
    last_game: Format | None

    name = "lobby"
    between_games = True
    stage = Stage.JOIN
    step_after_the_end = Next.START

    @property
    def step_back(self) -> StepBack | None:
        """The last game's ending can still be undone, until another game starts."""
        return self.last_game.step_back if self.last_game else None
