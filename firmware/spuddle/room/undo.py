"""Undo takes back the roll in play, or else whatever the format says came last."""

from dataclasses import dataclass

from spuddle.formats.answers import StepBack, Undoing
from spuddle.room import flow
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.events import Dropped
from spuddle.rounds.refusals import Refused, Why

_THIS_ROLL = StepBack(Undoing.ROLL, (Dropped(),))
_ANNOUNCED = {Undoing.ROLL: News.UNDONE, Undoing.LAST_ROLL: News.REOPENED}


@dataclass(frozen=True)
class Undo(Command):
    def button_key(self, room: Room, by: Sender) -> Undoing | None:
        back = _step_back(room, by)
        return back.undoing if back else None

    def check(self, room: Room, by: Sender) -> None:
        # Anyone in a pub can reach the box, so it may undo only a game that is played on it.
        if not room.format.takes_corrections or not (
            by.role == Role.HOST or room.format.uses_the_box
        ):
            raise Refused(Why.NOT_NOW)
        if by.role == Role.HOST and not _step_back(room, by):
            raise Refused(Why.NOTHING_TO_UNDO)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not (back := _step_back(room, by)):
            return room.announce(News.NOTHING_TO_UNDO, now)
        room = flow.reopen(room.without_round().log(*back.events), now)
        news = _ANNOUNCED.get(back.undoing)
        return room.announce(news, now) if news else room


def _step_back(room: Room, by: Sender) -> StepBack | None:
    if by.role == Role.HOST:
        return _THIS_ROLL if room.round else room.format.step_back
    # A throw at the box starts a round by itself, so Undo there means the round before.
    back = _THIS_ROLL if room.revealed else room.format.step_back
    return back if back and back.undoing in _ANNOUNCED else None
