"""The final is the same game as the heat, and can be drawn, undone or cut short."""

import pytest

from spuddle.box.script import for_prompt
from spuddle.night.events import Scoring
from spuddle.room.answers import Overrule, Paper, Wandered
from spuddle.room.command import HOST
from spuddle.room.hosting import CallFinal, CallHeat, CallSuddenDeath, CloseNight, EndFinal
from spuddle.room.pausing import Pause
from spuddle.room.photos import PlayPhoto
from spuddle.room.seating import Free
from spuddle.room.team_commands import Rename
from spuddle.room.undo import Undo
from tests.night.pub import Pub
from tests.table import phone, refused


@pytest.fixture
def pub():
    """The heat put a first, then b, then c."""
    pub = Pub("abc", rolls=1).begin()
    pub.play(a=2, b=3)
    pub.tell(CallFinal())
    return pub


def places(pub):
    return [(place, name) for place, name, _ in pub.order]


def test_an_accepted_word_clashes_with_the_same_on_paper(pub):
    pub.reveal(a="plorn")
    pub.tell(Overrule("plorn", allowed=True))
    pub.tell(Paper("b", "PLORN"))
    assert pub.outcomes("ab") == ["clash", "clash"]


def test_a_rejected_word_does_not_score_on_paper(pub):
    pub.reveal(a="line")
    pub.tell(Overrule("line", allowed=False))
    pub.tell(Paper("b", "line"))
    assert pub.outcomes("ab") == ["not-a-word", "not-a-word"]
    assert "rejected by the host" in pub.audiences.phone("b").verdict


def test_a_word_that_nobody_played_cannot_be_overruled(pub):
    pub.reveal(a="line")
    with refused("word-not-played"):
        pub.tell(Overrule("plorn", allowed=True))


def test_the_host_sees_rulings_paper_and_who_left_the_page(pub):
    pub.roll()
    pub.tell(Wandered(), phone("c"))
    pub.answer(a="plorn")
    pub.tell(Paper("b", "line"))
    pub.wait_for_reveal()
    pub.tell(Overrule("plorn", allowed=True))
    pub.power_cut()
    seen = [("on paper" in team.note, team.wandered) for team in pub.host.teams]
    assert seen == [(False, False), (True, False), (False, True)]
    pub.next("resume").wait_for_verdicts()
    assert [word.note for word in pub.host.words] == ["scores", "you accepted it: scores"]


@pytest.mark.parametrize("restart", [False, True])
def test_undoing_the_podium_goes_back_to_the_end_of_the_final(pub, restart):
    for length in range(2, 8):
        pub.play(c=length)
    pub.next("podium")
    if restart:
        pub.power_cut()
    pub.tell(Undo(), HOST)
    assert (pub.room.format.name, pub.view.line) == ("final", "c wins with a full board!")
    pub.tell(Undo(), HOST)
    assert (pub.stage, pub.view.rounds, pub.outcomes("c")) == ("say", 5, ["scored"])


def test_a_drawn_final_is_won_on_the_heat_and_says_so(pub):
    pub.play(b="at", c="go")
    for _ in range(3):
        pub.play()
    assert pub.view.line == (
        "The final is drawn, so the heat decides. b wins for doing better in the heat!"
    )
    assert "share" not in str(for_prompt(pub.view, in_full=True))
    assert [seat.name for seat in pub.view.seats if seat.status == "Winner!"] == ["b"]
    pub.next("podium")
    assert places(pub) == [(1, "b"), (2, "c"), (3, "a")]
    assert pub.screen.standings[0].summary == "1 space in the final, ahead in the heat with 1 space"


def test_a_final_cut_short_counts_a_revealed_round_and_can_be_taken_up_again(pub):
    pub.play(b=2)
    pub.reveal(c=3, b=4)
    pub.tell(EndFinal())
    pub.power_cut()
    assert pub.view.line == "The final was cut short. b wins on the pieces placed so far!"
    assert places(pub) == [(1, "b"), (2, "c"), (3, "a")]
    pub.tell(Undo(), HOST)
    assert (pub.button, pub.view.rounds) == ("roll", 2)


