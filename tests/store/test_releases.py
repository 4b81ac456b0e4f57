"""What each release stored must open, whole, in every later one. Never remake these folders."""

import json
import shutil
from contextlib import closing, suppress
from pathlib import Path

import pytest
from pydantic_core import to_json

from spuddle.appliance.data_folder import load_secrets
from spuddle.appliance.settings_file import SettingsFile
from spuddle.cli.written_game import result
from spuddle.room.command import HOST
from spuddle.room.go import Go
from spuddle.room.undo import Undo
from spuddle.rounds.refusals import Refused
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import StoredEvent
from spuddle.store.log import Store, stored_games
from spuddle.testing import Box
from spuddle_vision import Lessons, Reader
from tests.night.pub import Pub
from tests.store.games import restore

RELEASE = Path(__file__).with_name("release-1")
CUT_OFF = sorted(Path(__file__).parent.glob("release-*/cut-off/*.json"))


@pytest.fixture(params=["folder", "export", "backup"])
def folder(request, tmp_path):
    if request.param == "export":
        restore(tmp_path, RELEASE / "export.zip")
    else:
        shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    if request.param == "backup":
        (tmp_path / "spuddle.db").unlink()
    with Box(tmp_path) as box:
        red = box.machine.console.runner.audiences.table.seat("red")
        assert (len(red.slices), red.pieces[0].space, red.shown.piece.space) == (2, 2, 2)
    return tmp_path


def test_its_games_and_its_night_have_the_same_results(folder):
    games = [
        result(f"game-{n}", GameRecord.replay(events).game) for n, events in stored_games(folder)
    ]
    history = (RELEASE / "history.jsonl").read_text().splitlines()
    assert json.loads(json.dumps(games)) == list(map(json.loads, history))
    with closing(Store(folder)) as store:
        rows = store.records().league.rows(None)
    assert [(row.place, row.name, row.points) for row in rows] == [
        (1, "Café Société", 10),
        (2, "007", 8),
        (3, "=SUM(A1)", 6),
    ]


def test_its_settings_taught_dice_and_tokens_still_apply(folder):
    file = SettingsFile(folder)
    settings = file.settings
    assert (file.problems, settings.timer, settings.known_dice.name) == ([], 45, "q-less")
    assert ("plon" in settings.words, "ta" in settings.words) == (True, False)
    assert settings.layout.order == "inside-out"

    lessons = Lessons.load(folder / "taught-dice.npz")
    assert sorted(face for face, _ in lessons) == ["?", "A", "N", "QU"]
    Reader(lessons=lessons)

    secrets = load_secrets(folder)
    assert secrets.guest_of("007.c75ce6793ce878d7ac237513a874eaa2") == "007"
    assert (secrets.code("007"), secrets.is_pin("000000")) == ("442S52", True)


def public(view):
    """The keys of `/api/view` that every release has had."""

    def only(item, *keys):
        return {key: item[key] for key in keys}

    def boards(players):
        return [only(player, "name", "jokers_left", "pieces") for player in players]

    party, night = map(json.loads(to_json(view.screen)).get, ("party", "night"))
    standings = night and [only(row, "place", "name", "spaces") for row in night["standings"]]
    return {
        "party": party and only(party, "stage", "rounds") | {"seats": boards(party["seats"])},
        "night": night
        and only(night, "stage", "roll", "rolls")
        | {"teams": boards(night["teams"]), "standings": standings},
    }


AT_THE_TABLE = [path for path in CUT_OFF if "daily" not in path.stem]  # see test_daily_rooms.py


@pytest.mark.parametrize("path", AT_THE_TABLE, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_log_that_was_cut_off_wakes_and_plays_on_as_it_did_in_its_release(path):
    frozen, pub = json.loads(path.read_text()), Pub(open_a_night=False)
    pub.game_rows, pub.night_rows = (
        [StoredEvent(*row) for row in frozen[k]] for k in ("game", "night")
    )
    pub.power_cut()
    assert public(pub.audiences) == frozen["woke"]
    while pub.stage == "say":
        pub.wait(100)
        pub.tell(Go(), HOST)
    assert public(pub.audiences) == frozen["scored"]

    pub.power_cut()  # on old rows and new together
    while pub.room.tonight and pub.stage != "podium":
        pub.tell(Go(), HOST)
        pub.wait(100)
    for _ in range(40):
        with suppress(Refused):
            pub.tell(Undo(), HOST)
    pub.power_cut()
    assert pub.stage == "roll"
    assert pub.view.rounds == 0 or not pub.room.format.takes_corrections


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("vote-open", "party"),
        ("bot-game-reveal", "bot"),
        ("laying-reveal", "laying"),
        ("daily-reveal", "daily"),
        ("final-reveal", "final"),
    ],
)
def test_a_game_of_release_2_is_given_the_name_of_its_format(stem, name):
    frozen = json.loads((RELEASE.with_name("release-2") / "cut-off" / f"{stem}.json").read_text())
    assert decode(StoredEvent(*row) for row in frozen["game"])[0].format == name
