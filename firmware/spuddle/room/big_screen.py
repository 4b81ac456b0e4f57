"""The host's hold on the big screen: a slide between rolls, and the screen after the close."""

from dataclasses import dataclass, replace

from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why


@dataclass(frozen=True)
class ShowSlide(Command):
    """The holding slide stays up until the next step, so that it can never hide the dice."""

    shown: bool

    def button_key(self, room: Room) -> object:
        return None if self.shown == room.shows_the_slide else self

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, slide_step=room.step if self.shown else None)


@dataclass(frozen=True)
class HandBack(Command):
    """Lets phones start games again, and so lets the names that they choose onto the screen."""

    def check(self, room: Room, by: Sender) -> None:
        if room.is_rehearsal or not room.screen_is_kept:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, screen_is_kept=False)
