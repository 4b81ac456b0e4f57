"""Who sits at which slice of the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Colour(StrEnum):
    """The six slices, clockwise from the top. Each has its own pad."""

    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    PINK = "pink"
    WHITE = "white"
    GREEN = "green"

    @property
    def place(self) -> int:
        return COLOURS.index(self)

    @property
    def symbol(self) -> str:
        return "●■▲◆★✚"[self.place]

    def distance(self, other: "Colour") -> int:
        gap = abs(self.place - other.place)
        return min(gap, len(COLOURS) - gap)


COLOURS = tuple(Colour)


class Strength(StrEnum):
    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True)
class Seat:
    colour: Colour
    child: bool = False
    bot: Strength | None = None
    guest: str | None = None  # It is the id of a phone's player, or of a team in a final.
    guest_name: str | None = None  # A pad's player may have a name too.
    phone: bool = False
    jokers: int | None = None  # A child may have their own number, in place of the house's.
    unhurried: bool = False  # The knock waits for this seat, as it does for a child.
    player: str | None = None  # It is the id of the person's record, given as a game starts.

    @property
    def id(self) -> str:
        """What a round knows this seat by."""
        return self.guest or self.colour.value

    @property
    def name(self) -> str:
        if self.guest_name:
            return self.guest_name
        return f"{self.colour.title()} bot" if self.bot else self.colour.title()

    @property
    def player_name(self) -> str:
        """A pad with no name plays for its colour's record, but a phone with none has its own."""
        return (self.guest_name or "") if self.guest else self.name

    @property
    def at_pad(self) -> bool:
        return not (self.bot or self.phone)


def share_board(seats: Sequence[Seat], slices: int) -> dict[Colour, tuple[Colour, ...]]:
    """Each seat's slices: its own, then the nearest free ones, taken in turn."""
    shares = {seat.colour: [seat.colour] for seat in seats}
    free = [colour for colour in COLOURS if colour not in shares]
    for _ in range(slices - 1):
        for own, share in shares.items():
            share.append(min(free, key=lambda c: (own.distance(c), (c.place - own.place) % 6)))
            free.remove(share[-1])
    return {own: tuple(share) for own, share in shares.items()}
