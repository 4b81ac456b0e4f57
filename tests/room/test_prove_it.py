"""Words laid in the dice. The rows are given; tests/box/test_laying.py has the camera read them."""

from collections import Counter
from dataclasses import replace

import pytest

from spuddle.room.answers import Answer, Overrule
from spuddle.room.dice import Seen
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.proving import Challenge, HoldNumber
from spuddle.room.seating import Join
from spuddle.room.undo import Undo
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import DiceRow, Die, Doubt, Tray, Trouble
from spuddle.rules import Outcome
from spuddle.views.wording.prompts import Ask
from spuddle.words import WordList
from tests.room.test_questions import with_phones
from tests.room.test_say import prompts, with_a_bot
from tests.table import DICE, Table, phone, refused, tray

NEXT_DICE = "MUCHTOWAYEBK"


def row(word, odds=1e6, y=0.5):
    dice = (None if f == "_" else Die(f, 0.1 * at, y) for at, f in enumerate(word.upper(), 1))
    return DiceRow(tuple(dice), odds)


def lay(table, *rows, faces=DICE, lifted=False):
    rows = tuple(row(each) if isinstance(each, str) else each for each in rows)
    in_rows = [die for each in rows for die in each.dice if die]
    spare = Counter(faces) - Counter(die.face for die in in_rows)
    dice = (*in_rows, *(Die(face, 0.95, 0.05) for face in spare.elements()))
    table.tell(Seen(Tray(dice), lifted, rows, moved=not lifted))


def hold(pad, number):
    pad.table.tell(HoldNumber(pad.colour, number))


def challenged(keys="5", faces=DICE):
    """Blue doubts Red's word."""
    table = Table()
    table.start(table.red, table.blue).roll(faces)
    table.red.presses(*keys.split())
    table.blue.presses("NO")
    table.wait_for_reveal()
    hold(table.blue, int(keys[0]))
    return table


def test_a_word_is_proved_and_the_round_goes_on():
    table = challenged()
    assert table.view.line == "Red, prove it: lay your word in a row, in the middle of the tray."
    assert (table.audiences.box.wants_row, table.audiences.box.may_throw) == (True, False)
    lay(table, "stare")
    assert not table.audiences.box.wants_row
    assert table.view.line == "STARE is a word. It needs no joker. Press Go to carry on."
    table.go()
    assert (table.ask, table.red.blinking) == (Ask.NEXT_ROLL, 5)
    table.roll(NEXT_DICE)
    assert (table.view.stage, table.red.covered) == (Stage.THINK, [5])


def test_a_bluff_comes_off_and_its_own_no_reverses_that():
    table = challenged()
    lay(table, "strae")
    assert table.view.line.startswith("STRAE is not in the word list.")
    assert (table.red.blinking, table.red.seat.shown.outcome) == (None, Outcome.NOT_A_WORD)
    table.blue.presses("NO")
    assert table.red.blinking is None
    table.red.presses("NO")
    assert (table.ask, table.red.blinking) == (Ask.PROVED, 5)
    assert table.view.line.startswith("Overruled: Red's word counts.")


def test_a_second_try_does_not_mend_a_bluff():
    table = challenged()
    lay(table, "strae")
    lay(table, "stare")
    assert (table.ask, table.red.blinking) == (Ask.DISPROVED, None)


def test_the_page_offers_a_challenge():
    table = Table()
    table.start(table.red, table.blue).reveal(red=5, blue="NO")
    offered = [action.label for action in table.audiences.box.actions if action.type == "prove"]
    assert offered == ["Prove it, Red"]
    table.tell(Challenge("red"))
    assert "prove" not in [action.type for action in table.audiences.box.actions]
    lay(table, "stare")
    assert table.ask == Ask.PROVED


