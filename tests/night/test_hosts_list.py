"""The column to paste lines up with the host's own list, whatever happens to the teams."""

import pytest

from spuddle.room.seating import Join
from spuddle.room.team_commands import Approve, BringBack, EnterList, Remove, Rename
from spuddle.sheets.team_list import read_team_list
from spuddle.views import results
from tests.night.pub import Pub, pasted
from tests.table import phone, refused


def upload(pub, text, ticked=None, ids=""):
    listed = read_team_list(text.encode(), "teams.csv", rows=ticked)
    pub.tell(EnterList(tuple((ids + name, name) for name in listed.teams), tuple(listed.rows)))


def add(pub, name):
    pub.tell(EnterList(((f"added {name}", name),)))


def column(pub):
    pub.power_cut()
    return [row.team and row.name for row in results.column(pub.room.night)]


@pytest.fixture
def pub():
    return Pub()


def test_walk_ins_come_after_the_list_whenever_they_were_added(pub):
    add(pub, "Early")
    add(pub, "Cats")
    pub.admit("Scanned")
    upload(pub, "Ants\nBees\nCats")
    add(pub, "Late")
    assert column(pub) == ["Ants", "Bees", "Cats", "Early", "Late", "Scanned"]


def test_empty_repeated_and_unticked_rows_are_left_blank(pub):
    upload(pub, "Team,Paid\nAnts,cancelled\nBees,y\n,\nbees,y\nCats,n\nDogs,y\nTotal,4", {3, 7})
    assert column(pub) == [None, "Bees", None, None, None, "Dogs"]
    add(pub, "cats")
    assert column(pub) == [None, "Bees", None, None, "cats", "Dogs"]


@pytest.mark.parametrize(
    "turns_up",
    [
        lambda pub: add(pub, "bees"),
        lambda pub: pub.tell(BringBack((("Bees", "Bees"),))),
        lambda pub: pub.admit("Bees"),  # by its card
        lambda pub: pub.admit("BEES"),  # by a phone that is new to the console
        lambda pub: upload(pub, "Bees", ids="again"),
    ],
)
def test_a_no_show_that_turns_up_has_its_row_and_its_card(pub, turns_up):
    upload(pub, "Ants\nBees\nCats")
    pub.tell(Remove(("Bees",)))
    pub.begin().play(Ants=2)
    turns_up(pub)
    team = pub.room.night.cards["Bees"].id
    pub.tell(Rename(team, "The Late Bees"))
    pub.play(**{team: 3})
    assert column(pub) == ["Ants", "The Late Bees", "Cats"]
    assert pasted(pub.room.night) == [1, 1, 0]


def test_a_removed_impostor_does_not_get_the_team_whose_name_it_took(pub):
    pub.tell(Join("Bees"), phone("impostor"))
    upload(pub, "Ants\nBees")
    pub.tell(Remove(("impostor",)))
    add(pub, "Bees")
    assert "impostor" not in pub.room.night.cards
    assert column(pub) == ["Ants", "Bees"]


def test_a_list_of_teams_that_named_themselves_approves_and_orders_them(pub):
    for name in ("bees", "Ants"):
        pub.tell(Join(name), phone(f"{name}'s phone"))
    upload(pub, "Ants\nBees")
    assert [team.id for team in pub.screen.teams] == ["bees's phone", "Ants's phone"]
    assert column(pub) == ["Ants", "bees"]
    with refused("all-listed"):
        upload(pub, "Ants\nBees")


def test_a_corrected_list_takes_the_place_of_the_last_and_a_further_one_follows_it(pub):
    upload(pub, "Ants\nBees\nCats\nDogs")
    pub.tell(Rename("Cats", "Kittens"))
    upload(pub, "Cats\nNewts\nAnts\nBees", ids="second ")
    assert column(pub) == ["Kittens", "Newts", "Ants", "Bees", "Dogs"]
    upload(pub, "Owls\nAnts\nPigs")
    assert column(pub) == ["Kittens", "Newts", "Ants", "Bees", "Owls", "Pigs", "Dogs"]


def test_the_wrong_file_leaves_no_rows_once_its_teams_are_removed(pub):
    upload(pub, "Milk\nEggs")
    pub.tell(Remove(("Milk", "Eggs")))
    upload(pub, "Ants\nBees")
    assert column(pub) == ["Ants", "Bees"]


def test_a_team_of_last_week_is_one_team_under_any_name(pub):
    pub.tell(Join("Something vile"), phone("ants"))
    pub.tell(Join("New Bees"), phone("bees"))
    pub.tell(Approve(("bees",)))
    pub.tell(Join("Viler still"), phone("cats"))
    pub.tell(Join("Cats"), phone("new phone"))
    pub.tell(BringBack((("ants", "Ants"), ("bees", "Bees"), ("cats", "Cats"), ("dogs", "Dogs"))))
    names = {team.id: team.name for team in pub.screen.teams}
    assert names == {"ants": "Ants", "bees": "New Bees", "new phone": "Cats", "dogs": "Dogs"}


def test_a_team_that_was_removed_by_mistake_comes_back_with_its_score():
    pub = Pub("abc").begin()
    pub.play(a=5)
    pub.tell(Remove(("a",)))
    (removed,) = pub.host.removed
    pub.tell(BringBack(**removed.bring_back.fields))
    assert (pub.scores["a"], pub.host.removed) == (1, ())
