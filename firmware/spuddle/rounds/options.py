"""The settings that shape play. Each description is also its comment in the settings file."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from spuddle.rules import JokerSpent

MAX_HOUSE_WORDS = 2000
"""A list may not grow past this. A longer one that is already stored still loads whole."""
MAX_JOKERS = 6
MAX_VOLUME = 6
AUTO = "auto"


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    game: str = Field(
        title="Game",
        default="party",
        description="The game that Go starts at home, if it suits those at the table.",
    )
    timer: int = Field(
        title="Seconds to think", default=30, ge=5, le=300, description="Seconds to think."
    )
    slices: int = Field(
        title="Slices each",
        default=1,
        ge=1,
        le=3,
        description="Slices each player fills, as far as the board's six go round.",
    )
    joker_spent: JokerSpent = Field(
        title="A joker is spent",
        default=JokerSpent.WHEN_PLACED,
        description="Whether a joker is spent only when it scores, or on any legal word.",
    )
    child_jokers: int = Field(
        title="A child's jokers",
        default=3,
        ge=1,
        le=MAX_JOKERS,
        description="Jokers that a child starts with, unless the seat has its own number.",
    )
    bots: int = Field(
        title="Bots",
        default=0,
        ge=0,
        le=5,
        description="Bots at the table. A lone player always has one.",
    )
    bot_strength: Literal["auto", "beginner", "easy", "medium", "hard", "expert"] = Field(
        title="Bots' strength",
        default="auto",
        description="How well the bots play. Auto follows the player's record.",
    )
    teach: Literal["first-game", "always", "never"] = Field(
        title="Explain the first round",
        default="first-game",
        description="When the voice talks players through the first round.",
    )
    volume: int = Field(
        title="Volume",
        default=4,
        ge=0,
        le=MAX_VOLUME,
        description="Loudness. At 0 the box is silent.",
    )
    quiet: bool = Field(
        title="Quiet mode",
        default=False,
        description="Quiet mode: soft knocks, and only essential speech.",
    )
    dice_count: int = Field(
        title="Number of dice", default=12, ge=4, le=25, description="Dice in a roll."
    )
    added_words: tuple[str, ...] = Field(
        title="Added words", default=(), description="House words that score though not listed."
    )
    banned_words: tuple[str, ...] = Field(
        title="Banned words", default=(), description="Listed words that the house refuses."
    )
    pub_name: str = Field(
        title="The pub's name",
        default="",
        description="It is on the big screen and the teams' cards during a pub night.",
    )
    own_dice: bool = Field(
        title="The console rolls",
        default=False,
        description="The console rolls its own dice and calls them out.",
    )