def test_in_a_challenge_no_and_joker_are_about_your_own_piece():
    table = Table()
    table.start(table.red, table.blue).reveal(red=5, blue=4)
    hold(table.blue, 5)
    lay(table, "stare")
    table.blue.presses("JOKER", "NO")
    assert (table.red.blinking, table.blue.blinking, table.blue.seat.shown.jokers) == (5, None, 1)
    table.red.presses("NO")
    assert (table.ask, table.red.blinking) == (Ask.DISPROVED, None)


@pytest.mark.parametrize("word", ["staring", "departing"])
def test_a_childs_seven_is_proved_by_seven_letters_or_more(word):
    table = Table()
    table.red.presses(2, "JOKER")
    table.start(table.blue).reveal(red=7)
    hold(table.blue, 7)
    lay(table, word)
    assert (table.ask, table.red.blinking) == (Ask.PROVED, 7)


def test_a_gap_is_the_joker_though_none_was_declared():
    table = challenged()
    lay(table, "pla_e")
    assert table.view.line.startswith("PLACE fits. It needs the joker.")
    assert table.red.seat.shown.piece.joker


def test_a_joker_that_the_word_does_not_need_is_handed_back():
    table = challenged("5 JOKER")
    lay(table, "stare")
    assert (table.red.blinking, table.red.seat.jokers.left) == (5, 1)


def test_a_wild_face_is_any_letter_and_costs_no_joker():
    table = challenged("4", "?TAREINGLOPD")
    lay(table, "?ing", faces="?TAREINGLOPD")
    assert table.view.prompt.word.endswith("ing")
    assert "It needs no joker." in table.view.line


def test_a_joker_at_the_end_leaves_no_gap_so_it_must_be_declared():
    table = challenged()
    lay(table, "plan")
    assert (table.ask, table.red.blinking) == (Ask.LAY_AGAIN, 5)
    assert table.view.line.endswith("If the joker goes at one end, press JOKER.")
    table.red.presses("JOKER")
    assert table.view.line.startswith("PLANK fits. It needs the joker.")


def test_one_joker_cannot_be_both_a_gap_and_a_letter_at_an_end():
    table = challenged("5 JOKER")
    lay(table, "pl_n")
    assert table.view.line == "That row is shorter than the number you pressed."


def test_a_gap_fails_once_the_joker_is_spent():
    table = Table()
    table.start(table.red, table.blue).play(red="2 JOKER", blue="NO")
    table.reveal(red=5, blue="NO")
    hold(table.blue, 5)
    lay(table, "pla_e")
    assert table.red.seat.shown.outcome == Outcome.NOT_IN_DICE


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        (["stared"], "longer than"),
        (["stars"], "was not rolled"),
        ([row("strae"), row("doing", 1e3, y=0.8)], "not sure of the row"),
        ([row("strae", 10)], "not sure of the row"),
        ([replace(row("strae"), clear=False)], "Give it a nudge"),
        ([replace(row("pla_e"), clear=False)], "Give it a nudge"),
    ],
)
def test_a_console_that_is_unsure_never_rules(rows, line):
    table = challenged()
    lay(table, *rows)
    assert line in table.view.line
    assert (table.red.blinking, table.room.in_play.play("red").proof) == (5, None)


def test_the_roll_settles_a_doubtful_face():
    table = challenged("3")
    n, e, t = row("net").dice
    lay(table, DiceRow((replace(n, face="Z", sure=False, alternatives=("N",)), e, t), 1e6))
    assert table.view.line.startswith("NET is a word.")


def doubting(word, face, *alternatives):
    """A row whose first die the camera is not sure of."""
    first, *rest = row(word).dice
    return DiceRow((replace(first, face=face, sure=False, alternatives=alternatives), *rest), 1e6)


@pytest.mark.parametrize("faces", ["NP", "ZX"])
def test_a_doubtful_die_is_pointed_out_and_never_costs_a_piece(faces):
    table = challenged()
    lay(table, doubting("ntrae", *faces))
    assert table.view.line == "I can't read that row. Give it a nudge."
    assert (table.view.prompt.doubt, table.red.blinking) == (Doubt(Trouble.FACE, 0.1, 0.5), 5)


