"""The one table of who may give each command, in which stages, and where it can lead."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.room import (
    aids,
    answers,
    dials,
    dice,
    flow,
    go,
    hosting,
    pads,
    pausing,
    returning,
    seating,
    solo,
    team_commands,
    undo,
    upkeep,
    voting,
)
from spuddle.room.command import Command, Role, Sender
from spuddle.room.photos import ChooseDice, PlayPhoto
from spuddle.room.proving import Challenge, HoldNumber
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage


class ValidFor(Enum):
    """How long a command stays what its sender meant."""

    STEP = auto()
    ROUND = auto()
    ALWAYS = auto()


@dataclass(frozen=True)
class Transition:
    message: str  # This is its type on a socket. It is empty if no page may send it.
    senders: Role
    valid_for: ValidFor
    stages: Mapping[Stage, tuple[Stage, ...]]
    """The stages in which the command is allowed, each with the others that it can lead to."""
    otherwise: Why = Why.NOT_NOW
    needs: type[Party | Night] | None = None


def _in(*stages: Stage, to: Stage | None = None) -> dict[Stage, tuple[Stage, ...]]:
    return {stage: (to,) if to and to != stage else () for stage in stages}


BOX, PHONE, HOST, CONSOLE = Role
STEP, ROUND, ALWAYS = ValidFor
JOIN, SIGN_UP, ROLL, THINK, KNOCK, SAY, OVER, STANDINGS, PODIUM = Stage
_ANSWERING = (THINK, KNOCK)
_ROUND = (*_ANSWERING, SAY)
_GAME = (ROLL, *_ROUND)
_ANY = _in(*Stage)
_ENTERING = _in(SIGN_UP, *_GAME)
_LEAVING = _in(JOIN, *_GAME, OVER, to=JOIN)
_GO = {
    JOIN: (ROLL,),
    SIGN_UP: (ROLL,),
    ROLL: (THINK, JOIN),
    THINK: (KNOCK, JOIN),
    KNOCK: (JOIN, SAY),
    SAY: (ROLL, THINK, OVER, STANDINGS, JOIN, SIGN_UP),
    OVER: (ROLL, PODIUM),
    STANDINGS: (ROLL, PODIUM),
}
_UNDO = {
    ROLL: (SAY, STANDINGS, SIGN_UP),
    **dict.fromkeys(_ANSWERING, (ROLL, SAY, STANDINGS, SIGN_UP)),
    SAY: (ROLL, STANDINGS, SIGN_UP),
    JOIN: (SAY,),
    OVER: (ROLL, SAY, STANDINGS),
    STANDINGS: (ROLL, SAY),
    PODIUM: (STANDINGS, OVER),
}
_SETTING_ASIDE = _in(SIGN_UP, ROLL, SAY, STANDINGS, PODIUM, to=JOIN)
_BY_ITSELF = {ROLL: (THINK,), THINK: (KNOCK,), KNOCK: (SAY, ROLL), SAY: (ROLL,)}

# fmt: off
TRANSITIONS: dict[type[Command], Transition] = {
    flow.Tick: Transition("", CONSOLE, ALWAYS, _ANY | _BY_ITSELF | _in(OVER, to=JOIN)),
    go.Go: Transition("next", BOX | HOST, STEP, _GO),
    go.PhoneGo: Transition("go", PHONE, STEP, _GO, needs=Party),
    undo.Undo: Transition("undo", BOX | HOST, STEP, _UNDO, Why.NOTHING_TO_UNDO),
    pausing.Pause: Transition("pause", BOX | HOST, ROUND, _ANY | _SETTING_ASIDE),

    pads.Press: Transition("", BOX, STEP, _ANY | _in(OVER, to=JOIN)),
    pads.Release: Transition("", BOX, STEP, _ANY),
    pads.Matched: Transition("", BOX, ROUND, _in(SAY)),
    pads.CallAddress: Transition("", BOX, STEP, _in(JOIN)),
    dice.CallDice: Transition("", BOX, ALWAYS, _ANY),
    HoldNumber: Transition("", BOX, STEP, _ANY),
    Challenge: Transition("prove", BOX, ROUND, _in(SAY), Why.NOTHING_TO_PROVE),
    PlayPhoto: Transition("photo", PHONE | HOST, STEP, _in(ROLL, to=THINK)),
    dice.Correct: Transition("correct", BOX | HOST, ROUND, _in(*_GAME), Why.NOTHING_TO_CORRECT),

    seating.Join: Transition("join", PHONE, ALWAYS, _ANY | _in(OVER, to=JOIN)),
    seating.Withdraw: Transition("withdraw", PHONE, ALWAYS, _ANY, needs=Night),
    seating.Leave: Transition("leave", PHONE, ALWAYS, _LEAVING, Why.HOST_REMOVES),
    seating.Free:
        Transition("free", BOX | PHONE | HOST, ALWAYS, _in(*_GAME) | _in(JOIN, OVER, to=JOIN)),
    seating.Claim: Transition("claim", PHONE, ALWAYS, _in(*_GAME)),
    seating.EndGame: Transition("end-game", BOX | PHONE | HOST, ROUND, _LEAVING, needs=Party),
    answers.Answer: Transition("answer", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE),
    answers.Draft: Transition("draft", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE),
    answers.Wandered: Transition("wandered", PHONE, ALWAYS, _ANY),

    solo.Solo:
        Transition("solo", PHONE, STEP, _in(JOIN, OVER, to=THINK), Why.GAME_UNDER_WAY, needs=Party),
    dials.SetDial: Transition("dial", BOX | PHONE, ALWAYS, _in(JOIN, *_GAME, OVER), needs=Party),
    aids.ChangeSeat:
        Transition("seat", BOX | PHONE, ALWAYS, _in(JOIN, OVER), Why.BETWEEN_GAMES, needs=Party),
    aids.Hint: Transition("hint", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE, needs=Party),
    aids.Knock: Transition("knock", PHONE, ROUND, _in(KNOCK), needs=Party),
    voting.Dispute: Transition("dispute", PHONE, ROUND, _in(SAY), needs=Party),
    voting.Ballot: Transition("vote", PHONE, ROUND, _in(SAY), needs=Party),

    answers.AddTime: Transition("add-time", PHONE | HOST, ROUND, _in(THINK), Why.NO_TIMER),
    answers.Paper: Transition("paper", HOST, ROUND, _in(*_ROUND), Why.NO_ROLL),
    answers.Void: Transition("void", HOST, STEP, _in(*_ROUND), Why.NO_ROLL),
    answers.Overrule: Transition("overrule", HOST, ROUND, _ANY),
    hosting.OpenNight: Transition("open", HOST, ROUND, _ANY | _in(JOIN, *_GAME, OVER, to=SIGN_UP)),
    team_commands.Remove: Transition("remove", HOST, ALWAYS, _ANY | _LEAVING),
    team_commands.Enter: Transition("enter", HOST, ALWAYS, _ENTERING, Why.HEAT_OVER, Night),
    team_commands.EnterList: Transition("", HOST, ALWAYS, _ENTERING, Why.HEAT_OVER, Night),
    team_commands.Approve: Transition("approve", HOST, ALWAYS, _ENTERING, Why.HEAT_OVER, Night),
    returning.Identify: Transition("", HOST, ALWAYS, _ANY, needs=Night),
    team_commands.BringBack:
        Transition("bring-back", HOST, ALWAYS, _ENTERING, Why.HEAT_OVER, Night),
    hosting.ShowDice: Transition("show-dice", HOST, ALWAYS, _ANY, needs=Night),
    team_commands.PutOnPaper: Transition("on-paper", HOST, ALWAYS, _ANY, needs=Night),
    ChooseDice:
        Transition("choose-dice", HOST, ALWAYS, _in(SIGN_UP, *_GAME, STANDINGS), needs=Night),
    hosting.ShowSlide:
        Transition("slide", HOST, STEP, _in(SIGN_UP, ROLL, OVER, STANDINGS, PODIUM), needs=Night),
    hosting.HandBack: Transition("hand-back", HOST, ALWAYS, _in(JOIN)),
    hosting.CallPractice:
        Transition("practice", HOST, STEP, _in(SIGN_UP, ROLL, to=ROLL), needs=Night),
    hosting.EndHeat: Transition("end-heat", HOST, ROUND, _in(*_GAME, to=STANDINGS), needs=Night),
    hosting.CallHeat:
        Transition("heat", HOST, STEP, _in(STANDINGS, to=ROLL), Why.HEAT_FIRST, Night),
    team_commands.Rename: Transition("rename", HOST, ALWAYS, _ANY, needs=Night),
    hosting.CallSuddenDeath:
        Transition("sudden-death", HOST, STEP, _in(STANDINGS, to=ROLL), Why.HEAT_FIRST, Night),
    hosting.CallFinal:
        Transition("final", HOST, STEP, _in(STANDINGS, to=ROLL), Why.HEAT_FIRST, Night),
    hosting.EndFinal: Transition("end-final", HOST, ROUND, _in(*_GAME, to=OVER), needs=Night),
    hosting.CloseNight: Transition("close", HOST, ROUND, _in(*Stage, to=JOIN), needs=Night),

    dice.Seen: Transition("", CONSOLE, ALWAYS, _ANY | _in(*_ANSWERING, to=ROLL)),
    pads.Cable: Transition("", BOX, ALWAYS, _ANY),
    seating.Connected: Transition("", CONSOLE, ALWAYS, _ANY),
    upkeep.Announce: Transition("", BOX | CONSOLE, ALWAYS, _ANY),
    upkeep.Configure: Transition("", CONSOLE, ALWAYS, _ANY),
    upkeep.SetUp: Transition("", CONSOLE, ALWAYS, _ANY),
    upkeep.Recall: Transition("", CONSOLE, ALWAYS, _ANY),
}
# fmt: on
_IN_AN_OWN_ROOM = (
    answers.Answer,
    answers.Draft,
    answers.Wandered,
    aids.Hint,
    go.PhoneGo,
    seating.Leave,
)


def first_step(room: Room, command: Command) -> int | None:
    """The earliest step at which this command meant what it means now, or None for any step."""
    valid_for = TRANSITIONS[type(command)].valid_for
    if valid_for == ALWAYS:
        return None
    return room.round.step if valid_for == ROUND and room.round else room.step


def check(room: Room, command: Command, sender: Sender, step: int | None = None) -> None:
    """Raises `Refused` unless the command is allowed now, and was meant for now."""
    transition = TRANSITIONS[type(command)]
    if sender.role not in transition.senders:
        raise Refused(Why.NOT_NOW)
    if room.format.has_own_room and sender.guest and type(command) not in _IN_AN_OWN_ROOM:
        raise Refused(Why.NOT_NOW)
    if room.screen_is_kept and sender.role == PHONE:
        raise Refused(Why.NIGHT_OVER)
    if transition.needs and not isinstance(room.occasion, transition.needs):
        raise Refused(Why.NO_NIGHT if transition.needs is Night else Why.NOT_NOW)
    first = None if step is None else first_step(room, command)
    if step is not None and first is not None and not first <= step <= room.step:
        raise Refused(Why.TOO_LATE if transition.otherwise == Why.TOO_LATE else Why.MOVED_ON)
    if room.stage not in transition.stages:
        raise Refused(transition.otherwise)
    command.check(room, sender)
