"""The one table of who may give each command, in which phases, and where it can lead."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from spuddle.room import (
    aids,
    answers,
    dice,
    flow,
    go,
    hosting,
    menu,
    pads,
    seating,
    solo,
    undo,
    upkeep,
    voting,
)
from spuddle.room.command import Command, Role, Sender
from spuddle.room.photos import PlayPhoto
from spuddle.room.proving import Challenge, HoldNumber, Overturn
from spuddle.room.room import Room
from spuddle.rounds.formats import Phase
from spuddle.rounds.refusals import Refused, Why


class Lasts(Enum):
    """How long a command stays what its sender meant."""

    STEP = auto()
    ROUND = auto()
    ALWAYS = auto()


@dataclass(frozen=True)
class Row:
    type: str  # of its socket message. Empty if no page may send it.
    senders: Role
    lasts: Lasts
    phases: Mapping[Phase, tuple[Phase, ...]]  # where it is allowed, and the others it can lead to
    otherwise: Why = Why.NOT_NOW
    needs_night: bool = False
    at_home: bool = False  # and not in a pub


def _in(*phases: Phase, to: Phase | None = None) -> dict[Phase, tuple[Phase, ...]]:
    return {phase: (to,) if to and to != phase else () for phase in phases}


BOX, PHONE, HOST, CONSOLE = Role
STEP, ROUND, ALWAYS = Lasts
LOBBY, SIGN_UP, READY, THINK, KNOCK, REVEAL, OVER, STANDINGS, PODIUM = Phase
_ANSWERING = (THINK, KNOCK)
_ROUND = (*_ANSWERING, REVEAL)
_GAME = (READY, *_ROUND)
_ANY = _in(*Phase)
_LEAVING = _in(LOBBY, *_GAME, OVER, to=LOBBY)
_GO = {
    LOBBY: (READY,),
    SIGN_UP: (READY,),
    READY: (THINK, LOBBY),
    THINK: (KNOCK, LOBBY),
    KNOCK: (LOBBY,),
    REVEAL: (READY, THINK, OVER, STANDINGS, LOBBY),
    OVER: (READY, THINK, PODIUM),
    STANDINGS: (READY, PODIUM),
}
_UNDO = {
    READY: (REVEAL, STANDINGS),
    **dict.fromkeys(_ANSWERING, (READY, REVEAL, STANDINGS)),
    REVEAL: (READY, STANDINGS),
    LOBBY: (REVEAL,),
    OVER: (READY, REVEAL, STANDINGS),
    STANDINGS: (REVEAL,),
    PODIUM: (STANDINGS, OVER),
}
_SETTING_ASIDE = _in(SIGN_UP, READY, REVEAL, STANDINGS, PODIUM, to=LOBBY)
_BY_ITSELF = {READY: (THINK,), THINK: (KNOCK,), KNOCK: (REVEAL, READY), REVEAL: (READY,)}

# fmt: off
TRANSITIONS: dict[type[Command], Row] = {
    flow.Tick: Row("", CONSOLE, ALWAYS, _ANY | _BY_ITSELF | _in(OVER, to=LOBBY)),
    go.Go: Row("next", BOX | PHONE | HOST, STEP, _GO),
    undo.Undo: Row("undo", BOX | HOST, STEP, _UNDO, Why.NOTHING_TO_UNDO),
    menu.Pause: Row("pause", BOX | HOST, ROUND, _ANY | _SETTING_ASIDE),

    pads.Press: Row("", BOX, STEP, _ANY | _in(OVER, to=LOBBY)),
    pads.Matched: Row("", BOX, ROUND, _in(REVEAL)),
    pads.CallAddress: Row("", BOX, STEP, _in(LOBBY)),
    dice.CallDice: Row("", BOX, ALWAYS, _ANY),
    HoldNumber: Row("", BOX, STEP, _ANY),
    Challenge: Row("prove", BOX, ROUND, _in(REVEAL), Why.NOTHING_TO_PROVE),
    Overturn: Row("overturn", BOX, STEP, _in(REVEAL)),
    PlayPhoto: Row("photo", PHONE | HOST, STEP, _in(READY, to=THINK)),
    dice.Correct: Row("correct", BOX | HOST, ROUND, _in(*_GAME), Why.NOTHING_TO_CORRECT),

    seating.Join: Row("join", PHONE, ALWAYS, _ANY | _in(OVER, to=LOBBY)),
    seating.Leave: Row("leave", PHONE, ALWAYS, _LEAVING, Why.HOST_REMOVES),
    seating.Free: Row("free", BOX | PHONE | HOST, ALWAYS, _in(*_GAME) | _in(LOBBY, OVER, to=LOBBY)),
    seating.Claim: Row("claim", PHONE, ALWAYS, _in(*_GAME)),
    seating.EndGame:
        Row("end-game", BOX | PHONE | HOST, ROUND, _in(*_GAME, OVER, to=LOBBY), at_home=True),
    answers.Answer: Row("answer", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE),
    answers.Draft: Row("draft", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE),
    answers.Wandered: Row("wandered", PHONE, ALWAYS, _ANY),

    solo.Solo:
        Row("solo", PHONE, STEP, _in(LOBBY, OVER, to=THINK), Why.GAME_UNDER_WAY, at_home=True),
    menu.SetDial: Row("dial", PHONE, ALWAYS, _in(LOBBY, *_GAME, OVER), at_home=True),
    aids.ChangeSeat:
        Row("seat", BOX | PHONE, ALWAYS, _in(LOBBY, OVER), Why.BETWEEN_GAMES, at_home=True),
    aids.Hint: Row("hint", PHONE, ROUND, _in(*_ANSWERING), Why.TOO_LATE, at_home=True),
    aids.Knock: Row("knock", PHONE, ROUND, _in(KNOCK), at_home=True),
    voting.Dispute: Row("dispute", PHONE, ROUND, _in(REVEAL), at_home=True),
    voting.Ballot: Row("vote", PHONE, ROUND, _in(REVEAL), at_home=True),

    answers.AddTime: Row("add-time", PHONE | HOST, ROUND, _in(THINK), Why.NO_TIMER),
    answers.Paper: Row("paper", HOST, ROUND, _in(*_ROUND), Why.NO_ROLL),
    answers.Void: Row("void", HOST, STEP, _in(*_ROUND), Why.NO_ROLL),
    answers.Overrule: Row("overrule", HOST, ROUND, _ANY),
    hosting.OpenNight: Row("open", HOST, ROUND, _ANY | _in(LOBBY, *_GAME, OVER, to=SIGN_UP)),
    hosting.Remove: Row("remove", HOST, ALWAYS, _ANY | _LEAVING),
    hosting.Enter: Row("enter", HOST, ALWAYS, _in(SIGN_UP, *_GAME), Why.HEAT_OVER, True),
    hosting.Approve: Row("approve", HOST, ALWAYS, _in(SIGN_UP, *_GAME), Why.HEAT_OVER, True),
    hosting.BringBack: Row("bring-back", HOST, ALWAYS, _in(SIGN_UP, *_GAME), Why.HEAT_OVER, True),
    hosting.ShowDice: Row("show-dice", HOST, ALWAYS, _ANY, needs_night=True),
    hosting.CallHeat: Row("heat", HOST, STEP, _in(STANDINGS, to=READY), Why.HEAT_FIRST, True),
    hosting.Rename: Row("rename", HOST, ALWAYS, _ANY, needs_night=True),
    hosting.CallSuddenDeath:
        Row("sudden-death", HOST, STEP, _in(STANDINGS, to=READY), Why.HEAT_FIRST, True),
    hosting.CallFinal: Row("final", HOST, STEP, _in(STANDINGS, to=READY), Why.HEAT_FIRST, True),
    hosting.EndFinal: Row("end-final", HOST, ROUND, _in(*_GAME, to=OVER), needs_night=True),
    hosting.CloseNight: Row("close", HOST, ROUND, _in(*Phase, to=LOBBY), needs_night=True),

    dice.Seen: Row("", CONSOLE, ALWAYS, _ANY | _in(*_ANSWERING, to=READY)),
    pads.Cable: Row("", BOX, ALWAYS, _ANY),
    seating.Connected: Row("", CONSOLE, ALWAYS, _ANY),
    upkeep.Announce: Row("", BOX | CONSOLE, ALWAYS, _ANY),
    upkeep.Configure: Row("", CONSOLE, ALWAYS, _ANY),
    upkeep.Recall: Row("", CONSOLE, ALWAYS, _ANY),
}
# fmt: on


def first_step(room: Room, command: Command) -> int | None:
    """The earliest step at which this command meant what it means now. None: any step."""
    lasts = TRANSITIONS[type(command)].lasts
    if lasts == ALWAYS:
        return None
    return room.round.step if lasts == ROUND and room.round else room.step


def check(room: Room, command: Command, sender: Sender, step: int | None = None) -> None:
    """Raises `Refused` unless the command is allowed now, and was meant for now."""
    row = TRANSITIONS[type(command)]
    if sender.role not in row.senders or (row.at_home and room.format.hosted):
        raise Refused(Why.NOT_NOW)
    if row.needs_night and not room.format.hosted:
        raise Refused(Why.NO_NIGHT)
    first = None if step is None else first_step(room, command)
    if step is not None and first is not None and not first <= step <= room.step:
        raise Refused(Why.TOO_LATE if row.otherwise == Why.TOO_LATE else Why.MOVED_ON)
    if room.phase not in row.phases:
        raise Refused(row.otherwise)
    command.check(room, sender)
