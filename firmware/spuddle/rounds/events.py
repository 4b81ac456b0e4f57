"""What the log holds of rounds and games. The fields are the stored format: docs/storage.md."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from spuddle.rounds.proof import Proof
from spuddle.rounds.seats import Seat
from spuddle.rules import HouseRules, Move, Player, Result


@dataclass(frozen=True)
class Play:
    """A seat's answer: a typed word, or a pad's length and jokers. `Play()` is a pass."""

    word: str | None = None  # A pad's play has one only if it was laid, or matched a call.
    length: int = 0
    jokers: int = 0
    withdrawn: bool = False  # A pad's NO takes its piece off.
    paper: bool = False  # The host typed it in from a team's paper.
    proof: Proof | None = None  # The console gives one if the word was laid in the dice.


@dataclass(frozen=True)
class Rolled:
    """The dice of a round. There are no faces if the camera saw none."""

    faces: tuple[str, ...]
    sure: bool
    own: bool = False  # The console rolled its own dice, and did not read the tray.
    photo: bool = False  # The faces were read from a phone's picture.

    @property
    def in_tray(self) -> bool:
        return not (self.own or self.photo)


@dataclass(frozen=True)
class RoundRecord:
    """All that decides a round, so that no later change of teams or words can judge it again."""

    roll: Rolled
    tables: tuple[tuple[str, ...], ...]  # Each lists its seats' ids. Words clash only within one.
    plays: dict[str, Play] = field(default_factory=dict)
    listed: dict[str, bool] = field(default_factory=dict)  # It has the word list's verdicts.
    rulings: dict[str, bool] = field(default_factory=dict)  # These overrule the word list.
    voided: tuple[str, ...] = ()
    wandered: tuple[str, ...] = ()  # These phones left the page before they answered.
    hints: dict[str, int] = field(default_factory=dict)  # It counts the hints that each seat took.


@dataclass(frozen=True)
class Revealed:
    """The round at its reveal, and again after each ruling."""

    round: RoundRecord


@dataclass(frozen=True)
class Scored:
    moves: dict[str, Move]
    result: Result | None = None  # Only the round that ends a game has one.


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
    replay: bool = False  # Its player had already made an attempt at that day.

    def with_seats(self, seats: Iterable[Seat]) -> "Started":
        """The same start, with each player called what their seat now is."""
        seats = tuple(seats)
        pairs = zip(self.players, self.seats, seats, strict=True)
        players = (
            p if old.name == new.name else replace(p, name=new.name) for p, old, new in pairs
        )
        return replace(self, seats=seats, players=tuple(players))


@dataclass(frozen=True)
class Hinted:
    """A hint in the roll in play. It is stored only if a restart would bring the same roll back."""

    seat: str
    word: str  # It is empty if there was no word to hint at.


@dataclass(frozen=True)
class Left:
    seats: tuple[int, ...]  # It lists all who are now away, and not only the latest to go.


@dataclass(frozen=True)
class Abandoned:
    pass


RoundEvent = Rolled | Revealed | Scored | Reopened | Dropped
GameEvent = RoundEvent | Started | Hinted | Left | Abandoned


def ends_a_game(event: object) -> bool:
    return isinstance(event, Abandoned) or (isinstance(event, Scored) and bool(event.result))
