"""A past game in brief, small enough to keep thousands of, and the owner's changes of name."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from spuddle.formats.party_game import PartyGame
from spuddle.records.recap import Best, best_words
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Colour, Strength
from spuddle.rounds.series import GameRecord
from spuddle.rules import SPACES
from spuddle.words import WordList


@dataclass(frozen=True)
class Renamed:
    """A player has a new name. If another player has that name, the two are merged."""

    name: str
    to: str


@dataclass(frozen=True)
class Forgotten:
    name: str


NameChange = Renamed | Forgotten


@dataclass(frozen=True, slots=True)
class Part:
    """One seat's part in a game."""

    colour: Colour
    bot: Strength | None
    given_name: str | None
    spaces: tuple[int, ...]  # They are in the order in which they were covered.
    filled: bool
    won: bool
    best: Best | None
    forgotten: bool = False
    guest: str | None = None  # It is the id of the phone that played this seat.

    @property
    def name(self) -> str:
        """Whoever played a pad with no name is known by its colour."""
        return self.given_name or self.colour.title()

    @property
    def key(self) -> str | None:
        """What links one player's games. A bot has no key, nor has anyone forgotten."""
        return None if self.bot or self.forgotten else name_key(self.name)


@dataclass(frozen=True, slots=True)
class PastGame:
    number: int
    parts: tuple[Part, ...]  # A seat that only blocks has none.
    rounds: int
    slices: int
    ended: bool  # It is true if the rules ended the game, and false if it was given up.
    format: type[PartyGame]
    day: date | None

    @classmethod
    def of(cls, number: int, format_: PartyGame, words: WordList) -> "PastGame":
        game = format_.game
        started, rounds = game.started, game.series.scored
        result = None if game.abandoned or not rounds else rounds[-1][1].result
        best = {each.seat: each for each in best_words(game, words)}
        parts = []
        for index, seat in enumerate(game.seats):
            if seat.id not in format_.blockers:
                spaces = tuple(move.space for move in game.series.moves(seat.id) if move.space)
                filled = len(spaces) == len(SPACES) * started.rules.slices
                won = bool(result and index in result.winners)
                name, word = seat.guest_name, best.get(seat.id)
                parts.append(
                    Part(seat.colour, seat.bot, name, spaces, filled, won, word, guest=seat.guest)
                )
        slices, ended = started.rules.slices, bool(result)
        return cls(number, tuple(parts), len(rounds), slices, ended, type(format_), format_.day)

    @property
    def remembered(self) -> bool:
        """Whether anyone who played it has not been forgotten."""
        return any(part.key for part in self.parts)

    def part_of(self, key: str) -> Part | None:
        return next((part for part in self.parts if part.key == key), None)

    def name_seats(self, game: GameRecord) -> GameRecord:
        """The whole game, with the names that its parts have now."""
        names = {part.colour: part.given_name for part in self.parts}
        seats = tuple(replace(seat, guest_name=names.get(seat.colour)) for seat in game.seats)
        return replace(game, started=replace(game.started, seats=seats))

    def renamed(self, changes: Iterable[tuple[int, NameChange]]) -> "PastGame":
        """Each change, with its number in the log, reaches only the games before it."""
        game = self
        for number, change in changes:
            if number > self.number and (part := game.part_of(name_key(change.name))):
                if isinstance(change, Forgotten):
                    new = replace(part, given_name=None, forgotten=True)
                elif game.part_of(name_key(change.to)) in (None, part):
                    new = replace(part, given_name=change.to)
                else:
                    continue  # The two sat at this table together, so here they stay two.
                game = replace(game, parts=tuple(new if p is part else p for p in game.parts))
        return game