def test_a_word_that_the_roll_can_make_is_allowed_though_something_lies_beside_it():
    table = challenged()
    lay(table, replace(row("stare"), clear=False))
    assert table.ask == Ask.PROVED


def test_a_doubtful_roll_is_not_held_against_a_word_and_settles_no_doubtful_die(table):
    table.roll(DICE, Trouble.FACE)
    table.go()
    table.wait(1)
    table.red.presses(5)
    table.wait_for_reveal()
    hold(table.blue, 5)
    lay(table, doubting("stare", "S"))
    assert table.ask == Ask.LAY_AGAIN
    lay(table, "plank")
    assert table.view.line.startswith("PLANK is a word. It needs no joker.")


@pytest.mark.parametrize(("odds", "ask"), [(1e4, Ask.PROVED), (1, Ask.DISPROVED)])
def test_a_word_counts_from_the_other_end_unless_the_dice_plainly_face_one_way(odds, ask):
    table, backwards = challenged(), row("erats")
    lay(table, backwards, DiceRow(backwards.dice[::-1], odds))
    assert table.ask == ask


def test_spare_dice_in_a_row_of_another_length_do_not_stop_a_proof():
    table = challenged()
    lay(table, "stare", row("dog", y=0.8))
    assert table.ask == Ask.PROVED


@pytest.mark.parametrize(
    ("x", "y", "spare_at"), [(0.85, 0.85, (0.1, 0.1)), (0.5, 0.6, (0.5, 0.68))], ids=str
)
def test_two_dice_that_lie_apart_in_the_middle_are_asked_about_first(x, y, spare_at):
    table = challenged("2")
    meant = DiceRow((Die("A", 0.46, 0.38), Die("T", 0.54, 0.38)), 100)
    other = DiceRow((Die("G", x - 0.04, y), Die("O", x + 0.04, y)), 200)
    dice = (*meant.dice, *other.dice, Die("S", *spare_at))
    table.tell(Seen(Tray(dice), rows=(other, meant), moved=True))
    assert (table.ask, table.view.prompt.word) == (Ask.SPELT, "at")


def test_a_challenge_takes_the_place_of_its_own_players_turn_and_no_other(table):
    table.reveal(red=4, blue=5)
    hold(table.blue, 4)
    table.go()
    assert prompts(table) == [(Ask.ALONE, "blue"), (Ask.NEXT_ROLL,)]


def test_nobody_is_challenged_from_an_empty_seat_or_in_a_pause(table):
    table.reveal(red=5)
    hold(table.green, 5)
    table.press(Pause())
    hold(table.blue, 5)
    table.go()
    assert table.ask == Ask.REVEAL


def test_dice_that_fell_in_a_row_prove_nothing():
    table, fell = Table(), row("at")
    table.start(table.red, table.blue)
    table.tell(Seen(Tray((*fell.dice, *tray("SREINGLOPD").dice)), True, (fell,)))
    table.wait(1)
    table.red.presses(2)
    table.wait_for_reveal()
    hold(table.blue, 2)
    assert table.ask == Ask.PROVE


def test_another_hold_moves_on_and_one_row_proves_one_word():
    table = Table()
    table.start(table.red, table.blue, table.yellow).reveal(red=4, blue=4, yellow=4)
    hold(table.red, 4)
    lay(table, "star")
    assert (table.ask, table.view.prompt.colours) == (Ask.PROVED, ("blue",))
    hold(table.red, 4)
    assert (table.ask, table.view.prompt.colours) == (Ask.SPELT, ("yellow",))
    table.yellow.presses("NO")
    assert (table.ask, table.yellow.blinking, table.blue.blinking) == (Ask.GATHER, None, 4)


