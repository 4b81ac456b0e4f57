"""What a phone is told about its word while it is being typed, and what it may send."""

import pytest

from spuddle.room.answers import Answer, Draft
from spuddle.room.seating import Join
from spuddle.room.solo import Solo
from tests.night.pub import Pub
from tests.table import Table, phone, refused

ANN = phone("Ann")


def thinking(*names, faces="STAREINGLOPD"):
    table = Table()
    for name in names:
        table.tell(Join(name), phone(name))
    table.go()
    table.roll(faces)
    return table


def typed(table, word):
    table.tell(Draft(word), ANN)
    return table.audiences.phone("Ann")


@pytest.mark.parametrize(
    ("faces", "word", "letters", "used", "line"),
    [
        ("STAREING", "a", "d", (2,), "1 letter."),
        ("STAREING", "rest", "dddd", (0, 1, 3, 4), "4 letters."),
        ("STAREING", "zest", "jddd", (0, 1, 4), "4 letters. You would spend your joker on Z."),
        ("STAREING", "tree", "dddj", (1, 3, 4), "4 letters. You would spend your joker on E."),
        ("STAR?ING", "zit", "wdd", (1, 4, 5), "3 letters. The ? die gives Z."),
        (["QU", *"ITSARE"], "quit", "dddd", (0, 1, 2), "4 letters."),
        (
            ["QU", *"ITSARE"],
            "suit",
            "djdd",
            (1, 2, 3),
            "4 letters. You would spend your joker on U.",
        ),
        ("STAREING", "zzzzq", "mmmmm", (), "Not in the dice: there is no Z and no Q, with only"),
        ("STAREING", "stareing", "dddddddd", tuple(range(8)), "8 letters is too long"),
    ],
)
def test_each_letter_is_traced_to_a_die_or_a_joker(faces, word, letters, used, line):
    spelling = typed(thinking("Ann", "Bob", faces=faces), word).spelling
    assert "".join(source[0] for source in spelling.letters) == letters
    assert spelling.used == used
    assert spelling.line.startswith(line)


def test_in_company_a_non_word_looks_like_a_word_and_is_played():
    table = thinking("Ann", "Bob")
    word, non_word = typed(table, "star"), typed(table, "tsra")
    assert (word.spelling, word.hint) == (non_word.spelling, non_word.hint)
    table.tell(Answer("tsra"), ANN)
    assert table.audiences.phone("Ann").answered


def test_a_phone_that_is_not_shown_the_dice_learns_nothing_about_them():
    pub = Pub("ab").begin()
    pub.roll()
    pub.tell(Draft("zest"), phone("a"))
    view = pub.audiences.phone("a")
    assert (view.faces, view.spelling.letters, view.spelling.line) == ((), (), "4 letters.")


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("tsra", "not-a-word"),
        ("a", "bad-length"),
        ("starling", "bad-length"),
        ("buzz", "not-in-dice"),
    ],
)
def test_in_a_game_for_one_a_bad_word_costs_nothing(word, code):
    table = thinking("Ann")
    with refused(code):
        table.tell(Answer(word), ANN)
    table.tell(Answer("star"), ANN)
    assert table.audiences.phone("Ann").word == "star"


def test_a_game_begun_with_one_tap_refuses_a_non_word_too():
    table = Table()
    table.tell(Solo("Ann", None), ANN)
    with refused("not-a-word"):
        table.tell(Answer("qqqq"), ANN)


def test_a_lone_player_may_block_with_a_covered_length():
    table = thinking("Ann")
    table.tell(Answer("dopiest"), ANN)
    table.wait_for("next-roll")
    table.roll()
    assert (
        typed(table, "staring").spelling.line
        == "Your 7 is covered, so this cannot score. It stops a rival who has it too."
    )
    table.tell(Answer("staring"), ANN)
    assert table.audiences.phone("Ann").answered
