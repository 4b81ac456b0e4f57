"""Format 3, with every kind of correction, and what it showed. Never remake this folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.store.games import restore
from tests.store.shown import shown

RELEASE = Path(__file__).with_name("release-3")


@pytest.mark.parametrize("source", ["folder", "export"])
def test_it_shows_what_it_showed_when_it_was_stored(tmp_path, source):
    if source == "export":
        restore(tmp_path, RELEASE / "export.zip")
    else:
        shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    assert shown(tmp_path) == json.loads((RELEASE / "shown.json").read_bytes())
