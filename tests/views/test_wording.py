import pytest

from spuddle.grammar import ordinal
from spuddle.room.answers import Answer
from spuddle.room.seating import Join
from spuddle.views.wording.prompts import Ask
from tests.night.pub import Pub
from tests.table import Table, phone


def answered(*words):
    table = Table()
    names = ["Bob", "Cy", "Dee"][: len(words)]
    for name in names:
        table.tell(Join(name), phone(name))
    table.go()
    table.roll()
    for name, word in zip(names, words, strict=True):
        table.tell(Answer(word), phone(name))
    return table


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["at", None], "Bob says AT."),
        (["at", "at"], "Bob and Cy both say AT."),
        (["at", "at", "at"], "Bob, Cy and Dee all say AT."),
    ],
)
def test_a_call_agrees_with_the_number_of_names(words, line):
    table = answered(*words)
    table.wait_for(Ask.CALL)
    assert table.view.line == line


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112, 203)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 203rd"


def test_joker_alone_declares_nothing_and_shows_nothing():
    table = Table()
    table.start(table.red, table.blue).roll()
    table.blue.presses(3)
    before = table.view
    table.red.presses("JOKER")
    assert (table.view, table.red.seat.status) == (before, "Thinking…")
    table.red.presses(4)
    table.wait_for_reveal()
    assert table.red.seat.shown.jokers == 1


def test_new_stored_rows_hold_codes_and_no_sentences():
    pub = Pub("ab", rolls=1).begin()
    pub.play(a=2, b=3)
    pub.next("podium")
    assert '"split":"lower-last-piece"' in pub.night_rows[-1].body
