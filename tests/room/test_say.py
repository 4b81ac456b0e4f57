import pytest

from spuddle.room.go import Go
from spuddle.room.notices import News
from spuddle.room.pads import Matched
from spuddle.room.pausing import Pause
from spuddle.rounds.seats import Colour
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Trouble
from spuddle.rules import Outcome
from spuddle.views.wording.prompts import Ask
from spuddle.words import WordList
from tests.table import DICE, Table

ONLY_AT = WordList.of("one word", ["at"])


def prompts(table):
    said = []

    def note(view):
        said.append((view.prompt.ask, *view.prompt.colours))
        return view.prompt.ask in (Ask.NEXT_ROLL, Ask.LAST_GO)

    table.wait_until(note)
    return said


def with_a_bot(*colours):
    """The bot can play nothing but AT."""
    table = Table(words=ONLY_AT, bots=1, bot_strength="hard")
    table.start(*(getattr(table, colour) for colour in colours))
    return table, next(getattr(table, seat.colour) for seat in table.view.seats if seat.bot)


def test_lone_lengths_speak_first_then_shared_ones_knock():
    table = Table()
    table.start(table.red, table.blue, table.yellow, table.pink, table.green)
    table.reveal(red=3, blue=6, yellow=3, pink=5, green="NO")
    threes = ("red", "yellow")
    assert prompts(table) == [
        (Ask.REVEAL,),
        (Ask.ALONE, "pink"),
        (Ask.ALONE, "blue"),
        (Ask.GATHER, *threes),
        *[(Ask.KNOCK, *threes)] * 3,
        (Ask.TOGETHER, *threes),
        (Ask.NEXT_ROLL,),
    ]


def test_a_blocker_knocks_too_and_has_no_piece(table):
    table.play(red=4)
    table.reveal(red=4, blue=4)
    assert (table.red.blinking, table.blue.blinking) == (None, 4)
    assert (Ask.TOGETHER, "red", "blue") in prompts(table)


def test_the_next_roll_makes_the_pieces_solid_and_starts_the_timer(table):
    table.reveal(red=4, blue=5)
    assert (table.red.blinking, table.red.covered) == (4, [])
    table.roll()
    assert (table.red.covered, table.blue.covered, table.ask) == ([4], [5], Ask.THINK)


def test_a_doubtful_roll_settles_the_round_too(table):
    table.reveal(red=4)
    table.roll(DICE, Trouble.STACKED)
    assert (table.red.covered, table.ask) == ([4], Ask.NUDGE)


def test_a_late_go_does_not_settle_the_round(table):
    table.reveal(red=4)
    table.tell(Go())
    assert table.red.blinking == 4


def test_no_takes_a_piece_off_and_again_puts_it_back(table):
    table.reveal(red=4, blue=5)
    table.red.presses("NO")
    assert (table.red.blinking, table.red.seat.shown.outcome) == (None, Outcome.WITHDRAWN)
    assert table.news == []
    table.red.presses("NO", 6)
    assert table.red.blinking == 4


def test_a_player_who_passed_has_nothing_to_change(table):
    table.reveal(red=4)
    before = table.view
    table.blue.presses("NO", "JOKER")
    assert table.view == before


def test_a_single_no_on_a_shared_length_asks_who_matched(table):
    table.reveal(red=4, blue=4)
    table.red.presses("NO")
    assert (table.news, table.view.notices[-1].colours) == ([News.WHO_MATCHED], ("blue",))
    table.blue.presses("NO")
    assert table.news == [News.WHO_MATCHED]


def test_a_joker_can_be_corrected_either_way(table):
    table.reveal(red=4, blue="5 JOKER")
    table.wait(1)
    table.red.presses("JOKER", 4)
    table.blue.presses("JOKER")
    table.go()
    assert (table.red.seat.jokers_left, table.blue.seat.jokers_left) == (0, 1)
    assert table.red.seat.pieces[0].joker


@pytest.mark.parametrize(("rule", "left"), [("when-placed", 1), ("when-played", 0)])
def test_no_spends_a_declared_joker_only_under_when_played(rule, left):
    table = Table(joker_spent=rule)
    table.start(table.red, table.blue).reveal(red="4 JOKER")
    table.red.presses("NO")
    table.go()
    assert table.red.seat.jokers_left == left


