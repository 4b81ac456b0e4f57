"""The simulator's page: the table, and which of the box's controls the prompt is asking for."""

from dataclasses import dataclass, replace

from spuddle.room import dice, laying, pads
from spuddle.room.command import BOX
from spuddle.room.room import Room
from spuddle.rounds.seats import Colour
from spuddle.rules import SPACES, Outcome
from spuddle.setup_steps import Step
from spuddle.views.actions import Action, buttons
from spuddle.views.pickers import Picker, pickers
from spuddle.views.players import SeatView
from spuddle.views.prompts import has_pads
from spuddle.views.table import TableView
from spuddle.views.wording.labels import LaptopLine
from spuddle.views.wording.prompts import MISSED_ASIDE, PROMPTS, WITH_A_MISSED_WORD, Ask
from spuddle.views.wording.script import Sign, written

_NUMBERS = tuple(map(str, SPACES))


@dataclass(frozen=True)
class BoxView:
    table: TableView
    line: str
    hint: str
    actions: tuple[Action, ...]
    pickers: tuple[Picker, ...]
    may_throw: bool
    wants_throw: bool
    wants_go: bool
    wants_row: bool
    wanted_keys: dict[Colour, tuple[str, ...]]


def box_view(room: Room, table: TableView) -> BoxView:
    wording = PROMPTS[table.prompt.ask]
    actions = tuple(buttons(room, BOX))
    may_go = any(action.type == "next" for action in actions)
    waits = table.prompt.ask in (Ask.WAIT_FOR_CHILD, Ask.WAIT_FOR_PAD, Ask.WHICH)
    may_throw = room.setup_step == Step.CAMERA or (dice.takes_a_throw(room) and not room.paused)
    return BoxView(
        table,
        *_line_and_hint(room, table),
        actions,
        pickers(room, BOX),
        may_throw,
        wants_throw=may_throw and wording.sign == Sign.ROLL,
        wants_go=may_go and (wording.sign == Sign.GO or waits),
        wants_row=laying.wants_a_row(room),
        wanted_keys={seat.colour: _wanted_keys(table, seat) for seat in table.seats},
    )


def _line_and_hint(room: Room, table: TableView) -> tuple[str, str]:
    """The page's pads are only drawn, so it does not begin by sending a newcomer to them."""
    ask, word = table.prompt.ask, table.prompt.word
    if ask == Ask.ROLL and not has_pads(room):
        return LaptopLine.ROLL, ""
    meaning = next((each.text for each in table.meanings if each.word == word), None)
    if word and ask in WITH_A_MISSED_WORD:  # In the line, it would read as part of what to do.
        line = replace(table, prompt=replace(table.prompt, word=None)).line
        return line, written(MISSED_ASIDE, word=word.upper(), meaning=meaning)
    if word and meaning:
        return table.line, f"{word.upper()}: {meaning}"
    return LaptopLine.CHOOSE if ask == Ask.JOIN else table.line, table.write(PROMPTS[ask].hint)


def _wanted_keys(table: TableView, seat: SeatView) -> tuple[str, ...]:
    prompt, named = table.prompt, seat.colour in table.prompt.colours
    asked = prompt.ask == Ask.WHICH and seat.colour in prompt.may_match
    if asked or (named and prompt.ask == Ask.SPELT):
        return (str(prompt.length),)
    if seat.colour in prompt.may_match or (named and prompt.ask == Ask.TOGETHER and _is_on(seat)):
        return (pads.NO,)
    thinking = prompt.ask == Ask.THINK and not (seat.answered or seat.phone)
    return _NUMBERS if thinking or (named and prompt.ask in (Ask.LEAD, Ask.WAIT_FOR_CHILD)) else ()


def _is_on(seat: SeatView) -> bool:
    return not (seat.shown and seat.shown.outcome == Outcome.WITHDRAWN)
