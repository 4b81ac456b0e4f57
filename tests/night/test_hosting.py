"""What a host needs on the night: an early end, practice, paper, real dice and the screen."""

import pytest

from spuddle.night.events import Scoring
from spuddle.room.answers import Answer, Paper
from spuddle.room.command import BOX, CONSOLE, HOST
from spuddle.room.go import Go
from spuddle.room.hosting import (
    CallFinal,
    CallHeat,
    CallPractice,
    CallSuddenDeath,
    CloseNight,
    EndFinal,
    EndHeat,
    HandBack,
    OpenNight,
    ShowDice,
    ShowSlide,
)
from spuddle.room.pausing import Pause
from spuddle.room.photos import ChooseDice, PlayPhoto
from spuddle.room.seating import Connected, Join, Withdraw
from spuddle.room.team_commands import Approve, EnterList, PutOnPaper, Remove
from spuddle.room.undo import Undo
from tests.night.pub import Pub, pasted
from tests.table import phone, refused


@pytest.fixture
def pub():
    return Pub("abc", scoring=Scoring.POINTS)


def test_a_heat_that_ends_early_counts_a_revealed_roll(pub):
    pub.begin().play(a=4)
    pub.reveal(b=5)
    pub.tell(EndHeat())
    pub.power_cut()
    assert (pub.stage, pub.screen.roll, pub.scores) == ("standings", 2, {"a": 5, "b": 6, "c": 0})
    pub.next("podium").tell(CloseNight("2026-03-01"))


def test_a_heat_that_ends_early_drops_a_secret_roll_and_can_carry_on(pub):
    pub.begin().play(a=4)
    pub.roll()
    pub.answer(b=7)
    pub.tell(EndHeat())
    assert pub.scores == {"a": 5, "b": 0, "c": 0}
    pub.tell(CallHeat())
    assert pub.screen.title == "Heat 2, roll 1 of 8"
    pub.tell(Undo(), HOST)
    assert pub.stage == "standings"
    pub.tell(Undo(), HOST)
    assert (pub.screen.title, pub.scores["a"]) == ("Roll 2 of 8", 5)


def test_a_heat_can_end_before_its_first_roll_and_only_a_heat_can(pub):
    pub.begin().tell(EndHeat())
    pub.next("sudden-death")
    with refused("not-now"):
        pub.tell(EndHeat())
    pub.play(a=3)
    pub.tell(Undo(), HOST)
    assert (pub.stage, pub.screen.sudden_death) == ("say", True)
    pub.next().tell(CallFinal())
    with refused("not-now"):
        pub.tell(EndHeat())


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("begun", [False, True])
def test_a_practice_roll_is_played_in_full_and_does_not_count(scoring, begun):
    pub = Pub("abc", scoring=scoring)
    stage = (pub.begin() if begun else pub).stage
    pub.tell(CallPractice())
    pub.reveal(a="planet", b=4, c=4)
    pub.power_cut()
    assert pub.outcomes("abc") == ["scored", "clash", "clash"]
    assert pub.audiences.phone("a").verdict == "In the heat, that would cover your 6."
    assert not any(pub.scores.values())
    pub.next("end-practice")
    assert (pub.stage, pub.audiences.phone("a").pieces) == (stage, ())
    assert not any(pub.scores.values())


def test_a_practice_roll_can_be_skipped_and_comes_only_before_the_first_roll(pub):
    pub.tell(CallPractice())
    with refused("not-now"):
        pub.tell(CallPractice())
    with refused("last-teams"):
        pub.tell(Remove(("a", "b")))
    pub.tell(Undo(), HOST)
    pub.begin().play(a=2)
    with refused("not-now"):
        pub.tell(CallPractice())


@pytest.mark.parametrize(
    ("switch", "on", "off"),
    [
        (ShowDice, "Show the dice on phones", "Take the dice off phones"),
        (ChooseDice, "Use real dice", "Stop using real dice"),
        (ShowSlide, "Show the holding slide", "Take the slide down"),
    ],
)
def test_a_switch_offers_only_the_way_that_it_is_not_set(pub, switch, on, off):
    for setting, offered in [(True, off), (False, on)]:
        pub.tell(switch(setting))
        assert {action.label for action in pub.host.actions} & {on, off} == {offered}


