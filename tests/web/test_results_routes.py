import io

import pytest
from openpyxl import load_workbook

from spuddle.web.public_routes import qr_svg
from tests.web.pub import AS_HOST, SITE


def upload(pub, text, query=""):
    return pub.request("POST", f"/api/teams?name=my.csv{query}", content=text, headers=AS_HOST)


def fetch(pub, path):
    return pub.get(f"/api/{path}", headers=AS_HOST)


def entered(pub):
    return [team.name for team in pub.room.night.approved]


def test_a_list_is_previewed_then_entered_once(pub):
    listed = "Table;Team\n1;Owls\n2;007\n3;owls"
    assert upload(pub, listed).json() == {"error": "No pub night is open."}
    pub.host().says(type="open")
    assert upload(pub, listed, "&preview=true").json() == {
        "teams": ["Owls", "007"],
        "notes": ["my.csv: left out row 4 (3, owls): a repeat of Owls"],
    }
    assert entered(pub) == []
    assert upload(pub, listed).json()["teams"] == entered(pub) == ["Owls", "007"]
    assert upload(pub, listed).status_code == 409
    upload(pub, "Bats\nOwls")
    assert entered(pub) == ["Owls", "007", "Bats"]


@pytest.mark.parametrize("text", [b"", b"%PDF-1.7", b"PK\x03\x04", b"Owls\n" + b"x" * 61])
def test_a_bad_list_is_refused_by_name_and_enters_nobody(pub, text):
    pub.host().says(type="open")
    reply = upload(pub, text)
    assert (reply.status_code, entered(pub)) == (400, [])
    assert reply.json()["error"].startswith("my.csv: ")


def test_the_301st_team_is_refused_however_it_comes(pub):
    pub.host().says(type="open")
    upload(pub, "\n".join(f"Owls {number}" for number in range(300)))
    assert "up to 300 teams" in upload(pub, "Bats").json()["error"]
    assert pub.phone().says(type="join", name="Bats") == "too-many-teams"
    assert len(pub.room.night.teams) == 300


def test_a_card_holds_the_code_that_claims_a_listed_team(pub):
    host = pub.host()
    host.says(type="open")
    upload(pub, "Owls")
    pub.wait(0.2)
    code, phone = host.view["codes"]["team1"], pub.phone()
    assert fetch(pub, "cards/team1.svg").content == qr_svg(f"http://{SITE}/play#{code}")
    assert fetch(pub, "cards/team2.svg").status_code == 404
    phone.says(type="rejoin", code=code)
    assert phone.view["name"] == "Owls"


def test_a_night_from_the_heat_to_the_league(pub):
    host, owls, sums = pub.night("Owls", "=SUM(A1)", rolls=1)
    assert fetch(pub, "nights/1/results.txt").text == "0\r\n0\r\n"
    pub.roll()
    owls.answers(None)
    sums.answers("star")
    pub.wait(3)
    host.presses_next()
    night = {"number": 1, "date": None, "open": True, "teams": 2, "winners": []}
    assert fetch(pub, "nights").json() == [night]
    assert fetch(pub, "nights/1/results.txt").text == "0\r\n1\r\n"
    assert fetch(pub, "league").json() == []

    host.presses_next()
    host.says(type="close", date="2027-05-03")
    pub.restart()
    closed = {"date": "2027-05-03", "open": False, "winners": ["=SUM(A1)"]}
    assert fetch(pub, "nights").json() == [night | closed]
    results = fetch(pub, "nights/1/results.csv")
    assert 'filename="spuddle-2027-05-03.csv"' in results.headers["content-disposition"]
    assert results.text.splitlines()[1].startswith('1,"\'=SUM(A1)",1,')
    book = load_workbook(io.BytesIO(fetch(pub, "nights/1/results.xlsx").content))
    assert [cell.value for cell in book["Results"]["B"]] == ["Team", "=SUM(A1)", "Owls"]
    assert fetch(pub, "league").json() == [
        {"place": 1, "name": "=SUM(A1)", "nights": 1, "wins": 1, "points": 10},
        {"place": 2, "name": "Owls", "nights": 1, "wins": 0, "points": 8},
    ]
    assert fetch(pub, "league.csv").text.splitlines()[2] == '2,"Owls",1,0,8'
    assert fetch(pub, "nights/2/results.csv").status_code == 404


def test_the_public_view_has_the_keys_that_the_docs_promise(pub):
    host, owls, bats = pub.night("Owls", "Bats", rolls=1)
    pub.roll()
    owls.answers("star")
    bats.answers(None)
    pub.wait(10)
    host.presses_next()
    host.says(type="final", on_pads=False)
    view = pub.get("/api/view").json()
    party, night = view["party"], view["night"]
    assert {"line", "join"} <= view.keys()
    assert (party["stage"], party["rounds"], night["stage"]) == ("roll", 0, "final")
    assert (night["roll"], night["rolls"]) == (1, 1)
    assert [(seat["name"], seat["pieces"], seat["jokers_left"]) for seat in party["seats"]] == [
        ("Owls", [], 1),
        ("Bats", [], 1),
    ]
    assert [(team["name"], team["pieces"], team["jokers_left"]) for team in night["teams"]] == [
        ("Owls", [{"space": 4, "joker": False}], 1),
        ("Bats", [], 1),
    ]
    assert [(row["place"], row["name"], row["spaces"]) for row in night["standings"]] == [
        (1, "Owls", 1),
        (2, "Bats", 0),
    ]