def test_moving_dice_for_a_proof_is_never_the_next_roll():
    table = challenged()
    lay(table, faces=NEXT_DICE, lifted=True)
    lay(table, "stare", lifted=True)
    table.go()
    lay(table, lifted=True)
    assert table.view.stage == Stage.SAY
    table.go()
    lay(table, lifted=True)
    assert table.view.stage == Stage.ROLL


def test_a_word_may_be_lifted_into_a_row_before_anyone_calls_the_challenge():
    table = Table()
    table.start(table.red, table.blue).reveal(red=5, blue="NO")
    lay(table, "stare", lifted=True)
    hold(table.blue, 5)
    assert table.ask == Ask.PROVED


def test_a_ruling_outlasts_a_power_cut_and_an_undo():
    table = challenged()
    lay(table, "strae")
    table.power_cut()
    assert table.red.seat.shown.outcome == Outcome.NOT_A_WORD
    table.go()
    table.go()
    table.press(Undo())
    assert table.room.in_play.play("red").proof.laid == "strae"
    table.red.presses("NO")
    assert table.red.blinking == 5


def test_there_is_no_proof_without_a_word_or_a_camera():
    table = Table()
    table.start(table.red, table.blue).reveal(red=5, blue="NO")
    hold(table.blue, 3)
    assert table.news == [News.NOTHING_TO_PROVE]
    table.tell(Seen(None))
    hold(table.blue, 5)
    assert table.news[-1] == News.CANNOT_PROVE
    with refused("cannot-see-dice"):
        table.tell(Challenge("red"))


def test_a_rude_word_is_not_named():
    table = challenged("4")
    lay(table, "arse")
    assert table.view.line.startswith("That is a word.")


def alone():
    table = Table(timer=20, game="laying")
    table.red.presses(2)
    table.go()
    table.roll()
    return table


def test_alone_a_laid_word_scores_and_a_number_does_not():
    table = alone()
    table.red.presses(7)
    assert (table.ask, table.red.seat.answered, table.news) == (Ask.LAY, False, [News.LAY_IT])
    assert table.audiences.box.wants_row
    lay(table, "operating")
    assert table.view.line == "A word can have up to seven letters."
    lay(table, "opaline")
    assert table.view.line == "The console reads OPALINE. Press Go to play it."
    table.go()
    table.wait_for(Ask.NEXT_ROLL)
    assert (table.red.seat.shown.word, table.red.blinking) == ("opaline", 7)
    assert "Press NO" not in table.view.line
    hold(table.red, 7)
    assert table.news == [News.ALREADY_CHECKED]


def test_alone_a_word_clashes_with_the_bots_by_itself():
    table = alone()
    (bot,) = (seat.id for seat in table.view.seats if seat.bot)
    round_ = table.room.in_play
    table.room = table.room.with_round(
        round_.with_play(bot, replace(round_.play(bot), word="star"))
    )
    lay(table, "star")
    table.wait_for(Ask.CALL)
    table.red.presses("NO", "NO")
    assert [seat.shown.outcome for seat in table.view.seats] == [Outcome.CLASH] * 2


def test_alone_a_word_that_is_broken_up_is_taken_back_until_the_knocks_begin():
    table = alone()
    lay(table, "star")
    lay(table)
    assert (table.ask, table.red.seat.answered, table.red.seat.pressed_at) == (Ask.LAY, False, None)
    lay(table, "plane")
    table.wait_for(Ask.KNOCK)
    lay(table)
    table.wait_for_reveal()
    assert table.red.blinking == 5


def test_alone_a_bluff_is_told_only_at_the_reveal():
    table = alone()
    lay(table, "strae")
    assert table.ask == Ask.LAID
    table.wait_for(Ask.DISPROVED)
    assert table.red.blinking is None
    table.red.presses("NO")
    assert table.red.blinking == 5


