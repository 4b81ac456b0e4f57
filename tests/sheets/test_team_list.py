from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spuddle.inputs import BadInput
from spuddle.sheets.exports import as_csv, as_xlsx
from spuddle.sheets.team_list import MAX_BYTES, read_sheet, read_team_list

TEAMS = ["Quizzly Bears", "Café Olé", "007", "Les Quizérables"]
A, B, C, D = TEAMS
LISTS = Path(__file__).with_name("lists")
ENGLAND, SCOTLAND = (LISTS / "flags.txt").read_text(encoding="utf-8").splitlines()[1:]


def read(text, name="teams.csv", **choices):
    return read_team_list(text if isinstance(text, bytes) else text.encode(), name, **choices)


def refusal(text, name="teams.csv", **choices):
    with pytest.raises(BadInput) as error:
        read(text, name, **choices)
    assert str(error.value).startswith(f"{name}: ")
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize("mark", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize(
    "table",
    [
        f"Team/Table\n{A}/1\n{B}/2\n{C}/3\n{D}/4",
        f"No./Captain/Team name/Paid\n1/Al/{A}/yes\n2/Bo/{B}/\n3/Cy/{C}/no\n4/Di/{D}/yes",
        f"Quiz night//\n//\nTable/TEAM/Paid\n1/{A}/5\n//\n2/{B}/5\n3/{C}/5\n4/{D}/5\nTotal//20",
        f"Teams/\nDate:/3 May\n\nName/Team\nAl/{A}\nBo/{B}\nCy/{C}\nDi/{D}",
        f"Team/Name\n1/{A}\n2/{B}\n3/{C}\n4/{D}",
        f"Table/Crew/Paid\n1/{A}/y\n2/{B}/y\n3/{C}/n\n4/{D}/y",
        f"Timestamp/What's your team name?\n18:01/{A}\n18:02/{B}\n18:03/{C}\n18:04/{D}",
        f"Team/Fee\n{A}/5\n{B}/5\nTeam/Fee\n{C}/5\n{D}/5\nTOTAL:/20\nAverage/5",
        f"1/{A}/yes\n2/{B}/no\n3/{C}/yes\n4/{D}/yes",
        f"{A}/4\n{B}/5\n{C}\n{D}/6",
        f"Tuesday league/\n{A}/£5\n{B}/£5\n{C}/£5\n{D}/£5",
        f"Teams\n1/{A}\n2/{B}\n3/{C}\n4/{D}",
        f"/{A}/\n/{B}/\n/{C}/\n/{D}/",
        f'"Team"/"Notes"\n"{A}"/"two\nlines"\n"{B}"/""\n"{C}"/""\n"{D}"/""',
    ],
)
def test_a_table_reads_the_same_with_any_separator(table, mark):
    assert read(table.replace("/", mark)).teams == TEAMS


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}\n{C}\n{D}",
        f"\n\n  {A} \n\n{B}\t\n\n{C}\n\n{D}\n\n",
        f"Team\n{A}\n{B}\n{C}\n{D}\n4 teams",
        f"The Red Lion\nTeam names:\n-----\n{A}\n{B}\n{C}\n{D}",
        f"Pub quiz, 3 May 2027\n\n{A}\n{B}\n{C}\n{D}",
        f"# Tonight\n{A}\n{B}\n{C}\n{D}\n\nPrinted on Tuesday",
        f"The Red Lion\n\n1. {A}\n2. {B}\n3. {C}\n4. {D}",
        f"1){A}\n2){B}\n3) {C}\n4){D}",
        f"1 {A}\n2 {B}\n3 {C}\n4 {D}",
        f"- {A}\n- {B}\n* {C}\n•\t{D}",
        f"sep=:\nTable:Team\n1:{A}\n2:{B}\n3:{C}\n4:{D}",
        f"| Team | Table |\n|---|---|\n| {A} | 1 |\n| {B} | 2 |\n| {C} | 3 |\n| {D} | 4 |",
        f"```text\n{A}\n{B}\n{C}\n{D}\n```",
        f"Table  Team\n1      {A}\n2      {B}\n3      {C}\n4      {D}",
    ],
)
def test_a_typed_list_reads_as_it_was_meant(text):
    assert read(text, "teams.txt").teams == TEAMS


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [
        ("utf-8", "\n"),
        ("utf-8", "\r"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\r\n"),
        ("mac_roman", "\r"),
    ],
)
def test_each_of_excels_usual_encodings_gives_the_same_names(encoding, newline):
    listed = read(newline.join(TEAMS).encode(encoding))
    assert listed.teams == TEAMS
    assert bool(listed.notes) == (not encoding.startswith("utf"))


def test_an_encoding_that_is_misread_comes_with_a_warning():
    assert "check any accented letters" in read("\r\n".join(TEAMS).encode("cp850")).notes[0]


def test_utf_8_is_never_taken_for_anything_else():
    listed = read("Team,Paid\r\nOWLS\u200b,yes\r\n<b>x</b>,yes\r\nÜber Alles,yes\r\n★☆★,no")
    assert (listed.teams, listed.notes) == (["OWLS", "<b>x</b>", "Über Alles", "★☆★"], [])


