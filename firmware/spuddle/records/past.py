"""Games and nights in brief. These are small enough to keep for every one that was played."""

from datetime import date
from typing import NamedTuple

from spuddle.formats.party_game import PartyGame
from spuddle.records.recap import best_words
from spuddle.rounds.seats import Colour, Strength
from spuddle.rules import SPACES
from spuddle.words import shipped_words

Order = tuple[int, str]
"""It sorts games, nights and corrections in the same way on every box that has them."""


class Part(NamedTuple):
    """One seat's part in a game."""

    colour: Colour
    bot: Strength | None
    player: str | None  # This is the id that the seat had, which may have been merged since.
    name: str | None  # This is the name as it was played.
    phone: str | None
    spaces: tuple[int, ...]  # They are in the order in which they were covered.
    filled: bool
    won: bool
    best_length: int
    best_word: str | None  # A pad's word, or a rude one, has only a length.


class PastGame(NamedTuple):
    number: int
    order: Order
    parts: tuple[Part, ...]  # A seat that only blocks has none.
    rounds: int
    slices: int
    ended: bool  # It is true if the rules ended the game, and false if it was given up.
    format: str
    is_a_contest: bool
    day: date | None
    is_listed: bool  # It is false while the game is in play, or if nothing was played.
    is_a_replay: bool = False

    @classmethod
    def of(
        cls, format_: PartyGame, number: int = 0, order: Order = (0, ""), *, in_play: bool = False
    ) -> "PastGame":
        game = format_.game
        slices, rounds = game.started.rules.slices, game.series.scored
        result = None if game.abandoned or not rounds else rounds[-1][1].result
        bests = {each.seat: (each.length, each.word) for each in best_words(game, shipped_words())}
        parts = []
        for index, seat in enumerate(game.seats):
            if seat.id not in format_.blockers:
                spaces = tuple(move.space for move in game.series.moves(seat.id) if move.space)
                filled = len(spaces) == len(SPACES) * slices
                won = bool(result and index in result.winners)
                who = (seat.colour, seat.bot, seat.player, seat.guest_name, seat.guest)
                parts.append(Part(*who, spaces, filled, won, *bests.get(seat.id, (0, None))))
        kind = (format_.name, format_.is_a_contest, format_.day)
        is_listed = format_.enters_history and not in_play
        played = (tuple(parts), len(rounds), slices, bool(result))
        return cls(number, order, *played, *kind, is_listed, format_.is_a_replay)


class Entry(NamedTuple):
    """One team's place on one night."""

    place: int
    id: str  # This is the id of its phone and its card.
    name: str


class PastNight(NamedTuple):
    number: int
    order: Order
    id: str  # It is the same on every box, once the night has its podium and its date.
    closed: bool
    date: str | None  # It is None unless the night was closed and counted.
    season: str | None  # This season was current when it closed.
    podium: tuple[Entry, ...]
    teams: int
    heats: int
    identities: dict[str, str | None]  # See `night.events.Identified` for this and the next.
    names: dict[str, str]

    @property
    def winners(self) -> list[str]:
        return [entry.name for entry in self.podium if entry.place == 1]

    def team_of(self, entry: str) -> str:
        """The id of the league's team, as it was played. A new team's id comes from its night."""
        return self.identities.get(entry) or f"{self.id}.{entry}"
