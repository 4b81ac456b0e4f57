"""The league, and the host's corrections to it."""

import pytest

from spuddle.appliance.restoring import Restoring
from spuddle.store import archive
from tests.store.games import game, keep
from tests.web.pub import Pub
from tests.web.season import Quiz
from tests.web.test_saving import refuse_writes

FIRST, SECOND = "2027-05-03", "2027-05-10"
AS_PLAYED = [("Owls", 18), ("Bats", 16), ("Cats", 14)]


@pytest.fixture
def quiz(pub):
    quiz = Quiz(pub)
    quiz.week("Owls", "Cats", "Bats")
    quiz.bats, quiz.owls, _ = quiz.week("Bats", "Owls", "Cats")
    return quiz


def test_a_team_that_wins_twice_under_two_spellings_is_fifth_until_the_host_says_yes(pub):
    quiz = Quiz(pub)
    quiz.week("The Quizzly Bears", "Owls", "Bats", "Cats", "Dogs")
    quiz.week("Quizzly Bears", "Dogs", "Cats", "Bats", "Owls")
    assert quiz.get("league").json()[4] | {"name": ""} == {
        "place": 5,
        "name": "",
        "nights": 1,
        "wins": 1,
        "points": 10,
    }
    quiz.answer("merge")
    assert quiz.league[0] == ("The Quizzly Bears", 20)


def test_a_team_sees_the_leagues_movement_and_its_own_season(quiz):
    seen = quiz.own(quiz.bats)
    assert [(row["name"], row["movement"]) for row in seen["league"]["rows"]] == [
        ("Owls", "no change"),
        ("Bats", "up 1"),
        ("Cats", "down 1"),
    ]
    assert (seen["own"]["line"], seen["own"]["words"]) == (
        "2nd in the league, on 16 points",
        ["staring", "plane"],
    )
    assert [tuple(night.values()) for night in seen["own"]["nights"]] == [
        ("10 May 2027", "1st of 3", 10),
        ("3 May 2027", "3rd of 3", 6),
    ]
    assert quiz.own({"token": "forged"})["own"] is None


def test_no_rude_or_refused_word_is_a_best_word(pub):
    quiz = Quiz(pub)
    teams = quiz.week("Owls", "Bats", words=["arse", "gnirats"])
    assert "arse" in pub.room.words
    assert [quiz.own(team)["own"]["words"] for team in teams] == [[], []]


def test_the_big_screen_shows_the_league_from_the_close_until_the_next_step(quiz, pub):
    assert pub.get("/api/season/screen").json()["league"]["after"] == "After 2 nights"
    quiz.open()
    assert pub.get("/api/season/screen").json() is None
    screen = pub.connect("/ws/screen")
    assert quiz.post("screen", shown=True) is None
    pub.wait(0.2)
    assert screen.heard("league")
    assert "before tonight" in pub.get("/api/season/screen").json()["league"]["after"]


def test_each_correction_changes_the_league_outlasts_a_restart_and_can_be_undone(quiz, pub):
    quiz.mend("rename", team=quiz.team("Owls"), name=" Night  Owls ")
    quiz.mend("merge", team=quiz.team("Cats"), other=quiz.team("Bats"))
    assert quiz.league == [("Bats", 18), ("Night Owls", 18)]  # the better place of each night
    quiz.mend("redate", night=quiz.night(FIRST), date="2027-05-17")
    quiz.mend("drop", night=quiz.night(SECOND))
    pub.restart()
    assert quiz.league == [("Night Owls", 10), ("Bats", 8)]
    assert [night["date"] for night in quiz.get("nights").json()] == ["2027-05-17", None]
    assert "2027-05-17" in quiz.get("nights/1/results.csv").headers["content-disposition"]
    assert [mend["line"] for mend in quiz.season["mends"]] == [
        "Dropped the night of 10 May 2027",
        "Moved the night of 3 May 2027 to 17 May 2027",
        "Merged “Cats” into “Bats”",
        "Renamed “Owls” to “Night Owls”",
    ]
    for _ in range(4):
        quiz.undo()
    assert (quiz.league, quiz.season["mends"]) == (AS_PLAYED, [])


