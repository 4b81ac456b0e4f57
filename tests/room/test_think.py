import pytest

from spuddle.room.answers import AddTime
from spuddle.room.command import HOST
from spuddle.room.dice import Seen
from spuddle.room.go import Go
from spuddle.room.notices import News
from spuddle.rounds.countdown import BEAT
from spuddle.rounds.stages import Stage
from spuddle.views.wording.prompts import Ask
from tests.table import Table, tray


def shown(pad):
    return pad.seat.shown.length, pad.seat.shown.jokers


@pytest.fixture
def family():
    """Red is a child."""
    table = Table()
    table.red.presses(2, "JOKER")
    table.start(table.blue).roll()
    return table


@pytest.mark.parametrize(
    ("keys", "length", "jokers"),
    [
        ("3 5", 5, 0),
        ("5 NO", 0, 0),
        ("JOKER 5", 5, 1),
        ("5 JOKER JOKER", 5, 1),
        ("5 JOKER NO 4", 4, 0),
        ("7 7", 7, 0),
    ],
)
def test_the_last_press_stands(table, keys, length, jokers):
    table.reveal(red=keys)
    assert shown(table.red) == (length, jokers)


def test_a_pass_a_joker_and_a_number_all_look_alike():
    views = []
    for keys in ("NO", "JOKER 4", "4 JOKER", "2", "7"):
        table = Table()
        table.start(table.red, table.blue).roll()
        table.red.presses(*keys.split())
        table.blue.presses(3)
        views.append(table.audiences.screen)
    assert views == [views[0]] * 5


def test_a_pad_with_no_seat_declares_nothing(table):
    table.roll()
    table.green.presses(4)
    assert [seat.pressed_at for seat in table.view.seats] == [None, None]


def test_numbers_and_go_are_ignored_for_a_second_after_the_roll(table):
    table.tell(Seen(tray(), rolled=True))
    table.wait(0.9)
    table.red.presses(4)
    table.tell(Go())
    assert (table.red.seat.pressed_at, table.news) == (None, [])
    table.wait(0.11)
    table.red.presses(4)
    assert table.red.seat.pressed_at == table.now


def test_go_skips_the_timer_only_once_all_have_declared(table):
    table.roll()
    table.red.presses(4)
    table.go()
    assert (table.news, table.view.notices[-1].colours) == ([News.WAITING], ("blue",))
    table.blue.presses("NO")
    assert table.ask == Ask.ALL_IN
    table.go()
    assert (table.view.stage, table.view.timer) == (Stage.KNOCK, None)


def test_three_knocks_in_rhythm_and_the_lengths_show_on_the_fourth(table):
    table.roll()
    table.red.presses(4)
    beats = []
    for beat in (1, 2, 3):
        table.wait_until(lambda view, beat=beat: view.prompt.beat == beat)
        table.press(Go())
        beats.append(table.now)
        assert table.red.seat.shown is None
    table.wait_for_reveal()
    assert [*beats, table.now] == pytest.approx([130.8 + 1 + n * BEAT for n in range(4)])


def test_a_press_counts_until_the_fourth_beat_and_no_longer(table):
    table.roll()
    table.wait_until(lambda view: view.prompt.beat == 3)
    table.now += BEAT - 0.01
    table.red.presses(4)
    table.now += 0.02
    table.blue.presses(5)
    assert (shown(table.red), shown(table.blue)) == ((4, 0), (0, 0))


def test_a_round_in_which_nobody_pressed_anything_is_void_not_barren():
    table = Table()
    table.start(table.red)
    for _ in range(4):
        table.roll()
        table.wait_for(Ask.ROLL)
        assert table.news == [News.VOID]
    assert table.game.rounds == ()


def test_three_rounds_of_passes_are_a_stalemate(table):
    for _ in range(3):
        table.play(red="NO")
    assert table.view.result.ending == "stalemate"


def test_ten_seconds_can_be_added_while_the_timer_runs(table):
    table.roll()
    table.tell(AddTime(), HOST)
    assert (table.view.timer.left(table.now), table.view.timer.seconds) == (39, 40)


def test_an_unplugged_pads_declaration_stands_and_the_round_waits_for_go(table):
    table.roll()
    table.red.presses(4)
    table.red.cable(False)
    assert (table.news, table.view.notices[-1].colours) == ([News.UNPLUGGED], ("red",))
    table.wait(600)
    assert (table.ask, table.view.prompt.colours) == (Ask.WAIT_FOR_PAD, ("red",))
    table.go()
    table.wait_for(Ask.NEXT_GO)
    table.roll()
    assert table.red.blinking == 4
    table.go()
    assert (table.red.covered, table.ask) == ([4], Ask.ROLL)
    table.roll()
    table.wait_for(Ask.KNOCK)


