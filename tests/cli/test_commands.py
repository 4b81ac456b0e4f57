import json
import socket
import zipfile
from pathlib import Path
from queue import SimpleQueue

import cv2
import numpy as np
import pytest
from typer.main import get_command

from spuddle import __version__
from spuddle.appliance.data_folder import sole_console
from spuddle.cli.app import app
from spuddle_hardware.sim.camera import SimulatedCamera
from tests.records.games import won_by
from tests.store.games import game, keep, kept

REAL_PHOTOS = Path(__file__).parents[3] / "shared" / "photos" / "loose-dice"
SIM = ("sim", "--no-browser", "--host", "127.0.0.1", "--port", 0)


@pytest.mark.parametrize("command", get_command(app).commands)
def test_every_command_has_help(spuddle, command):
    ran = spuddle(command, "--help")
    assert (ran.status, f" {command} [OPTIONS]" in ran.out) == (0, True)
    assert "<" not in ran.out


@pytest.mark.parametrize(
    "arguments", ["nonsense", "check", "demo --players 7", "solve A --jokers x"]
)
def test_a_slip_on_the_command_line_gets_one_line(spuddle, arguments):
    assert spuddle(*arguments.split()).refused()


def test_check_says_why_not(spuddle):
    assert spuddle("check", "Bricks", "realize").status == 0
    ran = spuddle("check", "cat", "london", "x")
    assert (ran.status, ran.out.splitlines()[:2]) == (
        1,
        ["cat: allowed", "london: no, it is a name"],
    )


def test_check_and_solve_honour_the_house_words(spuddle, data):
    (data / "settings.toml").write_text('added_words = ["Tac"]\nbanned_words = ["act"]')
    assert spuddle("solve", "c", "A", "T", "--json").json == [
        {"2": ["at", "ta"], "3": ["cat", "tac"], "4": [], "5": [], "6": [], "7": []}
    ]
    assert "banned by the house" in spuddle("check", "act").out
    (data / "settings.toml").write_text('\nadded_words = "tac"')
    assert spuddle("check", "tac").refused("line 2", "added_words must be a list")
    (data / "settings.toml").write_text('added_word = ["tac"]')
    assert spuddle("check", "tac").refused("did you mean added_words")
    (data / "settings.toml").write_text('timer = "spelling_words"')
    assert spuddle("check", "cat").status == 0


def test_solve_takes_jokers_and_names_a_bad_face(spuddle):
    assert "quit" in spuddle("solve", "QU", "I", "--jokers", 1).out.split()
    assert spuddle("solve", "A", "TH").refused("unknown face 'TH'")


def test_read_reports_each_good_photo_and_names_each_bad_one(spuddle, tmp_path):
    camera = SimulatedCamera(1)
    camera.lay([*"SPUDLE", "QU"])
    cv2.imwrite(str(tmp_path / "roll.jpg"), camera.capture(0))
    cv2.imwrite(str(tmp_path / "bare.png"), np.full((300, 400), 128, np.uint8))
    (tmp_path / "empty.jpg").touch()
    photos = [tmp_path / name for name in ("empty.jpg", "roll.jpg", "bare.png")]
    original = photos[1].read_bytes()
    ran = spuddle("read", *photos, "--json", "--annotate", tmp_path)
    assert ran.refused("empty.jpg", "empty")
    roll, bare = ran.json
    assert sorted(die["face"] for die in roll["dice"]) == sorted([*"SPUDLE", "QU"])
    assert list(roll["dice"][0]) == ["face", "x", "y", "confidence", "alternatives"]
    assert (roll["file"], bare["sure"], bare["dice"]) == (str(photos[1]), False, [])
    assert ((tmp_path / "roll-read.jpg").exists(), photos[1].read_bytes()) == (True, original)
    assert not spuddle("read", photos[1], "--json", "--dice", "boggle").json[0]["sure"]
    assert spuddle("read", photos[1], "--dice", "nonesuch").refused("nonesuch", "q-less")


@pytest.mark.parametrize("real", [False, True], ids=["drawn dice", "real photos"])
def test_the_referee_and_the_history_agree_with_a_demo(spuddle, tmp_path, real):
    if real and not REAL_PHOTOS.is_dir():
        pytest.skip("the real photos are not beside this checkout")
    photos = ["--photos", REAL_PHOTOS] if real else []
    (played,) = spuddle("demo", "--players", 6, "--json", *photos).json
    (tmp_path / "game-1.json").write_text(json.dumps(played))
    assert played["result"]["ended_by"]
    assert spuddle("referee", tmp_path / "game-1.json", "--json").json == [played["result"]]
    assert spuddle("history", "--json").json == [played["result"]]


def test_history_lists_games_oldest_first(spuddle, data):
    assert (spuddle("history", "--json").out, list(data.iterdir())) == ("", [])
    keep(data, game(), game(1))
    ran = spuddle("--data-dir", data, "history", "--json")
    assert [(line["game"], line["winners"]) for line in ran.json] == [
        ("game-1", ["Red"]),
        ("game-2", []),
    ]


def test_a_busy_port_is_named(spuddle):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert spuddle(*SIM[:-1], port).refused(port, "another program", "--port")


