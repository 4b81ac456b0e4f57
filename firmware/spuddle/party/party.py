"""Who is at the table, and the game that they are playing or have just played."""

from dataclasses import dataclass, field, replace

from spuddle.rounds.events import Abandoned, GameEvent, Scored, Started
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import COLOURS, Colour, Seat
from spuddle.rounds.series import GameRecord

BOX_NAMES = frozenset(f"{colour}{bot}" for colour in COLOURS for bot in ("", "bot"))


@dataclass(frozen=True)
class Arrival:
    """A seat taken by a key, which may yet prove to be the first of a chord."""

    colour: Colour
    at: float
    people_before: tuple[Seat, ...]


@dataclass(frozen=True)
class Party:
    people: tuple[Seat, ...] = ()  # They will play the next game.
    game: GameRecord | None = None  # The lobby keeps the last game, so that Undo can reopen it.
    in_lobby: bool = True
    arrival: Arrival | None = field(default=None, compare=False)
    rematch_of: GameRecord | None = field(default=None, compare=False)  # Its first round drops it.

    @classmethod
    def playing(cls, game: GameRecord) -> "Party":
        return cls(game=game, in_lobby=False)

    @property
    def game_before(self) -> GameRecord | None:
        """The game whose winner may still be celebrated, although the table has moved on."""
        if not self.in_lobby:
            return self.rematch_of
        return self.game if self.game and self.game.game.result else None

    def apply(self, event: GameEvent) -> "Party":
        if isinstance(event, Started):
            on_show = None if self.in_lobby else self.game
            return Party((), GameRecord(event), in_lobby=False, rematch_of=on_show)
        assert self.game
        game = self.game.apply(event)
        staying = tuple(seat for seat in game.seats if not seat.bot and seat.id not in game.away)
        if isinstance(event, Abandoned):
            return Party(staying)
        ended = isinstance(event, Scored) and event.result
        return Party(staying if ended else (), game, in_lobby=False)

    def person_at(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.people if seat.colour == colour), None)

    def seat(self, *people: Seat) -> "Party":
        """Seats these people. Only a newcomer or an empty table ends the winner's show."""
        played = {seat.id for seat in self.game.seats if not seat.bot} if self.game else set()
        stays_on_show = people and all(seat.id in played for seat in people)
        return Party(people, self.game, self.in_lobby or not stays_on_show)

    def take_pad(self, colour: Colour, name: str | None, now: float) -> "Party":
        """Seats a pad's player under `name`, the one that this pad had last, if it is free."""
        sitting = self.person_at(colour)
        spare = self._free_colours(self.people)
        if sitting and (sitting.at_pad or not spare):
            return self
        # A phone can sit anywhere, so it moves over for the player who holds this pad.
        moved = (
            replace(seat, colour=spare[0]) if seat is sitting else seat for seat in self.people
        )
        taken = any(name_key(seat.name) == name_key(name or "") for seat in self.people)
        newcomer = Seat(colour, guest_name=None if taken else name)
        return replace(self.seat(*moved, newcomer), arrival=Arrival(colour, now, self.people))

    def take_phone(self, guest: str, typed: str, unplugged: frozenset[Colour]) -> "Party":
        name = self.free_name(typed, guest) if typed.strip() else None
        others = tuple(seat for seat in self.people if seat.guest != guest)
        if not (free := self._free_colours(others)):
            raise Refused(Why.TABLE_FULL)
        colour = min(free, key=lambda colour: colour not in unplugged)  # This spares working pads.
        seat = Seat(colour, guest=guest, guest_name=name, phone=True)
        return self.seat(*others, seat)

    def free_name(self, typed: str, seat_id: str) -> str:
        name, others = clean_name(typed), (seat for seat in self.people if seat.id != seat_id)
        if name_key(name) in BOX_NAMES | {name_key(seat.name) for seat in others}:
            raise Refused(Why.NAME_TAKEN)
        return name

    @staticmethod
    def _free_colours(people: tuple[Seat, ...]) -> list[Colour]:
        return [colour for colour in COLOURS if all(seat.colour != colour for seat in people)]
