"""What the camera sees, corrections to it, and which dice Go plays."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import AfterValidator, Field

from spuddle.room import flow, laying
from spuddle.room.command import Command, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.events import Rolled
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import EMPTY, MAX_DICE, DiceRow, Die, Tray
from spuddle.rules import read_face

SETTLING_SECONDS = 2.0  # A die that leans on another can tip over just after it was read.

Face = Annotated[str, Field(max_length=8), AfterValidator(read_face)]
Fraction = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Seen(Command):
    """The tray has changed. It is None if the camera has stopped working."""

    tray: Tray | None
    rolled: bool = False
    rows: tuple[DiceRow, ...] = ()
    moved: bool = False  # The dice were only pushed about.

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if (tray := self.tray) is None:
            blind = replace(room, tray=None, has_unplayed_roll=False)
            return room if room.tray is None else blind.announce(News.NO_CAMERA, now)
        thrown = self.rolled and not laying.is_no_throw(room, tray, self.rows)
        if self.moved or (self.rolled and not thrown):
            room = replace(room, tray=room.tray.rearranged(tray) if room.tray else tray)
        else:
            room = self._take(replace(room, tray=tray), tray, now)
        return laying.see(room, tray, self.rows, now, thrown=thrown)

    def _take(self, room: Room, tray: Tray, now: float) -> Room:
        rolled = self.rolled and not _ignores_the_tray(room)
        if room.stage in (Stage.ROLL, Stage.SAY):
            waiting = (room.has_unplayed_roll or rolled) and bool(tray.dice)
            return replace(room, has_unplayed_roll=waiting)
        if rolled:
            again = takes_a_throw(room)
        else:
            settling = now - room.step_began < SETTLING_SECONDS
            again = _may_restart(room) and settling and _misread(room, tray)
        return replace(room, round=None, has_unplayed_roll=True) if again else room


@dataclass(frozen=True)
class Correct(Command):
    """Changes a die, adds one (no index) or removes one (no face)."""

    index: int | None = None
    face: Face | None = None
    x: Fraction = 0.5
    y: Fraction = 0.5

    def check(self, room: Room, by: Sender) -> None:
        if not room.format.takes_corrections:
            raise Refused(Why.NOT_NOW)
        # Once lengths are out, the dice matter only to typed words.
        typed = not room.format.uses_the_box or any(seat.phone for seat in room.seats)
        if not (room.countdown or (room.revealed and typed) or room.has_doubtful_roll):
            raise Refused(Why.NOTHING_TO_CORRECT)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        shown = room.shown_dice
        die = Die(self.face, self.x, self.y) if self.face else None
        if self.index is None and len(shown.dice) >= MAX_DICE:
            raise Refused(Why.TOO_MANY_DICE, most=MAX_DICE)
        if self.index is not None and not 0 <= self.index < len(shown.dice):
            raise Refused(Why.NO_SUCH_DIE)
        tray = shown.corrected(self.index, die, room.options.dice_count)
        if not room.round:
            return replace(room, tray=tray, has_unplayed_roll=bool(tray.dice))
        roll = replace(room.round.roll, faces=tray.faces, sure=tray.sure)
        room = room.with_round(replace(room.round, roll=roll))
        if room.tray and roll.in_tray and not room.has_unplayed_roll:
            # Corrected dice are still the ones that were played, and must not be played again.
            room = replace(room, tray=tray, last_played_faces=tray.faces)
        return room if room.in_play.revealed else flow.let_bots_play(room, now)


@dataclass(frozen=True)
class CallDice(Command):
    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not room.format.uses_the_box:
            return room
        return room.announce(News.DICE if room.shown_dice.dice else News.DICE_UNSEEN, now)


def takes_a_throw(room: Room) -> bool:
    """Whether dice thrown now would be played."""
    if _ignores_the_tray(room) or laying.challenged(room):
        return False
    if room.stage == Stage.SAY:
        return not (room.pulled_this_round or room.format.ends_with(room.in_play.moves))
    return room.stage == Stage.ROLL or (_may_restart(room) and room.format.trusts_the_tray)


def console_rolls(room: Room) -> bool:
    """Whether Go rolls the console's dice, as it must when typed words have no camera."""
    blind = room.tray is None and bool(room.guests)
    return _ignores_the_tray(room) or blind


def roll(room: Room, now: float) -> Room:
    """Starts the timer on what was last thrown, however doubtful, or else on the console's dice."""
    tray = room.tray
    stale = (
        tray is not None
        and not room.has_unplayed_roll
        and sorted(tray.faces) == sorted(room.last_played_faces)
    )
    own = not room.has_unplayed_roll
    if room.format.trusts_the_tray:
        no_dice = tray is not None and not tray.holds_a_roll(room.options.dice_count)
        own = console_rolls(room) or no_dice or (stale and bool(room.guests))
    if own:
        count = min(room.options.dice_count, len(room.own_dice.dice))
        faces = room.own_dice.roll(room.chance("roll"), count)
        return flow.begin_round(room, Rolled(faces, sure=True, own=True), now)
    if stale and not room.warned_of_old_dice:
        # A second Go plays on, since it may be the camera that missed the roll.
        return replace(room, warned_of_old_dice=True).announce(News.SAME_DICE, now)
    tray = tray or EMPTY
    sure = tray.sure and room.has_unplayed_roll
    return flow.begin_round(room, Rolled(tray.faces, sure=sure), now)


def _ignores_the_tray(room: Room) -> bool:
    return room.options.own_dice or not room.format.takes_real_dice


def _may_restart(room: Room) -> bool:
    thinking = bool(room.countdown) and not room.paused
    return thinking and not flow.anyone_played(room, room.in_play)


def _misread(room: Room, tray: Tray) -> bool:
    played = room.in_play.roll
    seen = bool(played.faces) and played.in_tray
    return seen and tray.sure and sorted(tray.faces) != sorted(played.faces)
