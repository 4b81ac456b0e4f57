import pytest

from spuddle.room.command import BOX, HOST
from spuddle.room.dials import SetDial
from spuddle.room.go import Go
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.undo import Undo
from spuddle.rounds.events import Abandoned
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage
from spuddle.views.wording.prompts import Ask
from tests.table import Table, phone, refused


def test_a_pause_stops_the_timer_and_keeps_the_declarations(table):
    table.roll()
    table.red.presses(4)
    table.tell(Pause())
    table.wait(500)
    table.tell(Pause())
    assert (table.ask, table.view.timer.left(table.now)) == (Ask.PAUSED, 29)
    table.go()
    assert (table.view.timer.seconds, table.view.timer.left(table.now)) == (30, 29)
    table.wait_for_reveal()
    assert table.red.blinking == 4


def test_a_knock_broken_by_a_pause_starts_again(table):
    table.roll()
    table.wait_until(lambda view: view.prompt.beat == 2)
    table.tell(Pause())
    table.go()
    assert (table.ask, table.view.prompt.beat) == (Ask.KNOCK, 0)


def test_a_long_pause_skips_nobodys_turn_to_speak(table):
    table.reveal(red=3, blue=4)
    table.wait_for(Ask.ALONE)
    table.tell(Pause())
    table.wait(600)
    table.go()
    table.wait(1)
    assert (table.ask, table.view.prompt.colours) == (Ask.ALONE, ("red",))


def test_the_host_has_nothing_to_pause_between_games():
    with refused("no-roll"):
        Table().tell(Pause(), HOST)


def test_a_double_go_only_ends_the_pause(table):
    table.tell(Pause())
    table.go()
    table.tell(Go())
    assert table.ask == Ask.ROLL


def test_dice_rolled_during_a_pause_are_played_after_it(table):
    table.tell(Pause())
    table.roll()
    assert table.ask == Ask.PAUSED
    table.go()
    assert table.view.timer.left(table.now) == 30


def test_in_a_pause_2_and_7_turn_the_volume_down_and_up_and_no_other_key_sets_anything():
    table = Table(volume=5)
    table.tell(Pause())
    heard = []
    for key in (7, 7, 2, 2, 2, 2, 2, 2, 2):
        table.green.presses(key)
        heard.append(table.view.volume)
    assert heard == [6, 6, 5, 4, 3, 2, 1, 0, 0]
    before = table.room.options
    table.green.presses(3, 4, 5, 6, "JOKER")
    assert (table.room.options, table.view.seats) == (before, ())


@pytest.mark.parametrize(
    ("dial", "value"), [("game", "laying"), ("slices", 2), ("bots", 1), ("bot_strength", "hard")]
)
def test_the_shape_of_a_game_cannot_change_in_the_middle(table, dial, value):
    assert dial not in [picker.name for picker in table.audiences.box.pickers]
    with refused("between-games"):
        table.tell(SetDial(dial, value), BOX)


@pytest.mark.parametrize(("dial", "value"), [("volume", True), ("quiet", 1), ("game", "daily")])
def test_a_dial_takes_only_its_own_choices(dial, value):
    with refused("bad-dial"):
        Table().tell(SetDial(dial, value), BOX)


def test_any_phone_may_choose_for_a_pad_but_only_before_the_game():
    table, stranger = Table(), phone("")
    with refused("join-first"):
        table.tell(SetDial("timer", 60), stranger)
    table.red.presses(2)
    table.tell(SetDial("timer", 60), stranger)
    table.go()
    with refused("join-first"):
        table.tell(SetDial("timer", 15), stranger)
    assert table.room.options.timer == 60


def test_a_player_who_leaves_is_not_waited_for_and_may_come_back():
    table = Table()
    table.start(table.red, table.blue, table.green).tell(Pause())
    table.green.presses("NO")
    table.go()
    table.roll()
    table.red.presses(3)
    table.blue.presses(4)
    table.tell(Pause())
    table.go()
    assert (table.green.seat.away, table.ask) == (True, Ask.ALL_IN)
    table.wait(1)
    table.green.presses(5)
    assert not table.green.seat.away


def test_a_leaver_can_think_again_before_go(table):
    table.tell(Pause())
    table.red.presses("NO", "NO", 4, "JOKER")
    assert table.news == [News.LEAVING, News.STAYING]
    table.go()
    assert table.ask == Ask.ROLL


def test_a_game_with_one_player_left_is_abandoned(table):
    table.tell(Pause())
    table.red.presses("NO")
    table.go()
    assert (table.news, table.game_log[-1]) == ([News.ABANDONED], Abandoned())
    assert (table.ask, table.view.seats[0].name) == (Ask.START, "Blue")
    table.power_cut()
    assert table.ask == Ask.JOIN


