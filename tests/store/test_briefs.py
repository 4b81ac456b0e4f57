"""A brief that is carried from one file to another is the one that its events would give."""

from contextlib import closing

import pytest

from spuddle.records import commands
from spuddle.store import archive, briefs
from spuddle.store.database import Database
from tests.records.nights import correct, opened, play_night
from tests.store.games import game, keep, restore
from tests.store.test_erasing import GAMES, ZOE
from tests.store.test_log import BACKUP, LOG


def stored_and_true(path):
    """Each stored brief, and then the same briefs as they are worked out afresh."""
    with closing(Database(path)) as database:
        streams = [stream for stream in database.streams() if stream.brief]
    return [s.brief for s in streams], [briefs.as_text(briefs.brief_of(s)) for s in streams]


@pytest.fixture
def folder(tmp_path):
    with opened(folder := tmp_path / "data") as store:
        for date in ("2027-01-07", "2027-01-14"):
            play_night(store, date, "Owls", "Bats")
    keep(folder, *GAMES)
    return folder


@pytest.mark.parametrize("name", [LOG, BACKUP])
def test_forgetting_replays_no_old_game(folder, monkeypatch, name):
    replayed, brief_of = set(), briefs.brief_of

    def noting(stream, **options):
        replayed.update([stream.head.id] if stream.head.kind == "game" else [])
        return brief_of(stream, **options)

    with monkeypatch.context() as patch, opened(folder) as store:
        patch.setattr(briefs, "brief_of", noting)
        correct(store, commands.Forget(ZOE))
        assert replayed == {store.game_number}
    stored, true = stored_and_true(folder / name)
    assert (stored, len(stored)) == (true, len(GAMES))


def test_imported_briefs_take_their_new_numbers(folder, tmp_path):
    archive.export(folder, tmp_path / "all.zip")
    (other := tmp_path / "other").mkdir()
    keep(other, game(), game())
    restore(other, tmp_path / "all.zip")
    stored, true = stored_and_true(other / LOG)
    assert (stored, len(stored)) == (true, len(GAMES) + 4)
