import pytest

from spuddle.night.night import Night
from spuddle.room.answers import Overrule, Paper, Void
from spuddle.room.command import BOX, HOST
from spuddle.room.dice import Correct, Seen
from spuddle.room.go import Go
from spuddle.room.hosting import CallFinal, CallSuddenDeath, CloseNight
from spuddle.room.team_commands import Remove, Rename
from spuddle.room.undo import Undo
from spuddle.views.wording.prompts import Ask
from tests.night.pub import Pub, pasted
from tests.table import refused


def heat(*rolls, teams="abc"):
    pub = Pub(teams, rolls=len(rolls)).begin()
    for words in rolls:
        pub.play(**words)
    return pub


def win_the_final(pub, team):
    for length in range(2, 8):
        pub.reveal(**{team: length})
        pub.next("end-round" if length < 7 else "end-final")


@pytest.fixture
def pub():
    """After the heat: a, then b, then c."""
    return heat({"a": 2, "b": 3}, {"a": 3})


def test_a_slice_filled_sooner_ranks_higher_even_with_the_joker():
    a = ["at", "cat", "star", "plane", "listen", "staring", None]
    b = [None, "go", "pin", "line", "stare", "planet", "plaster"]
    pub = heat(*({"a": x, "b": y} for x, y in zip(a, b, strict=True)))
    assert pub.order == [(1, "a", "filled-sooner"), (2, "b", None), (3, "c", None)]
    assert [row.filled_on for row in pub.screen.standings] == [6, 7, None]


def test_the_screen_says_what_split_level_teams():
    pub = heat({"a": "cart", "b": "cat", "c": "plane", "d": "at", "e": "go"}, teams="abcde")
    assert pub.order == [
        (1, "d", "lower-last-piece"),
        (1, "e", "lower-last-piece"),
        (3, "c", "fewest-jokers"),
        (4, "b", "lower-joker"),
        (5, "a", None),
    ]


def test_sudden_death_goes_to_the_longest_unshared_word_wherever_the_teams_sit():
    pub = heat({}, teams="abcdefgh")
    (one, two, *_), (far, *_) = pub.tables
    pub.next("sudden-death")
    pub.reveal(**{one: "departing", far: "departing", two: "at"})
    assert pub.outcomes([one, far, two]) == ["clash", "clash", "scored"]
    pub.next("standings")
    assert (pub.order[0], pub.button) == ((1, two, "sudden-death"), "podium")


def test_sudden_death_splits_only_the_teams_on_that_place():
    pub = heat({"a": 2})
    with refused("nobody-level"):
        pub.tell(CallSuddenDeath(1))
    pub.tell(CallSuddenDeath(2))
    pub.roll()
    with refused("not-in-roll"):
        pub.answer(a=7)
    pub.answer(b="cart", c="rat")
    pub.wait_for_reveal()
    pub.next("standings")
    assert pub.order == [(1, "a", None), (2, "c", "sudden-death"), (3, "b", None)]
    pub.tell(Undo(), HOST)
    assert (pub.room.format.name == "sudden-death", pub.outcomes("bc")) == (
        True,
        ["not-in-dice", "scored"],
    )
    pub.tell(Undo(), HOST)
    assert pub.ties == {2: ["b", "c"]}


def test_sudden_death_for_another_place_leaves_first_place_to_be_settled():
    pub = heat({"a": "star", "b": "line"}, teams="abcd")
    pub.tell(CallSuddenDeath(3))
    pub.play(c=3)
    assert pub.button == "sudden-death"


