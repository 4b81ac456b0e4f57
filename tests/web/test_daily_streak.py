"""A streak belongs to its player, whoever else plays and whatever they call themselves."""

from datetime import date

import pytest

from spuddle.formats import daily
from spuddle.words import shipped_words, solve
from tests.web.test_history import get, post

DAYS = [date(2026, 12, day) for day in (25, 26, 27)]


def play(pub, phone, name, day, rolls=range(6)):
    """Each roll covers one length, from the 7 down."""
    assert phone.says(type="solo", name=name, daily=str(day)) is None
    for index in rolls:
        faces, blocked = daily.days_roll(day, index)
        found = solve(faces, shipped_words().everyday)[7 - index]
        assert phone.answers(next(word for word in found if word not in blocked)) is None
        pub.wait(4)
        assert phone.says(type="go") is None


def streak(pub, phone, name, today):
    own = {"authorization": f"Bearer {phone.identity['token']}"}
    query = f"today={today}&player={name}&own=true"
    return pub.get(f"/api/history/daily?{query}", headers=own).json()["streak"]


def test_a_stranger_who_gives_up_under_anns_name_does_not_end_her_streak(pub):
    ann, stranger = pub.phone(), pub.phone()
    play(pub, ann, "Ann", DAYS[0])
    play(pub, stranger, "Ann", DAYS[1], [0])
    stranger.says(type="leave")
    play(pub, ann, "Ann", DAYS[1])
    assert [streak(pub, phone, "Ann", DAYS[1]) for phone in (ann, stranger)] == [2, 0]


def test_a_phones_first_name_keeps_its_streak(pub):
    phone = pub.phone()
    play(pub, phone, "", DAYS[0])
    play(pub, phone, "Ann", DAYS[1])
    assert streak(pub, phone, "Ann", DAYS[1]) == 2


def test_a_game_that_is_finished_late_counts_for_its_own_day(pub):
    ann = pub.phone()
    play(pub, ann, "Ann", DAYS[0], range(3))
    play(pub, ann, "Ann", DAYS[1])
    assert streak(pub, ann, "Ann", DAYS[1]) == 1
    play(pub, ann, "Ann", DAYS[0], range(3, 6))
    assert streak(pub, ann, "Ann", DAYS[2]) == 2


@pytest.fixture
def anns_phones(pub):
    """Ann played the first day on each, and the owner has said that both are hers."""
    phones = pub.phone(), pub.phone()
    for phone in phones:
        play(pub, phone, "Ann", DAYS[0])
    ((let_in, _),) = (doubt["actions"] for doubt in get(pub, "players")["newcomers"])
    assert post(pub, let_in["type"], **let_in["fields"]) is None
    return phones


def test_a_game_on_a_second_phone_is_a_replay_while_the_first_is_unfinished(pub, anns_phones):
    first, second = anns_phones
    play(pub, first, "Ann", DAYS[1], range(2))
    play(pub, second, "Ann", DAYS[1])
    assert "A replay." in second.view["home"]["summary"]["share"]
    assert streak(pub, second, "Ann", DAYS[1]) == 1
    play(pub, first, "Ann", DAYS[1], range(2, 6))
    assert streak(pub, second, "Ann", DAYS[1]) == 2


def test_a_game_that_was_only_opened_gives_way_to_the_second_phones(pub, anns_phones):
    first, second = anns_phones
    play(pub, first, "Ann", DAYS[1], [])
    play(pub, second, "Ann", DAYS[1])
    assert (first.view["daily"]["date"], second.view["daily"]["replay"]) == (None, False)
    assert pub.console.store.own_games() == {}
    play(pub, first, "Ann", DAYS[1], [0])
    assert first.view["daily"]["replay"]
    first.says(type="leave")
    assert streak(pub, first, "Ann", DAYS[1]) == 2
