"""A game for one, begun with one tap: against a bot, or the daily game."""

from dataclasses import dataclass
from enum import Enum, auto

from spuddle.formats.bot_game import BotGame
from spuddle.formats.daily import DailyGame
from spuddle.room import dice
from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.dates import read_day
from spuddle.rounds.refusals import Refused, Why


class SoloGame(Enum):
    BOT = auto()
    DAILY = auto()


@dataclass(frozen=True)
class Solo(Command):
    """Starts a game for one. A phone keeps its seat, or else takes one under `name`."""

    name: str
    daily: str | None  # The browser gives the date, since a Pi has no clock.

    def button_key(self, room: Room) -> SoloGame | None:
        if self.daily is not None:
            return SoloGame.DAILY
        go_does_the_same = room.next_game is BotGame
        return None if go_does_the_same else SoloGame.BOT

    def check(self, room: Room, by: Sender) -> None:
        if any(s.guest != by.guest and (s.at_pad or s.id in room.online) for s in room.seats):
            raise Refused(Why.NOT_ALONE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        day = None if self.daily is None else read_day(self.daily)
        room = room.with_people(*(seat for seat in room.seats if seat.guest == by.guest))
        if not room.seats:
            name = room.memory.players.name_on(by.guest, self.name)
            room = room.with_occasion(room.party.take_phone(by.guest, name, room.unplugged))
        started = DailyGame.start_on(day, room.seats[0]) if day else room.lineup(BotGame)
        assert started
        return dice.roll(room.without_round().log(started), now)