def test_a_final_on_phones_costs_the_host_one_press_a_round(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.tell(Seen(None))
    pub.next("roll")
    for round_ in (1, 2):
        pub.answer(a=None, b=None, c=None)
        assert pub.ask == Ask.KNOCK
        pub.wait_for(Ask.HOST_SCORES)
        assert "Go" not in pub.view.line
        pub.next("next-roll")
        assert (pub.ask, pub.view.rounds) == (Ask.THINK, round_)


def test_a_finalist_with_no_phone_plays_on_paper_and_holds_nobody_up(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.roll()
    pub.tell(Paper("a", "star"))
    pub.next("knock").wait_for(Ask.HOST_SCORES)
    pub.tell(Paper("b", "Star"))
    assert pub.outcomes("abc") == ["clash", "clash", "pass"]


def test_dice_corrected_in_the_heat_are_not_played_again_in_the_final():
    pub = Pub("abc", rolls=1).begin()
    pub.roll()
    pub.tell(Correct(0, "Z"))
    pub.answer(a=2, b=3, c=None)
    pub.wait_for_reveal()
    pub.next("standings").tell(CallFinal(on_pads=False))
    pub.next("roll")
    assert pub.view.own_dice


@pytest.mark.parametrize("sender", [BOX, HOST])
def test_dice_that_lay_in_the_tray_before_the_final_are_not_played(pub, sender):
    pub.roll("ZEBRAFOOTING")
    pub.tell(CallFinal(on_pads=False))
    pub.wait(1)
    pub.tell(Go(), sender)
    assert (pub.ask, pub.view.own_dice) == (Ask.THINK, True)


def test_a_die_corrected_after_a_finals_reveal_has_its_words_judged_again(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.reveal("STAREINGLOPD", a="buzz", b="tsarp", c="xx")
    pub.tell(Overrule("tsarp", allowed=True))
    assert pub.outcomes("abc") == ["not-in-dice", "scored", "not-a-word"]
    for index, face in ((5, "B"), (6, "U"), (7, "Z")):
        pub.tell(Correct(index, face))
    assert pub.outcomes("abc") == ["scored", "scored", "not-a-word"]
    pub.power_cut()
    pub.next("resume")
    assert pub.outcomes("abc") == ["scored", "scored", "not-a-word"]


def test_an_answer_in_the_final_can_be_voided_before_or_after_the_reveal(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.roll()
    pub.answer(a=2)
    pub.tell(Void("a"))
    pub.answer(a=4, b=4, c=3)
    pub.wait_for_reveal()
    pub.tell(Void("b"))
    assert pub.outcomes("abc") == ["scored", "pass", "scored"]


def test_undo_during_a_finals_timer_throws_out_only_that_roll(pub):
    pub.tell(CallFinal(on_pads=False))
    for settled in (0, 1):
        pub.roll()
        pub.tell(Undo(), HOST)
        assert (pub.button, pub.view.rounds) == ("roll", settled)
        pub.play(a=2)


def test_the_final_decides_the_podium(pub):
    pub.tell(CallFinal(on_pads=False))
    win_the_final(pub, "c")
    pub.go()
    assert pub.ask == Ask.OVER
    pub.next("podium")
    assert pub.order == [(1, "c", "final"), (2, "a", "heat"), (3, "b", None)]


def test_the_final_is_for_the_top_six_and_needs_a_clear_sixth():
    words = dict(zip("abcdef", range(2, 8), strict=True))
    with refused("level-for-final", place=6):
        heat(words | {"f": None}, teams="abcdefg").tell(CallFinal(on_pads=False))
    pub = heat(words, teams="abcdefg")
    pub.tell(CallFinal(on_pads=False))
    assert [seat.name for seat in pub.view.seats] == list("abcdef")
    assert pub.audiences.phone("g").line == "The final is on the big screen."
    with refused("in-the-final"):
        pub.tell(Remove(("a",)))


def test_a_final_on_pads_uses_those_that_are_plugged_in(pub):
    for pad in (pub.red, pub.pink, pub.white, pub.green):
        pad.cable(False)
    with refused("too-few-pads", needed=3, plugged=2):
        pub.tell(CallFinal(on_pads=True))
    pub.green.cable(True)
    pub.tell(CallFinal(on_pads=True))
    pub.roll()
    pub.green.presses(5)
    assert pub.audiences.phone("c").line == "Play on the green pad."
    pub.wait_for_reveal()
    assert (pub.green.seat.name, pub.green.blinking) == ("c", 5)


def test_a_final_survives_a_power_cut_in_the_middle_or_at_its_end(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.power_cut()
    pub.next("resume")
    win_the_final(pub, "b")
    pub.power_cut()
    pub.next("podium")
    assert pub.order[0] == (1, "b", "final")


def test_undo_walks_back_through_the_final_to_the_standings(pub):
    pub.tell(CallFinal(on_pads=False))
    win_the_final(pub, "c")
    pub.tell(Undo(), HOST)
    assert (pub.room.format.name, pub.order[0][1]) == ("final", "a")
    for _ in range(12):
        pub.tell(Undo(), HOST)
    assert (pub.stage, pub.screen.standings[0].spaces) == ("standings", 2)


def test_a_night_is_closed_with_the_date_that_the_host_confirms(pub):
    with refused("podium-first"):
        pub.tell(CloseNight("2026-03-01"))
    pub.next("podium")
    with refused("bad-date"):
        pub.tell(CloseNight("01/03/2026"))
    pub.tell(CloseNight("2026-03-01"))
    stored = Night.replay(pub.night_log)
    assert (stored.date, [row.name for row in stored.standings]) == ("2026-03-01", list("abc"))
    pub.power_cut()
    assert (pub.room.format.name, pub.ask) == ("lobby", Ask.JOIN)


def test_a_night_can_be_given_up_in_the_middle_of_its_final(pub):
    pub.tell(CallFinal(on_pads=False))
    pub.tell(CloseNight(None))
    pub.power_cut()
    assert (pub.room.format.name, pub.ask) == ("lobby", Ask.JOIN)


def test_a_team_renamed_on_the_podium_shows_its_new_name(pub):
    pub.next("podium").tell(Rename("a", "Champions"))
    assert pub.order[0] == (1, "Champions", None)


def test_undo_after_a_restart_takes_back_only_the_finals_last_round(pub):
    pub.tell(CallFinal(on_pads=False))
    win_the_final(pub, "a")
    pub.power_cut()
    assert pub.ask == Ask.OVER
    pub.tell(Undo(), HOST)
    assert (pub.room.format.name, pub.red.covered) == ("final", [2, 3, 4, 5, 6])


def test_teams_that_were_never_seated_can_play_sudden_death():
    pub = Pub("ab", rolls=1).begin()
    pub.reveal(a=2, b=3)
    for team in "cdefghi":
        pub.admit(team)
    pub.next("standings").tell(CallSuddenDeath(3))
    pub.reveal(c=4, i=4, d=2)
    assert pub.outcomes("cid") == ["clash", "clash", "scored"]


def test_the_column_to_paste_keeps_a_row_for_a_no_show():
    pub = Pub("abc", rolls=1)
    pub.admit("rude")
    pub.tell(Remove(("b", "rude")))
    pub.begin().play(c=2)
    assert pasted(pub.room.night) == [0, None, 1]
