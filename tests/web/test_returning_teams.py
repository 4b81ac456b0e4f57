"""A team is one team all season."""

import pytest

from tests.web.season import Quiz
from tests.web.test_results_routes import entered, upload


@pytest.fixture
def quiz(pub):
    quiz = Quiz(pub)
    quiz.bears, quiz.owls = quiz.week("The Quizzly Bears", "Owls")
    quiz.open()
    return quiz


def test_the_host_ticks_who_came_and_their_phones_and_cards_work(quiz, pub):
    bears = quiz.returns(quiz.bears)
    assert quiz.post("teams", teams=[quiz.team("The Quizzly Bears"), quiz.team("Owls")]) is None
    owls = quiz.scans(quiz.owls)
    assert [(p.view["stage"], p.view["name"]) for p in (bears, owls)] == [
        ("waiting", "The Quizzly Bears"),
        ("waiting", "Owls"),
    ]
    quiz.play(bears, owls)
    assert quiz.league == [("The Quizzly Bears", 20), ("Owls", 16)]


def test_last_weeks_card_asks_to_join_under_the_leagues_name(quiz, pub):
    quiz.mend("rename", team=quiz.team("Owls"), name="Night Owls")
    owls = quiz.scans(quiz.owls)
    assert (owls.view["stage"], owls.view["name"], entered(pub)) == ("unapproved", "Night Owls", [])


def test_a_listed_or_typed_name_keeps_its_card(quiz, pub):
    upload(pub, "owls")
    quiz.host.says(type="enter", name="The Quizzly Bears")
    pub.wait(0.2)
    assert [*quiz.host.view["codes"].values()] == [quiz.owls["code"], quiz.bears["code"]]


@pytest.fixture
def zebras(quiz):
    phone = quiz.returns(quiz.owls)
    phone.says(type="join", name="Zebras")
    return phone


def test_an_old_phone_under_a_new_name_is_a_new_team_unless_the_host_says_so(quiz, pub, zebras):
    assert "joined on the phone of “Owls”" in quiz.questions[0]
    assert [team["same_as"] for team in quiz.season["tonight"]] == [None]
    quiz.play(zebras, pub.phone("Bats"))
    assert dict(quiz.league) == {"The Quizzly Bears": 10, "Zebras": 10, "Owls": 8, "Bats": 8}


def test_a_team_that_the_host_says_is_an_old_one_keeps_its_name_in_the_league(quiz, pub, zebras):
    quiz.answer("merge")
    quiz.play(zebras, pub.phone("Bats"))
    quiz.week("Owls", "Bats")
    assert (quiz.league[0], quiz.questions) == (("Owls", 28), [])


def test_an_old_name_is_preselected_and_approval_can_say_otherwise(quiz, pub):
    owls, bears = pub.phone("owls"), pub.phone("The Quizzly Bears")
    old = [quiz.team("Owls"), quiz.team("The Quizzly Bears")]
    assert [team["same_as"] for team in quiz.season["tonight"]] == old
    id_ = owls.identity["id"]
    assert quiz.host.says(type="approve", teams=[id_], same_as={id_: "nobody"}) == "not-in-league"
    assert quiz.host.says(type="approve", teams=[id_], same_as={id_: None}) is None
    quiz.play(owls, bears)
    assert quiz.league == [("The Quizzly Bears", 18), ("owls", 10), ("Owls", 8)]
    assert quiz.questions == []


def test_who_a_team_was_can_be_changed_after_its_night_and_changed_back(quiz, pub, zebras):
    quiz.play(zebras, pub.phone("Bats"))
    night, entry = quiz.night("2027-05-10"), zebras.identity["id"]
    assert quiz.mend("reassign", night=night, team=entry, other=quiz.team("Owls")) is None
    assert (quiz.league[0], len(quiz.league)) == (("Owls", 18), 3)
    assert quiz.season["mends"][0]["line"] == "Counted “Zebras” as “Owls” on 10 May 2027"
    assert quiz.mend("reassign", night=night, team=entry) is None
    assert dict(quiz.league)["Zebras"] == 10


