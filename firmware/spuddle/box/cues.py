"""The sound effects that a change of view calls for. With no change there is no sound."""

from collections.abc import Iterator
from enum import StrEnum

from spuddle.box.recordings import recording
from spuddle.rounds.stages import Stage
from spuddle.rules import Outcome
from spuddle.views.players import SeatView
from spuddle.views.table import TableView
from spuddle.views.wording.prompts import Ask
from spuddle_hardware.speaker import Clip

TAKEN_OFF = (Outcome.CLASH, Outcome.WITHDRAWN, Outcome.NOT_A_WORD, Outcome.NOT_IN_DICE)
_ALERTS = (Ask.NUDGE, Ask.QUERY, Ask.WHICH, Ask.WAIT_FOR_PAD, Ask.PROVE, Ask.SPELT, Ask.LAY_AGAIN)


class Cue(StrEnum):
    PRESS = "press"
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    TICK = "tick"
    KNOCK = "knock"
    REVEAL = "reveal"
    SCORE = "score"
    CLASH = "clash"
    JOKER = "joker"
    ALERT = "alert"
    WIN = "win"

    @property
    def clip(self) -> Clip:
        return recording(f"cue-{self}")


def cues(before: TableView, after: TableView) -> list[Cue]:
    found = list(_of_the_table(before, after))
    was = {seat.colour: seat for seat in before.seats}
    for seat in after.seats:
        if seat.colour in was:
            found += _of_a_seat(was[seat.colour], seat)
    return list(dict.fromkeys(found))


def _of_the_table(before: TableView, after: TableView) -> Iterator[Cue]:
    if after.stage == Stage.JOIN and _people(after) != _people(before):
        yield Cue.JOIN if _people(after) > _people(before) else Cue.LEAVE
    if after.timer and (not before.timer or after.tray.faces != before.tray.faces):
        yield Cue.START
    if after.prompt == before.prompt:
        return
    match after.prompt.ask:
        case Ask.KNOCK if after.prompt.beat:
            yield Cue.KNOCK
        case Ask.REVEAL | Ask.TOGETHER:
            yield Cue.REVEAL
        case ask if ask in _ALERTS:
            yield Cue.ALERT
        case Ask.PROVED:
            yield Cue.JOIN
        case Ask.OVER if after.prompt.colours:
            yield Cue.WIN


def _of_a_seat(before: SeatView, after: SeatView) -> Iterator[Cue]:
    if after.pressed_at not in (None, before.pressed_at) and not after.bot:
        yield Cue.PRESS
    if len(after.pieces) > len(before.pieces):
        yield Cue.SCORE
    if not after.shown:
        return
    if after.shown.jokers > (before.shown.jokers if before.shown else 0):
        yield Cue.JOKER
    elif before.shown and after.shown.jokers < before.shown.jokers:
        yield Cue.PRESS
    if before.shown and (before.shown.outcome in TAKEN_OFF) != (after.shown.outcome in TAKEN_OFF):
        yield Cue.CLASH if after.shown.outcome in TAKEN_OFF else Cue.PRESS


def _people(view: TableView) -> int:
    return sum(not seat.bot for seat in view.seats)
