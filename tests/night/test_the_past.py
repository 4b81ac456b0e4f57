"""A round that has been played is never judged again by today's teams or words."""

import pytest

from spuddle.night.events import Removed
from spuddle.night.night import Night
from spuddle.room.answers import Overrule, Paper
from spuddle.room.command import HOST
from spuddle.room.hosting import CallFinal, CloseNight
from spuddle.room.team_commands import Remove
from spuddle.room.undo import Undo
from spuddle.store import codec
from spuddle.views.results import night_rows
from tests.night.pub import Pub
from tests.records.test_league import league

TWELVE = [f"t{number}" for number in range(12)]


def reveal_of(pub):
    return {team.id: (team.table, team.shown) for team in pub.screen.teams if team.shown}


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("change", ["add", "remove"])
def test_undo_brings_back_the_reveal_as_it_was_though_the_tables_have_changed(change, restart):
    pub = Pub(TWELVE).begin()
    first, second = pub.tables
    words = dict(zip(first, ["at", "go", "to", "so", "no", "in"], strict=True))
    pub.reveal(**words, **dict(zip(second, words.values(), strict=True)))
    assert set(pub.outcomes(TWELVE)) == {"scored"}
    was, tables = reveal_of(pub), pub.tables
    pub.next("end-round")
    gone = first[:3] if change == "remove" else []
    pub.tell(Remove(tuple(gone))) if gone else pub.admit("late")
    pub.roll()
    assert [team for table in pub.tables for team in table] != [*tables[0], *tables[1]]
    pub.tell(Undo(), HOST)
    pub.tell(Undo(), HOST)
    if restart:
        pub.power_cut()
    assert reveal_of(pub) == {team: seen for team, seen in was.items() if team not in gone}
    pub.next("end-round")
    assert {row.spaces for row in pub.screen.standings if row.team != "late"} == {1}


def test_a_team_removed_since_still_blocked_in_the_round_that_it_played():
    pub = Pub("abc").begin()
    pub.play(a="line", b="line")
    pub.tell(Remove(("b",)))
    pub.tell(Undo(), HOST)
    assert pub.audiences.phone("a").verdict == "Clash! Someone else had it too."


def test_a_house_word_made_since_does_not_change_a_reopened_round():
    pub = Pub("abc").begin()
    pub.play(a="line", b="plon")
    pub.tell(Overrule("line", allowed=False, keep=True))
    pub.tell(Overrule("plon", allowed=True, keep=True))
    pub.tell(Undo(), HOST)
    pub.tell(Paper("c", "plon"))
    assert pub.outcomes("abc") == ["scored", "not-a-word", "not-a-word"]


@pytest.mark.parametrize("final", [False, True])
def test_a_winner_removed_at_the_podium_is_in_neither_the_results_nor_the_league(final):
    pub = Pub("abc", rolls=1).begin()
    pub.play(a=2, b=3)
    if final:
        pub.tell(CallFinal())
        for length in range(2, 8):
            pub.play(a=length)
    pub.next("podium").tell(Remove(("a",)))
    assert [(place, name) for place, name, _ in pub.order] == [(1, "b"), (2, "c")]
    pub.tell(CloseNight("2026-03-01"))
    night = Night.replay(pub.night_log)
    assert [row[:2] for row in night_rows(night)[1:]] == [(1, "b"), (2, "c")]
    assert [(row.name, row.points) for row in league([night])] == [("b", 10), ("c", 8)]


def test_a_stored_podium_that_still_has_a_removed_team_is_ranked_again():
    pub = Pub("abc", rolls=1).begin()
    pub.play(a=2, b=3)
    pub.next("podium").night_rows.append(codec.encode(Removed(("a",))))
    pub.power_cut()
    assert [(place, name) for place, name, _ in pub.order] == [(1, "b"), (2, "c")]
