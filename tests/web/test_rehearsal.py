"""A host runs a whole night against bots, and neither the table nor the disk knows of it."""

import json

from tests.web.pub import AS_HOST


def stored(pub):
    folder = pub.console.store.folder
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


def test_a_whole_night_is_rehearsed_beside_a_game_and_nothing_is_stored(pub):
    pub.party("Ann", "Bob")
    pub.wait(5)
    table, files = pub.room, stored(pub)
    host, screen = pub.connect("/ws/host?rehearsal", **AS_HOST), pub.connect("/ws/screen?rehearsal")
    phone = pub.connect("/ws/phone?rehearsal")

    def says(**message):
        assert host.says(**message) is None
        pub.wait(0.3)

    assert phone.says(type="join", name="Too soon") == "night-over"
    assert phone.says(type="solo", name="Ann", daily="2026-12-31") == "night-over"
    says(type="open", rolls=3)
    phone.says(type="join", name="The Host")
    pub.wait(0.3)
    says(type="approve", teams=[team["id"] for team in host.view["teams"]])
    says(type="overrule", word="plorn", allowed=True, keep=True)
    says(type="next")
    for _ in range(3):
        says(type="next")
        assert (screen.view["night"]["answered"], screen.view["night"]["playing"]) == (10, 12)
        phone.answers(None)
        pub.wait(60)
        says(type="next")
        says(type="next")
    assert sum(bool(row["points"]) for row in screen.view["night"]["standings"]) >= 8

    assert host.says(type="final", on_pads=True) in ("too-few-pads", "level-for-final")
    while host.says(type="final"):
        says(type="sudden-death", place=screen.view["night"]["standings"][5]["place"])
        says(type="next")
        pub.wait(60)
        says(type="next")
    while screen.view["night"]["stage"] != "podium":
        pub.wait(60)
        says(type="next")
    says(type="close", date="2026-12-31")
    assert "hand-back" not in [action["type"] for action in host.view["actions"]]

    assert (pub.room.format, pub.room.options, stored(pub)) == (table.format, table.options, files)
    assert pub.get("/api/nights", headers=AS_HOST).json() == []
    assert "Vowel Play" not in json.dumps(pub.get("/api/view").json())


def rehearse(pub):
    host = pub.connect("/ws/host?rehearsal", **AS_HOST)
    pages = [host, pub.connect("/ws/screen?rehearsal"), pub.connect("/ws/phone?rehearsal")]
    assert host.view["screen"]["night"] is None
    assert host.says(type="open") is None
    pub.wait(1)
    return pages


def test_handing_the_screen_back_ends_a_rehearsal_and_the_next_starts_afresh(pub):
    host, *_ = pages = rehearse(pub)
    assert host.says(type="hand-back") == "not-now"
    assert host.says(type="close", date=None) is None
    host.says(type="hand-back")
    pub.wait(1)
    assert [page.closed_with for page in pages] == [4410] * 3
    sleepers = [pub.connect(f"/ws/{page}?rehearsal") for page in ("screen", "phone")]
    assert [page.closed_with for page in sleepers] == [4410] * 2
    rehearse(pub)


def test_opening_a_real_night_ends_a_rehearsal_but_one_can_be_run_beside_it(pub):
    before, host = rehearse(pub), pub.connect("/ws/host", **AS_HOST)
    assert host.says(type="open") is None
    pub.wait(1)
    assert [page.closed_with for page in before] == [4410] * 3
    beside = rehearse(pub)
    assert host.says(type="enter", name="Ants") is None
    pub.wait(1)
    assert not any(page.closed_with for page in beside)
    assert [team.name for team in pub.room.night.teams.values()] == ["Ants"]


def test_only_the_owner_can_host_a_rehearsal(pub):
    assert pub.connect("/ws/host?rehearsal").closed_with == 4401