def test_a_list_with_the_old_name_neither_splits_nor_renames_a_renamed_team(quiz):
    quiz.mend("rename", team=quiz.team("Owls"), name="Hooters")
    quiz.week("Owls", "Bats")
    assert (quiz.league[0], quiz.questions) == (("Hooters", 28), [])


def test_a_new_season_keeps_the_teams_and_the_old_league(quiz):
    assert quiz.mend("new-season", name="Autumn") is None
    assert (quiz.league, quiz.season["league"]["seasons"]) == ([], ["Season 1", "Autumn"])
    assert quiz.mend("new-season") == "That would leave this season with no nights."
    quiz.open()
    quiz.play(quiz.scans(quiz.owls), quiz.scans(quiz.bats))
    assert quiz.league == [("Owls", 10), ("Bats", 8)]
    assert [row["points"] for row in quiz.get("league?season=1").json()] == [18, 16, 14]
    assert quiz.get("league?season=3").json() == {"error": "There is no such season."}
    quiz.undo()
    assert quiz.league[0] == ("Owls", 28)


def test_a_season_can_start_with_a_night_that_has_been_played(quiz):
    quiz.mend("new-season", night=quiz.night(SECOND))
    assert quiz.league == [("Bats", 10), ("Owls", 8), ("Cats", 6)]


def test_a_date_far_from_the_last_night_is_queried(quiz):
    def doubt(query):
        reply = quiz.get(f"season/date?date={query}")
        return reply.json() and reply.json()["detail"].partition(",")[0]

    assert not doubt("2027-06-14")
    assert doubt("2072-05-17") == "That is about 45 years after the last night"
    assert doubt("2027-05-09") == "That is 1 day before the last night"
    assert doubt(f"{FIRST}&night={quiz.night(SECOND)}") == "Another night has that date already."
    assert not doubt(f"2027-04-26&night={quiz.night(SECOND)}")
    assert (
        doubt(f"2027-03-03&night={quiz.night(SECOND)}")
        == "That is 61 days before the nearest night"
    )


def test_a_bad_or_stale_correction_is_refused_in_a_sentence_and_changes_nothing(quiz, pub):
    owls, night = quiz.team("Owls"), quiz.night(FIRST)
    for cause, kind, details in [
        ("Type a name", "rename", {"team": owls, "name": " "}),
        ("up to 60", "rename", {"team": owls, "name": "x" * 61}),
        ("merge them", "rename", {"team": owls, "name": "bats"}),
        ("same as before", "rename", {"team": owls, "name": "Owls"}),
        ("not in the league", "merge", {"team": "nobody", "other": owls}),
        ("one team already", "merge", {"team": owls, "other": owls}),
        ("year-month-day", "redate", {"night": night, "date": "2027-02-30"}),
        ("not in the league", "drop", {"night": "never"}),
        ("no nights", "new-season", {"night": night}),
        ("out of date", "drop", {"night": night, "revision": 7}),
        ("out of date", "undo", {"mend": "nothing"}),
        ("Bad type", "wipe", {}),
    ]:
        assert cause in quiz.mend(kind, **details)
    refuse_writes(pub)
    assert "could not be saved" in quiz.mend("drop", night=night)
    assert (quiz.league, quiz.season["revision"]) == (AS_PLAYED, 0)


def test_corrections_follow_their_nights_to_a_box_that_numbers_them_differently(
    quiz, pub, tmp_path
):
    quiz.mend("drop", night=quiz.night(FIRST))
    quiz.mend("rename", team=quiz.team("Bats"), name="Fruit Bats")
    archive.export(pub.folder, tmp_path / "all.zip")
    (other := tmp_path / "other").mkdir()
    keep(other, game())
    Restoring(other, tmp_path / "all.zip").restore()
    with Pub(other) as moved:
        assert Quiz(moved).league == [("Fruit Bats", 10), ("Owls", 8), ("Cats", 6)]
