"""A control acts on the moment that its user saw, or not at all."""

import pytest

from spuddle.room.answers import Overrule, Paper, Void
from spuddle.room.command import HOST
from spuddle.room.dice import Correct
from spuddle.room.go import Go
from spuddle.room.hosting import CloseNight
from spuddle.room.pausing import Pause
from spuddle.room.seating import Join, Leave
from spuddle.room.undo import Undo
from tests.night.pub import Pub
from tests.table import Table, phone, refused


@pytest.fixture
def pub():
    pub = Pub("abc").begin()
    pub.roll()
    pub.answer(a="line")
    return pub


def test_a_void_meant_for_the_timer_does_not_destroy_a_revealed_word(pub):
    void = pub.host.team_actions["void"]
    assert void.label == "Void: let them answer again"
    pub.wait_for_reveal()
    with refused("moved-on"):
        pub.tell(Void("a"), HOST, void.step)
    assert (pub.outcomes("a"), pub.host.team_actions["void"].label) == (
        ["scored"],
        "Void: count it as a pass",
    )


def test_a_paper_answer_lasts_for_its_roll(pub):
    step = pub.host.team_actions["paper"].step
    pub.wait_for_reveal()
    pub.tell(Paper("b", "rat"), HOST, step)
    assert pub.outcomes("b") == ["scored"]


@pytest.mark.parametrize(
    "command",
    [
        Paper("c", "rat"),
        Void("a"),
        Overrule("line", False, keep=True),
        Correct(0, "Z"),
        Pause(),
        Undo(),
        Go(),
        CloseNight(None),
    ],
)
def test_nothing_meant_for_one_roll_lands_in_the_next(pub, command):
    pub.wait_for_reveal()
    step = pub.view.step
    pub.roll()
    pub.answer(a="line")
    with refused("moved-on"):
        pub.tell(command, HOST, step)


@pytest.mark.parametrize("reopen", [lambda pub: pub.next().tell(Undo(), HOST), Pub.power_cut])
def test_a_roll_that_is_reopened_takes_only_what_was_meant_for_it_since(pub, reopen):
    pub.wait_for_reveal()
    old = pub.view.step
    reopen(pub)
    with refused("moved-on"):
        pub.tell(Paper("b", "at"), HOST, old)
    pub.tell(Paper("b", "rat"), HOST, pub.host.team_actions["paper"].step)
    assert pub.outcomes("b") == ["scored"]


def test_a_double_tap_on_undo_or_on_carry_on_acts_once(pub):
    pub.tell(Pause(), HOST)
    for command in (Go(), Undo()):
        step = pub.view.step
        pub.tell(command, HOST, step)
        with refused("moved-on"):
            pub.tell(command, HOST, step)


@pytest.mark.parametrize("revealed", [False, True])
def test_an_empty_paper_answer_does_not_wipe_a_word(pub, revealed):
    if revealed:
        pub.wait_for_reveal()
    with refused("team-answered"):
        pub.tell(Paper("a", " "))
    pub.wait_for_reveal()
    assert pub.outcomes("a") == ["scored"]


@pytest.fixture
def won():
    """Red has just beaten Blue and Ann."""
    table = Table()
    table.red.presses(2)
    table.blue.presses(2)
    table.tell(Join("Ann"), phone("a"))
    table.go()
    for length in range(2, 8):
        table.play(red=length)
    table.wait(1)
    return table


@pytest.mark.parametrize(
    ("slip", "rematch"),
    [
        (lambda table: (table.tell(Pause()), table.go()), ["Red", "Blue", "Ann"]),
        (lambda table: table.blue.presses("JOKER"), ["Red", "Blue", "Ann"]),
        (lambda table: table.blue.presses("NO"), ["Red", "Ann"]),
        (lambda table: table.blue.presses("NO", 2), ["Red", "Blue", "Ann"]),
        (lambda table: table.tell(Leave(), phone("a")), ["Red", "Blue"]),
        (
            lambda t: (t.tell(Leave(), phone("a")), t.tell(Join("Ann"), phone("a"))),
            ["Red", "Blue", "Ann"],
        ),
        (lambda table: table.blue.cable(False), ["Red", "Ann"]),
    ],
)
def test_the_winner_stays_on_show_until_the_next_game(won, slip, rematch):
    slip(won)
    assert won.view.line.startswith("Red wins with a full board!")
    assert won.red.covered == [2, 3, 4, 5, 6, 7]
    won.go()
    assert [seat.name for seat in won.view.seats] == rematch