def test_the_browser_is_not_given_the_key_that_is_printed(spuddle, monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("spuddle.web.event_loop.run", lambda serving: serving.close())
    ran = spuddle("sim", *SIM[2:])
    page, key = opened.get(timeout=60).split("=")
    assert (page in ran.out, key in ran.out) == (True, False)


def test_a_data_folder_that_cannot_be_used_is_named(spuddle, data):
    (data / "file").touch()
    assert spuddle(*SIM, "--data-dir", data / "file").refused("is a file")
    assert spuddle("demo", "--data-dir", data / "file" / "under").refused("under")
    with sole_console(data):
        assert spuddle(*SIM).refused("another console")


def test_a_bad_setting_stops_the_simulator(spuddle, data):
    (data / "settings.toml").write_text("# ours\ntimer = 0")
    assert spuddle(*SIM).refused("settings.toml, line 2", "from 5 to 300")


def test_a_bad_photo_folder_is_named(spuddle, tmp_path):
    assert spuddle("demo", "--photos", tmp_path / "gone").refused("gone")
    (tmp_path / "false.jpg").write_text("not a picture")
    assert spuddle(*SIM, "--photos", tmp_path).refused("false.jpg")


def test_an_export_carries_everything_to_another_box_and_loses_nothing_there(
    spuddle, data, tmp_path
):
    keep(data, game(), game(2))
    (data / "settings.toml").write_text("timer = 45")
    (other := tmp_path / "other").mkdir()
    keep(other, game(1)[:1])
    (other / "settings.toml").write_text("timer = 20")
    assert spuddle("export", tmp_path / "all.zip").status == 0
    assert spuddle("export", tmp_path / "all.zip").refused("already exists")
    for said in ("Added 2 games.", "It has no game or night that is not here"):
        assert said in spuddle("import", tmp_path / "all.zip", "--data-dir", other).out
    assert kept(other) == [game(1)[:1], game(), game(2)]
    settings = {path.name: path.read_text() for path in other.glob("settings*")}
    assert settings == {
        "settings.toml": "timer = 45",
        "settings.toml.before-import-1": "timer = 20",
    }


@pytest.mark.parametrize(
    ("manifest", "streams", "cause"),
    [
        ('{"version": 4}', "", "newer Spuddle"),
        ("[]", "", "not a Spuddle export"),
        ('{"version": 1}', '{"kind": "game", "rows": []}', "damaged"),
        ('{"version": 1}', '{"kind": "game", "rows": [[1, "undone", "{}"]]}', "damaged"),
    ],
)
def test_a_bad_export_changes_nothing(spuddle, data, tmp_path, manifest, streams, cause):
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
        archive.writestr("spuddle.json", manifest)
        archive.writestr("streams.jsonl", streams)
        archive.writestr("settings.toml", "timer = 45")
    assert spuddle("import", tmp_path / "bad.zip").refused("bad.zip", cause)
    assert (kept(data), (data / "settings.toml").exists()) == ([], False)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("settings.toml", "#" * 400_001, "settings.toml is larger than the limit"),
        ("streams.jsonl", " " * 64_000_001, "one game or night is larger than the limit"),
        ("streams.jsonl", '{"kind": "game", "rows": [' + "[]," * 500_000 + "[]]}", "damaged"),
    ],
    ids=["settings", "one line", "empty events"],
)
def test_an_export_with_an_oversized_part_is_refused(spuddle, data, tmp_path, name, content, cause):
    parts = {"spuddle.json": '{"version": 2}', "streams.jsonl": "", name: content}
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for part in parts.items():
            archive.writestr(*part)
    assert spuddle("import", tmp_path / "big.zip").refused("big.zip", cause)
    assert not (data / "settings.toml").exists()


def test_an_export_that_fails_leaves_no_file(spuddle, tmp_path):
    assert spuddle("export", tmp_path / "all.zip").refused("nothing is stored")
    assert list(tmp_path.glob("all.zip*")) == []


def test_repair_does_not_make_a_mistyped_folder(spuddle, tmp_path):
    assert spuddle("repair", "--data-dir", str(tmp_path / "typo")).refused("typo", "nothing")
    assert not (tmp_path / "typo").exists()


def test_the_version_is_printed(spuddle):
    assert spuddle("--version").out == f"spuddle {__version__}\n"


@pytest.mark.parametrize("name", ["spuddle.db", "spuddle-backup.db"])
def test_repair_finds_damage_in_either_file_and_history_reads_past_it(spuddle, data, name):
    keep(data, game(), game())
    assert "sound" in spuddle("repair").out
    (data / name).write_bytes((data / name).read_bytes().replace(b"scored", b"scared"))
    assert spuddle("history").out.count("Red wins") == 2
    assert "was damaged" in spuddle("repair").out
    assert "sound" in spuddle("repair").out


def test_a_game_exported_part_way_is_still_one_game(spuddle, data, tmp_path):
    keep(data, game(2))
    spuddle("export", early := tmp_path / "early.zip")
    keep(data, game()[len(game(2)) :])
    spuddle("export", late := tmp_path / "late.zip")
    for archive in (early, late, early):
        spuddle("import", archive, "--data-dir", tmp_path / "other")
    assert kept(tmp_path / "other") == [game()]


def test_forget_asks_first_and_then_erases_the_name_from_the_history(spuddle, data, monkeypatch):
    keep(data, won_by(0, "Ann", "Bob"))
    assert spuddle("forget", "Cy", "--yes").refused("no player is called 'Cy'")
    monkeypatch.setattr("typer.confirm", lambda question: False)
    assert spuddle("forget", "ann").refused("nothing was erased")
    assert "Ann wins" in spuddle("history").out
    assert spuddle("forget", "ann", "--yes").out.startswith("Erased Ann.")
    assert ("Ann" in (listed := spuddle("history").out), "Bob" in listed) == (False, True)
