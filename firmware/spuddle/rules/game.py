"""A game: its players, its house rules and the rounds settled so far."""

from dataclasses import dataclass
from enum import StrEnum

from spuddle.rules.claims import Outcome

SPACES = (2, 3, 4, 5, 6, 7)
BOARD_SLICES = 6


class RuleError(ValueError):
    """The rules do not allow this. The message says why."""


class JokerSpent(StrEnum):
    WHEN_PLACED = "when-placed"
    WHEN_PLAYED = "when-played"


class Ending(StrEnum):
    FULL_BOARD = "full-board"
    STALEMATE = "stalemate"


class Decider(StrEnum):
    """What separated the winner from the last rival."""

    MOST_SPACES = "most-spaces"
    FEWEST_JOKERS = "fewest-jokers"
    LOWER_JOKER = "lower-joker"
    LOWER_LAST_PIECE = "lower-last-piece"
    SHARED = "shared"
    EMPTY_BOARD = "empty-board"


@dataclass(frozen=True)
class Player:
    name: str
    jokers: int = 1
    any_length: bool = False

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise RuleError("a player's name is empty")
        if self.jokers < 0:
            raise RuleError(f"{self.name!r} has a negative joker count ({self.jokers})")

    def may_play(self, length: int) -> bool:
        return length in SPACES or (self.any_length and length > SPACES[-1])


@dataclass(frozen=True)
class HouseRules:
    slices: int = 1
    joker_spent: JokerSpent = JokerSpent.WHEN_PLACED

    def __post_init__(self) -> None:
        if self.slices < 1:
            raise RuleError(f"slices must be at least 1, not {self.slices}")
        if self.joker_spent not in tuple(JokerSpent):
            allowed = " or ".join(JokerSpent)
            raise RuleError(f"unknown house rule joker_spent {self.joker_spent!r}; use {allowed}")


@dataclass(frozen=True)
class Move:
    """What one seat's claim came to: the space it covered, if any, and the jokers it spent."""

    outcome: Outcome
    length: int = 0
    space: int | None = None
    jokers: int = 0


@dataclass(frozen=True)
class Result:
    ending: Ending
    winners: tuple[int, ...]  # These are the numbers of their seats.
    decider: Decider


@dataclass(frozen=True)
class Round:
    """A move for each seat, and the result if this round ended the game."""

    moves: tuple[Move, ...]
    result: Result | None = None


@dataclass(frozen=True)
class Board:
    """One player's share of the board, as their moves have left it."""

    player: Player
    rules: HouseRules = HouseRules()
    moves: tuple[Move, ...] = ()

    @property
    def covered(self) -> tuple[int, ...]:
        return tuple(sorted(move.space for move in self.moves if move.space))

    @property
    def open_spaces(self) -> tuple[int, ...]:
        covered = self.covered
        return tuple(space for space in SPACES if covered.count(space) < self.rules.slices)

    @property
    def jokers_left(self) -> int:
        return self.player.jokers - sum(move.jokers for move in self.moves)


@dataclass(frozen=True)
class Game:
    """Seats are numbered from 0, in the order of `players`.

    Everything else is counted from `rounds`, so a stored game is rebuilt without any ruling.
    """

    players: tuple[Player, ...]
    rules: HouseRules = HouseRules()
    rounds: tuple[Round, ...] = ()

    def __post_init__(self) -> None:
        names = [player.name for player in self.players]
        if not 2 <= len(names) <= BOARD_SLICES:
            raise RuleError(f"a game needs 2 to {BOARD_SLICES} players, not {len(names)}")
        for name in names:
            if names.count(name) > 1:
                raise RuleError(f"the name {name!r} is repeated")
        if len(names) * self.rules.slices > BOARD_SLICES:
            raise RuleError(
                f"{len(names)} players cannot have {self.rules.slices} slices each: "
                f"the board has {BOARD_SLICES}"
            )

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def result(self) -> Result | None:
        return self.rounds[-1].result if self.rounds else None

    def moves(self, seat: int) -> tuple[Move, ...]:
        return tuple(round_.moves[seat] for round_ in self.rounds)

    def board(self, seat: int) -> Board:
        return Board(self.players[seat], self.rules, self.moves(seat))

    def covered(self, seat: int) -> tuple[int, ...]:
        """The seat's covered numbers in ascending order, each once for every piece on it."""
        return self.board(seat).covered

    def open_spaces(self, seat: int) -> tuple[int, ...]:
        return self.board(seat).open_spaces

    def jokers_left(self, seat: int) -> int:
        return self.board(seat).jokers_left

    def undo(self) -> "Game":
        """The game as it stood before its last round."""
        if not self.rounds:
            raise RuleError("there is no round to undo")
        return Game(self.players, self.rules, self.rounds[:-1])