def test_a_final_cut_short_in_its_first_roll_leaves_the_heats_order(pub):
    pub.roll()
    pub.answer(c=7)
    pub.tell(EndFinal())
    assert "the heat decides. a wins" in pub.view.line
    pub.next("podium").tell(CloseNight("2026-03-01"))
    pub.power_cut()
    assert pub.stage == "join"


def test_a_final_cut_short_is_not_decided_by_the_games_tie_breaks(pub):
    pub.play(a=5, b=4, c=2)
    pub.tell(EndFinal())
    assert "the heat decides. a wins" in pub.view.line
    assert places(pub) == [(1, "a"), (2, "b"), (3, "c")]


def test_the_podium_shows_what_decided_the_places():
    pub = Pub("abcd", rolls=1, scoring=Scoring.POINTS).begin()
    pub.play(a=7, b=6, c=5, d=4)
    pub.tell(CallFinal())
    pub.play(d=2, c=3, b=4)
    pub.play(d=5)
    for _ in range(3):
        pub.play()
    pub.next("podium")
    assert [(row.name, row.summary) for row in pub.screen.standings] == [
        ("d", "2 spaces in the final"),
        ("c", "1 space in the final, ahead on the final's tie-breaks"),
        ("b", "1 space in the final"),
        ("a", "0 spaces in the final"),
    ]
    assert [leader.score for leader in pub.audiences.phone("a").leaders] == [None] * 3


def test_a_tie_for_the_last_place_in_the_final_offers_the_way_to_it():
    pub = Pub("abcdefg", rolls=1, scoring=Scoring.POINTS).begin()
    pub.play(a=7, b=6, c=5, d=4, e=3)
    (way,) = (action for action in pub.host.actions if action.label == "Play a final…")
    assert (way.type, way.fields) == ("sudden-death", {"place": 6})
    pub.tell(CallSuddenDeath(6))
    pub.play(g=3)
    assert [action.type for action in pub.host.actions].count("final") == 2


def test_only_a_final_can_be_cut_short():
    with refused("not-now"):
        Pub("ab").begin().tell(EndFinal())


def test_a_finalist_can_neither_choose_the_dice_nor_be_put_out_by_another(pub):
    with refused("not-now"):
        pub.tell(PlayPhoto(tuple("STARING")), phone("a"))
    with refused("seat-in-use"):
        pub.tell(Free("b"), phone("a"))
    pub.tell(Pause())
    pub.blue.presses("NO")
    assert not any(seat.away for seat in pub.view.seats)


def test_a_night_goes_on_from_the_standings_if_its_final_is_lost_in_play(pub):
    pub.play(c=2)
    pub.game_rows.clear()
    pub.power_cut()
    pub.tell(CallHeat())
    pub.play(b=4)
    assert (pub.stage, pub.scores) == ("standings", {"a": 1, "b": 2, "c": 0})


def test_a_final_that_is_lost_after_its_end_still_decides_the_podium(pub):
    pub.play(c=2)
    pub.tell(EndFinal())
    pub.game_rows.clear()
    pub.power_cut()
    assert (pub.stage, places(pub)[0]) == ("podium", (1, "c"))


def test_a_finalist_can_be_renamed(pub):
    pub.tell(Rename("a", "Ants"))
    assert (pub.view.seats[0].name, pub.audiences.phone("a").name) == ("Ants", "Ants")


def test_teams_that_are_level_in_the_heat_too_share_the_win():
    pub = Pub("abc", rolls=1).begin()
    pub.play(a="at", b="go")
    pub.tell(CallFinal())
    pub.tell(EndFinal())
    assert (
        pub.view.line == "The final was cut short. a and b share the win: nothing could split them."
    )


def test_a_finalist_on_a_pad_is_never_told_by_its_phone_to_press_go():
    pub = Pub("ab", rolls=1).begin()
    pub.play(a=2)
    pub.tell(CallFinal(on_pads=True))
    lines = {pub.audiences.phone("a").line}
    pub.roll()
    pub.red.presses(3)
    pub.wait(100)
    assert lines | {pub.audiences.phone("a").line} == {"Play on the red pad."}