def test_alone_no_row_is_a_pass_but_an_unread_one_is_waited_for():
    table = alone()
    table.wait_for_reveal()
    assert table.red.seat.shown.outcome == Outcome.PASS
    table.roll(NEXT_DICE)
    lay(table, row("mcuh", 10), faces=NEXT_DICE)
    table.wait(60)
    assert table.ask == Ask.LAY_AGAIN
    lay(table, "much", faces=NEXT_DICE)
    table.wait_for_reveal()
    assert table.red.blinking == 4


@pytest.mark.parametrize("seconds", [1, 600])
def test_alone_two_dice_are_played_by_one_go_and_never_by_the_timer(seconds):
    table = alone()
    lay(table, "at")
    table.wait(seconds)
    assert table.ask == Ask.LAID
    table.go()
    table.wait_for_reveal()
    assert table.red.blinking == 2


def test_alone_two_dice_and_the_joker_are_not_taken_for_one_die():
    table = alone()
    lay(table, row("at", odds=5))
    table.red.presses("JOKER")
    assert table.view.prompt.word.strip("_") == "at"


def test_alone_joker_adds_a_letter_at_an_end():
    table = alone()
    lay(table, "plan")
    table.red.presses("JOKER", "JOKER", "JOKER")
    assert table.news == [News.END_JOKER, News.NO_END_JOKER, News.END_JOKER]
    table.wait_for_reveal()
    assert (table.red.blinking, table.red.seat.shown.jokers) == (5, 1)


def test_alone_the_game_is_resumed_and_falls_back_on_the_pad_with_no_camera():
    table = alone()
    table.power_cut()
    table.go()
    table.roll()
    assert table.ask == Ask.LAY
    table.tell(Seen(None))
    table.red.presses(4)
    table.wait_for_reveal()
    assert table.red.blinking == 4


def test_alone_a_word_laid_in_a_pause_is_read_when_play_goes_on():
    table = alone()
    table.press(Pause())
    lay(table, "star")
    table.go()
    assert table.ask == Ask.LAID


def test_the_laying_game_gives_way_to_the_ordinary_one_when_a_friend_joins():
    table = Table(game="laying")
    table.start(table.red, table.blue).reveal(red=4, blue=5)
    assert (table.red.blinking, table.blue.blinking) == (4, 5)


def test_an_end_joker_is_kept_if_a_word_at_either_end_needs_it():
    table = challenged("3 JOKER", "EEWTTRRSSNNL")
    lay(table, "ew", faces="EEWTTRRSSNNL")
    table.red.presses(3)
    assert "It needs the joker." in table.view.line, "though the roll makes EWE without one"


def test_two_dice_are_spelt_and_ruled_on_only_when_their_player_says_yes():
    table = challenged("2")
    lay(table, "tg")
    assert table.view.line == (
        "The console reads TG. Is that row Red's word? Press 2 if so, or Go if not."
    )
    table.blue.presses(2)
    table.wait(600)
    assert (table.ask, table.red.blinking) == (Ask.SPELT, 2)
    table.red.presses(2)
    assert (table.ask, table.red.blinking) == (Ask.DISPROVED, None)


def test_two_dice_are_asked_about_though_qu_and_a_gap_make_them_four_letters():
    faces = ("QU", *DICE[1:])
    table = challenged("4 JOKER", faces)
    lay(table, DiceRow((Die("QU", 0.3), None, Die("D", 0.5)), 1e6), faces=faces)
    assert (table.ask, table.view.prompt.word) == (Ask.SPELT, "qu_d")


def test_go_has_two_dice_read_from_the_other_end_and_then_asks_for_a_nudge():
    table, likelier = challenged("2"), row("ni", odds=400)
    lay(table, likelier, DiceRow(likelier.dice[::-1], 60))
    asked = []
    for _ in range(4):
        asked.append((table.ask, table.view.prompt.word))
        table.go()
    assert asked[:3] == [(Ask.SPELT, "ni"), (Ask.SPELT, "in"), (Ask.LAY_AGAIN, None)]
    assert table.red.covered == [2]


