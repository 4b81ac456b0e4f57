import csv
import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from spuddle.night import ranking
from spuddle.night.events import Team
from spuddle.night.night import Night
from spuddle.room.seating import Join
from spuddle.room.team_commands import EnterList, Remove
from spuddle.rounds.events import Scored
from spuddle.rounds.series import Series
from spuddle.rules import HouseRules, Move, Outcome
from spuddle.sheets import exports
from spuddle.sheets.team_list import read_team_list
from spuddle.views import results
from tests.night.pub import Pub, pasted
from tests.table import phone

TURNED_BY_EXCEL = [
    "=SUM(A1)",
    "+44",
    "-Owls-",
    "@Bats",
    "007",
    "3.10",
    "1e5",
    "4/5",
    "May 4",
    "TRUE",
]
LEFT_ALONE = ["Café, Olé; 🥔", 'The "A" Team', "'80s Kids", "Total", "Team", "1. FC Quiz", "Mayhem"]


def winners(record):
    return [row.name for row in record.podium if row.place == 1]


def night(spaces, date=None, final=None):
    """`spaces` is what each team covered, in the order entered. A date closes the night."""
    teams = {name: Team(name, name, approved=True, table=1) for name in spaces}
    rounds = tuple(
        {
            name: Move(Outcome.SCORED, roll + 2, space=roll + 2)
            for name in spaces
            if spaces[name] > roll
        }
        for roll in range(6)
    )
    heat = Series(tuple((None, Scored(moves)) for moves in rounds))
    record = Night(6, HouseRules(), teams, begun=True, heat=heat, final_places=final)
    podium = tuple(ranking.standings(record)) if date else None
    return replace(record, standings=podium, closed=bool(date), date=date)


def test_the_table_goes_by_place_and_the_column_by_order_of_entry():
    record = night({"Owls": 2, "Bats": 6, "Cats": 4}, "2027-05-03", {"Cats": 1, "Bats": 2})
    assert results.night_rows(record)[1:] == [
        (1, "Cats", 4, None, 0, 1, "the final"),
        (2, "Bats", 6, 6, 0, 2, "the final"),
        (3, "Owls", 2, None, 0, None, None),
    ]
    assert pasted(record) == [2, 6, 4]
    assert winners(record) == ["Cats"]


def test_the_column_follows_the_hosts_list_whoever_joined_first():
    pub = Pub(rolls=1)
    pub.admit("walk-in")
    pub.tell(Join("BEES"), phone("phone"))
    pub.tell(EnterList((("a", "Ants"), ("b", "Bees"), ("c", "Cats"))))
    pub.tell(Remove(("c",)))
    pub.begin().play(phone=3)
    assert pasted(pub.room.night) == [0, 1, None, 0]


def test_a_team_that_was_never_approved_has_no_result():
    record = night({"Owls": 2, "Bats": 1})
    record = replace(record, teams={"x": Team("x", "Rude Name"), **record.teams})
    assert (pasted(record), winners(record)) == ([2, 1], [])


def test_a_name_changed_after_the_podium_is_changed_in_the_results():
    record = night({"Owls": 2, "Bats": 2}, "2027-05-03")
    record = replace(record, teams=record.teams | {"Owls": Team("Owls", "Night Owls", True)})
    assert winners(record) == ["Night Owls", "Bats"]


def test_csv_has_a_mark_windows_newlines_and_no_name_that_excel_would_change():
    raw = exports.as_csv(results.night_rows(night(dict.fromkeys(TURNED_BY_EXCEL + LEFT_ALONE, 1))))
    assert raw.startswith(b"\xef\xbb\xbf")
    assert raw.count(b"\n") == raw.count(b"\r\n") == 1 + len(TURNED_BY_EXCEL + LEFT_ALONE)
    names = [row["Team"] for row in csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))]
    assert names == [f"'{name}" for name in TURNED_BY_EXCEL] + LEFT_ALONE


def test_xlsx_holds_names_as_text_and_scores_as_numbers():
    names = [*TURNED_BY_EXCEL, "#N/A"]
    raw = exports.as_xlsx(results.night_rows(night(dict.fromkeys(names, 3))), "Results")
    sheet = load_workbook(io.BytesIO(raw))["Results"]
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [(n, "s") for n in names]
    assert sheet["C2"].value == 3


@pytest.mark.parametrize("write", [exports.as_csv, lambda table: exports.as_xlsx(table, "Results")])
def test_an_export_reads_back_as_a_team_list(write):
    names = [*TURNED_BY_EXCEL, *LEFT_ALONE, "'66", "#N/A"]
    listed = read_team_list(write(results.night_rows(night(dict.fromkeys(names, 1)))), "results")
    assert (listed.teams, listed.notes) == (names, [])
