import pytest

from spuddle.night.events import Scoring, Split
from spuddle.room.answers import Overrule, Void
from spuddle.room.command import HOST
from spuddle.room.hosting import CallFinal, CallHeat, ShowDice
from spuddle.room.team_commands import Remove
from spuddle.room.undo import Undo
from spuddle.views import results
from tests.night.pub import Pub, pasted
from tests.table import refused


def for_points(teams="ab", rolls=8):
    return Pub(teams, rolls, scoring=Scoring.POINTS).begin()


def test_a_piece_scores_its_number_and_one_more_if_nobody_else_played_the_word():
    pub = for_points("abcdefgh")
    (a, b, c, d), (e, *_) = pub.tables
    pub.reveal(**{a: "plane", e: "plane", b: "listen", c: "star", d: "star"})
    assert [pub.scores[team] for team in (a, e, b, c)] == [5, 5, 7, 0]
    assert [pub.audiences.phone(team).earned for team in (a, b, c)] == [
        "5 points, with no bonus: another team played it too.",
        "7 points: 6 for the word, and 1 because no other team played it.",
        "",
    ]
    assert pub.audiences.phone(b).line == "You are 1st with 7 points."


def test_a_full_slice_brings_a_fresh_one_but_no_new_joker():
    pub = for_points(rolls=9)
    for word in ("zest", 2, 3, 5, 6):
        pub.play(a=word)
    pub.reveal(a=7)
    assert pub.audiences.phone("a").earned.endswith("so every number can score again.")
    pub.next("scores")
    pub.reveal(a="zest")
    assert pub.audiences.phone("a").verdict == "The dice cannot make that: there is no Z."
    pub.next("scores")
    pub.play(a=7)
    pub.reveal(a=7)
    assert pub.outcomes("a") == ["already-covered"]
    assert pub.scores["a"] == 27 + 7 + 7
    team = pub.screen.teams[0]
    assert (len(team.pieces), team.put_away, team.jokers_left) == (7, 6, 0)


def test_the_standings_show_between_the_consoles_own_rolls():
    pub = for_points().next("roll")
    pub.wait_for_reveal()
    pub.next("scores")
    assert (pub.stage, pub.button) == ("roll", "roll")
    pub.play(b=4)
    phone = pub.audiences.phone("a")
    assert (phone.standing.rank, [(top.name, top.score) for top in phone.leaders]) == (
        "2nd",
        [("b", 5)],
    )
    assert [row.earned for row in pub.screen.standings] == [5, 0]


def test_a_ruling_gives_or_takes_the_bonus_and_a_later_removal_does_not():
    pub = for_points("abcdefgh")
    (a, b, *_), (e, f, *_) = pub.tables
    pub.reveal(**{a: "plane", e: "plane", b: "listen", f: "listen"})
    pub.tell(Void(f))
    pub.next("scores")
    pub.tell(Remove((e,)))
    pub.tell(Overrule("plane", allowed=False, keep=True))
    assert (pub.scores[a], pub.scores[b]) == (5, 7)
    pub.tell(Undo(), HOST)
    pub.power_cut()
    assert (pub.stage, pub.scores[a], pub.scores[b]) == ("say", 5, 7)


def test_level_teams_are_split_by_the_joker_and_then_by_the_better_start():
    pub = for_points("abcd", rolls=2)
    pub.play(a="zest", b="rat", c="star", d="pod")
    pub.play(a="tin", b="line", c="dog", d="gold")
    assert set(pub.scores.values()) == {9}
    assert pub.order == [
        (1, "c", Split.BETTER_START),
        (2, "b", Split.FEWEST_JOKERS),
        (2, "d", Split.FEWEST_JOKERS),
        (4, "a", None),
    ]


@pytest.mark.parametrize(
    ("scoring", "totals", "second"), [("points", [10, 7], [5, 7]), ("spaces", [2, 1], [1, 1])]
)
def test_heats_add_up_and_each_starts_with_a_fresh_slice_and_joker(scoring, totals, second):
    pub = Pub("ab", rolls=1, scoring=Scoring(scoring)).begin()
    pub.play(a="zest")
    pub.tell(CallHeat())
    assert pub.view.title == "Heat 2, roll 1 of 1"
    pub.play(a="zest", b=6)
    pub.next("podium").power_cut()
    night = pub.room.night
    assert (pasted(night), pasted(night, heat=2)) == (totals, second)
    assert results.night_rows(night)[0][-2:] == ("Heat 1", "Heat 2")
    with refused("no-such-heat", played="2 heats"):
        pasted(night, heat=3)


def test_the_export_of_a_points_night_keeps_its_other_columns_in_place():
    pub = for_points(rolls=1)
    pub.play(b=5)
    headings, first, _ = results.night_rows(pub.room.night)
    assert (headings[2], headings[7:]) == ("Spaces", ("Points",))
    assert first == (1, "b", 1, None, 0, None, None, 6)


def test_a_team_may_join_for_a_later_heat():
    pub = for_points(rolls=1)
    pub.play(a=2)
    pub.tell(CallHeat(1))
    pub.admit("late")
    pub.play(late=7)
    assert [(row.name, row.heats) for row in pub.screen.standings][:2] == [
        ("late", (0, 8)),
        ("a", (3, 0)),
    ]


def test_undo_takes_back_a_further_heat_and_restores_the_sudden_death_before_it():
    pub = for_points(rolls=1)
    pub.play(a="star", b="line")
    pub.next("sudden-death").play(b=5)
    before = pub.room.night
    pub.tell(CallHeat(3))
    assert pub.ties == {1: ["a", "b"]}
    pub.tell(Undo(), HOST)
    assert (pub.room.night, pub.order[0]) == (before, (1, "b", Split.SUDDEN_DEATH))


def test_another_heat_is_called_only_from_the_standings_and_within_limits():
    pub = for_points(rolls=1)
    with refused("heat-first"):
        pub.tell(CallHeat())
    for _ in range(9):
        pub.play(a=2)
        with refused("bad-rolls", most=30):
            pub.tell(CallHeat(0))
        pub.tell(CallHeat())
    pub.play(a=2)
    with refused("too-many-heats", most=10):
        pub.tell(CallHeat())
    pub.tell(CallFinal())
    assert [seat.name for seat in pub.view.seats] == ["a", "b"]


def test_the_dice_are_on_phones_only_if_the_host_chooses():
    pub = for_points()
    pub.roll("STAR")
    assert pub.audiences.phone("a").faces == ()
    pub.tell(ShowDice(on_phones=True))
    pub.power_cut()
    pub.roll("STAR")
    phone = pub.audiences.phone("a")
    assert (phone.faces, "big screen" in phone.line) == (tuple("STAR"), False)
    pub.tell(ShowDice(on_phones=False))
    assert pub.audiences.phone("a").faces == ()
