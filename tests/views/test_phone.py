"""A phone is told what is so, and nothing else."""

import pytest

from spuddle.room.answers import Answer, Draft, Void
from spuddle.room.command import HOST
from spuddle.room.seating import Join, Leave
from spuddle.room.team_commands import Remove
from spuddle.room.undo import Undo
from spuddle.views.audiences import Changes
from spuddle.views.wording.prompts import Ask
from tests.night.pub import Pub
from tests.table import Table, phone


def at_home(*names, pad=False):
    table = Table()
    if pad:
        table.red.presses(2)
    for name in names:
        table.tell(Join(name), phone(name))
    table.go()
    table.roll()
    return table


def all_that_it_sees(table, guest):
    """From now until all has been said."""
    seen = []

    def look(view):
        seen.append(table.audiences.phone(guest))
        return view.prompt.ask == Ask.NEXT_ROLL

    table.wait_until(look)
    return seen


@pytest.mark.parametrize("pad", [False, True])
@pytest.mark.parametrize(("word", "verdict"), [("line", "Clash!"), ("zzqx", "not allowed")])
def test_it_is_never_told_that_it_covers_a_space_which_it_does_not(pad, word, verdict):
    table = at_home("Ann", "Bob", pad=pad)
    for guest in ("Ann", "Bob"):
        table.tell(Answer(word), phone(guest))
    table.red.presses(4)
    seen = [view for view in all_that_it_sees(table, "Ann") if view.shown]
    assert not any(
        v.shown.piece or v.shown.outcome == "scored" or "cover" in v.verdict for v in seen
    )
    assert verdict in seen[-1].verdict
    assert seen[0].verdict == "Showdown on 4!"


def test_it_is_not_promised_a_space_that_a_pad_may_yet_match():
    table = at_home("Ann", pad=True)
    table.tell(Answer("line"), phone("Ann"))
    table.red.presses(4)
    seen = all_that_it_sees(table, "Ann")
    assert {view.verdict for view in seen} == {
        "",
        "Showdown on 4!",
        "You cover the 4, unless a player on a pad had the same word.",
    }
    assert not any("NO" in view.line for view in seen)


@pytest.mark.parametrize("typed", ["line", " Line. ", "LINE!"])
def test_a_draft_is_played_when_time_runs_out(typed):
    table = at_home("Ann", "Bob")
    table.tell(Draft(typed), phone("Ann"))
    own = table.audiences.phone("Ann")
    assert (own.draft, own.answered) == (typed, False)
    assert own.hint == "If time runs out, what you have typed is played."
    table.wait_for_verdicts()
    assert table.audiences.phone("Ann").verdict == "You cover the 4!"
    assert table.audiences.phone("Bob").verdict == "No answer came in time."


def test_a_draft_that_cannot_be_a_word_is_queried_at_once_and_is_no_pass():
    table = at_home("Ann", "Bob")
    table.tell(Draft("li ne"), phone("Ann"))
    assert table.audiences.phone("Ann").spelling.line == "Type one word, in letters only."
    table.wait_for_verdicts()
    assert "not made of the letters A to Z" in table.audiences.phone("Ann").verdict


def test_a_pass_or_a_void_stands_over_a_draft():
    pub = Pub("abc").begin()
    pub.roll()
    for team in "ab":
        pub.tell(Draft("line"), phone(team))
    pub.answer(a=None, b="line")
    pub.tell(Void("b"))
    assert pub.audiences.phone("b").note == "The host cancelled your answer. You can answer again."
    pub.wait_for_reveal()
    verdicts = [pub.audiences.phone(team).verdict for team in "ab"]
    assert verdicts == ["You passed.", "The host cancelled your answer."]


def test_level_teams_are_each_told_that_they_share_the_place_and_why():
    pub = Pub("abc", rolls=1).begin()
    pub.reveal(a="at", b="go", c="rat")
    assert pub.audiences.phone("a").line == "You are joint 1st with 1 space."
    pub.next("standings")
    rows = [pub.audiences.phone(team).standing for team in "abc"]
    note = "ahead: last piece on a lower number"
    assert [(row.rank, row.note) for row in rows] == [("joint 1st", note)] * 2 + [("3rd", "")]


def test_a_team_approved_in_the_last_reveal_is_promised_no_roll():
    pub = Pub("ab", rolls=1).begin()
    pub.reveal(a=2)
    pub.admit("late")
    assert pub.audiences.phone("late").line == "The heat's last roll has been played."


def test_it_is_told_of_a_void_round_until_the_next_roll():
    table = at_home("Ann", "Bob")
    table.wait(100)
    assert table.audiences.phone("Ann").note == "Nobody played, so that round does not count."
    table.roll()
    assert table.audiences.phone("Ann").note == ""


def test_it_is_told_of_an_undo_and_of_its_removal():
    pub = Pub("abc").begin()
    pub.roll()
    pub.tell(Undo(), HOST)
    pub.tell(Remove(("b",)))
    assert pub.audiences.phone("a").note == "That roll is undone, and does not count."
    pub.power_cut()
    assert pub.audiences.phone("b").note == "The host has removed your team."


def test_it_is_told_that_it_has_left_and_so_are_the_others():
    table = at_home("Ann", "Bob", "Cy")
    table.tell(Leave(), phone("Ann"))
    assert table.audiences.phone("Ann").note.startswith("You have left this game.")
    assert table.audiences.phone("Bob").note == "Ann has left."
    table.tell(Leave(), phone("Bob"))
    assert table.audiences.phone("Bob").note == "You have given up your seat."
    assert table.audiences.phone("Cy").note == "Too few players are left, so the game is over."


def test_it_is_told_of_a_restart_in_a_game_or_in_the_lobby():
    playing, waiting = at_home("Ann", "Bob"), Table()
    waiting.tell(Join("Ann"), phone("Ann"))
    for table in (playing, waiting):
        table.power_cut()
        assert table.audiences.phone("Ann").note.startswith("The console restarted")
        assert table.audiences.phone("").note == ""


def test_a_newcomer_is_not_greeted_with_old_news():
    table = at_home("Ann", "Bob")
    table.tell(Leave(), phone("Bob"))
    assert "Too few players" in table.audiences.phone("Ann").note
    assert table.audiences.phone("Cy").note == ""
    table.tell(Join("Cy"), phone("Cy"))
    assert table.audiences.phone("Cy").note == ""


def test_nobody_is_said_to_have_left_once_they_are_back():
    table = Table()
    for name in ("Ann", "Bob"):
        table.tell(Join(name), phone(name))
    table.tell(Leave(), phone("Bob"))
    assert table.audiences.phone("Ann").note == "Bob has left."
    table.tell(Join("Bob"), phone("Bob"))
    assert table.audiences.phone("Ann").note == ""


def test_a_team_that_asks_to_join_changes_no_other_phones_view():
    pub = Pub("ab")
    pub.tell(Join("Waiting"), phone("waiting"))
    before = pub.audiences
    pub.tell(Join("Newcomers"), phone("new"))
    assert pub.audiences.changes_since(before) == Changes({"new"}, only_a_tally=True)
    for other in ("a", "waiting", "outside"):
        assert pub.audiences.phone(other) == before.phone(other)

    before = pub.audiences
    pub.tell(Join("More"), phone("more"))
    pub.admit("c")
    assert pub.audiences.changes_since(before).phones is None
