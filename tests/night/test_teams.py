import pytest

from spuddle.room.hosting import OpenNight
from spuddle.room.seating import Connected, Join, Leave
from spuddle.room.team_commands import Approve, Enter, EnterList, Remove, Rename
from spuddle.rounds.events import Abandoned
from tests.night.pub import Pub
from tests.table import Table, phone, refused


def numbered(count):
    return [f"t{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("teams", "sizes"),
    [(2, [2]), (6, [6]), (7, [3, 4]), (13, [4, 4, 5]), (23, [5, 6, 6, 6]), (300, [6] * 50)],
)
def test_teams_are_seated_as_evenly_as_possible(teams, sizes):
    assert sorted(map(len, Pub(numbered(teams)).begin().tables)) == sizes


def test_a_name_reaches_the_screen_only_once_it_is_approved():
    pub = Pub()
    pub.tell(Join("Something vile"), phone("a"))
    assert (pub.screen.teams, pub.audiences.phone("a").stage) == ((), "unapproved")
    pub.tell(Rename("a", "The Lambs"))
    pub.tell(Approve(("a",)))
    assert [team.name for team in pub.screen.teams] == ["The Lambs"]


def test_typing_a_teams_name_does_not_take_its_seat():
    pub = Pub(["The Lambs", "Wolves"])
    pub.tell(Connected("The Lambs", online=True))
    pub.tell(Connected("The Lambs", online=False))
    for command in (Join(" the LAMBS"), Rename("Wolves", "thelambs")):
        with refused("team-name-taken"):
            pub.tell(command)
    pub.tell(Rename("Wolves", "WOLVES"))
    assert [team.name for team in pub.screen.teams] == ["The Lambs", "WOLVES"]


def test_removal_is_no_ban():
    pub = Pub("abc")
    pub.tell(Remove(("a",)))
    assert pub.audiences.phone("a").stage == "outside"
    pub.tell(Join("A better name"), phone("a"))
    assert pub.audiences.phone("a").name == "A better name"


def test_a_list_loaded_twice_adds_only_its_new_teams():
    pub = Pub("ab")
    pub.tell(EnterList((("x", "A"), ("y", "c"), ("z", "C"))))
    assert [team.name for team in pub.screen.teams] == ["a", "b", "c"]
    with refused("all-listed"):
        pub.tell(EnterList((("x", "A"),)))


def test_more_than_three_hundred_teams_are_refused():
    pub = Pub(numbered(299))
    pub.admit("last")
    for command in (Join("x"), EnterList((("x", "x"),))):
        with refused("too-many-teams", most=300):
            pub.tell(command)


def test_a_heat_needs_two_teams():
    pub = Pub("a")
    pub.tell(Join("b"), phone("b"))
    with refused("too-few-teams"):
        pub.begin()
    pub.tell(Approve(("b",)))
    with refused("last-teams"):
        pub.begin().tell(Remove(("a",)))


def test_a_latecomer_takes_a_spare_seat_and_plays_the_roll_in_hand():
    pub = Pub(numbered(7)).begin()
    before = pub.tables
    pub.play(t0=2)
    pub.roll()
    pub.admit("late")
    assert sorted(pub.tables) == sorted([*t, "late"] if len(t) == 3 else t for t in before)
    pub.answer(late=4)
    pub.wait_for_reveal()
    assert pub.outcomes(["late"]) == ["scored"]


def test_a_latecomer_to_full_tables_is_given_company():
    pub = Pub(numbered(6)).begin()
    pub.admit("late")
    assert sorted(map(len, pub.tables)) == [3, 4]


def test_a_latecomer_during_a_reveal_waits_for_the_next_roll():
    pub = Pub(numbered(6)).begin()
    pub.reveal(t0=4, t1=4)
    pub.admit("late")
    assert pub.audiences.phone("late").line == "You join at the next roll."
    pub.roll()
    assert pub.audiences.phone("late").stage == "answer"


def test_nobody_joins_after_the_heat():
    pub = Pub("ab", rolls=1).begin()
    pub.tell(Join("c"), phone("c"))
    pub.play(a=2)
    for command in (Join("d"), Approve(("c",)), EnterList((("e", "e"),))):
        with refused("heat-over"):
            pub.tell(command)


def test_a_team_cannot_remove_itself_or_join_twice():
    pub = Pub("ab")
    with refused("host-removes"):
        pub.tell(Leave(), phone("a"))
    with refused("already-joined"):
        pub.tell(Join("again"), phone("a"))
    with refused("night-open"):
        pub.tell(OpenNight())


@pytest.mark.parametrize("rolls", [0, 31])
def test_a_heat_has_a_sensible_number_of_rolls(rolls):
    with refused("bad-rolls", most=30):
        Pub(rolls=rolls)
    assert Pub("ab", rolls=30).begin().screen.title == "Roll 1 of 30"


def test_opening_a_night_ends_a_party_in_progress():
    table = Table()
    with refused("no-night"):
        table.tell(Approve(("a",)))
    table.start(table.red).tell(OpenNight())
    assert (table.game_log[-1], table.view.seats) == (Abandoned(), ())


def test_the_host_enters_one_team_by_name_and_a_namesake_of_its_old_name_is_another():
    pub = Pub()
    pub.tell(Enter("Owls", on_paper=True))
    (owls,) = pub.room.night.teams
    pub.tell(Rename(owls, "Bats"))
    pub.tell(Enter("Owls"))
    entered = [(team.name, team.on_paper) for team in pub.room.night.approved]
    assert entered == [("Bats", True), ("Owls", False)]
    with refused("all-listed"):
        pub.tell(Enter("owls"))
