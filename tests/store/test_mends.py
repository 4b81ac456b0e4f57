import shutil
from contextlib import closing
from dataclasses import dataclass

import pytest

from spuddle.store import archive
from spuddle.store.database import StoreError
from spuddle.store.log import Store
from spuddle.store.mends import Stale, Topic, Undo
from tests.store.games import game, keep, kept
from tests.store.test_log import run_sql
from tests.store.test_releases import RELEASE


@dataclass(frozen=True)
class Named:
    name: str


PETS, BOATS = (Topic(name, {Named: ("named", 1)}) for name in ("pets", "boats"))


def mend(folder, *mends, topic=PETS):
    folder.mkdir(exist_ok=True)
    with closing(Store(folder)) as store:
        for each in mends:
            store.mend(topic, each, store.mends(topic).revision)
        return store.mends(topic).standing


def names(folder, topic=PETS):
    return [made.mend.name for made in mend(folder, topic=topic)]


def test_any_mend_can_be_undone_and_topics_keep_apart(tmp_path):
    rex, _ = mend(tmp_path, Named("Rex"), Named("Tib"))
    mend(tmp_path, Named("Ark"), topic=BOATS)
    mend(tmp_path, Undo(rex.id))
    assert (names(tmp_path), names(tmp_path, BOATS)) == (["Tib"], ["Ark"])


def test_a_second_tap_neither_mends_nor_undoes_again(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.mend(PETS, Named("Rex"), 0)
        with pytest.raises(Stale):
            store.mend(PETS, Named("Rex"), 0)
        (rex,) = store.mends(PETS).standing
        store.mend(PETS, Undo(rex.id), 1)
        for seen in (1, 2):
            with pytest.raises(Stale):
                store.mend(PETS, Undo(rex.id), seen)
        assert store.mends(PETS).revision == 2


def test_a_mend_is_no_game_and_does_not_interrupt_one(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.append(game()[:3])
        store.mend(PETS, Named("Rex"), 0)
        store.append([*game()[3:], *game(1), *game(2)])
    assert kept(tmp_path) == [game(), game(1), game(2)]


def test_a_mend_that_cannot_be_saved_says_so_and_changes_nothing(tmp_path):
    with closing(Store(tmp_path)) as store:
        store._database._db.execute("PRAGMA query_only = true")
        with pytest.raises(StoreError, match="could not be saved, so nothing changed"):
            store.mend(PETS, Named("Rex"), 0)
        store._database._db.execute("PRAGMA query_only = false")
        store.mend(PETS, Named("Tib"), 0)
    assert names(tmp_path) == ["Tib"]


@pytest.mark.parametrize("harm", ["DELETE FROM streams", "UPDATE events SET body = '{}'"])
def test_an_old_log_takes_mends_and_its_backup_restores_them(tmp_path, harm):
    shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    games = kept(tmp_path)
    mend(tmp_path, Named("Rex"), Named("Tib"))
    run_sql(tmp_path / "spuddle.db", harm)
    assert (names(tmp_path), kept(tmp_path)) == (["Rex", "Tib"], games)


def test_an_import_joins_two_boxes_mends_and_doubles_none(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    rex, _ = mend(here, Named("Rex"), Named("Tib"))
    keep(here, game())
    assert str(archive.export(here, tmp_path / "1.zip")) == "games: 1, nights: 0, mends: 2"
    mend(there, Named("Jet"))
    archive.import_(there, tmp_path / "1.zip")
    mend(here, Undo(rex.id))
    archive.export(here, tmp_path / "2.zip")
    assert archive.import_(there, tmp_path / "2.zip").mends == 1
    assert names(there) == ["Jet", "Tib"]


def test_a_mend_from_a_newer_spuddle_is_left_out_and_reported(tmp_path):
    mend(tmp_path, Named("Rex"), topic=Topic("pets", {Named: ("named", 2)}))
    with closing(Store(tmp_path)) as store:
        assert (store.mends(PETS).standing, "cannot read" in store.loss) == ((), True)