def test_one_die_and_the_joker_prove_a_two_letter_word():
    table = challenged("2 JOKER")
    spare = (Die(face, 0.9, 0.1) for face in "STAREINGLPD")
    table.tell(Seen(Tray((Die("O", 0.45, 0.55), *spare)), moved=True))
    assert table.view.line.startswith("The console reads O. A joker goes at one end.")
    table.red.presses(2)
    assert (table.ask, table.red.seat.shown.piece.joker) == (Ask.PROVED, True)


def both_laid(word):
    """Red has laid the word, and now Blue is asked to prove a word of the same length."""
    table = Table()
    table.start(table.red, table.blue).reveal(red=len(word), blue=len(word))
    hold(table.blue, len(word))
    lay(table, word)
    table.red.presses(len(word))
    hold(table.red, len(word))
    return table


@pytest.mark.parametrize("word", ["at", "stare"])
def test_a_row_that_is_still_there_proves_the_next_word_if_its_player_says_so(word):
    table = both_laid(word)
    assert table.view.line.startswith(f"Blue, prove it. The console reads {word.upper()}.")
    table.blue.presses(len(word))
    assert (table.ask, table.view.prompt.colours) == (Ask.PROVED, ("blue",))


def test_a_row_that_is_still_there_is_not_held_against_the_next_player():
    table = both_laid("strae")
    table.go()
    lay(table, "strae")
    assert (table.ask, table.blue.blinking) == (Ask.PROVE, 5)


def test_a_word_that_is_broken_up_and_laid_again_in_the_same_place_is_ruled_on():
    table = both_laid("stare")
    lay(table)
    lay(table, "stare")
    assert (table.ask, table.view.prompt.colours) == (Ask.PROVED, ("blue",))


def test_two_players_who_prove_one_word_clash():
    table = both_laid("stare")
    table.blue.presses(5)
    assert (table.red.blinking, table.blue.blinking) == (None, None)
    assert "that is a clash" in table.view.line


@pytest.mark.parametrize("moment", [Ask.REVEAL, Ask.CALL, Ask.NEXT_ROLL])
@pytest.mark.parametrize("noes", [0, 1, 2])
def test_a_proved_word_clashes_with_a_bots_whenever_it_is_proved(moment, noes):
    table, bot = with_a_bot("red")
    table.reveal(red=2)
    table.wait_for(moment)
    hold(table.red, 2)
    lay(table, "at")
    table.red.presses(2, *["NO"] * noes)
    assert table.view.line.startswith("AT is a word. But someone else has it too")
    table.go()
    table.wait_for(Ask.NEXT_ROLL)
    table.power_cut()
    table.go()
    table.wait_for(Ask.NEXT_ROLL)
    assert [pad.seat.shown.outcome for pad in (table.red, bot)] == [Outcome.CLASH] * 2
    table.go()
    assert (table.view.rounds, table.red.covered, bot.covered) == (1, [], [])


@pytest.mark.parametrize(
    ("typed", "laid", "piece"),
    [("plane", "plane", None), ("plane", "stare", 5), ("plaid", "pl_id", None)],
)
def test_a_proved_word_clashes_with_a_phones_only_if_it_is_the_same(typed, laid, piece):
    table = with_phones(ann=typed)
    hold(table.red, 5)
    lay(table, laid)
    assert (table.red.blinking, table.blue.blinking) == (piece, piece)


def test_a_row_that_fits_several_words_is_asked_about_only_those_that_fit():
    table = with_phones(ann="stare", bob="plane")
    hold(table.red, 5)
    lay(table, "pla_e")
    table.go()
    assert table.yellow.blinking == 5
    table.red.presses("NO")
    assert (table.ask, table.view.prompt.word) == (Ask.WHICH, "plane")
    table.red.presses(5)
    assert (table.blue.blinking, table.yellow.blinking) == (5, None)


