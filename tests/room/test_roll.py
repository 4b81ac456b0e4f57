import pytest

from spuddle.room.answers import Answer
from spuddle.room.dice import CallDice, Correct, Seen
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.photos import PlayPhoto
from spuddle.room.seating import Join
from spuddle.room.solo import Solo
from spuddle.rounds.events import Rolled
from spuddle.rounds.tray import Die, Doubt, Tray, Trouble
from spuddle.views.wording.prompts import Ask
from spuddle.words import WordList
from tests.table import DICE, Table, phone, refused, tray


def test_a_sure_roll_starts_the_timer(table):
    table.roll()
    assert (table.ask, table.view.timer.left(table.now)) == (Ask.THINK, 29)
    assert table.game_log[-1] == Rolled(tuple(DICE), sure=True)


def test_dice_that_merely_lie_there_start_nothing(table):
    table.tell(Seen(tray()))
    assert table.ask == Ask.ROLL


def test_a_doubtful_roll_waits_for_a_nudge(table):
    table.roll(DICE[:11], Trouble.MISSING)
    assert (table.ask, table.view.prompt.doubt) == (Ask.NUDGE, Doubt(Trouble.MISSING))
    table.tell(Seen(tray()))
    assert (table.ask, table.view.tray.faces) == (Ask.THINK, tuple(DICE))


def test_go_plays_a_doubtful_roll_regardless(table):
    table.roll(DICE, Trouble.FACE)
    table.go()
    assert (table.ask, table.game_log[-1]) == (Ask.THINK, Rolled(tuple(DICE), sure=False))


def test_dice_that_were_not_seen_to_roll_are_not_sure(table):
    table.tell(Seen(tray()))
    table.go()
    assert table.game_log[-1] == Rolled(tuple(DICE), sure=False)


def test_a_dead_camera_is_announced_once_and_never_stops_the_game(table):
    table.tell(Seen(None))
    table.tell(Seen(None))
    assert (table.news, table.ask) == ([News.NO_CAMERA], Ask.ROLL_THEN_GO)
    table.go()
    table.wait(1)
    table.red.presses(7)
    table.wait_for(Ask.NEXT_GO)
    table.go()
    assert table.red.covered == [7]


def test_a_camera_that_comes_back_in_mid_round_sees_the_next_roll(table):
    table.tell(Seen(None))
    table.go()
    table.tell(Seen(tray()))
    assert table.view.tray.faces == ()
    table.wait(1)
    table.red.presses(7)
    table.wait_for(Ask.NEXT_ROLL)


def test_a_bot_that_cannot_see_the_dice_says_so():
    table = Table()
    table.start(table.red).tell(Seen(None))
    table.go()
    assert table.news == [News.DICE_UNSEEN]


@pytest.mark.parametrize("strays", ["", "AB", "ABCDEF"])
def test_with_no_dice_the_console_rolls_its_own_and_calls_them(table, strays):
    table.tell(Seen(tray(strays, Trouble.MISSING)))
    table.go()
    view = table.view
    assert (view.own_dice, len(view.tray.faces), table.news) == (True, 12, [News.DICE])
    assert (view.timer.seconds, table.game_log[-1].sure) == (pytest.approx(39.6), True)


def test_the_console_never_rolls_the_same_dice_twice_running(table):
    table.go()
    first = table.view.tray.faces
    table.wait_for(Ask.ROLL)
    table.go()
    assert table.view.tray.faces != first


def test_with_own_dice_set_the_tray_is_ignored():
    table = Table(own_dice=True)
    table.start(table.red, table.blue).roll()
    assert table.ask == Ask.GO_TO_ROLL
    table.go()
    assert table.view.own_dice


def test_rolling_again_before_anyone_has_declared_starts_afresh(table):
    table.roll()
    table.wait(10)
    table.roll("BCDFGHJKLMNE")
    assert (table.view.tray.faces[0], table.view.timer.left(table.now)) == ("B", 29)


def test_once_someone_has_declared_the_dice_stand(table):
    table.roll()
    table.red.presses(4)
    table.roll("BCDFGHJKLMNE")
    assert table.view.tray.faces == tuple(DICE)
    table.wait_for(Ask.NEXT_ROLL)


