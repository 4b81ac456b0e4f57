"""At home, whatever a view offers can be done, in any order, and the game can always go on."""

from contextlib import suppress
from random import Random

import pytest
from pydantic_core import to_json

from builders.sounds.lines import phrases
from spuddle.box import script
from spuddle.room.command import BOX
from spuddle.room.dice import CallDice
from spuddle.room.proving import HoldNumber
from spuddle.room.seating import Connected
from spuddle.rounds.refusals import Refused, Why
from spuddle.web import messages
from spuddle.words import solve
from tests.table import DICE, Table, phone

GUESTS = ("ann", "bob", "cy")
RARELY = ("leave", "end-game", "undo", "pause", "free")


def typed_for(action, table, luck):
    if action.type == "answer":
        found = solve(table.room.in_play.roll.faces, table.room.words.everyday).values()
        words = [luck.choice(some[:2]) for some in found if some]
        return {"word": luck.choice([None, *words, *(word[::-1] for word in words)])}
    if action.type == "seat":
        return {"child": luck.random() < 0.5, "unhurried": luck.random() < 0.2}
    if action.type == "photo":
        return {"faces": list(DICE)}
    return {"face": "E"} if action.type == "correct" else {}


def take_an_action(table, luck):
    views = table.audiences
    offered = [(phone(g), messages.FROM_PHONE, a) for g in GUESTS for a in views.phone(g).actions]
    offered += [(BOX, messages.FROM_BOX, action) for action in views.box.actions]
    weights = [0.05 if action.type in RARELY else 1 for *_, action in offered]
    ((sender, kinds, action),) = luck.choices(offered, weights)
    sent = {"type": action.type, **action.fields, **typed_for(action, table, luck)}
    try:
        table.tell(messages.read(to_json(sent).decode(), kinds)[0], sender, action.step)
    except Refused as refused:
        if refused.why not in (Why.TABLE_FULL, Why.TOO_MANY_DICE, Why.NOT_A_WORD):
            raise


def use_a_pad(table, luck):
    with suppress(Refused):
        if luck.random() < 0.2:
            table.tell(luck.choice([HoldNumber(table.blue.colour, luck.randint(2, 7)), CallDice()]))
        else:
            table.blue.presses(luck.choice([*"234567", "JOKER", "NO"]))


@pytest.mark.parametrize("seed", range(4))
def test_every_action_on_offer_is_taken(seed):
    table, luck, recorded = Table(), Random(seed), set(phrases())
    for _ in range(250):
        take_an_action(table, luck)
        if seed % 2 and luck.random() < 0.2:
            use_a_pad(table, luck)
        if luck.random() < 0.1:
            table.tell(Connected(luck.choice(GUESTS), luck.random() < 0.8))
        if luck.random() < 0.01:
            table.power_cut()
        table.wait(luck.choice([0, 1.1, 1.1, 4]))
        spoken = script.for_prompt(table.view, in_full=True)
        assert table.view.line
        assert {part for part in spoken if isinstance(part, str)} <= recorded
