"""What a host can do to the night: open it, call its heats, hold its screen, and close it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from spuddle.formats.final import Final
from spuddle.night import events, ranking
from spuddle.night.night import Night
from spuddle.room import flow, rehearsal, seating
from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.dates import read_day
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import COLOURS, Seat
from spuddle.rounds.stages import Stage
from spuddle.rules import HouseRules

MAX_ROLLS = 30
MAX_HEATS = 10


@dataclass(frozen=True)
class OpenNight(Command):
    rolls: int = 8
    scoring: events.Scoring = events.Scoring.POINTS

    def button_key(self, room: Room, by: Sender) -> object:
        return OpenNight if room.between_games else seating.Ending.GAME_FOR_A_NIGHT

    def check(self, room: Room, by: Sender) -> None:
        if room.tonight:
            raise Refused(Why.NIGHT_OPEN)
        _require_rolls(self.rolls)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        rules = HouseRules(joker_spent=room.options.joker_spent)
        room = replace(room.abandon_game(), screen_is_kept=False)
        room = room.with_occasion(Night(self.rolls, rules))
        room = room.log(events.Opened(self.rolls, rules, room.house_words.version, self.scoring))
        return rehearsal.let_the_teams_in(room) if room.is_rehearsal else room


@dataclass(frozen=True)
class CallPractice(Command):
    """The night goes back to where it was once the practice roll has been revealed."""

    def check(self, room: Room, by: Sender) -> None:
        night = room.night
        if night.rolls_scored or night.heat_over or not room.format.counts:
            raise Refused(Why.NOT_NOW)
        require_two_teams(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(events.PracticeCalled())


@dataclass(frozen=True)
class CallHeat(Command):
    """Another heat for the same teams, each with a fresh slice and joker. The scores add up."""

    rolls: int | None = None  # By default it has as many as the last.

    def check(self, room: Room, by: Sender) -> None:
        if len(room.night.heats) >= MAX_HEATS:
            raise Refused(Why.TOO_MANY_HEATS, most=MAX_HEATS)
        if self.rolls is not None:
            _require_rolls(self.rolls)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(events.HeatCalled(self.rolls or room.night.rolls))


@dataclass(frozen=True)
class ShowDice(Command):
    """Puts the dice on the teams' phones, for tables that cannot see the big screen."""

    on_phones: bool

    def button_key(self, room: Room, by: Sender) -> object:
        no_use = self.on_phones == room.night.dice_on_phones or room.stage == Stage.PODIUM
        return None if no_use else self

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(events.DiceShown(self.on_phones)) if self.button_key(room, by) else room


@dataclass(frozen=True)
class CallSuddenDeath(Command):
    place: int

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not (level := ranking.ties(ranking.standings(room.night)).get(self.place)):
            raise Refused(Why.NOBODY_LEVEL)
        return room.log(events.SuddenDeath(tuple(level)))


@dataclass(frozen=True)
class CallFinal(Command):
    """An ordinary game at the box, between the top teams of the heat."""

    on_pads: bool = False

    def button_key(self, room: Room, by: Sender) -> object:
        return self

    def check(self, room: Room, by: Sender) -> None:
        self._seats(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(*Final.call(self._seats(room), room.options, room.house_words))

    def _seats(self, room: Room) -> tuple[Seat, ...]:
        rows = ranking.standings(room.night)
        top = rows[: len(COLOURS)]
        if len(rows) > len(top) and rows[len(top)].place == top[-1].place:
            raise Refused(Why.LEVEL_FOR_FINAL, place=top[-1].place)
        colours = [c for c in COLOURS if not (self.on_pads and c in room.unplugged)]
        if len(colours) < len(top):
            raise Refused(Why.TOO_FEW_PADS, needed=len(top), plugged=len(colours))
        return tuple(
            Seat(colour, guest=row.team, guest_name=row.name, phone=not self.on_pads)
            for colour, row in zip(colours, top, strict=False)
        )


@dataclass(frozen=True)
class EndEarly(Command):
    """Ends what is being played as it stands. A revealed roll counts, and any other is dropped."""

    leads_to: ClassVar[Stage]

    def check(self, room: Room, by: Sender) -> None:
        if room.format.stage_if_ended_early != self.leads_to:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        room = flow.score(room) if room.revealed else room
        return room.without_round().log(*room.format.end_early())


@dataclass(frozen=True)
class EndHeat(EndEarly):
    leads_to = Stage.STANDINGS


@dataclass(frozen=True)
class EndFinal(EndEarly):
    leads_to = Stage.OVER


@dataclass(frozen=True)
class CloseNight(Command):
    date: str | None  # None gives the night up, so that it does not count.

    def button_key(self, room: Room, by: Sender) -> object:
        return self if self.date is None else CloseNight

    def check(self, room: Room, by: Sender) -> None:
        if self.date is not None and room.stage != Stage.PODIUM:
            raise Refused(Why.PODIUM_FIRST)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        day = None if self.date is None else read_day(self.date).isoformat()
        closed = room.abandon_game().log(events.Closed(day, room.memory.season))
        return replace(closed.without_night(), screen_is_kept=True)


@dataclass(frozen=True)
class ShowSlide(Command):
    """The holding slide stays up until the next step, so that it can never hide the dice."""

    shown: bool

    def button_key(self, room: Room, by: Sender) -> object:
        return None if self.shown == room.shows_the_slide else self

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, slide_step=room.step if self.shown else None)


@dataclass(frozen=True)
class HandBack(Command):
    """Lets phones start games again, and so lets the names that they choose onto the screen.

    In a rehearsal it has no button of its own, and it ends the rehearsal.
    """

    def button_key(self, room: Room, by: Sender) -> object:
        return None if room.is_rehearsal else HandBack

    def check(self, room: Room, by: Sender) -> None:
        if not room.screen_is_kept:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, screen_is_kept=False)


def show_podium(room: Room) -> Room:
    """The places are stored as they are shown, so that no later release can rank them otherwise."""
    return room.log(events.Finished(tuple(ranking.standings(replace(room.night, standings=None)))))


def require_two_teams(room: Room) -> None:
    if len(room.night.approved) < 2:
        raise Refused(Why.TOO_FEW_TEAMS)


def _require_rolls(rolls: int) -> None:
    if not 1 <= rolls <= MAX_ROLLS:
        raise Refused(Why.BAD_ROLLS, most=MAX_ROLLS)
