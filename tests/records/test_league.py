from dataclasses import astuple, replace

import pytest

from spuddle.records.league import League
from spuddle.records.lookalikes import NameIndex, likeness
from spuddle.records.past import Entry, PastNight
from spuddle.sheets import exports
from spuddle.sheets.team_list import read_team_list
from spuddle.views.results import league_rows
from tests.night.test_results import night


def league(nights):
    """Each name is one team."""
    past = []
    for number, each in enumerate(nights):
        podium = tuple(Entry(row.place, row.team, row.name) for row in each.podium)
        teams = {entry.id: entry.name for entry in podium}
        ids = (number, (number, ""), str(number))
        past.append(PastNight(*ids, each.closed, each.date, None, podium, 0, 1, teams, {}))
    return League(past, ()).rows(None)


def rows(*nights):
    return [astuple(row) for row in league(nights)]


def test_the_top_six_earn_more_and_everyone_earns_something():
    spaces = dict(zip("ABCDEFGH", [6, 5, 4, 3, 2, 1, 0, 0], strict=True))
    assert [row.points for row in league([night(spaces, "2027-05-03")])] == [
        10,
        8,
        6,
        5,
        4,
        3,
        1,
        1,
    ]


def test_the_final_outranks_the_heat():
    record = night({"Owls": 6, "Bats": 1}, "2027-05-03", final={"Bats": 1, "Owls": 2})
    assert rows(record) == [(1, "Bats", 1, 1, 10), (2, "Owls", 1, 0, 8)]


def test_nights_add_up():
    june = night({"Night Owls": 3, "Cats": 1}, "2027-06-07")
    may = night({"Night Owls": 1, "Bats": 3}, "2027-05-03")
    assert rows(june, may) == [
        (1, "Night Owls", 2, 1, 18),
        (2, "Bats", 1, 1, 10),
        (3, "Cats", 1, 0, 8),
    ]


def test_wins_split_teams_on_the_same_points_and_level_teams_share_a_place():
    may = night({"Owls": 5, "Bats": 5, "Cats": 1}, "2027-05-03")
    june = night({"Dogs": 4, "Eels": 3, "Foxes": 2, "Gnus": 1, "Cats": 0}, "2027-06-07")
    assert rows(may, june)[:4] == [
        (1, "Bats", 1, 1, 10),
        (1, "Dogs", 1, 1, 10),
        (1, "Owls", 1, 1, 10),
        (4, "Cats", 2, 0, 10),
    ]


def test_a_night_that_is_open_or_was_given_up_does_not_count():
    unfinished = night({"Owls": 2, "Bats": 1})
    assert rows(unfinished, replace(unfinished, closed=True)) == []


def test_the_league_reads_back_as_next_weeks_team_list():
    raw = exports.as_csv(league_rows(league([night({"007": 2, "Bats": 1}, "2027-05-03")])))
    assert read_team_list(raw, "league.csv").teams == ["007", "Bats"]


@pytest.mark.parametrize(
    ("name", "other", "alike"),
    [
        ("The Quizzly Bears", "Quizzly Bears", True),
        ("Les Quizérables", "les quizerables!", True),
        ("Gin & Tonic", "Gin and Tonic", True),
        ("Universally Challenged", "Universaly Chalenged", True),
        ("Quizzly Bears", "Quizzly Bears Strike Back", True),
        ("The Owls", "The Bats", False),
        ("Team A", "Team B", False),
        ("Table 14", "Table 15", False),
        ("🥔", "🦉", False),
    ],
)
def test_names_are_alike_whatever_their_articles_accents_and_punctuation(name, other, alike):
    assert bool(likeness(name, other)) == alike
    index = NameIndex([name, other])
    assert (1 in index.like(name) or 0 in index.like(other)) == alike
