"""Go: the box's button, the host's and a phone's. It takes whatever the next step is."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.night import ranking
from spuddle.night.events import Begun, Scoring
from spuddle.room import dice, flow, hosting, menu
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import GUARD, Room
from spuddle.rounds import speaking
from spuddle.rounds.formats import Kind, Phase
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.turns import TurnKind


class Next(Enum):
    START = auto()
    REMATCH = auto()
    PLAY_A_BOT = auto()  # after the daily game
    BEGIN = auto()
    ROLL = auto()
    PLAY_TRAY = auto()
    KNOCK = auto()
    CARRY_ON = auto()
    OTHER_WORD = auto()
    END_PROOF = auto()
    NEXT_ROLL = auto()
    SCORES = auto()  # between the rolls of a points heat
    END_GAME = auto()
    END_FINAL = auto()
    STANDINGS = auto()
    SUDDEN_DEATH = auto()
    PODIUM = auto()


_FOR_THE_HOST = (Next.BEGIN, Next.STANDINGS, Next.SUDDEN_DEATH, Next.PODIUM)


def next_step(room: Room) -> Next | None:
    if room.paused:
        return Next.CARRY_ON
    match room.phase:
        case Phase.LOBBY:
            return Next.START
        case Phase.SIGN_UP:
            return Next.BEGIN
        case Phase.READY:
            return Next.PLAY_TRAY if room.fresh else Next.ROLL
        case Phase.THINK | Phase.KNOCK:
            countdown = flow.countdown(room)
            begun = countdown.next_beat is not None and (countdown.beats or not countdown.led)
            return None if begun else Next.KNOCK
        case Phase.REVEAL:
            return _after_the_reveal(room)
        case Phase.OVER:
            if room.format.hosted:
                return Next.PODIUM
            return Next.PLAY_A_BOT if room.format.daily else Next.REMATCH
        case Phase.STANDINGS:
            level = ranking.ties(ranking.standings(room.night)).get(1)
            tried = level and any(level[0] in duel.moves for _, duel in room.night.duels.scored)
            return Next.SUDDEN_DEATH if level and not tried else Next.PODIUM
    return None


@dataclass(frozen=True)
class Go(Command):
    def meaning(self, room: Room) -> Next | None:
        return None if room.phase == Phase.LOBBY and not room.seats else next_step(room)

    def check(self, room: Room, by: Sender) -> None:
        if by.role == Role.PHONE and room.format.hosted:
            raise Refused(Why.NOT_NOW)
        step = next_step(room)
        allowed = step is not None
        if by.role == Role.BOX:  # which anyone in the pub can reach
            cuts_short = step == Next.KNOCK and not room.format.on_board
            allowed &= step not in _FOR_THE_HOST and not cuts_short
        elif by.role == Role.PHONE:
            allowed &= bool(room.seat(by.guest)) and _due(room)
        if not allowed:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if by.role != Role.HOST and now - room.since < GUARD and not room.paused:
            return room
        match next_step(room):
            case Next.CARRY_ON:
                return menu.carry_on(room, now)
            case Next.START | Next.REMATCH | Next.PLAY_A_BOT:
                if not (started := room.lineup):
                    return room.announce(News.NOBODY, now)
                # Dice thrown while people sat down are not the first roll.
                room = room.clear().log(started)
                return dice.roll(room, now) if started.alone else room
            case Next.BEGIN:
                if len(room.night.approved) < 2:
                    raise Refused(Why.TOO_FEW_TEAMS)
                return room.log(Begun())
            case Next.ROLL | Next.PLAY_TRAY:
                return dice.roll(room, now)
            case Next.KNOCK:
                return _knock(room, by, now)
            case Next.OTHER_WORD | Next.END_PROOF:
                return room.with_round(speaking.advance(room.in_play, room.words, False, now))
            case Next.SUDDEN_DEATH:
                return hosting.CallSuddenDeath(1).obey(room, by, now)
            case Next.PODIUM:
                return hosting.show_podium(replace(room, fresh=False))
        return _score(room, now)


def _after_the_reveal(room: Room) -> Next | None:
    turn, format_ = speaking.turn(room.in_play), room.format
    if turn.kind == TurnKind.WHICH:
        return Next.OTHER_WORD
    if room.in_play.vote:
        return None
    if turn.kind == TurnKind.PROVE:
        return Next.END_PROOF
    if turn.rivals and len(room.people) > 1:
        return None  # one player's Go must not take another's chance to say "that was mine"
    if not format_.ends_with(room.in_play.moves):
        return Next.SCORES if _for_points(room) else Next.NEXT_ROLL
    if not format_.on_board:
        return Next.STANDINGS
    return Next.END_FINAL if format_.hosted else Next.END_GAME


def _for_points(room: Room) -> bool:
    return room.format.kind == Kind.HEAT and room.night.scoring == Scoring.POINTS


def _due(room: Room) -> bool:
    """A phone cannot hurry the others: it has Go only when the table is waiting for one."""
    if room.paused or not room.round:
        return True
    if countdown := room.round.countdown:
        return countdown.waiting or not (countdown.time_up or flow.undeclared(room))
    return room.format.alone or speaking.turn(room.round).kind == TurnKind.OPEN


def _knock(room: Room, by: Sender, now: float) -> Room:
    countdown = flow.countdown(room)
    if countdown.time_up:
        return flow.with_countdown(room, countdown.start_knock(now))
    if by.role != Role.HOST and (thinking := flow.undeclared(room)):
        return room.announce(News.WAITING, now, (s for s in room.seats if s.id in thinking))
    return flow.with_countdown(room, countdown.stop_timer())


def _score(room: Room, now: float) -> Room:
    if hurried := speaking.hurry(room.in_play, room.words, room.teaching, now):
        return room.with_round(hurried)
    own_dice, room = room.in_play.roll.own, flow.score(room)
    # With the console's dice, a round costs a host or a lone player one press, unless there are
    # scores to show.
    rolls_on = own_dice and (room.format.hosted or room.format.alone) and room.phase == Phase.READY
    return dice.roll(room, now) if rolls_on and not _for_points(room) else room
