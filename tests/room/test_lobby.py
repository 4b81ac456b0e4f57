import pytest

from spuddle.room.command import BOX
from spuddle.room.dials import SetDial
from spuddle.room.notices import News
from spuddle.room.seating import EndGame
from spuddle.room.undo import Undo
from spuddle.rounds.seats import COLOURS, Colour, Seat, Strength, share_board
from spuddle.rounds.stages import Stage
from spuddle.rules import Player
from spuddle.views.wording.prompts import Ask
from tests.table import Table


def names(table):
    return [seat.name for seat in table.view.seats]


def finish(table):
    for length in range(2, 8):
        table.play(red=length, blue="NO")
    assert table.ask == Ask.OVER
    table.wait(1)


def test_any_number_takes_the_seat_and_no_leaves_it():
    table = Table()
    table.green.presses(7, 3)
    table.red.presses(4)
    table.blue.presses(2, "NO", "JOKER")
    assert (names(table), table.ask) == (["Red", "Green"], Ask.START)


def test_go_with_nobody_seated_says_how_to_join():
    table = Table()
    table.go()
    assert (table.ask, table.news) == (Ask.JOIN, [News.NOBODY])
    assert "next" not in [action.type for action in table.audiences.box.actions]


def test_a_lone_player_gets_a_bot_opposite():
    table = Table()
    assert names(table.start(table.red)) == ["Red", "Pink bot"]


def test_bots_fill_only_the_seats_that_are_free():
    table = Table(bots=5, bot_strength="hard")
    table.start(table.red, table.blue)
    assert [seat.bot for seat in table.view.seats] == [None, None, *[Strength.HARD] * 4]


def test_joker_toggles_a_childs_seat():
    table = Table(child_jokers=4)
    table.red.presses(2, "JOKER")
    table.blue.presses(2, "JOKER", "JOKER")
    assert table.news == [News.CHILD, News.CHILD, News.ADULT]
    assert table.view.notices[-1].colours == ("blue",)
    table.go()
    assert table.game.players == (Player("Red", 4, any_length=True), Player("Blue"))


@pytest.mark.parametrize(("players", "slices"), [(2, 3), (3, 2), (4, 1)])
def test_slices_go_as_far_as_the_board_does(players, slices):
    table = Table(slices=3)
    table.start(*[table.red, table.blue, table.yellow, table.pink][:players])
    assert table.game.rules.slices == slices


@pytest.mark.parametrize("other", COLOURS[1:])
def test_two_players_share_out_the_whole_board(other):
    shares = share_board([Seat(Colour.RED), Seat(other)], 3)
    assert sorted(c.place for share in shares.values() for c in share) == list(range(6))
    assert all(share[0] == own for own, share in shares.items())


def test_extra_slices_are_next_to_their_owner():
    shares = share_board([Seat(Colour.RED), Seat(Colour.PINK)], 3)
    assert shares[Colour.RED] == (Colour.RED, Colour.BLUE, Colour.GREEN)


def test_dice_thrown_in_the_lobby_are_not_the_first_roll():
    table = Table()
    table.roll()
    assert table.start(table.red, table.blue).ask == Ask.ROLL


def test_a_pad_unplugged_in_the_lobby_gives_up_its_seat():
    table = Table()
    table.red.presses(2)
    table.blue.cable(False)
    table.red.cable(False)
    assert (names(table), table.news) == ([], [News.UNPLUGGED])


def test_go_after_a_game_is_a_rematch(table):
    finish(table)
    table.red.presses(5)
    table.roll()
    assert table.ask == Ask.OVER
    table.go()
    assert (names(table), table.ask, table.red.covered) == (["Red", "Blue"], Ask.ROLL, [])


def test_a_newcomer_after_a_game_reopens_the_lobby(table):
    finish(table)
    table.yellow.presses(3)
    assert (names(table), table.view.stage) == (["Red", "Blue", "Yellow"], Stage.JOIN)


def test_going_back_to_the_menu_frees_the_seats_and_leaves_the_last_round_to_undo(table):
    finish(table)
    assert "Back to the menu" in [action.label for action in table.audiences.box.actions]
    table.tell(EndGame(), BOX)
    assert (names(table), table.news) == ([], [])
    table.tell(Undo(), BOX)
    assert table.red.blinking == 7


def test_a_rematch_leaves_out_a_pad_that_has_gone(table):
    finish(table)
    table.blue.cable(False)
    table.go()
    assert names(table) == ["Red", "Pink bot"]


def test_a_setting_chosen_after_a_game_can_change_the_next(table):
    finish(table)
    table.tell(SetDial("slices", 2))
    table.go()
    assert table.game.rules.slices == 2


def test_only_the_first_round_of_the_first_game_is_taught():
    table = Table(first_game=True)
    table.start(table.red, table.blue).roll()
    assert (table.view.teaching, table.view.timer.seconds) == (True, 45)
    finish(table)
    table.go()
    assert not table.view.teaching


@pytest.mark.parametrize(("teach", "first", "taught"), [("always", 0, True), ("never", 1, False)])
def test_teaching_can_be_set(teach, first, taught):
    assert Table(teach=teach, first_game=bool(first)).view.teaching is taught