def test_the_host_is_asked_before_a_game_is_lost_or_a_night_is_closed():
    def questions(type_):
        return [action.question for action in pub.host.actions if action.type == type_]

    pub = Pub(open_a_night=False)
    assert questions("open") == [""]
    pub.start(pub.red)
    assert questions("open") == ["End the game at the box?"]
    pub = Pub("ab", rolls=1).begin()
    pub.play(a=2)
    assert questions("close") == ["End without counting?"]
    pub.next("podium")
    assert questions("close") == ["Count this night?", "End without counting?"]


def test_a_late_team_is_shown_the_rules_until_it_has_played(pub):
    pub.begin().play(a=2)
    pub.tell(Join("d"), phone("d"))
    assert "dice" in pub.audiences.phone("d").rules[0]
    pub.tell(EnterList((("d", "d"),)))
    assert (bool(pub.audiences.phone("d").rules), pub.audiences.phone("a").rules) == (True, ())
    pub.play(d=3)
    assert pub.audiences.phone("d").rules == ()


def test_the_reveal_waits_for_paper_slips_and_phones_get_no_more_time(pub):
    pub.tell(PutOnPaper(("b",)))
    pub.tell(EnterList((("d", "d"),), on_paper=True))
    pub.power_cut()
    pub.begin().roll()
    pub.answer(a=4)
    pub.wait(600)
    assert (pub.screen.collecting, pub.screen.teams[0].shown) == (True, None)
    pub.tell(Pause(), HOST)
    pub.next("resume")
    with refused("too-late"):
        pub.tell(Answer("plane"), phone("c"))
    with refused("not-now"):
        pub.tell(Go(), BOX)
    pub.tell(Paper("b", "STAR"))
    pub.next("reveal")
    assert pub.outcomes("abcd") == ["clash", "clash", "pass", "pass"]


def test_the_reveal_does_not_wait_for_slips_that_are_already_in(pub):
    pub.tell(PutOnPaper(("b",)))
    pub.begin().roll()
    pub.tell(Paper("b", "star"))
    pub.wait(600)
    assert pub.stage == "say"


def test_the_host_sees_who_keeps_playing_rare_words_and_nothing_is_docked(pub):
    pub.begin().play(a="tisane", b="stoa", c=6)
    assert pub.host.rare_words == ()
    pub.roll()
    pub.answer(a="antlers", b=5)
    pub.wait_for_reveal()
    pub.next().roll()
    pub.answer(a="lapin")
    assert pub.host.rare_words == ()  # The word is still a secret.
    pub.wait_for_reveal()
    (team,) = pub.host.rare_words
    assert (team.name, team.rare, team.played) == ("a", 2, 3)
    assert [(each.word, bool(each.meaning)) for each in team.latest] == [
        ("tisane", True),
        ("lapin", True),
    ]
    assert "LAPIN (a rare word)" in pub.host.line
    assert pub.scores["a"] == 7 + 8 + 6


def test_real_dice_stay_the_way_of_rolling_after_one_roll_by_the_console():
    pub = Pub("ab").begin()
    pub.tell(PlayPhoto(tuple("STARING")), HOST)
    pub.wait_for_reveal()
    pub.next().next("roll").wait_for_reveal()
    pub.power_cut()
    pub.next()
    assert "photo" in [action.type for action in pub.host.actions]
    pub.tell(ChooseDice(real=False))
    pub.next("roll").wait_for_reveal()
    assert pub.next().stage == "think"


def test_sudden_death_names_its_winner_and_congratulates_nobody_else(pub):
    pub.begin().tell(EndHeat())
    pub.tell(CallSuddenDeath(1))
    pub.reveal(a=3, b=5, c="plant")
    assert pub.audiences.screen.line == "b and c are still level, with 5 letters each."
    assert (pub.outcomes("abc"), pub.screen.best) == ([None] * 3, None)
    pub.tell(Paper("c", "at"))
    assert pub.audiences.screen.line == pub.host.line == "b wins sudden death with PLANE!"
    assert (pub.outcomes("abc"), pub.screen.best.teams) == ([None, "scored", None], ("b",))
    assert "another team has a longer one" in pub.audiences.phone("a").verdict


