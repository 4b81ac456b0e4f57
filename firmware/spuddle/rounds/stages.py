"""The stages that a room goes through."""

from enum import StrEnum


class Stage(StrEnum):
    JOIN = "join"  # Players take their seats for a game at home.
    SIGN_UP = "sign-up"  # Teams join a pub night.
    ROLL = "roll"
    THINK = "think"
    KNOCK = "knock"
    SAY = "say"  # The words have been revealed, and the round is not yet scored.
    OVER = "over"
    STANDINGS = "standings"
    PODIUM = "podium"

    @property
    def in_a_round(self) -> bool:
        return self in (Stage.ROLL, Stage.THINK, Stage.KNOCK, Stage.SAY)
