"""The settings that players may change for themselves, from a phone or the laptop."""

from dataclasses import dataclass, replace
from typing import Literal

from spuddle import formats
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.options import AUTO, MAX_VOLUME
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import COLOURS, Strength

Dial = Literal["game", "timer", "bots", "bot_strength", "slices", "own_dice", "volume", "quiet"]
Value = bool | int | str

_FIXED_IN_A_GAME = ("game", "slices", "bots", "bot_strength")
_STEPS: dict[Dial, tuple[Value, ...]] = {
    "timer": (15, 20, 30, 45, 60, 90),
    "bots": tuple(range(len(COLOURS))),
    "bot_strength": (AUTO, *map(str, Strength)),
    "slices": (1, 2, 3),
    "own_dice": (False, True),
    "volume": tuple(range(MAX_VOLUME + 1)),
    "quiet": (False, True),
}


@dataclass(frozen=True)
class SetDial(Command):
    """Changes one setting. A new timer counts from the next roll."""

    dial: Dial
    value: Value

    def check(self, room: Room, by: Sender) -> None:
        # A pad has no way to choose, so before a game any phone may choose for it.
        for_a_pad = room.between_games and any(seat.at_pad for seat in room.seats)
        if by.role == Role.PHONE and not (room.seat(by.guest) or for_a_pad):
            raise Refused(Why.JOIN_FIRST)
        if self.dial in _FIXED_IN_A_GAME and not room.between_games:
            raise Refused(Why.BETWEEN_GAMES)
        # The types are compared too, because Python counts True as equal to 1.
        if (type(self.value), self.value) not in ((type(s), s) for s in steps(self.dial)):
            raise Refused(Why.BAD_DIAL)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        room = replace(room, options=room.options.model_copy(update={self.dial: self.value}))
        return room.announce(News.CHANGED, now, detail=self.dial)


def steps(dial: Dial) -> tuple[Value, ...]:
    return tuple(formats.choices()) if dial == "game" else _STEPS[dial]
