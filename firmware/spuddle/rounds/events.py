"""What the log holds of rounds and games. The fields are the stored format: docs/storage.md."""

from dataclasses import dataclass, field

from spuddle.rounds.proof import Proof
from spuddle.rounds.seats import Seat
from spuddle.rules import HouseRules, Move, Player, Result


@dataclass(frozen=True)
class Play:
    """A seat's answer: a typed word, or a pad's length and jokers. `Play()` is a pass."""

    word: str | None = None  # a pad has one only if it matched a word that was called
    length: int = 0
    jokers: int = 0
    withdrawn: bool = False  # by a pad's NO
    paper: bool = False  # typed by the host
    proof: Proof | None = None  # the console's ruling, if the word was laid in the dice


@dataclass(frozen=True)
class Rolled:
    """No faces: the camera saw none."""

    faces: tuple[str, ...]
    sure: bool
    own: bool = False  # the console's own dice, not the tray's
    photo: bool = False  # from a phone's picture

    @property
    def in_tray(self) -> bool:
        return not (self.own or self.photo)


@dataclass(frozen=True)
class RoundRecord:
    """All that decides a round, so that no later change of teams or words can judge it again."""

    roll: Rolled
    tables: tuple[tuple[str, ...], ...]  # of seats, by id. Words clash only within a table.
    plays: dict[str, Play] = field(default_factory=dict)
    listed: dict[str, bool] = field(default_factory=dict)  # the word list's verdict on each word
    rulings: dict[str, bool] = field(default_factory=dict)  # the host's, which stand over it
    voided: tuple[str, ...] = ()
    wandered: tuple[str, ...] = ()  # phones that left the page before they answered
    hints: dict[str, int] = field(default_factory=dict)  # how many each seat took


@dataclass(frozen=True)
class Revealed:
    """The round at its reveal, and again after each ruling."""

    round: RoundRecord


@dataclass(frozen=True)
class Scored:
    moves: dict[str, Move]
    result: Result | None = None  # if the round ended a game


@dataclass(frozen=True)
class Reopened:
    """The last scored round goes back to its reveal."""


@dataclass(frozen=True)
class Dropped:
    """The round in play does not count."""


@dataclass(frozen=True)
class Started:
    seats: tuple[Seat, ...]
    players: tuple[Player, ...]
    rules: HouseRules
    word_list: str
    format: str = "party"
    daily: str | None = None  # A daily game has its date, such as 2026-12-31.


@dataclass(frozen=True)
class Left:
    seats: tuple[int, ...]  # all who are now away


@dataclass(frozen=True)
class Abandoned:
    pass


RoundEvent = Rolled | Revealed | Scored | Reopened | Dropped
GameEvent = RoundEvent | Started | Left | Abandoned
