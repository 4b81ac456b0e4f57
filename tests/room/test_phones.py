from itertools import islice, product
from string import ascii_lowercase

import pytest

from spuddle.room.answers import Answer, Draft, Overrule, Wandered
from spuddle.room.dice import Seen
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.seating import Join, Leave
from spuddle.room.team_commands import Remove
from spuddle.rounds.names import clean_name, name_key
from spuddle.rounds.options import MAX_HOUSE_WORDS
from spuddle.rounds.refusals import Refused
from spuddle.rules import Outcome
from spuddle.views.wording.prompts import Ask
from tests.table import Table, phone, refused


@pytest.fixture
def table():
    """Red on a pad, and two phones, thinking about a roll."""
    table = Table()
    table.red.presses(2)
    table.tell(Join("Ann"), phone("a"))
    table.tell(Join("Bob"), phone("b"))
    table.go()
    table.roll()
    return table


def types(table, **words):
    for guest, word in words.items():
        table.tell(Answer(word), phone(guest))


def outcome(table, guest):
    return table.audiences.phone(guest).shown.outcome


@pytest.mark.parametrize("twin", ["the  QUIZ", "The\u200b Quiz ", "TheQuiz", "\uff34he Quiz\ufe0f"])
def test_names_that_differ_only_by_case_spaces_or_invisibles_are_the_same(twin):
    assert name_key(clean_name(twin)) == name_key("The Quiz")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" a\t\nb\u202e\x00 ", "a b"),
        ("<b>007</b>", "<b>007</b>"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
        ("\u0336" * 50, "\u0336" * 3),
        ("\u200dX\ud800\ue000\ufdd0\uffff \u200c", "X"),
        ("x" * 60, "x" * 60),
    ],
)
def test_a_name_keeps_all_that_can_be_seen(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", " \u200b\u3164", "\u034f\ufe0f", "x" * 61, " " * 601 + "x"])
def test_an_empty_or_endless_name_is_refused(typed):
    with pytest.raises(Refused):
        clean_name(typed)


@pytest.mark.parametrize("name", ["ANN", "red", "Pink Bot"])
def test_a_name_in_use_at_the_box_is_refused(name):
    table = Table()
    table.tell(Join("Ann"), phone("a"))
    with refused("name-taken"):
        table.tell(Join(name), phone("b"))


def test_a_seventh_player_is_refused():
    table = Table()
    for guest in "abcdef":
        table.tell(Join(guest), phone(guest))
    with refused("table-full"):
        table.tell(Join("g"), phone("g"))
    table.tell(Leave(), phone("a"))
    table.tell(Join("g"), phone("g"))
    assert [seat.name for seat in table.view.seats] == list("gbcdef")


def test_a_phone_takes_a_slice_with_no_pad_and_moves_over_for_one_that_has():
    table = Table()
    table.pink.cable(False)
    table.tell(Join("Ann"), phone("a"))
    table.tell(Join("Bob"), phone("b"))
    table.red.presses(3)
    assert {seat.colour: seat.name for seat in table.view.seats} == {
        "red": "Red",
        "blue": "Bob",
        "pink": "Ann",
    }


def test_nobody_joins_in_mid_game(table):
    with refused("game-under-way"):
        table.tell(Join("Cy"), phone("c"))


def test_the_console_judges_typed_words(table):
    types(table, a=" Café", b="Cart")
    table.wait_for(Ask.CALL)
    assert outcome(table, "a") == Outcome.NOT_IN_DICE
    assert (outcome(table, "b"), table.yellow.seat.shown.jokers) == (Outcome.SCORED, 1)


def test_two_phones_clash_but_not_before_the_pad_player_has_spoken(table):
    types(table, a="line", b="LINE")
    table.red.presses(4)
    table.wait_for(Ask.ALONE)
    assert outcome(table, "a") is None
    table.wait_for(Ask.CALL)
    assert (outcome(table, "a"), outcome(table, "b")) == (Outcome.CLASH, Outcome.CLASH)


def test_the_first_answer_stands(table):
    types(table, a="line")
    with refused("already-in"):
        types(table, a="lines")
    with refused("too-late"):
        table.tell(Answer("at"), phone("b"), step=0)
    table.wait_for_reveal()
    with refused("too-late"):
        types(table, b="at")
    assert table.audiences.phone("a").word == "line"


@pytest.mark.parametrize("word", ["two words", "a1", "...", "x" * 25])
def test_what_cannot_be_a_word_is_sent_back_to_be_typed_again(table, word):
    with pytest.raises(Refused):
        types(table, a=word)
    assert not table.audiences.phone("a").answered


def test_a_draft_that_is_too_long_is_refused_and_cannot_stop_the_reveal(table):
    table.tell(Draft("star"), phone("a"))
    with refused("long-word", most=24):
        table.tell(Draft("star" * 7), phone("a"))
    table.wait_for_verdicts()
    assert table.blue.blinking == 4


def test_nobody_at_home_is_flagged_for_leaving_the_page(table):
    table.tell(Wandered(), phone("a"))
    assert not any(team.wandered for team in table.audiences.host(table.now).teams)


def test_the_host_can_remove_a_phone_but_not_a_pad(table):
    table.tell(Remove(("red", "a")))
    assert ([seat.away for seat in table.view.seats], table.news) == (
        [False, True, False],
        [News.FREED],
    )


def test_a_phones_slice_does_not_answer_to_its_pad(table):
    table.blue.presses(4)
    table.blue.cable(False)
    assert (table.blue.seat.pressed_at, table.news) == (None, [])


def test_a_rude_word_scores_but_is_masked_and_left_to_its_owner_to_say(table):
    types(table, a="arse", b="zzzz")
    table.wait_for(Ask.CALL)
    assert (table.view.prompt.word, table.blue.blinking) == (None, 4)
    table.wait_for(Ask.NEXT_ROLL)
    assert [seat.shown.word for seat in table.view.seats] == [None, "a•••", None]


def test_an_overrule_can_become_a_house_word(table):
    types(table, a="plon", b="line")
    table.wait_for(Ask.NEXT_ROLL)
    assert table.audiences.host(table.now).words[-1].note == "not in the word list"
    table.tell(Overrule("plon", allowed=True, keep=True))
    table.tell(Overrule("line", allowed=False))
    assert (outcome(table, "a"), outcome(table, "b")) == (Outcome.SCORED, Outcome.NOT_A_WORD)
    party = table.room
    assert (party.options.added_words, party.options.banned_words) == (("plon",), ())
    table.tell(Overrule("plon", allowed=False, keep=True))
    assert table.audiences.check("plon").why_not == "banned by the house"
    assert (table.room.options.added_words, table.room.options.banned_words) == ((), ("plon",))


def test_a_house_word_has_two_letters_or_more(table):
    with refused("short-house-word"):
        table.tell(Overrule("q", allowed=True, keep=True))
    table.tell(Overrule("qo", allowed=True, keep=True))
    assert table.room.options.added_words == ("qo",)


@pytest.mark.parametrize(("full", "allowed"), [("added_words", True), ("banned_words", False)])
def test_a_full_list_of_house_words_takes_no_more(full, allowed):
    words = tuple(map("".join, islice(product(ascii_lowercase, repeat=3), MAX_HOUSE_WORDS)))
    table = Table(**{full: words})
    with refused("too-many-house-words", most=MAX_HOUSE_WORDS):
        table.tell(Overrule("plon", allowed=allowed, keep=True))
    table.tell(Overrule("aaa", allowed=allowed, keep=True))
    assert getattr(table.room.options, full) == words


@pytest.mark.parametrize("camera_works", [True, False])
def test_a_phones_roll_button_gives_new_dice_that_the_console_can_see(table, camera_works):
    types(table, a=None)
    table.wait_for(Ask.NEXT_ROLL)
    if not camera_works:
        table.tell(Seen(None))
    table.go()
    table.go()
    assert (table.view.own_dice, len(table.audiences.phone("a").faces)) == (True, 12)


@pytest.mark.parametrize("length", [4, 5])
def test_a_faulty_word_stays_hidden_until_the_pad_player_has_spoken(table, length):
    types(table, a="jazz", b="at")
    table.red.presses(length)
    table.wait_for(Ask.ALONE)
    assert (table.blue.seat.shown.word, outcome(table, "a")) == (None, None)
    table.wait_for(Ask.CALL)
    assert outcome(table, "a") == Outcome.NOT_IN_DICE


def test_a_rejected_word_is_lost_by_the_pad_player_who_matched_it_too(table):
    types(table, a="rasp")
    table.red.presses(4)
    table.wait_for(Ask.CALL)
    table.wait(1)
    table.red.presses("NO", 4)
    table.tell(Overrule("rasp", allowed=False))
    assert (table.red.seat.shown.outcome, outcome(table, "a")) == (Outcome.NOT_A_WORD,) * 2
    table.tell(Overrule("rasp", allowed=True))
    assert (table.red.seat.shown.outcome, outcome(table, "a")) == (Outcome.CLASH,) * 2


def test_a_phone_that_left_is_back_once_it_answers(table):
    table.tell(Leave(), phone("a"))
    types(table, a="at")
    assert not table.blue.seat.away


def test_a_phone_keeps_its_seat_through_a_power_cut(table):
    table.power_cut()
    assert (table.audiences.phone("b").name, table.actions("b")[0]) == ("Bob", "Carry on")


def test_a_phone_can_end_a_pause_while_others_are_still_thinking(table):
    assert "Knock now" not in table.actions("a")
    table.tell(Pause())
    assert "Carry on" in table.actions("a")


def test_phones_that_leave_end_a_game_that_needs_them(table):
    table.tell(Leave(), phone("a"))
    assert table.blue.seat.away
    table.tell(Leave(), phone("b"))
    assert table.ask == Ask.START


def test_the_word_check_waits_for_the_reveal(table):
    with refused("no-peeking"):
        table.audiences.check("star")
    types(table, a=None)
    table.wait_for_reveal()
    assert [table.audiences.check(word).jokers_needed for word in ("Star", "cart")] == [0, 1]


def test_words_are_called_shortest_first_and_a_shared_one_once():
    table = Table()
    for guest in "abc":
        table.tell(Join(guest), phone(guest))
    table.go()
    table.roll()
    types(table, a="line", b="to", c="line")
    for word, owners in [("to", ("blue",)), ("line", ("red", "yellow"))]:
        table.wait_until(lambda view, word=word: view.prompt.word == word)
        assert (table.ask, table.view.prompt.colours) == (Ask.CALL, owners)


def test_a_phone_with_no_seat_cannot_answer_and_its_leaving_changes_nothing(table):
    before = table.view
    with refused("join-first"):
        table.tell(Answer("at"), phone("z"))
    with refused("join-first"):
        table.tell(Leave(), phone("z"))
    assert table.view == before


def test_what_a_player_had_typed_is_not_played_once_they_have_left(table):
    table.tell(Draft("line"), phone("a"))
    table.tell(Leave(), phone("a"))
    assert "Leave" not in table.actions("a")
    table.tell(Answer("line"), phone("b"))
    table.wait_for(Ask.REVEAL)
    moves = table.room.in_play.moves
    assert (moves["a"].outcome, moves["b"].outcome) == (Outcome.PASS, Outcome.SCORED)
