"""Points nights and mends, as they were first stored. Never remake this folder."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from spuddle.store.archive import import_
from spuddle.store.log import Store, stored_games
from spuddle.store.past_games import PLAYERS
from tests.night.pub import pasted

RELEASE = Path(__file__).with_name("release-2")


@pytest.mark.parametrize("source", ["folder", "export"])
def test_its_nights_and_mends_give_the_same_league(tmp_path, source):
    if source == "export":
        import_(tmp_path, RELEASE / "export.zip")
    else:
        shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    with closing(Store(tmp_path)) as store:
        first, second = store.seasons().all
        assert [(row.name, row.points) for row in first.table.values()] == [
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
        assert (len(store.mends(PLAYERS).standing), store.loss) == (2, None)
    assert len(list(stored_games(tmp_path))) == 1
