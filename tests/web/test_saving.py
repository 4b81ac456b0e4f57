"""The console says "saved" and "working" only of what is."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from spuddle.appliance.camera.messages import Aim, SimulatedTray
from spuddle.appliance.camera.poller import CameraPoller
from spuddle.appliance.camera.worker import CameraWorker
from spuddle.appliance.settings_file import SettingsFile
from spuddle.room.notices import News
from spuddle.store import backup
from spuddle.store.database import Database, StoreError
from tests.web.pub import AS_HOST
from tests.web.test_results_routes import fetch


def health(pub, name):
    return pub.get("/healthz").json()["parts"][name]


def play_a_night(pub, winner, date, before_the_last_roll=lambda: None):
    host, winners, bats = pub.night(winner, "Bats", rolls=1)
    before_the_last_roll()
    pub.roll()
    winners.answers("star")
    bats.answers(None)
    pub.wait(3)
    host.presses_next()
    host.presses_next()
    assert host.says(type="close", date=date) is None


def winners(pub):
    return {night["number"]: night["winners"] for night in fetch(pub, "nights").json()}


def refuse_writes(pub, refuse=True):
    pub.console.store._database._db.execute(f"PRAGMA query_only = {refuse}")


def spoil_the_first_night(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE events SET body = body || ' ' WHERE stream = 1 AND number = 4")


def change(pub, **settings):
    return pub.request("PATCH", "/api/settings", json=settings, headers=AS_HOST)


def on_disk(pub):
    return SettingsFile(pub.folder).settings


def test_nights_played_on_a_full_disk_are_exported_and_then_written_unprompted(pub):
    play_a_night(pub, "Owls", "2027-05-03", lambda: refuse_writes(pub))
    play_a_night(pub, "Cats", "2027-05-10")
    assert winners(pub) == {1: ["Owls"], 2: ["Cats"]}
    assert fetch(pub, "nights/1/results.txt").text == "1\r\n0\r\n"
    assert [row["points"] for row in fetch(pub, "league").json()] == [16, 10, 10]
    assert health(pub, "store")["detail"].startswith("not saving")

    refuse_writes(pub, False)
    pub.wait(1.2)
    assert [row["points"] for row in fetch(pub, "league").json()] == [16, 10, 10]
    assert health(pub, "store") == {"ok": True, "detail": "working"}
    for name in ("spuddle.db", "spuddle-backup.db"):
        with closing(Database(pub.folder / name)) as stored:
            assert [night.rows[-1].type for night in stored.streams()] == ["closed"] * 2


def test_waiting_events_are_written_at_shutdown(pub):
    play_a_night(pub, "Owls", "2027-05-03", lambda: refuse_writes(pub))
    refuse_writes(pub, False)
    pub.restart()
    assert (winners(pub), pub.room.tonight) == ({1: ["Owls"]}, None)


@pytest.fixture
def two_nights(pub):
    play_a_night(pub, "Owls", "2026-05-03")
    play_a_night(pub, "Cats", "2027-05-03")
    spoil_the_first_night(pub.folder / "spuddle.db")
    return pub


def test_a_changed_byte_in_an_old_night_is_repaired_from_the_backup(two_nights):
    (pub := two_nights).restart()
    assert "2 games and nights were saved;" in health(pub, "store")["detail"]
    assert (winners(pub), health(pub, "store")["ok"]) == ({1: ["Owls"], 2: ["Cats"]}, True)
    assert News.REPAIRED in [notice.news for notice in pub.room.notices]


def test_damage_that_a_request_meets_is_repaired_there_and_then(pub):
    play_a_night(pub, "Owls", "2026-05-03")
    play_a_night(pub, "Cats", "2027-05-03")
    spoil_the_first_night(pub.folder / "spuddle.db")
    assert '1,"Owls"' in fetch(pub, "nights/1/results.csv").text
    assert (pub.folder / "spuddle.db.damaged-1").exists()


def test_with_no_sound_copy_only_that_night_is_missing_and_the_host_is_told(two_nights):
    spoil_the_first_night((pub := two_nights).folder / "spuddle-backup.db")
    pub.restart()
    assert winners(pub) == {2: ["Cats"]}
    assert [row["name"] for row in fetch(pub, "league").json()] == ["Cats", "Bats"]
    store = health(pub, "store")
    assert (store["ok"], "but 1 lost" in store["detail"]) == (False, True)


def test_with_no_room_to_repair_the_log_old_nights_come_from_the_backup(two_nights, monkeypatch):
    def full(*_):
        raise StoreError("database or disk is full")

    pub = two_nights
    with monkeypatch.context() as disk:
        disk.setattr(backup, "replacing", full)
        pub.restart()
        assert winners(pub) == {1: ["Owls"], 2: ["Cats"]}
        assert "cannot be rebuilt" in health(pub, "store")["detail"]
    pub.wait(1.2)
    assert health(pub, "store")["ok"]


def test_old_nights_are_read_only_once(pub, monkeypatch):
    play_a_night(pub, "Owls", "2026-05-03")
    play_a_night(pub, "Cats", "2027-05-03")
    pub.restart()
    winners(pub)
    monkeypatch.setattr("spuddle.store.briefs.decode", None)
    assert winners(pub) == {1: ["Owls"], 2: ["Cats"]}


def test_settings_are_written_while_a_game_is_paused(pub):
    pub.party("Ann", "Bob")
    pub.restart()
    assert pub.room.paused
    assert change(pub, timer=45).status_code == 200
    assert on_disk(pub).timer == 45


def test_settings_that_the_disk_refused_are_written_when_it_allows(pub):
    (blocked := pub.folder / "settings.toml.part").mkdir()
    assert "was not saved" in change(pub, timer=45).json()["error"]
    assert not health(pub, "settings")["ok"]
    blocked.rmdir()
    pub.wait(1.2)
    assert (on_disk(pub).timer, health(pub, "settings")["ok"]) == (45, True)


def test_the_longest_lists_of_house_words_are_saved_whole(pub):
    words = ["".join(chr(97 + int(digit)) for digit in f"{n:045}") for n in range(4000)]
    reply = change(pub, added_words=words[:2000], banned_words=words[2000:])
    assert reply.is_success
    assert on_disk(pub).added_words + on_disk(pub).banned_words == tuple(words)
    assert change(pub, added_words={"add": ["plon"], "remove": []}).status_code == 400
    assert (len(on_disk(pub).added_words), SettingsFile(pub.folder).problems) == (2000, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ({"added_words": ["ice cream"]}, "'ice cream' is not one word"),
        ({"added_words": ["Qi"]}, "'qi' is both added and banned"),
        ({"added_words": {"add": ["qi"], "remove": []}}, "'qi' is both added and banned"),
        ({"added_words": {"add": [7], "remove": []}}, "must be a list"),
    ],
)
def test_a_house_word_that_would_not_do_what_was_meant_is_refused(pub, words, cause):
    change(pub, banned_words=["qi"])
    assert cause in change(pub, **words).json()["problems"]["added_words"]
    assert on_disk(pub).added_words == ()


def test_a_file_that_adds_and_bans_a_word_still_opens_and_says_so(pub):
    (pub.folder / "settings.toml").write_text('added_words = ["qi"]\nbanned_words = ["qi", "za"]')
    pub.restart()
    assert "'qi' is both added and banned" in health(pub, "settings")["detail"]
    assert change(pub, timer=45).json()["banned_words"]["value"] == ["qi", "za"]


def test_the_camera_is_not_working_until_it_has_answered(pub):
    assert health(pub, "camera") == {"ok": False, "detail": "starting, and has not answered yet"}
    pub.wait(0.2)
    assert health(pub, "camera") == {"ok": True, "detail": "working"}


def test_taught_dice_that_cannot_be_read_are_named(pub):
    (lessons := pub.folder / "taught-dice.npz").write_bytes(b"noise")
    worker = CameraWorker(SimulatedTray(1), Aim(None, 12, (0, 0, 1, 1), lessons))
    pub.console.devices.camera_poller = CameraPoller(SimpleNamespace(worker=worker))
    pub.console.devices.camera_poller.look(0)
    assert "taught-dice.npz: damaged" in health(pub, "lessons")["detail"]
    assert health(pub, "camera")["ok"]


def test_rings_that_cannot_be_sensed_are_not_called_working(pub):
    rings = health(pub, "rings")
    assert rings["ok"]
    assert "cannot answer" in rings["detail"]
