"""When a pad's piece is off, the box asks about each known word of its length."""

import pytest

from spuddle.room.aids import ChangeSeat
from spuddle.room.answers import Answer, Overrule
from spuddle.room.pads import Release
from spuddle.room.seating import Join
from spuddle.views.wording.prompts import Ask
from tests.room.test_say import with_a_bot
from tests.table import Table, phone


def with_phones(**words):
    """Red shows a 5 on a pad. The phones sit at blue, then yellow."""
    table = Table()
    table.red.presses(2)
    for guest in words:
        table.tell(Join(guest.title()), phone(guest))
    table.go()
    table.roll()
    for guest, word in words.items():
        table.tell(Answer(word), phone(guest))
    table.red.presses(5)
    table.wait_for(Ask.NEXT_ROLL)
    return table


def test_your_own_number_says_that_it_was_the_same_word():
    table = with_phones(ann="plane")
    table.red.presses("NO")
    assert table.view.line == "Red's piece is off. Was it PLANE? Press 5 if so, or Go if not."
    table.wait(600)
    table.red.presses(4)
    assert table.ask == Ask.WHICH
    table.red.presses(5)
    assert (table.red.blinking, table.blue.blinking, table.ask) == (None, None, Ask.NEXT_ROLL)
    table.red.presses("NO")
    assert (table.red.blinking, table.blue.blinking) == (5, 5)


def test_go_says_that_it_was_not_a_word_and_the_bot_keeps_its_piece():
    table, bot = with_a_bot("red")
    table.reveal(red=2)
    table.wait_for(Ask.NEXT_ROLL)
    table.red.presses("NO")
    assert table.ask == Ask.WHICH
    table.go()
    assert (table.red.blinking, bot.blinking, table.ask) == (None, 2, Ask.NEXT_ROLL)


def test_each_word_of_that_length_is_asked_about_until_one_is_owned():
    table = with_phones(ann="plane", bob="stare")
    table.red.presses("NO")
    table.go()
    assert table.view.prompt.word == "stare"
    table.red.presses(5)
    assert (table.blue.blinking, table.yellow.blinking, table.ask) == (5, None, Ask.NEXT_ROLL)


def test_the_next_roll_waits_for_the_answer():
    table = with_phones(ann="plane")
    table.red.presses("NO")
    table.roll()
    assert table.ask == Ask.WHICH
    table.red.presses(5)
    assert (table.ask, table.blue.covered) == (Ask.THINK, [])


@pytest.mark.parametrize("word", ["line", "zzqxz"])
def test_nothing_is_asked_if_no_legal_word_shares_the_length(word):
    table = with_phones(ann=word)
    table.red.presses("NO")
    assert (table.red.blinking, table.ask) == (None, Ask.NEXT_ROLL)


def test_a_word_that_is_accepted_late_is_called_for_the_pad_to_match():
    table = with_phones(ann="plorn")
    table.tell(Overrule("plorn", allowed=True))
    assert (table.ask, table.view.prompt.may_match) == (Ask.CALL, ("red",))


def test_the_phone_is_told_that_it_scores_once_the_pad_has_answered():
    table = with_phones(ann="plane")
    table.red.presses("NO")
    table.go()
    assert table.audiences.phone("ann").verdict == "You cover the 5!"


def test_a_second_no_puts_the_piece_back_and_a_third_asks_afresh():
    table = with_phones(ann="plane")
    table.red.presses("NO", "NO")
    assert (table.red.blinking, table.blue.blinking, table.ask) == (5, 5, Ask.NEXT_ROLL)
    table.red.presses("NO")
    table.go()
    table.red.presses("NO", "NO")
    assert table.ask == Ask.WHICH


def test_a_key_that_went_down_for_one_question_does_not_answer_the_next():
    table = with_phones(ann="plane", bob="stare")
    table.red.presses("NO")
    down = table.now
    table.go()
    table.tell(Release(table.red.colour, 5, down))
    assert (table.ask, table.yellow.blinking) == (Ask.WHICH, 5)


def test_a_player_whose_piece_is_off_is_not_told_to_press_no():
    table, _ = with_a_bot("red", "blue")
    table.reveal(red=2, blue=2)
    table.red.presses("NO")
    table.wait_for(Ask.CALL)
    assert table.view.line.endswith("says AT. Blue: if that was your word, press NO.")
    assert table.audiences.box.wanted_keys["red"] == ()


def test_neither_a_number_nor_another_lengths_no_answers_a_call_or_cuts_it_short():
    table, bot = with_a_bot("red", "blue")
    table.reveal(red=2, blue=3)
    table.wait_for(Ask.CALL)
    table.wait(1)
    table.red.presses(2)
    table.blue.presses("NO")
    assert (table.ask, table.red.blinking, bot.blinking) == (Ask.CALL, 2, 2)


def test_the_other_pad_is_not_asked_who_matched_while_the_console_has_its_own_question():
    table, _ = with_a_bot("red", "blue")
    table.reveal(red=2, blue=2)
    table.wait_for(Ask.NEXT_ROLL)
    table.red.presses("NO")
    assert (table.ask, table.news) == (Ask.WHICH, [])


def test_a_childs_seven_is_asked_about_a_longer_word():
    table = Table()
    table.red.presses(2, "JOKER")
    table.tell(Join("Ann"), phone("ann"))
    table.tell(ChangeSeat("ann", "Ann", child=True, jokers=3, unhurried=False), phone("ann"))
    table.go()
    table.roll()
    table.tell(Answer("departing"), phone("ann"))
    table.red.presses(7)
    table.wait_for(Ask.NEXT_ROLL)
    table.red.presses("NO")
    assert table.view.line.endswith("Was it DEPARTING? Press 7 if so, or Go if not.")
    table.red.presses(7)
    assert (table.red.blinking, table.blue.blinking) == (None, None)


def test_a_pad_with_no_joker_left_does_not_block_a_word_that_needs_one():
    table = with_phones(ann="line")
    table.red.presses("JOKER")
    table.roll()
    table.tell(Answer("place"), phone("ann"))
    table.red.presses(5)
    table.wait_for(Ask.NEXT_ROLL)
    table.red.presses("NO", 5)
    assert (table.red.blinking, table.blue.blinking) == (None, 5)
