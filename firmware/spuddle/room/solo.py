"""A game for one, begun with one tap: against a bot at the table, or in a room of its own."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from spuddle.formats.bot_game import BotGame
from spuddle.formats.daily import ROLLS, DailyGame
from spuddle.party.party import Party
from spuddle.room import dice, flow, seating
from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.events import Started
from spuddle.rounds.options import Options
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.series import GameRecord


@dataclass(frozen=True)
class Solo(Command):
    """Starts a game against a bot. A phone keeps its seat, or else takes one under `name`."""

    name: str
    daily: str | None  # With a date, the message opens another room and never reaches this one.

    def button_key(self, room: Room, by: Sender) -> object:
        go_does_the_same = room.next_game.self_paced
        return None if go_does_the_same else Solo

    def check(self, room: Room, by: Sender) -> None:
        if self.daily is not None:
            raise Refused(Why.NOT_NOW)
        if any(s.guest != by.guest and (s.at_pad or s.id in room.online) for s in room.seats):
            raise Refused(Why.NOT_ALONE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        room = room.with_people(*(seat for seat in room.seats if seat.guest == by.guest))
        if not room.seats:
            room = seating.seat_phone(room, by.guest, self.name)
        started = room.lineup(BotGame)
        assert started
        return dice.roll(room.without_round().log(started), now)


def is_needed_at(table: Room, guest: str) -> bool:
    """Whether this phone is playing at the table, and so cannot be in another room."""
    return guest in table.guests and not table.between_games and guest not in table.away


def start_daily(table: Room, guest: str, typed: str, day: date) -> Started:
    """The first event of a phone's daily game. The table says only who its player is."""
    players, at_table = table.memory.players, table.seat(guest)
    name = typed if typed.strip() or not at_table else at_table.guest_name or ""
    seats = Party().take_phone(guest, players.name_on(guest, name), frozenset()).people
    return DailyGame.start_on(day, players.identify(seats)[0])


def own_room(table: Room, game: GameRecord, day: date, now: float) -> Room:
    """A room in which a daily game goes on from its log, with the same roll and the same hints."""
    room = Room(Options(teach="never"), table.house_words, table.own_dice, seed=0)
    # Each roll of each day has its own number, so everyone is given the same hints.
    rolls = day.toordinal() * ROLLS + len(game.series.scored) + bool(game.series.open)
    step = Random(f"{table.step} {now}").getrandbits(30)
    room = replace(room, rolls=rolls, step=step).with_occasion(Party.playing(game))
    room = flow.reopen(room, now)
    if not room.round:
        room = dice.roll(room, now)
        for hint in game.hints:
            room = room.with_round(room.in_play.with_hint(hint.seat, hint.word))
    # A roll decides nothing until it is revealed, so opening a room never makes the log longer.
    return replace(room, step=room.step + 1, game_events=())