def test_plugging_the_last_pad_back_in_lets_the_knock_begin(table):
    table.roll()
    table.red.cable(False)
    table.blue.cable(False)
    table.wait(60)
    table.blue.cable(True)
    assert (table.ask, table.view.prompt.colours) == (Ask.WAIT_FOR_PAD, ("red",))
    table.wait(1)
    table.red.cable(True)
    assert (table.news, table.ask) == ([News.PLUGGED], Ask.KNOCK)


def test_later_rounds_do_not_wait_for_a_pad_that_stays_unplugged(table):
    table.red.cable(False)
    table.roll()
    table.blue.presses(3)
    assert table.ask == Ask.ALL_IN
    table.wait_for(Ask.NEXT_ROLL)


def test_the_knock_waits_for_a_child(family):
    family.red.presses("JOKER")
    family.wait(600)
    assert (family.ask, family.view.prompt.colours) == (Ask.WAIT_FOR_CHILD, ("red",))
    family.red.presses(3)
    assert family.ask == Ask.LEAD


def test_go_knocks_without_the_child(family):
    family.blue.presses(3)
    family.wait(60)
    family.go()
    family.wait_for_reveal()
    assert shown(family.red) == (0, 0)


@pytest.mark.parametrize(
    ("keys", "length", "jokers"),
    [
        ("7 7", 7, 0),
        ("5 JOKER", 5, 1),
        ("5" + " JOKER" * 4, 5, 3),
    ],
)
def test_a_child_has_more_jokers(family, keys, length, jokers):
    family.red.presses(*keys.split())
    family.wait_for_reveal()
    assert shown(family.red) == (length, jokers)


def test_a_word_cannot_have_more_jokers_than_letters(family):
    family.red.presses(2, "JOKER", "JOKER", "JOKER")
    family.wait_for_reveal()
    assert shown(family.red) == (2, 2)


def test_a_childs_seven_covers_the_seven_and_then_the_lowest_open_space(family):
    family.red.presses(7)
    family.wait_for_reveal()
    family.go()
    family.play(red=7)
    assert family.red.covered == [2, 7]


def test_a_child_taps_the_knocks_and_the_fourth_keeps_their_rhythm(family):
    family.red.presses(7)
    family.wait_for(Ask.LEAD)
    for beat in (1, 2, 3):
        family.wait(0.9)
        family.red.presses(7, 7)  # the second is too quick to be a beat
        family.blue.presses(4)
        assert family.view.prompt.beat == beat
    third = family.now
    family.wait(0.5)
    family.red.presses(7)  # one tap too many
    family.wait_for_reveal()
    assert (family.now - third, shown(family.red)) == (pytest.approx(0.9), (7, 0))


def test_a_go_that_skips_the_timer_leaves_the_knocks_to_the_child_alone(family):
    family.red.presses(3)
    family.blue.presses(4)
    family.go()
    family.wait(1)
    family.blue.presses(4)
    assert (family.ask, family.view.prompt.beat) == (Ask.LEAD, 0)


def test_the_console_finishes_a_knock_that_the_child_leaves(family):
    family.red.presses(3)
    family.wait_for(Ask.LEAD)
    family.wait(2)
    family.red.presses(3)
    tapped = family.now
    family.wait_for_reveal()
    assert family.now - tapped == pytest.approx(5 + 2 * BEAT)


def test_go_has_the_console_knock_instead_of_the_child(family):
    family.red.presses(3)
    family.wait_for(Ask.LEAD)
    family.tell(Go())
    assert family.ask == Ask.KNOCK


def test_a_child_can_still_change_their_number_while_leading(family):
    family.red.presses(3)
    family.wait_for(Ask.LEAD)
    family.red.presses(3, 5)
    family.wait_for_reveal()
    assert shown(family.red) == (5, 0)


def test_a_child_who_declares_late_can_knock_at_once(family):
    family.wait(60)
    family.red.presses(3)
    family.wait(0.5)
    family.red.presses(3)
    assert family.view.prompt.beat == 1


def test_a_child_who_passed_knocks_without_claiming_anything(family):
    family.red.presses("NO")
    family.wait_for(Ask.LEAD)
    family.red.presses(2)
    assert family.view.prompt.beat == 1
    family.wait_for_reveal()
    assert shown(family.red) == (0, 0)


def test_a_child_can_still_pass_while_leading(family):
    family.red.presses(3)
    family.wait_for(Ask.LEAD)
    family.red.presses("NO")
    family.wait_for_reveal()
    assert shown(family.red) == (0, 0)


def test_a_pad_with_no_seat_holds_nothing_up_when_it_is_unplugged(table):
    table.roll()
    table.red.presses(3)
    table.green.cable(False)
    assert table.news == []
    table.wait_for(Ask.NEXT_ROLL)
