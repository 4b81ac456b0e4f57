"""Forgetting a player leaves their name in no byte of the folder, nor of any later export."""

import zipfile
from dataclasses import replace

import pytest

from spuddle.records import commands
from spuddle.rounds.refusals import Refused
from spuddle.store import archive, backup
from spuddle.store.database import Database, StoreError
from tests.records.games import player_id, won_by
from tests.records.nights import correct, opened
from tests.store.games import keep, kept, restore
from tests.store.test_log import LOG, spoil

ZOE = player_id("Zoë")


def at_pads(winner, *names):
    """The phones of `won_by` are named after their players, which no real one is."""
    started, *rest = won_by(winner, *(None for _ in names))
    pairs = zip(started.seats, names, strict=True)
    seats = (replace(seat, guest_name=name, player=player_id(name)) for seat, name in pairs)
    return [started.with_seats(seats), *rest]


GAMES = [at_pads(0, "Zoë", "Bob"), at_pads(1, "Bob", "Zoë"), at_pads(0, "Bob", "Cyril")] * 8


def files_with(folder, *names):
    texts = [name.encode() for name in names]
    return [path.name for path in folder.iterdir() if any(t in path.read_bytes() for t in texts)]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    keep(folder, *GAMES)
    return folder


def test_no_file_has_any_of_their_names_even_while_the_console_runs(folder, tmp_path):
    archive.export(folder, older := tmp_path / "older.zip")
    spoil(folder / LOG, 3)
    with opened(folder) as store:
        store.check_and_back_up()
        correct(store, commands.RenamePlayer(ZOE, "Mistake"))
        correct(store, commands.Undo(store.records().history.changes[0].id))
        correct(store, commands.RenamePlayer(ZOE, "Zenobia"))
        assert "spuddle.db.damaged-1" in files_with(folder, "Zoë")
        correct(store, commands.Forget(ZOE))
        store.append(GAMES[0])  # This comes from a room that has not been told yet.
        assert files_with(folder, "Zoë", "Zenobia", "Mistake") == []
        with pytest.raises(Refused, match="ERASED"):
            correct(store, commands.Undo(store.records().history.changes[-1].id))
    restore(folder, older)
    archive.export(folder, later := tmp_path / "later.zip")
    assert (files_with(folder, "Zoë"), len(kept(folder))) == ([], len(GAMES) + 1)
    lines = zipfile.ZipFile(later).read("streams.jsonl").decode()
    assert ("Zoë" in lines, "Cyril" in lines) == (False, True)


def test_an_erasure_follows_the_player_to_a_copy_of_the_box(folder, tmp_path):
    archive.export(folder, tmp_path / "before.zip")
    restore(spare := tmp_path / "spare", tmp_path / "before.zip")
    with opened(folder) as store:
        correct(store, commands.Forget(ZOE))
    archive.export(folder, tmp_path / "after.zip")
    assert "Erased the name of 1 player" in restore(spare, tmp_path / "after.zip")
    assert files_with(spare, "Zoë") == []


def test_an_erasure_that_a_full_disk_holds_up_says_so_and_is_finished_later(folder, monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch, opened(folder) as store:
        patch.setattr(backup, "replacing", full)
        with pytest.raises(StoreError, match="not yet erased"):
            correct(store, commands.Forget(ZOE))
    keep(folder)
    assert files_with(folder, "Zoë") == []


def test_a_name_is_erased_at_once_though_the_disk_refused_the_last_game(folder):
    with opened(folder) as store:
        store._database._db.execute("PRAGMA query_only = ON")
        store.append(GAMES[2])
        store._database._db.execute("PRAGMA query_only = OFF")
        correct(store, commands.Forget(ZOE))
        assert (store.fault, files_with(folder, "Zoë")) == (None, [])
    assert len(kept(folder)) == len(GAMES) + 1


def test_a_game_goes_on_being_stored_while_the_log_is_rewritten(folder, monkeypatch):
    fill = Database.fill
    *first, last = GAMES[2]
    with opened(folder) as store:
        store.append(first)

        def slowly(new, streams):
            fill(new, streams)
            store.append([last, *GAMES[2]])

        monkeypatch.setattr(Database, "fill", slowly)
        correct(store, commands.Forget(ZOE))
    assert kept(folder)[-2:] == [GAMES[2]] * 2


@pytest.mark.parametrize("is_damaged", [False, True])
def test_an_erasure_that_is_held_up_still_reaches_an_export(folder, monkeypatch, is_damaged):
    def full(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(backup, "replacing", full)
    with opened(folder) as store:
        correct(store, commands.RenamePlayer(player_id("Bob"), "Robert"))
        with pytest.raises(StoreError, match="not yet erased"):
            correct(store, commands.Forget(ZOE))
    if is_damaged:
        spoil(folder / LOG, 1, stream=len(GAMES) + 1)
    archive.export(folder, path := folder / "all.zip")
    lines = zipfile.ZipFile(path).read("streams.jsonl").decode()
    assert ("Zoë" in lines, "Cyril" in lines) == (False, True)
