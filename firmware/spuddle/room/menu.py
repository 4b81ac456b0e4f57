"""A pause, and the menu that comes with it at the box: each key steps one setting."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from spuddle.party.party import Party
from spuddle.room import seating
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Paused, Room
from spuddle.rounds.options import AUTO
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Colour, Strength

Value = int | bool | str
STEPS: dict[str, tuple[Value, ...]] = {
    "volume": (0, 1, 2, 3, 4, 5, 6),
    "quiet": (False, True),
    "timer": (15, 20, 30, 45, 60, 90),
    "slices": (1, 2, 3),
    "bots": (0, 1, 2, 3, 4, 5),
    "bot_strength": (AUTO, *map(str, Strength)),
    "own_dice": (False, True),
}
KEYS = dict(zip(("2", "3", "4", "5", "6", "7", "JOKER"), STEPS, strict=True))
PhoneDial = Literal["timer", "bots", "bot_strength"]
_FIXED_IN_A_GAME = ("slices", "bots", "bot_strength")


@dataclass(frozen=True)
class Pause(Command):
    def meaning(self, room: Room) -> object:
        return Pause if not room.paused and _has_a_clock(room) else None

    def check(self, room: Room, by: Sender) -> None:
        if by.role == Role.HOST:
            if room.between_games or not _has_a_clock(room):
                raise Refused(Why.NO_ROLL)
        elif not (room.format.on_board or room.untouched):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if by.role == Role.BOX and not room.format.on_board:
            # The night is only set aside: its log stays open, and a restart finds it.
            return replace(room, holds=Party(), round=None, fresh=False)
        return room if room.paused else replace(room, paused=Paused(now, room.format.away))


class Bots(Enum):
    MORE = auto()
    FEWER = auto()


@dataclass(frozen=True)
class SetDial(Command):
    """What a table of phones may set for itself. A new timer counts from the next roll."""

    dial: PhoneDial
    value: int | str

    def meaning(self, room: Room) -> Bots | None:
        """The number of bots has buttons. It must leave a table of two to six."""
        if self.dial != "bots" or not (lineup := room.lineup):
            return None
        seats = len(room.people) + int(self.value)
        if not 2 <= seats <= len(Colour):
            return None
        return Bots.MORE if seats > len(lineup.seats) else Bots.FEWER

    def check(self, room: Room, by: Sender) -> None:
        if not room.seat(by.guest):
            raise Refused(Why.JOIN_FIRST)
        if is_fixed(room, self.dial):
            raise Refused(Why.BETWEEN_GAMES)
        if self.value not in STEPS[self.dial]:
            raise Refused(Why.BAD_DIAL)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return _set(room, self.dial, self.value, now)


def carry_on(room: Room, now: float) -> Room:
    paused, round_ = room.paused, room.round
    assert paused
    if round_ and round_.countdown:
        round_ = replace(round_, countdown=round_.countdown.resume(paused_for=now - paused.since))
    elif round_ and round_.speaking:
        vote = round_.vote and replace(round_.vote, ends=round_.vote.ends + now - paused.since)
        round_ = replace(round_, speaking=replace(round_.speaking, began=now), vote=vote)
    room = replace(room, paused=None, round=round_)
    return room if paused.leaving == room.format.away else seating.leave(room, paused.leaving, now)


def press(room: Room, colour: Colour, key: str, now: float) -> Room:
    if key not in KEYS:
        return _leave(room, colour, now)
    if is_fixed(room, name := KEYS[key]):
        return room.announce(News.GAME_UNDER_WAY, now)
    steps = STEPS[name]
    value = steps[(level(name, getattr(room.options, name)) + 1) % len(steps)]
    return _set(room, name, value, now)


def _set(room: Room, name: str, value: Value, now: float) -> Room:
    room = replace(room, options=room.options.model_copy(update={name: value}))
    return room.announce(News.CHANGED, now, detail=name)


def is_fixed(room: Room, name: str) -> bool:
    return name in _FIXED_IN_A_GAME and not room.between_games


def in_force(room: Room, name: str) -> Value:
    """A lone player is given a bot, and the daily game its rivals, whatever was set."""
    if name == "bots" and is_fixed(room, name):
        return sum(bool(seat.bot) for seat in room.seats)
    value: Value = getattr(room.options, name)
    return value


def level(name: str, value: Value) -> int:
    """Which of its steps a setting is on. One typed between two steps counts as the lower."""
    steps = STEPS[name]
    if value in steps:
        return steps.index(value)
    return sum(int(step) < int(value) for step in steps) - 1


def _has_a_clock(room: Room) -> bool:
    return room.format.on_board or bool(room.round and room.round.countdown)


def _leave(room: Room, colour: Colour, now: float) -> Room:
    """NO speaks for the seat at its slice, or for the whole table if nobody plays on a pad."""
    assert room.paused
    if room.format.hosted or room.between_games:
        return room
    people = room.people
    if any(seat.at_pad and seat.id not in room.away for seat in people):
        people = [seat for seat in people if seat.colour == colour]
    if not (meant := {seat.id for seat in people}):
        return room
    staying = meant <= room.paused.leaving
    leaving = room.paused.leaving - meant if staying else room.paused.leaving | meant
    room = replace(room, paused=Paused(room.paused.since, leaving))
    return room.announce(News.STAYING if staying else News.LEAVING, now, people)
