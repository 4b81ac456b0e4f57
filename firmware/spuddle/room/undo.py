"""Undo takes back the latest thing, and means the same in every format."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.night.events import FinalCalled, FinalCancelled, HeatCancelled, PodiumUndone
from spuddle.room import flow
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.events import Dropped, Reopened
from spuddle.rounds.formats import Phase
from spuddle.rounds.refusals import Refused, Why


class Undoing(Enum):
    ROLL = auto()  # the one in play
    LAST_ROLL = auto()  # back to its reveal, so that one late dispute costs nobody else a piece
    SUDDEN_DEATH = auto()  # before its roll
    HEAT = auto()  # a further one, before its first roll
    CUTTING_SHORT = auto()
    FINAL = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class Undo(Command):
    def meaning(self, room: Room) -> Undoing | None:
        return Undoing.ROLL if room.round else _latest_between_rounds(room)

    def check(self, room: Room, by: Sender) -> None:
        if room.format.daily:  # its words would be known by then
            raise Refused(Why.NOT_NOW)
        if by.role == Role.HOST:
            if not self.meaning(room):
                raise Refused(Why.NOTHING_TO_UNDO)
        elif not room.format.on_board:  # anyone in the pub can reach the box
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        undoing = self.meaning(room)
        if by.role == Role.BOX:
            # The next throw starts a round by itself, and it is the one before that is meant.
            undoing = undoing if room.phase == Phase.REVEAL else _latest_between_rounds(room)
            if undoing not in (Undoing.ROLL, Undoing.LAST_ROLL):
                return room.announce(News.NOTHING_TO_UNDO, now)
        room = replace(room, round=None, paused=None, fresh=False, pulled=frozenset())
        match undoing:
            case Undoing.ROLL:
                return room.log(Dropped()).announce(News.UNDONE, now)
            case Undoing.SUDDEN_DEATH:
                return room.log(Dropped())
            case Undoing.HEAT:
                return room.log(HeatCancelled())
            case Undoing.PODIUM:
                return room.log(PodiumUndone())
            case Undoing.FINAL:
                return room.clear().log(FinalCancelled())
        if room.format.hosted and room.night.final_places:
            room = room.log(FinalCalled(room.night.finalists))
        if undoing == Undoing.CUTTING_SHORT:
            return room
        return flow.reopen(room.log(Reopened()), now).announce(News.REOPENED, now)


def _latest_between_rounds(room: Room) -> Undoing | None:
    if not room.format.hosted:
        game = room.party.game
        return Undoing.LAST_ROLL if game and game.series.scored and not game.started.daily else None
    night, final = room.night, room.night.final
    if night.duellists is not None:
        return Undoing.SUDDEN_DEATH
    if night.standings:
        # If another game has been played since the final, the final is no longer to hand.
        return None if night.finalists and not final else Undoing.PODIUM
    if not final:
        return Undoing.LAST_ROLL if night.heat.scored else Undoing.HEAT if night.earlier else None
    if night.final_places and not final.finished:
        return Undoing.CUTTING_SHORT
    return Undoing.LAST_ROLL if final.series.scored and not final.abandoned else Undoing.FINAL
