"""A table is never stuck for want of a phone, and needs no PIN to get on."""

import pytest

from spuddle.room.aids import Hint
from spuddle.room.answers import Answer, Draft
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.seating import Claim, Connected, EndGame, Free, Join
from spuddle.views.wording.prompts import Ask
from tests.table import Table, phone, refused


@pytest.fixture
def table():
    """Ann and Bob are thinking, and Bob's phone has died."""
    table = Table()
    for guest, name in (("a", "Ann"), ("b", "Bob")):
        table.tell(Connected(guest, online=True))
        table.tell(Join(name), phone(guest))
    table.go()
    table.roll()
    table.tell(Connected("b", online=False))
    return table


def test_a_freed_seat_holds_up_no_knock(table):
    table.tell(Answer("at"), phone("a"))
    assert (table.ask, table.actions("a")) == (Ask.THINK, ["End this game", "Free Bob's seat"])
    table.tell(Free("b"), phone("a"))
    assert table.ask == Ask.ALL_IN
    assert table.actions("a") == ["Knock now", "End this game"]


def test_a_freed_seat_can_be_taken_back_with_its_pieces_even_after_a_restart(table):
    table.tell(Answer("line"), phone("b"))
    table.wait_for(Ask.NEXT_ROLL)
    table.roll()
    assert table.actions("") == []
    table.tell(Free("b"), phone("a"))
    table.power_cut()
    assert "Take Bob's seat" in table.actions("")
    assert "Take Bob's seat" not in table.actions("a")
    table.tell(Claim("b"), phone(""))
    assert (table.blue.seat.away, table.blue.covered) == (False, [4])
    assert (table.news[-1], table.view.notices[-1].colours) == (News.RECLAIMED, ("blue",))


def test_in_the_lobby_a_dead_phones_seat_is_freed_by_a_phone_or_by_no_at_its_slice():
    table = Table()
    for guest in "abc":
        table.tell(Join(guest), phone(guest))
    table.tell(Free("b"), phone("a"))
    table.yellow.presses("NO")
    assert [seat.name for seat in table.view.seats if seat.phone] == ["a"]
    assert table.news == [News.FREED] * 2
    assert "Leave" in table.actions("a")


def test_a_stranger_can_neither_free_a_seat_nor_take_one_nor_end_the_game(table):
    for command, code in [
        (Free("b"), "join-first"),
        (Claim("b"), "seat-in-use"),
        (EndGame(), "not-now"),
    ]:
        with refused(code):
            table.tell(command, phone(""))


def test_a_connected_phones_seat_cannot_be_freed(table):
    with refused("seat-in-use"):
        table.tell(Free("a"))


def taken_over(table, typed):
    table.tell(typed, phone("b"))
    table.tell(Free("b"), phone("a"))
    table.tell(Claim("b"), phone(""))
    return table.audiences.phone("b")


@pytest.mark.parametrize("typed", [Draft("star"), Answer("star")])
def test_what_the_dead_phone_typed_stands_unseen(table, typed):
    view = taken_over(table, typed)
    assert (view.word, view.draft, view.unseen) == (None, "", True)
    table.wait_for(Ask.NEXT_ROLL)
    assert (table.audiences.phone("b").word, table.blue.blinking) == ("star", 4)


def test_a_locked_answer_cannot_be_changed_by_taking_the_seat(table):
    assert taken_over(table, Answer("star")).answered
    with refused("already-in"):
        table.tell(Answer("plane"), phone("b"))


def test_the_new_phone_types_over_a_draft_and_sees_its_own(table):
    taken_over(table, Draft("star"))
    table.tell(Draft("pla"), phone("b"))
    assert table.audiences.phone("b").draft == "pla"


def on_any_pad(table):
    table.tell(Pause())
    table.green.presses("NO")
    assert table.view.notices[-1].line == "Ann and Bob are leaving. Press NO to stay."
    table.go()


@pytest.mark.parametrize(
    "end", [on_any_pad, lambda t: t.tell(EndGame()), lambda t: t.tell(EndGame(), phone(""))]
)
def test_a_game_whose_phones_have_all_gone_can_be_ended_for_good(table, end):
    table.power_cut()
    end(table)
    assert table.ask == Ask.JOIN
    table.power_cut()
    assert table.ask == Ask.JOIN


def test_a_pad_can_free_the_phone_at_its_slice():
    table = Table()
    table.red.presses(2)
    table.tell(Join("Ann"), phone("a"))
    table.start(table.green).tell(Pause())
    table.blue.presses("NO")
    table.go()
    assert [seat.away for seat in table.view.seats] == [False, True, False]


@pytest.mark.parametrize("typed", [Draft("st"), Answer("star")])
def test_a_seat_stays_free_though_its_last_word_is_played(table, typed):
    table.tell(typed, phone("b"))
    table.tell(Free("b"), phone("a"))
    table.wait_for_reveal()
    assert "Take Bob's seat" in table.actions("")
    assert table.audiences.phone("b").note.startswith("The game is going on without you.")


def test_a_phone_that_takes_a_seat_can_have_a_hint_in_place_of_those_that_it_cannot_see(table):
    for number in (1, 2):
        table.tell(Hint(number), phone("b"))
    table.tell(Free("b"), phone("a"))
    table.tell(Claim("b"), phone(""))
    assert table.audiences.phone("b").home.hint == ""
    assert "hint" in [action.type for action in table.audiences.phone("b").actions]


def test_a_phone_that_ends_a_game_leaves_the_pad_player_seated():
    table = Table()
    table.tell(Connected("a", online=True))
    table.tell(Join("Ann"), phone("a"))
    table.start(table.yellow)
    table.tell(EndGame(), phone("a"))
    assert (table.ask, [seat.name for seat in table.view.seats]) == (Ask.START, ["Ann", "Yellow"])