def test_bots_do_not_play_on_by_themselves():
    table = Table(bots=3)
    table.start(table.red).tell(Pause())
    table.red.presses("NO")
    table.go()
    assert table.ask == Ask.JOIN


def test_undo_takes_back_one_round_at_a_time(table):
    table.play(red=2)
    table.play(red="3 JOKER")
    table.reveal(red=4)
    seen = []
    for _ in range(6):
        table.wait(2)
        table.tell(Undo())
        seen.append((table.red.covered, table.red.seat.jokers_left, *table.news))
    assert seen == [
        ([2, 3], 0, News.UNDONE),
        ([2], 1, News.REOPENED),
        ([2], 1, News.UNDONE),
        ([], 1, News.REOPENED),
        ([], 1, News.UNDONE),
        ([], 1, News.NOTHING_TO_UNDO),
    ]
    assert GameRecord.replay(table.game_log).game == table.game


def test_each_reopened_round_has_its_own_dice_and_lengths(table):
    rounds = [("STAREINGLOPD", 2), ("ZEBRAFOOTING", 3), ("PLANETSHROUD", 4)]
    for faces, length in rounds:
        table.roll(faces)
        table.red.presses(length)
        table.wait_for_reveal()
        table.wait_for(Ask.NEXT_ROLL)
        table.go()
    for faces, length in reversed(rounds):
        table.tell(Undo())
        assert ("".join(table.view.tray.faces), table.red.blinking) == (faces, length)
        table.tell(Undo())
        assert table.ask == Ask.ROLL


def test_a_forgotten_no_can_be_mended_after_the_next_roll(table):
    table.reveal(red=2, blue="5 JOKER")
    table.roll()
    table.tell(Undo())
    assert (table.red.covered, table.red.blinking, table.blue.blinking) == ([], 2, 5)
    table.red.presses("NO")
    table.power_cut()
    table.go()
    table.go()
    assert (table.red.covered, table.blue.covered, table.blue.seat.jokers_left) == ([], [5], 0)
    assert len(table.game.rounds) == 1


def test_a_latecomer_is_told_once_to_wait(table):
    table.wait(2)
    table.white.presses("NO", 4, 4, 5)
    assert [notice.news for notice in table.view.notices] == [News.JOIN_LATER]
    assert len(table.view.seats) == 2


def test_undo_reopens_a_finished_game(table):
    for length in range(2, 8):
        table.play(red=length)
    table.tell(Undo())
    assert (table.view.result, table.red.covered) == (None, [2, 3, 4, 5, 6])


def test_after_a_power_cut_an_unrevealed_round_is_rolled_again(table):
    table.play(red=2)
    table.roll()
    table.red.presses(3)
    table.power_cut()
    assert (table.ask, table.news, table.red.covered) == (Ask.PAUSED, [News.RESUMED], [2])
    table.go()
    assert table.ask == Ask.ROLL


def test_after_a_power_cut_a_revealed_round_gets_its_blinking_pieces_back(table):
    table.reveal(red="3 JOKER", blue=4)
    table.blue.presses("NO")
    table.power_cut()
    table.wait(600)
    table.go()
    assert (table.view.stage, table.red.blinking, table.blue.blinking) == (Stage.SAY, 3, None)
    table.go()
    assert table.red.seat.jokers_left == 0


def test_after_a_power_cut_the_console_rolls_new_dice_and_does_not_teach_again(table):
    table.go()
    first = table.view.tray.faces
    table.power_cut()
    table.go()
    table.go()
    assert (table.ask, table.view.teaching) == (Ask.THINK, False)
    assert table.view.tray.faces != first


def test_a_finished_game_is_not_resumed(table):
    for length in range(2, 8):
        table.play(red=length)
    table.power_cut()
    assert table.ask == Ask.JOIN


def test_a_late_no_after_the_end_does_not_put_it_beyond_undoing(table):
    for length in range(2, 8):
        table.play(red=length)
    table.blue.presses("NO")
    table.tell(Undo())
    assert (table.red.covered, table.blue.seat.name) == ([2, 3, 4, 5, 6], "Blue")
    assert GameRecord.replay(table.game_log).game == table.game


def test_undo_ends_a_pause_and_does_not_play_a_roll_that_was_waiting(table):
    table.play(red=2)
    table.tell(Pause())
    table.roll()
    table.tell(Undo())
    table.wait_for(Ask.NEXT_ROLL)
    assert table.red.blinking == 2


def test_a_player_who_left_is_still_away_after_a_power_cut():
    table = Table()
    table.start(table.red, table.blue, table.green).tell(Pause())
    table.green.presses("NO")
    table.go()
    table.power_cut()
    table.go()
    assert table.green.seat.away
