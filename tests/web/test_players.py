"""A player is known by their id, and a phone only by whom it has been let in to."""

import pytest

from tests.web.test_history import get, id_of, players, post

DAY = "2027-01-01"


def play_the_day(phone, name):
    """One roll of it, which is enough to use up the first attempt."""
    assert phone.says(type="solo", name=name, daily=DAY) is None
    is_a_replay = phone.view["daily"]["replay"]
    phone.answers(None)
    phone.pub.wait(5)
    assert phone.says(type="leave") is None
    phone.pub.wait(0.2)
    return is_a_replay


def own(phone, name):
    headers = {"authorization": f"Bearer {phone.identity['token']}"}
    asked = {"today": DAY, "player": name, "own": True}
    return phone.pub.get("/api/history/daily", headers=headers, params=asked).json()


@pytest.fixture
def ann(pub):
    phone = pub.phone()
    assert not play_the_day(phone, "Ann")
    return phone


def test_a_renamed_player_has_the_new_name_at_the_table_and_keeps_her_day(pub, ann):
    ann.says(type="join", name="Ann")
    assert post(pub, "rename", "Ann", to="Anne") is None
    assert [seat.name for seat in pub.room.seats] == ["Anne"]
    ann.says(type="leave")
    assert own(ann, "Ann")["played"]
    assert play_the_day(ann, "Ann")
    assert list(players(pub)) == ["Anne"]


def test_another_phone_has_its_own_record_until_the_owner_lets_it_in(pub, ann):
    other = pub.phone()
    assert not play_the_day(other, "ann")
    assert "ask the owner" in own(other, "ann")["note"]
    ((let_in, _),) = (doubt["actions"] for doubt in get(pub, "players")["newcomers"])
    assert post(pub, let_in["type"], **let_in["fields"]) is None
    assert (list(players(pub)), own(other, "ann")["note"]) == (["Ann"], "")
    assert pub.room.memory.players.player_on(other.identity["id"], "Ann").id == id_of(pub, "Ann")


def test_each_nameless_phone_has_a_record_of_its_own(pub):
    assert [play_the_day(pub.phone(), "") for _ in range(2)] == [False, False]
    assert len(players(pub)) == 2


def test_a_forgotten_player_loses_the_name_at_the_table_too(pub, ann):
    ann.says(type="join", name="Ann")
    assert post(pub, "forget", "Ann") is None
    assert '"Ann"' not in pub.get("/api/view").text
    assert not any(b'"Ann"' in path.read_bytes() for path in pub.folder.iterdir())