@pytest.mark.parametrize(
    ("name", "teams"),
    [
        ("forms-name-and-team-question.csv", ["Owls", "Foxes"]),
        ("eventbrite-not-attending.csv", ["Owls"]),
        ("names-like-headings.csv", ["Owls", "Quiz Teams R Us", "Foxes", "Sum"]),
        ("first-team-like-a-title.txt", ["Quiz Teams R Us", "Owls", "Foxes"]),
        ("flags.txt", [ENGLAND, SCOTLAND]),
    ],
)
def test_lists_as_forms_and_people_save_them(name, teams):
    assert read((LISTS / name).read_bytes()).teams == teams


@pytest.mark.parametrize(
    "heading",
    [
        "What is your team called?",
        "What will you call your team? Up to 6 players",
        "Which team are you in?",
        "Please give us a name for your quiz team",
        "Your team's name",
        "Group name",
        "Crew",
        "Nom de l'équipe",
    ],
)
def test_a_heading_may_ask_for_the_team_in_other_words(heading):
    others = "Name,Name of your team captain,Are you in a team?,How many are in your team?"
    assert read(f"{others},{heading}\nAl,Al,yes,4,Owls\nBo,Cy,yes,5,Bats").teams == ["Owls", "Bats"]


@pytest.mark.parametrize(
    "text",
    [
        (LISTS / "eventbrite-no-team-column.csv").read_text(),
        "Timestamp,Your name,Email\n18:01,Al,a@example.com\n18:02,Bo,b@example.com",
        "Name,Who are you playing as?\nAl,Owls\nBo,Bats",
        "Name,Team\nAl,\nBo,",
        "Owls,Al\nBats,Bo",
        "Team,Team\nOwls,Bats",
    ],
)
def test_the_host_is_asked_when_no_one_column_is_the_teams(text):
    assert read_sheet(text.encode(), "teams.csv").column is None
    assert "give --column, one of 1 (" in refusal(text)


@pytest.mark.parametrize("save", [as_csv, lambda table: as_xlsx(table, "List")])
@pytest.mark.parametrize("between", ["", "5"])
def test_a_team_heading_beyond_the_hundredth_column_is_asked_about(save, between):
    rows = [("Name", "Team"), ("Al", "Owls"), ("Bo", "Bats")]
    raw = save([[person, *[between] * 1200, team] for person, team in rows])
    sheet = read_sheet(raw, "teams")
    assert (sheet.column, sheet.columns[1202]) == (None, "Team")
    assert "give --column, such as 1202 (Team)" in refusal(raw)
    assert read(raw, column="1202").teams == read(raw, column="team").teams == ["Owls", "Bats"]


