"""What release 2 stored, and what it showed for that. Never remake these folders."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from spuddle.records import commands
from spuddle.store import backup
from spuddle.store.database import StoreError
from spuddle.store.log import Store, stored_games
from spuddle.views.history import players_page
from tests.night.pub import pasted
from tests.records.nights import correct
from tests.store.games import game, keep, restore
from tests.store.shown import shown, shown_by

RELEASE = Path(__file__).with_name("release-2")


@pytest.mark.parametrize("source", ["folder", "export"])
def test_its_nights_and_corrections_give_the_same_league(tmp_path, source):
    if source == "export":
        restore(tmp_path, RELEASE / "export.zip")
    else:
        shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    with closing(Store(tmp_path)) as store:
        league = store.records().league
        first, second = league.seasons
        assert [(row.name, row.points) for row in league.rows(1)] == [
            ("Quizzly Bears", 20),
            ("Café Société", 8),
            ("Night Owls", 8),
            ("Bats", 6),
            ("The Bats", 6),
            ("Cats", 5),
        ]
        assert [night.date for night in first.nights] == ["2027-05-03", "2027-05-18"]
        assert (second.name, second.nights) == ("Autumn", ())
        assert pasted(store.night(first.nights[1].number)) == [15, None, 6, 5, 6]
        assert store.loss is None
    assert len(list(stored_games(tmp_path))) == 1


def copy_of(box, folder):
    shutil.copytree(RELEASE / box / "data", folder, dirs_exist_ok=True)
    return folder


def as_release_2_showed(box):
    expected = json.loads((RELEASE / box / "shown.json").read_bytes())
    del expected["player_changes"]
    return expected


@pytest.mark.parametrize("source", ["folder", "export", "backup"])
@pytest.mark.parametrize("box", ["crown", "anchor"])
def test_a_box_with_every_kind_of_correction_shows_what_release_2_showed(tmp_path, box, source):
    if source == "export":
        restore(tmp_path, RELEASE / box / "export.zip")
    else:
        copy_of(box, tmp_path)
    if source == "backup":
        (tmp_path / "spuddle.db").rename(tmp_path / "spuddle-backup.db")
    assert shown(tmp_path) == as_release_2_showed(box)
    keep(tmp_path)
    assert shown(tmp_path) == as_release_2_showed(box)


def test_it_shows_the_same_from_a_disk_too_full_for_the_upgrade(tmp_path, monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    before = (copy_of("crown", tmp_path) / "spuddle.db").read_bytes()
    monkeypatch.setattr(backup, "replacing", full)
    with closing(Store(tmp_path)) as store:
        assert "cannot be upgraded" in store.fault
        assert shown_by(store.records()) == as_release_2_showed("crown")
        assert (tmp_path / "spuddle.db").read_bytes() == before
        monkeypatch.undo()
        store.append()
        assert (store.fault, shown_by(store.records())) == (None, as_release_2_showed("crown"))


def test_an_upgrade_that_cannot_fit_is_not_begun_again_at_each_commit(tmp_path, monkeypatch):
    size = (copy_of("crown", tmp_path) / "spuddle.db").stat().st_size
    monkeypatch.setattr(backup, "disk_usage", lambda _: SimpleNamespace(free=size // 2))
    with closing(Store(tmp_path)) as store:
        monkeypatch.setattr("spuddle.store.release_2._Upgrade", None)
        store.append(game())
        assert "too full" in store.fault
        monkeypatch.undo()
        store.append()
        assert (store.fault, store.last_game()) == (None, game())


def test_its_corrections_can_still_be_undone(tmp_path):
    with closing(Store(copy_of("crown", tmp_path))) as store:
        records = store.records()
        for made in (*records.history.changes, *records.league.changes):
            correct(store, commands.Undo(made.id))
        after = shown_by(store.records())
    (season,) = after["seasons"]
    assert {"Cats", "The Bats", "Quizzly Bears"} <= {row[1] for row in season["rows"]}
    assert ("Zenobia" in after["players"], "Dorothea" in after["players"]) == (True, False)


def test_the_owner_is_offered_the_erasing_of_someone_whom_it_only_hid(tmp_path):
    with closing(Store(copy_of("crown", tmp_path))) as store:
        actions = [a for change in players_page(store.records()).changes for a in change.actions]
        (erase,) = (action for action in actions if action.type == "forget")
        assert erase.question == "Erase Zenobia?"
        correct(store, commands.Forget(erase.fields["player"]))
        assert shown_by(store.records()) == as_release_2_showed("crown")
    restore(tmp_path, RELEASE / "crown" / "export.zip")
    assert shown(tmp_path) == as_release_2_showed("crown")
    assert not any(b'"Zenobia"' in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize("older", ["night-just-opened.zip", "night-open.zip"])
def test_a_backup_from_the_middle_of_a_night_that_has_closed_adds_nothing(tmp_path, older):
    said = restore(copy_of("crown", tmp_path), RELEASE / "crown" / older)
    assert said.startswith("It has no game or night that is not here already.")
    assert shown(tmp_path) == as_release_2_showed("crown")


def test_two_of_its_boxes_join_in_the_same_way_whichever_imports_the_other(tmp_path):
    said = restore(copy_of("crown", tmp_path / "c"), RELEASE / "anchor" / "export.zip")
    restore(copy_of("anchor", tmp_path / "a"), RELEASE / "crown" / "export.zip")
    crown, anchor = (shown(tmp_path / name) for name in "ca")
    assert crown["seasons"] == anchor["seasons"]
    assert [line for _, line in crown["games"]] == [line for _, line in anchor["games"]]
    assert "Joined the teams that have the same name on both boxes: “Cool Cats” and “Owls”" in said
    # The Anchor forgot its Annika and renamed its Samwise, and the Crown forgot its Zenobia.
    games = {name: player["games"] for name, player in crown["players"].items()}
    assert [games[name] for name in ("Annika", "Samwise", "Samuel", "Zenobia")] == [2, 2, 2, 1]
    assert games["Bobbin"] == 4
    first, spring, _ = crown["seasons"]
    assert first["nights"] == ["2027-05-24", "2027-05-10", "2027-05-03"]
    assert (spring["title"], spring["nights"][-1]) == ("Spring", "2027-06-21")
    assert [row[1] for row in first["rows"]].count("Cool Cats") == 1
