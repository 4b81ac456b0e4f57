"""Go takes whatever the next step is, from the box's button, the host's page or a phone."""

from dataclasses import dataclass

from spuddle.formats.answers import Next
from spuddle.night.events import Begun
from spuddle.room import dice, flow, hosting, laying, pads, pausing
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import GUARD, Room
from spuddle.rounds import speaking
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage
from spuddle.rounds.turns import TurnKind

_FOR_THE_HOST = (
    Next.BEGIN,
    Next.REVEAL,
    Next.END_PRACTICE,
    Next.STANDINGS,
    Next.SUDDEN_DEATH,
    Next.PODIUM,
)


def next_step(room: Room) -> Next | None:
    if room.paused:
        return Next.RESUME
    match room.stage:
        case Stage.ROLL:
            return Next.PLAY_TRAY if room.has_unplayed_roll else Next.ROLL
        case Stage.THINK | Stage.KNOCK:
            countdown = flow.countdown(room)
            if countdown.collecting:
                return Next.REVEAL
            begun = countdown.next_beat is not None and (countdown.beats or not countdown.led)
            return None if begun else Next.KNOCK
        case Stage.SAY:
            return _after_the_reveal(room)
    return room.format.step_after_the_end


@dataclass(frozen=True)
class Go(Command):
    def button_key(self, room: Room, by: Sender) -> Next | None:
        if by.role == Role.HOST and _no_phone_has_answered(room):
            return Next.KNOCK_UNANSWERED  # It may be an impatient second click on "Roll the dice".
        return None if room.stage == Stage.JOIN and not room.seats else next_step(room)

    def check(self, room: Room, by: Sender) -> None:
        if not (step := next_step(room)):
            raise Refused(Why.NOT_NOW)
        # Anyone in a pub can reach the box, so its Go must not take the host's steps.
        cuts_short = step == Next.KNOCK and not room.format.uses_the_box
        if by.role == Role.BOX and (step in _FOR_THE_HOST or cuts_short):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if by.role != Role.HOST and now - room.step_began < GUARD and not room.paused:
            return room
        match next_step(room):
            case Next.RESUME:
                return pausing.resume(room, now)
            case Next.START | Next.REMATCH:
                if not (started := room.lineup()):
                    return room.announce(News.NOBODY, now)
                # Dice that were thrown while people sat down are not the first roll.
                # Nor does the console roll yet, since that would take the winner off the screen.
                return room.without_round().log(started)
            case Next.BEGIN:
                hosting.require_two_teams(room)
                return room.log(Begun())
            case Next.ROLL | Next.PLAY_TRAY:
                return dice.roll(room, now)
            case Next.KNOCK:
                return _knock(room, by, now)
            case Next.REVEAL:
                return flow.reveal(room, now)
            case Next.OTHER_WORD:
                return pads.answer(room, yes=False)
            case Next.END_PROOF:
                return laying.end_challenge(room, now)
            case Next.SUDDEN_DEATH:
                return hosting.CallSuddenDeath(1).obey(room, by, now)
            case Next.PODIUM:
                return hosting.show_podium(room)
        return _score(room, now)


@dataclass(frozen=True)
class PhoneGo(Go):
    """A phone cannot hurry the others, so it has Go only while the table is waiting for one."""

    def button_key(self, room: Room, by: Sender) -> Next | None:
        step = super().button_key(room, by)
        return Next.KNOCK_ANYWAY if step == Next.KNOCK and flow.awaited(room) else step

    def check(self, room: Room, by: Sender) -> None:
        if not ((seat := room.seat(by.guest)) and next_step(room) and _waits_for_go(room)):
            raise Refused(Why.NOT_NOW)
        # Whoever is being waited for can answer or pass, and a child must not cut anyone short.
        awaited = flow.awaited(room) if next_step(room) == Next.KNOCK else []
        if awaited and (seat.child or seat in awaited):
            raise Refused(Why.NOT_NOW)


def _no_phone_has_answered(room: Room) -> bool:
    if room.stage != Stage.THINK or room.paused or room.in_play.plays:
        return False
    return bool(flow.undeclared(room) - room.format.on_paper)


def _after_the_reveal(room: Room) -> Next | None:
    turn = room.turn
    if turn.kind == TurnKind.WHICH or laying.asks(room):
        return Next.OTHER_WORD
    if room.in_play.vote:
        return None
    if turn.kind == TurnKind.PROVE:
        return Next.END_PROOF
    if turn.rivals and len(room.people) > 1:
        return None  # One player's Go must not take another's chance to say "that was mine".
    step = room.format.step_after_the_reveal(room.format.ends_with(room.in_play.moves))
    return Next.END_ROUND if step == Next.NEXT_ROLL and not _rolls_on(room) else step


def _rolls_on(room: Room) -> bool:
    return room.in_play.roll.own and room.format.rolls_on


def _waits_for_go(room: Room) -> bool:
    if room.paused or not room.round:
        return True
    if countdown := room.countdown:
        return countdown.waiting or not (countdown.time_up or flow.undeclared(room))
    return room.format.self_paced or room.turn.kind == TurnKind.OPEN


def _knock(room: Room, by: Sender, now: float) -> Room:
    countdown = flow.countdown(room)
    if countdown.time_up:
        return flow.with_countdown(room, countdown.start_knock(now))
    if by.role != Role.HOST and (thinking := flow.undeclared(room)):
        return room.announce(News.WAITING, now, (s for s in room.seats if s.id in thinking))
    stopped = countdown.stop_timer()
    held = laying.holds_the_knock(room)  # This Go is the one that it would wait for.
    return flow.with_countdown(room, stopped.start_knock(now) if held else stopped)


def _score(room: Room, now: float) -> Room:
    if hurried := speaking.hurry(room.in_play, now):
        return room.with_round(hurried)
    rolls_on = _rolls_on(room)
    room = flow.score(room)
    return dice.roll(room, now) if rolls_on and room.stage == Stage.ROLL else room
