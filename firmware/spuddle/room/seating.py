"""Phones that join and leave, and a table that frees or hands back the seat of a dead one."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.night import teams
from spuddle.night.events import Listed, Team
from spuddle.party.party import Party
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.events import Play
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Seat
from spuddle.rounds.stages import Stage


@dataclass(frozen=True)
class Join(Command):
    name: str

    def check(self, room: Room, by: Sender) -> None:
        if not room.tonight:
            if not room.between_games:
                raise Refused(Why.GAME_UNDER_WAY)
        elif by.guest in room.night.teams or by.guest in room.arrivals.asking:
            raise Refused(Why.ALREADY_JOINED)
        elif room.night.heat_over:
            raise Refused(Why.HEAT_OVER)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not room.tonight:
            return seat_phone(room, by.guest, self.name)
        key = name_key(clean_name(self.name))
        if listed := next((t for t in room.teams_without_a_phone if name_key(t.name) == key), None):
            if listed.id in room.arrivals.asking.values():
                raise Refused(Why.TEAM_ASKED_FOR)
            return replace(room, arrivals=room.arrivals.ask(by.guest, listed.id))
        teams.require_room_for(len(room.night.teams) + 1)
        # A team that names itself stays off the screen until the host approves it.
        return room.log(Listed((Team(by.guest, teams.unused_name(room.night, self.name)),)))


@dataclass(frozen=True)
class Withdraw(Command):
    """A phone that picked the wrong team from the host's list takes its request back."""

    def check(self, room: Room, by: Sender) -> None:
        if by.guest not in room.arrivals.asking:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, arrivals=room.arrivals.withdraw([by.guest]))


@dataclass(frozen=True)
class Leave(Command):
    def button_key(self, room: Room, by: Sender) -> object:
        has_left = by.guest in room.away and not room.between_games
        # A player whom the game needs is offered `EndGame` instead.
        return None if has_left or _needs(room, by.guest) else Leave

    def check(self, room: Room, by: Sender) -> None:
        if room.tonight:
            raise Refused(Why.HOST_REMOVES)
        if not room.seat(by.guest):
            raise Refused(Why.JOIN_FIRST)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if room.countdown:  # A word that they had typed, and never sent, must not be played.
            room = room.with_round(room.in_play.with_draft(by.guest, Play()))
        return give_up(room, by.guest, News.LEFT, now)


@dataclass(frozen=True)
class Free(Command):
    """The game goes on without a phone that has gone, and another phone may take its seat."""

    seat: str

    def check(self, room: Room, by: Sender) -> None:
        # A phone with no seat may free one only if all the players have gone.
        if by.role == Role.PHONE and not room.seat(by.guest) and _present(room):
            raise Refused(Why.JOIN_FIRST)
        already_free = self.seat in room.away and not room.between_games
        if already_free or not _offline_seat(room, self.seat):
            raise Refused(Why.SEAT_IN_USE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if room.between_games:
            return give_up(room, self.seat, News.FREED, now)
        freed = room.send_away(room.format.away | {self.seat})
        return freed.announce(News.FREED, now, _offline_seat(room, self.seat))


@dataclass(frozen=True)
class Claim(Command):
    """A phone with no seat takes one that is free, with its name and its pieces."""

    seat: str

    def check(self, room: Room, by: Sender) -> None:
        if room.seat(by.guest) or not (_offline_seat(room, self.seat) and self.seat in room.away):
            raise Refused(Why.SEAT_IN_USE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        # The answer stands unseen, or a rival could take the seat in order to read it.
        if room.countdown:
            room = room.with_round(room.in_play.hide_answer(self.seat))
        taken = room.send_away(room.format.away - {self.seat})
        return taken.announce(News.RECLAIMED, now, _offline_seat(room, self.seat))


class Ending(Enum):
    GAME = auto()
    GAME_FOR_A_NIGHT = auto()
    TABLE = auto()
    SEATS = auto()


@dataclass(frozen=True)
class EndGame(Command):
    """Goes back to the lobby, where the phones that are connected keep their seats.

    Between games, the laptop's page frees every seat with it, so that its menu comes back.
    """

    def button_key(self, room: Room, by: Sender) -> Ending:
        if not room.between_games:
            return Ending.GAME
        return Ending.SEATS if by.role == Role.BOX else Ending.TABLE

    def check(self, room: Room, by: Sender) -> None:
        # A player can leave, but may not end a game that others could play on with.
        if by.role == Role.PHONE and _present(room) and not _needs(room, by.guest):
            raise Refused(Why.NOT_NOW)
        if room.stage == Stage.JOIN and not (by.role == Role.BOX and room.seats):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        present = frozenset() if room.format.self_paced else room.online
        if room.between_games and by.role == Role.BOX:
            for guest in sorted(present.intersection(room.guests)):
                room = give_up(room, guest, News.FREED, now)
            present = frozenset()
        room = room if room.between_games else room.abandon_game().announce(News.ENDED, now)
        keeps_pads = by.role == Role.PHONE  # A phone may not take a seat from anyone at the box.
        people = room.party.people
        staying = tuple(s for s in people if s.guest in present or (keeps_pads and s.at_pad))
        return room.without_round().with_occasion(Party(staying, room.party.game))


@dataclass(frozen=True)
class Connected(Command):
    guest: str
    online: bool

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        phone, night = {self.guest}, room.tonight
        if night and self.guest in night.entered:
            room = replace(room, arrivals=room.arrivals.see(self.guest))
        return replace(room, online=room.online | phone if self.online else room.online - phone)


def seat_phone(room: Room, guest: str, typed: str) -> Room:
    name = room.memory.players.name_on(guest, typed)
    return room.with_occasion(room.party.take_phone(guest, name, room.unplugged))


def give_up(room: Room, guest: str, news: News, now: float) -> Room:
    if not (seat := room.seat(guest)):
        return room
    room = room.announce(news, now, [seat])
    if room.between_games:
        return room.with_people(*(other for other in room.seats if other is not seat))
    return leave(room, room.format.away | {guest}, now)


def leave(room: Room, away: frozenset[str], now: float) -> Room:
    room = room.send_away(away)
    return room.abandon_game().announce(News.ABANDONED, now) if _too_few(room, away) else room


def _needs(room: Room, guest: str) -> bool:
    """Whether a game is being played that could not go on without this player."""
    playing = not room.between_games and room.seat(guest)
    return bool(playing) and _too_few(room, room.format.away | {guest})


def _too_few(room: Room, away: frozenset[str]) -> bool:
    staying = [seat for seat in room.seats if seat.id not in away]
    return len(staying) < 2 or all(seat.bot for seat in staying)


def _offline_seat(room: Room, key: str) -> list[Seat]:
    """A list of that one seat if it is a party's and its phone is not connected, or else []."""
    seats = () if room.tonight else room.seats
    return [seat for seat in seats if seat.id == key and seat.phone and key not in room.online]


def _present(room: Room) -> bool:
    return any(s.id not in room.away and (s.at_pad or s.id in room.online) for s in room.seats)