def test_the_dice_are_read_out_on_request(table):
    table.tell(CallDice())
    assert table.news == [News.DICE_UNSEEN]
    table.roll()
    table.tell(CallDice())
    assert table.news == [News.DICE]


def test_confirming_the_one_doubtful_die_starts_the_timer(table):
    dice = (Die("N", 0.2, 0.3, sure=False, alternatives=("Z",)), *tray(DICE[1:]).dice)
    table.tell(Seen(Tray(dice, (Doubt(Trouble.FACE),)), rolled=True))
    table.tell(Correct(0, "Z"))
    assert (table.ask, table.view.tray.dice[0]) == (Ask.THINK, Die("Z", 0.2, 0.3, corrected=True))


def test_a_correction_can_add_and_remove_a_die(table):
    table.roll(DICE + "XX", Trouble.EXTRA)
    table.tell(Correct(13, None))
    assert table.view.prompt.doubt == Doubt(Trouble.EXTRA)
    table.roll(DICE[:10], Trouble.MISSING)
    table.tell(Correct(None, "QU"))
    assert table.view.prompt.doubt == Doubt(Trouble.MISSING)
    table.tell(Correct(None, None))
    table.tell(Correct(None, "?", 0.2, 0.3))
    assert table.view.tray.dice[-1] == Die("?", 0.2, 0.3)
    assert (table.ask, table.view.tray.faces[10:]) == (Ask.THINK, ("QU", "?"))


def test_after_one_correction_the_next_doubtful_die_is_pointed_out(table):
    dice = (Die("S", 0.1, 0.1, sure=False), Die("T", 0.2, 0.3, sure=False), *tray(DICE[2:]).dice)
    table.tell(Seen(Tray(dice, (Doubt(Trouble.FACE),)), rolled=True))
    table.tell(Correct(0, "S"))
    assert table.view.prompt.doubt == Doubt(Trouble.FACE, 0.2, 0.3)


def test_dice_that_are_pushed_about_keep_their_order_and_their_letters(table):
    table.roll()
    table.tell(Seen(Tray(tuple(Die(face, 0.1, 0.9) for face in DICE[::-1])), moved=True))
    table.tell(Seen(tray("B" + DICE[1:]), moved=True))
    assert table.view.tray.dice == tuple(Die(face, 0.1, 0.9) for face in DICE)


def test_a_correction_while_thinking_keeps_the_timer_and_the_declarations(table):
    table.roll()
    table.red.presses(4)
    table.tell(Correct(0, "B"))
    assert table.room.round.roll == Rolled(("B", *DICE[1:]), sure=True)
    assert (table.view.timer.left(table.now), table.red.seat.pressed_at) == (29, table.now)


@pytest.mark.parametrize("index", [-1, 12])
def test_a_die_that_is_not_there_cannot_be_corrected(table, index):
    table.roll()
    with refused("no-such-die"):
        table.tell(Correct(index, None))


def test_dice_cannot_be_corrected_after_the_reveal(table):
    table.reveal(red=3)
    with refused("nothing-to-correct"):
        table.tell(Correct(0, None))


def test_a_roll_cannot_grow_without_end(table):
    table.roll("A" * 40, Trouble.EXTRA)
    with refused("too-many-dice", most=40):
        table.tell(Correct(None, "A"))


def test_go_asks_once_before_playing_the_last_rounds_dice_again(table):
    table.play(red=3)
    table.go()
    assert (table.ask, table.news) == (Ask.ROLL, [News.SAME_DICE])
    table.go()
    assert table.game_log[-1] == Rolled(tuple(DICE), sure=False)


def test_dice_thrown_in_mid_round_are_the_ones_that_the_next_go_plays(table):
    table.roll()
    table.red.presses(4)
    table.roll("BCDFGHJKLMNE")
    table.wait_for_reveal()
    table.go()
    table.go()
    assert table.view.tray.faces == tuple("BCDFGHJKLMNE")