def test_a_phone_that_has_lost_its_storage_is_known_by_its_cookie(quiz, pub):
    reply = pub.request("POST", "/api/phone", json={"token": quiz.owls["token"]})
    cookie, *attributes = reply.headers["set-cookie"].split("; ")
    assert {"HttpOnly", f"Max-Age={400 * 24 * 3600}"} <= set(attributes)
    phone = pub.connect("/ws/phone", cookie=cookie)
    phone.says(type="hello", token="")
    assert phone.identity == quiz.owls
    cleared = pub.request("POST", "/api/phone", json={"token": "forged"})
    assert "Max-Age=0" in cleared.headers["set-cookie"]


def test_the_host_can_say_that_a_phone_has_changed_teams(quiz, pub):
    turncoat = quiz.returns(quiz.owls)
    turncoat.says(type="join", name="Bats")
    quiz.answer("keep-apart")
    quiz.play(turncoat, pub.phone("Owls"))
    assert quiz.league == [("Owls", 16), ("Bats", 10), ("The Quizzly Bears", 10)]
    assert quiz.own(quiz.owls)["own"]["name"] == "Bats"


def test_a_phone_that_takes_an_absent_teams_name_plays_for_that_team(quiz, pub):
    turncoat = quiz.returns(quiz.owls)
    turncoat.says(type="join", name="The Quizzly Bears")
    quiz.play(turncoat, pub.phone("Bats"))
    assert quiz.league == [("The Quizzly Bears", 20), ("Bats", 8), ("Owls", 8)]


def test_an_old_phone_finds_its_team_under_a_new_id_only_once_that_is_approved(quiz, pub):
    pub.phone("Owls").hangs_up()
    assert quiz.returns(quiz.owls).view["stage"] == "outside"
    quiz.host.says(type="approve", teams=[*pub.room.night.teams])
    assert quiz.returns(quiz.owls).view["name"] == "Owls"


@pytest.mark.parametrize(
    "arrive",
    [
        lambda quiz, name: quiz.pub.phone(name),
        lambda quiz, name: quiz.host.says(type="enter", name=name),
        lambda quiz, name: upload(quiz.pub, name),
    ],
    ids=["self-named", "typed", "uploaded"],
)
def test_a_name_close_to_an_old_one_is_asked_about(quiz, pub, arrive):
    arrive(quiz, "Quizzly Bears")
    assert quiz.questions == [
        "“Quizzly Bears” is a new name. “The Quizzly Bears” last played on 3 May 2027."
    ]
    quiz.answer("merge")
    quiz.play(quiz.scans(quiz.bears), pub.phone("Owls"))
    assert (quiz.league, quiz.questions) == ([("The Quizzly Bears", 20), ("Owls", 16)], [])


def test_teams_that_the_host_keeps_apart_are_not_asked_about_again(quiz, pub):
    bears = pub.phone("Quizzly Bears")
    quiz.answer("keep-apart")
    quiz.play(bears, pub.phone("Owls"))
    assert (len(quiz.league), quiz.questions) == (3, [])


def test_a_ticked_team_that_also_names_itself_is_entered_once(quiz, pub):
    quiz.post("teams", teams=[quiz.team("The Quizzly Bears")])
    bears = pub.phone("Quizzly Bears")
    quiz.answer("merge")
    assert [team.name for team in pub.room.night.teams.values()] == ["The Quizzly Bears"]
    assert quiz.own(bears.identity)["elsewhere"]
    bears.says(type="hello", token=bears.identity["token"])
    assert bears.view["name"] == "The Quizzly Bears"


def test_a_name_changed_during_a_night_is_known_when_that_night_closes(quiz, pub):
    quiz.mend("rename", team=quiz.team("Owls"), name="Fruit Bats")
    quiz.play(pub.phone("Fruit Bats"), pub.phone("Cats"))
    assert quiz.league[0] == ("Fruit Bats", 18)


def test_a_no_shows_card_still_works(quiz, pub):
    upload(pub, "Cats")
    pub.wait(0.2)
    ((cats, code),) = quiz.host.view["codes"].items()
    quiz.host.says(type="remove", teams=[cats])
    assert quiz.scans({"code": code}).view["name"] == "Cats"
