"""A roll that was photographed or typed in, for a table or a pub with no camera."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from spuddle.night.events import DiceChosen
from spuddle.room import flow
from spuddle.room.command import Command, Role, Sender
from spuddle.room.dice import Face
from spuddle.room.room import Room
from spuddle.rounds.events import Rolled
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.tray import MAX_DICE

FEWEST_DICE = 4


@dataclass(frozen=True)
class PlayPhoto(Command):
    """Starts the timer on letters that its sender has checked."""

    faces: Annotated[tuple[Face, ...], Field(max_length=MAX_DICE)] = ()

    def check(self, room: Room, by: Sender) -> None:
        may_roll = by.role == Role.HOST or (room.seat(by.guest) and not room.tonight)
        if room.paused or not (may_roll and room.format.takes_real_dice):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if len(self.faces) < FEWEST_DICE:
            raise Refused(Why.TOO_FEW_DICE, least=FEWEST_DICE)
        room = ChooseDice(real=True).obey(room, by, now) if room.tonight else room
        return flow.begin_round(room, Rolled(self.faces, sure=True, photo=True), now)


@dataclass(frozen=True)
class ChooseDice(Command):
    """With real dice chosen, the console rolls only when it is asked to, one roll at a time."""

    real: bool

    def button_key(self, room: Room, by: Sender) -> object:
        return None if self.real == room.night.real_dice else self

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(DiceChosen(self.real)) if self.button_key(room, by) else room
