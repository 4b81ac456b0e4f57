"""A game for one, begun with one tap: against a bot, or the daily game."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.room import dice
from spuddle.room.command import Sender
from spuddle.room.room import Room
from spuddle.room.seating import Join
from spuddle.rounds.dates import read_day
from spuddle.rounds.refusals import Refused, Why


class Alone(Enum):
    BOT = auto()
    DAILY = auto()


@dataclass(frozen=True)
class Solo(Join):
    """A phone that has a seat keeps it as it is. Any other takes one, under `name`."""

    daily: str | None  # the browser's date, since a Pi has no clock

    def meaning(self, room: Room) -> Alone | None:
        """After a game alone, Go is the way to play a bot."""
        if self.daily is None:
            return None if room.format.alone else Alone.BOT
        return None if room.format.daily else Alone.DAILY

    def check(self, room: Room, by: Sender) -> None:
        if any(s.guest != by.guest and (s.at_pad or s.id in room.online) for s in room.seats):
            raise Refused(Why.NOT_ALONE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        day = None if self.daily is None else read_day(self.daily)
        party = room.party.seat(*(seat for seat in room.seats if seat.guest == by.guest))
        if not party.people:
            party = party.take_phone(by.guest, self.name, room.unplugged)
        room = replace(room, holds=party)
        started = party.daily_lineup(day) if day else room.lineup
        assert started
        return dice.roll(room.clear().log(replace(started, alone=True)), now)