def test_naming_the_matched_word_turns_two_nos_into_a_clash(table):
    table.reveal(red=4, blue=4)
    table.tell(Matched(Colour.RED, "line"))
    assert table.red.seat.shown.word is None
    for pad in (table.red, table.blue):
        pad.presses("NO")
    table.tell(Matched(Colour.RED, "line"))
    table.tell(Matched(Colour.BLUE, "lines"))
    assert table.room.in_play.moves["red"].outcome == Outcome.WITHDRAWN
    table.tell(Matched(Colour.BLUE, "line"))
    assert [move.outcome for move in table.room.in_play.moves.values()] == [Outcome.CLASH] * 2


def test_a_round_that_would_end_the_game_waits_for_go(table):
    for length in range(2, 7):
        table.play(red=length)
    table.reveal(red=7)
    table.roll()
    table.wait(600)
    assert table.ask == Ask.LAST_GO
    table.go()
    assert (table.ask, table.view.prompt.colours) == (Ask.OVER, ("red",))
    assert table.view.line.startswith("Red wins with a full board!")


def test_the_winner_is_named_with_the_tie_break(table):
    for length in range(2, 8):
        table.play(red=length, blue=9 - length)
    assert table.view.line.startswith(
        "Blue wins on a tie-break, for placing their last piece on a lower number!"
    )


def test_an_impossible_length_is_queried_but_the_table_decides():
    table = Table(words=WordList.of("two words", ["star", "cart"]))
    table.start(table.red, table.blue).reveal(red=4, blue=6)
    assert [said for said in prompts(table) if said[0] == Ask.QUERY] == [(Ask.QUERY, "blue")]
    assert table.blue.blinking == 6


@pytest.mark.parametrize(("keys", "queried"), [("4", True), ("4 JOKER", False)])
def test_a_declared_joker_counts_towards_what_is_possible(keys, queried):
    table = Table(words=WordList.of("one word", ["cart"]))
    table.start(table.red, table.blue).reveal(red=keys)
    assert ((Ask.QUERY, "red") in prompts(table)) == queried


def test_a_childs_longer_word_is_possible_at_any_length():
    table = Table(words=WordList.of("one word", ["departing"]))
    table.red.presses(2, "JOKER")
    table.start(table.blue).reveal(red=7)
    assert (Ask.QUERY, "red") not in prompts(table)


def test_nothing_is_queried_or_suggested_after_a_doubtful_read(table):
    table.roll("ZZZZZZZZZCAT", Trouble.FACE)
    table.go()
    table.wait(1)
    table.red.presses(7)
    table.wait_for_reveal()
    assert (Ask.QUERY, "red") not in prompts(table)
    assert table.view.prompt.word is None


@pytest.mark.parametrize(("length", "missed"), [(4, "staring"), (7, "plane"), (0, "staring")])
def test_the_missed_word_is_of_a_length_that_no_pad_showed(length, missed):
    table = Table(words=WordList.of("few", ["at", "star", "plane", "stars", "staring"]))
    table.start(table.red, table.blue).reveal(red=length or "NO")
    table.wait_for(Ask.NEXT_ROLL)
    assert table.view.prompt.word == missed


@pytest.mark.parametrize(("faces", "missed"), [("EARSXXXXXXXX", "sear"), ("TEAMXXXXXXXX", "team")])
def test_the_missed_word_is_the_commonest_that_is_no_plural(table, faces, missed):
    table.roll(faces)
    table.red.presses(2)
    table.wait_for(Ask.NEXT_ROLL)
    assert table.view.prompt.word == missed


def test_a_six_is_told_that_it_scores_without_waiting_for_a_seven(table):
    table.reveal(red=6, blue=7)
    table.wait_until(lambda view: view.prompt.colours == ("blue",))
    assert (table.red.seat.shown.outcome, table.blue.seat.shown.outcome) == (Outcome.SCORED, None)


def test_a_bots_word_is_secret_until_the_pad_players_have_spoken():
    table, bot = with_a_bot("red")
    table.reveal(red=2)
    table.wait_for(Ask.ALONE)
    assert (bot.seat.shown.length, bot.seat.shown.word) == (2, None)
    table.wait_for(Ask.CALL)
    assert bot.seat.shown.word == "at"
    assert table.view.line == "Pink bot says AT. Red: if that was your word, press NO."