def test_a_correction_stays_on_its_die_and_makes_a_doubtful_roll_sure(table):
    dice = (Die("N", 0.2, 0.3, sure=False), *tray(DICE[1:]).dice)
    table.tell(Seen(Tray(dice, (Doubt(Trouble.FACE),)), rolled=True))
    table.go()
    table.tell(Correct(0, "Z"))
    assert (table.view.tray.dice[0], table.room.round.roll.sure) == (
        Die("Z", 0.2, 0.3, corrected=True),
        True,
    )
    table.wait_for(Ask.ROLL)
    table.go()
    assert table.news == [News.SAME_DICE]


def test_correcting_the_consoles_dice_leaves_the_tray_alone(table):
    table.go()
    table.tell(Correct(0, None))
    table.wait_for(Ask.ROLL)
    assert table.view.tray.dice == ()


def test_a_bot_thinks_again_when_a_die_is_corrected():
    table = Table(words=WordList.of("one word", ["at"]), bot_strength="hard")
    table.start(table.red).roll("AXXXXXXXXXXX")
    table.tell(Correct(1, "T"))
    table.red.presses("NO")
    table.wait_for_verdicts()
    assert table.pink.blinking == 2


def test_a_bot_gets_no_second_go_when_a_die_is_corrected_after_the_reveal():
    table = Table(words=WordList.of("one word", ["at"]), bots=1, bot_strength="hard")
    table.tell(Join("Ann"), phone("ann"))
    table.start(table.blue).roll("AXXXXXXXXXXX")
    table.tell(Answer(None), phone("ann"))
    table.wait_for_reveal()
    table.tell(Correct(1, "T"))
    assert [seat.shown.length for seat in table.view.seats] == [0, 0, 0]


def test_a_bot_that_can_see_the_dice_says_nothing_of_them():
    table = Table()
    table.start(table.red).tell(Seen(tray(), rolled=True))
    assert (table.ask, table.news) == (Ask.THINK, [])


def test_a_roll_in_doubt_is_forgotten_when_the_camera_fails(table):
    table.roll(DICE, Trouble.FACE)
    table.tell(Seen(None))
    table.tell(Seen(tray()))
    assert table.ask == Ask.ROLL


@pytest.mark.parametrize(("after", "face"), [(0.5, "B"), (5, "S")])
def test_a_die_that_tips_over_just_after_the_timer_starts_is_read_again(table, after, face):
    table.tell(Seen(tray(), rolled=True))
    table.wait(after)
    table.tell(Seen(tray("B" + DICE[1:])))
    assert (table.ask, table.view.tray.faces[0]) == (Ask.THINK, face)


def test_a_photographed_roll_is_not_the_one_in_the_tray():
    table = Table()
    table.tell(Join("Ann"), phone("ann"))
    table.start(table.blue)
    table.tell(PlayPhoto(tuple("MUCHTOWAYEBK")), phone("ann"))
    table.tell(Seen(tray()))
    table.tell(Correct(0, "A"))
    assert (table.view.own_dice, table.room.tray) == (True, tray())
    table.wait(1)
    table.blue.presses(4)
    table.wait_for(Ask.NEXT_GO)
    assert "prove" not in [action.type for action in table.audiences.box.actions]


def test_a_photo_needs_a_seat_four_dice_and_a_game_that_is_not_paused():
    table, four = Table(), PlayPhoto(tuple("STAR"))
    table.tell(Join("Ann"), phone("ann"))
    table.start(table.blue).tell(Pause())
    with refused("not-now"):
        table.tell(four, phone("ann"))
    table.go()
    with refused("not-now"):
        table.tell(four, phone("stranger"))
    with refused("too-few-dice", least=4):
        table.tell(PlayPhoto(tuple("TAR")), phone("ann"))
    table.tell(four, phone("ann"))
    assert table.game_log[-1] == Rolled(tuple("STAR"), sure=True, photo=True)


def test_a_throw_means_nothing_in_a_game_against_a_bot():
    table = Table()
    table.tell(Solo("Ann", None), phone("ann"))
    before = table.room.round
    table.roll()
    assert (table.room.round, table.room.has_unplayed_roll) == (before, False)