def test_a_proof_does_not_cost_another_pad_its_chance_to_match_a_word():
    table = Table()
    table.red.presses(2)
    table.blue.presses(2)
    for guest in ("ann", "bob"):
        table.tell(Join(guest), phone(guest))
    table.start().roll()
    table.tell(Answer("line"), phone("ann"))
    table.tell(Answer("plane"), phone("bob"))
    table.red.presses(4)
    table.blue.presses(5)
    table.wait_for_reveal()
    hold(table.blue, 4)
    lay(table, "star")
    table.go()
    table.go()
    assert (table.view.prompt.word, table.view.prompt.may_match) == ("plane", ("blue",))


def test_a_challenge_to_a_bot_is_told_that_its_word_has_been_checked():
    table, _ = with_a_bot("red")
    table.reveal(red=3)
    hold(table.red, 2)
    assert table.news == [News.ALREADY_CHECKED]


def test_a_word_can_be_proved_after_an_undo_if_the_dice_have_not_been_rolled(table):
    table.play(red=5)
    table.press(Undo())
    hold(table.blue, 5)
    lay(table, "stare")
    assert table.ask == Ask.PROVED


def test_the_camera_is_not_blamed_for_the_consoles_own_dice(table):
    table.go()
    table.wait(1)
    table.red.presses(5)
    table.wait_for_reveal()
    hold(table.blue, 5)
    assert table.news == [News.DICE_NOT_IN_TRAY]


def in_the_last_round(table):
    for length in (2, 3, 4, 6, 7):
        table.play(red=length)
    table.reveal(red=5)
    table.roll(NEXT_DICE)


def after_an_undo(table):
    table.reveal(red=5)
    table.roll(NEXT_DICE)
    table.press(Undo())


@pytest.mark.parametrize("roll_again", [in_the_last_round, after_an_undo])
def test_there_is_no_proof_once_the_dice_have_been_rolled_again(table, roll_again):
    roll_again(table)
    assert (table.view.stage, table.red.blinking) == (Stage.SAY, 5)
    assert "prove" not in [action.type for action in table.audiences.box.actions]
    hold(table.blue, 5)
    assert table.news[-1] == News.ROLLED_SINCE


def in_a_pause(table, word, allowed):
    table.press(Pause())
    table.tell(Overrule(word, allowed, keep=True))
    table.go()


@pytest.mark.parametrize(("word", "allowed", "piece"), [("strae", True, 5), ("stare", False, None)])
def test_a_house_word_from_a_pause_decides_a_word_that_was_laid_before_it(word, allowed, piece):
    for table in (challenged(), alone()):
        lay(table, word)
        in_a_pause(table, word, allowed)
        table.wait_for_reveal()
        assert table.red.blinking == piece
    assert not table.red.seat.says_aloud, "a word that was laid in time still need not be said"


def test_a_gap_stands_for_another_word_once_the_first_is_banned():
    table = challenged()
    lay(table, "pla_e")
    in_a_pause(table, "place", allowed=False)
    assert (table.ask, table.view.prompt.word == "place") == (Ask.PROVED, False)


@pytest.mark.parametrize("laid", ["staring", "sta_ing"])
def test_a_banned_word_is_said_to_be_banned(laid):
    table = Table(words=WordList.of("two words", ["at", "staring"]).with_house(banned=["staring"]))
    table.start(table.red, table.blue).reveal(red=7)
    hold(table.blue, 7)
    lay(table, laid)
    assert table.view.line.startswith("STARING is banned by the house.")


def test_a_proved_clash_cannot_be_escaped_by_proving_another_word():
    table = with_phones(ann="plane")
    hold(table.red, 5)
    lay(table, "plane")
    table.go()
    hold(table.red, 5)
    lay(table, "stare")
    assert (table.red.blinking, table.blue.blinking) == (None, None)