def test_a_match_with_the_call_removes_both_and_no_restores_both():
    table, bot = with_a_bot("red", "blue")
    table.reveal(red=2, blue=2)
    table.wait_for(Ask.CALL)
    table.wait(3)
    table.red.presses("NO")
    table.wait_for(Ask.WHICH)
    table.red.presses(2)
    assert (table.red.blinking, bot.blinking, table.blue.blinking) == (None, None, 2)
    assert bot.seat.shown.outcome == Outcome.CLASH
    table.red.presses("NO")
    assert (table.red.blinking, bot.blinking) == (2, 2)


def test_no_at_another_length_leaves_the_bot_alone():
    table, bot = with_a_bot("red")
    table.reveal(red=3)
    table.wait_for(Ask.CALL)
    table.wait(1)
    table.red.presses("NO")
    assert (table.red.blinking, bot.blinking) == (None, 2)


def test_go_cannot_skip_a_call_that_could_clash():
    table, bot = with_a_bot("red")
    table.reveal(red=2)
    table.go()
    table.press(Go())
    assert table.ask == Ask.CALL
    table.go()
    assert bot.covered == [2]


def test_an_early_roll_waits_for_a_call_that_could_clash():
    table, _ = with_a_bot("red")
    table.reveal(red=2)
    table.roll()
    assert table.ask == Ask.CALL
    table.wait_until(lambda view: view.stage == Stage.THINK)
    assert table.red.covered == [2]


def test_at_a_table_go_waits_for_the_whole_call():
    table, _ = with_a_bot("red", "blue")
    table.reveal(red=2)
    table.wait_for(Ask.CALL)
    table.wait(2)
    table.go()
    assert table.ask == Ask.CALL


def test_an_early_roll_does_not_settle_a_last_round_between_two_nos(table):
    for length in (2, 3, 5, 6, 7):
        table.play(red=length)
    table.reveal(red=4, blue=4)
    table.roll()
    table.red.presses("NO")
    table.blue.presses("NO")
    table.go()
    assert (4 in table.red.covered, table.blue.covered) == (False, [])


@pytest.mark.parametrize("break_in", [lambda table: table.tell(Pause()), Table.power_cut])
def test_a_match_stands_through_a_pause_or_a_power_cut_and_is_not_called_again(break_in):
    table, bot = with_a_bot("red", "blue")
    table.reveal(red=2)
    table.wait_for(Ask.CALL)
    table.wait(1)
    table.red.presses("NO", 2)
    table.wait_for(Ask.NEXT_ROLL)
    break_in(table)
    table.go()
    assert (table.red.blinking, bot.blinking) == (None, None)
    assert all(said[0] != Ask.CALL for said in prompts(table))


def test_joker_steps_through_all_that_a_child_holds():
    table = Table()
    table.red.presses(2, "JOKER")
    table.start(table.blue).reveal(red=5)
    counts = []
    for _ in range(4):
        table.red.presses("JOKER")
        counts.append(table.red.seat.shown.jokers)
    assert counts == [1, 2, 3, 0]


def test_a_shared_length_gets_three_counted_knocks(table):
    table.reveal(red=4, blue=4)
    for beat in (1, 2, 3):
        table.wait_until(lambda view, beat=beat: view.prompt.beat == beat)
    table.wait(0.6)
    assert table.ask == Ask.TOGETHER


def test_a_piece_already_taken_off_can_still_block_the_called_word():
    table, bot = with_a_bot("red", "blue")
    table.reveal(red=2, blue=2)
    table.red.presses("NO")
    table.wait_for(Ask.WHICH)
    table.red.presses(2)
    assert (table.red.seat.shown.outcome, bot.blinking) == (Outcome.CLASH, None)


@pytest.mark.parametrize(("length", "seconds"), [(2, 5.6), (3, 2.6)])
def test_a_call_waits_three_seconds_only_if_a_pad_could_match_it(length, seconds):
    table, _ = with_a_bot("red")
    table.reveal(red=length)
    table.wait_for(Ask.CALL)
    called = table.now
    table.wait_for(Ask.NEXT_ROLL)
    assert table.now - called == pytest.approx(seconds)


def test_a_named_clash_spends_the_joker_under_when_played():
    table = Table(joker_spent="when-played")
    table.start(table.red, table.blue).reveal(red="4 JOKER", blue="4 JOKER")
    for pad in (table.red, table.blue):
        pad.presses("NO")
        table.tell(Matched(pad.colour, "cart"))
    table.go()
    assert table.red.seat.jokers_left == 0