def test_people_are_not_taken_for_teams_when_the_teams_table_is_far_below():
    people = "".join(f"Person {letter},paid\n" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert "give --column" in refusal(f"Name,Status\n{people}\nTable,Team\n1,Owls\n2,Bats")


@pytest.mark.parametrize("others", ["town,total", "City,Pts", "Venue,Played"])
def test_a_league_tables_teams_are_under_its_name_heading(others):
    league = f"#,name,{others}\n1,Owls,Ely,31\n2-3,Bats,Hove,28\n2-3,Foxes,Ely,28"
    assert read(league).teams == ["Owls", "Bats", "Foxes"]


@pytest.mark.parametrize("column", ["2", "b", "playing AS"])
def test_a_column_is_chosen_by_number_letter_or_heading(column):
    assert read("Name,Playing as?\nAl,Owls\nBo,Bats", column=column).teams == ["Owls", "Bats"]


def test_a_heading_that_is_asked_for_is_no_team_and_one_that_is_missing_is_named():
    assert read("Wer,Truppe\nAl,Owls\nBo,Bats", column="Truppe").teams == ["Owls", "Bats"]
    assert "no column 'Crew'; it has 1 (Team), 2 (Fee)" in refusal(
        "Team,Fee\nOwls,5", column="Crew"
    )


def test_the_hosts_ticks_overrule_every_guess_about_rows():
    text = "Status,Team\nGoing,Owls\nCancelled,Bats\nGoing,Cancelled\nGoing,owls"
    offered = read_sheet(text.encode(), "teams.csv").entries
    assert [(entry.name, entry.left_out) for entry in offered] == [
        ("Team", "the headings"),
        ("Owls", None),
        ("Bats", "marked Cancelled"),
        ("Cancelled", None),
        ("owls", "a repeat of Owls"),
    ]
    assert read(text, rows={1, 3, 5}).teams == ["Team", "Bats", "owls"]


def test_a_row_that_cannot_be_a_team_can_be_left_out():
    text = "Owls\n" + "x" * 61
    assert "60 characters" in read_sheet(text.encode(), "teams.csv").entries[1].fault
    assert read(text, rows={1}).teams == ["Owls"]


@pytest.mark.parametrize("heading", ["", "Team\n"])
@pytest.mark.parametrize(
    "names",
    [
        ["Lock, Stock and Barrel", "Quizzly Bears"],
        ["Quizzly Bears", "Eats, Shoots", "Yes, Minister", "10,000 Maniacs", "Us; Them"],
        ["007", "1984", "3.10", "1e5", "NULL", "N/A", "=SUM(A1)", "-273"],
        ["50 Shades", "99 Problems", "2 Unlimited"],
        ["The Team", "No Team Name", "Total Recall", "Quiz Kids", "Team"],
        ['"Weird" Al', "'80s Kids", "#1 Fans", "<b>Bold</b>", "🥔"],
        ["Solo"],
        ["Teams for Fears", "Sum", "Your Team Sucks"],
    ],
)
def test_odd_names_in_one_column_stay_whole(heading, names):
    assert read(heading + "\n".join(names)).teams == names


def test_a_stray_tab_does_not_become_the_separator():
    assert read("1,Night\tOwls,5\n2,Bats,5").teams == ["Night Owls", "Bats"]


def test_a_spreadsheets_quotes_are_taken_off():
    assert read('"Lock, Stock"\n"The ""A"" Team"\n').teams == ["Lock, Stock", 'The "A" Team']
    assert read('Team,Table\n"Lock, Stock" ,1\n').teams == ["Lock, Stock"]
    assert read("Team;Fee\nLock, Stock;2,50\nBarrel;2,50").teams == ["Lock, Stock", "Barrel"]


def test_whatever_is_left_out_or_in_doubt_is_noted():
    listed = read("Team,Captain\nOwls,Al\n OWLS\u200b ,Bo\n,Cy\nBats,Di\nTotal,3")
    assert listed.teams == ["Owls", "Bats"]
    assert sorted(listed.notes) == [
        "teams.csv: left out row 3 (OWLS\u200b, Bo): a repeat of Owls",
        "teams.csv: left out row 4 (Cy): no team name",
        "teams.csv: left out row 6 (Total, 3): a total or footnote",
    ]
    listed = read("The Red Lion\n\nOwls\nBats")
    assert listed.teams[0] == "The Red Lion"
    assert "it may be a title" in listed.notes[0]
    listed = read("Truppe,Tisch\nOwls,1\nBats,2")
    assert listed.teams == ["Owls", "Bats"]
    assert "teams.csv: left out row 1 (Truppe, Tisch): the headings" in listed.notes


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Team,Table\nOwls,1\nLock, Stock,2", "row 3: has more columns"),
        ("Team\nNight\tOwls\nBats", "row 2: has more columns"),
        ("Team,Paid\nOwls,y\nLock, Stock,", "more columns"),
        ('Team,Notes\nOwls,"late\nBats,\n', "row 2 has a stray quote"),
        ("Owls\n" + "x" * 61, "up to 60 characters"),
        ("Team\n", "no teams"),
        (",,\n,,", "no teams"),
        ("", "empty"),
        ("Owls".encode("utf-16-le"), "save it as UTF-8"),
    ],
)
def test_an_unclear_list_stops_with_the_cause(text, says):
    assert says in refusal(text)


PARTS = [
    *",;\t|\"'\n\n\n-:#\u200b\u0301",
    "  ",
    "sep=",
    "Team",
    "Table",
    "Total",
    "1",
    "1. ",
    "Owls",
]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PARTS), max_size=25))
def test_any_text_gives_teams_or_a_reason(parts):
    with suppress(BadInput):
        assert all(read("".join(parts)).teams or [None])


def test_the_limits():
    names = [f"Owls {number}" for number in range(301)]
    assert read("\n".join(names[:300] * 2)).teams == names[:300]
    assert "limit of 300 teams" in refusal("\n".join(names))
    assert "limit of 1,000,000 bytes" in refusal(b"x" * (MAX_BYTES + 1))
    assert "limit of 5,000 rows" in refusal("a\n" * 400_000)
    assert "line longer" in refusal("," * 500_000 + "a")


@pytest.mark.parametrize(
    ("raw", "name", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "teams.xls", "an old .xls workbook"),
        (b"%PDF-1.7\nOwls", "teams.csv", "a PDF"),
        (b"{\\rtf1 Owls}", "teams.txt", "a rich text document"),
        (b'["Owls"]', "teams.json", "a JSON file"),
    ],
)
def test_other_kinds_of_file_are_refused_by_name(raw, name, kind):
    assert f"is {kind}" in refusal(raw, name)


def test_text_that_calls_itself_a_workbook_is_read():
    assert read("Team\tTable\nOwls\t1", "teams.xls").teams == ["Owls"]


def test_a_terminals_colour_codes_are_no_part_of_a_name():
    pasted = b"Team\n\x1b[32mOwls\x1b[0m\n\x1b[1;31mBats\x1b[m\n"
    assert list(read_team_list(pasted, "teams.txt").teams) == ["Owls", "Bats"]


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Owls,paid\nBats,unpaid\nFoxes,cash", ["Owls", "Bats", "Foxes"]),
        ("Owls,4\nBats,5\nName,6\nFoxes,7", ["Owls", "Bats", "Name", "Foxes"]),
    ],
)
def test_one_word_of_a_heading_does_not_make_a_teams_row_the_headings(text, teams):
    assert read(text).teams == teams