def test_the_holding_slide_never_hides_a_roll(pub):
    pub.begin().tell(ShowSlide(True))
    pub.admit("d")
    assert pub.audiences.screen.slide
    pub.next("roll")
    assert not pub.audiences.screen.slide


@pytest.mark.parametrize(
    "release",
    [
        lambda pub: pub.tell(HandBack()),
        lambda pub: pub.tell(OpenNight()),
        lambda pub: pub.red.presses(3),
        Pub.power_cut,
    ],
)
def test_the_screen_stays_the_hosts_after_the_close(pub, release):
    pub.tell(CloseNight(None))
    with refused("night-over"):
        pub.tell(Join("Rude name"), phone("x"))
    assert (pub.audiences.screen.slide, pub.audiences.phone("a").actions) == (True, ())
    pub.wait(2)
    release(pub)
    pub.tell(Join("Ann"), phone("x"))
    assert not pub.audiences.screen.slide


def test_a_phone_asks_to_be_a_listed_team_and_the_host_confirms_it(pub):
    pub.tell(PutOnPaper(("b",)))
    assert (pub.audiences.phone("x").listed, pub.screen.expected) == (("a", "b", "c"), ("a", "c"))
    pub.tell(Join(" A "), phone("x"))
    pub.tell(Join("b"), phone("y"))
    with refused("team-asked-for"):
        pub.tell(Join("a"), phone("z"))
    assert (pub.audiences.phone("x").stage, pub.screen.expected) == ("unapproved", ("a", "c"))
    pub.tell(Approve(tuple(team.id for team in pub.host.teams if not team.approved)))
    assert pub.room.arrivals.granted == {"x": "a", "y": "b"}
    assert (pub.audiences.phone("z").listed, pub.screen.expected) == (("c",), ("c",))
    assert [(team.id, team.on_paper) for team in pub.host.teams] == [(t, False) for t in "abc"]
    with refused("team-name-taken"):
        pub.tell(Join("a"), phone("z"))


@pytest.mark.parametrize(
    ("command", "sender"),
    [
        (Withdraw(), phone("x")),
        (Remove(("x",)), HOST),
        (Remove(("a",)), HOST),
        (Connected("a", online=True), CONSOLE),
    ],
)
def test_a_request_ends_if_it_is_wrong_or_the_team_goes_or_scans_its_card(pub, command, sender):
    pub.tell(Join("a"), phone("x"))
    pub.tell(command, sender)
    assert pub.audiences.phone("x").stage == "outside"
    assert all(team.approved for team in pub.host.teams)


def test_a_request_ends_if_the_phones_own_team_is_entered(pub):
    pub.tell(Join("a"), phone("x"))
    pub.tell(EnterList((("x", "Last week's"),)))
    assert pub.audiences.phone("x").name == "Last week's"
    assert not any(team.asks for team in pub.host.teams)


def test_a_request_stands_while_the_host_deals_with_other_teams(pub):
    pub.tell(Join("a"), phone("x"))
    pub.tell(Join("d"), phone("d"))
    pub.tell(PutOnPaper(("d",)))
    pub.tell(Approve(("d",)))
    pub.tell(EnterList((("e", "e"),)))
    assert pub.audiences.phone("x").stage == "unapproved"
    assert [team.id for team in pub.host.teams if "approve" in team.may] == ["x"]
    assert [team.id for team in pub.host.teams if team.on_paper] == ["d"]


@pytest.mark.parametrize(("command", "sender"), [(CloseNight(None), HOST), (Pause(), BOX)])
def test_no_request_outlasts_a_night_that_is_closed_or_set_aside(pub, command, sender):
    pub.power_cut()
    pub.tell(Join("a"), phone("x"))
    pub.tell(command, sender)
    assert pub.host.teams == ()


def test_the_column_can_hold_places_or_points_that_follow_the_final(pub):
    pub.begin().play(a=7, b=6, c=2)
    pub.tell(EndHeat())
    pub.tell(CallFinal())
    pub.reveal(c=2)
    pub.tell(EndFinal())
    night = pub.next("podium").room.night
    assert (pasted(night), pasted(night, places=True)) == ([8, 7, 3], [2, 3, 1])
    assert (pasted(night, out_of=20), pasted(night, out_of=2)) == ([18, 8, 20], [1, 1, 2])
    assert pasted(night, heat=1, places=True) == [1, 2, 3]
