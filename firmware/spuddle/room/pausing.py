"""A pause, and what the pads' keys do during one."""

from dataclasses import dataclass, replace

from spuddle.room import seating
from spuddle.room.command import BOX, Command, Role, Sender
from spuddle.room.dials import SetDial
from spuddle.room.notices import News
from spuddle.room.room import Paused, Room
from spuddle.rounds.options import MAX_VOLUME
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Colour

_VOLUME_KEYS = {"2": -1, "7": +1}


@dataclass(frozen=True)
class Pause(Command):
    def button_key(self, room: Room, by: Sender) -> object:
        return Pause if not room.paused and _has_a_clock(room) else None

    def check(self, room: Room, by: Sender) -> None:
        if by.role == Role.HOST:
            if room.between_games or not _has_a_clock(room):
                raise Refused(Why.NO_ROLL)
        elif not (room.format.uses_the_box or room.no_step_since_restart):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if by.role == Role.BOX and not room.format.uses_the_box:
            # The box has gone home without its host. The night's log stays open for a restart.
            return room.without_night()
        return room if room.paused else replace(room, paused=Paused(now, room.format.away))


def resume(room: Room, now: float) -> Room:
    paused, round_ = room.paused, room.round
    assert paused
    paused_for = now - paused.since
    if round_ and round_.countdown:
        round_ = replace(round_, countdown=round_.countdown.resume(paused_for))
    elif round_ and round_.speaking:
        vote = round_.vote and replace(round_.vote, deadline=round_.vote.deadline + paused_for)
        round_ = replace(round_, speaking=replace(round_.speaking, began=now), vote=vote)
    room = replace(room, paused=None, round=round_)
    return room if paused.leaving == room.format.away else seating.leave(room, paused.leaving, now)


def press(room: Room, colour: Colour, key: str, now: float) -> Room:
    if key in _VOLUME_KEYS:
        volume = min(max(room.options.volume + _VOLUME_KEYS[key], 0), MAX_VOLUME)
        return SetDial("volume", volume).obey(room, BOX, now)
    return _leave_or_stay(room, colour, now) if key == "NO" else room


def _has_a_clock(room: Room) -> bool:
    return room.format.uses_the_box or bool(room.countdown)


def _leave_or_stay(room: Room, colour: Colour, now: float) -> Room:
    """NO speaks for the seat at its slice, or for the whole table if nobody plays on a pad."""
    assert room.paused
    if room.tonight or room.between_games:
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
