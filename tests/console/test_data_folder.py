"""No other user of the machine can read what the console stores."""

import shutil
import stat
import sys
from pathlib import Path

import pytest

from spuddle.appliance.data_folder import load_secrets, prepare, sole_console
from spuddle.inputs import BadInput
from tests.running import Sim

RELEASE_2 = Path(__file__).parents[1] / "store" / "release-2" / "data"
needs_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


def open_to_others(folder):
    return [path.name for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077]


@needs_modes
def test_a_new_folder_and_all_that_is_put_in_it_are_private(tmp_path):
    with Sim(folder := tmp_path / "data"):
        assert (folder / "settings.toml").exists()
        assert (folder / "spuddle.db-wal").exists()
        assert open_to_others(folder) == []


@needs_modes
def test_an_earlier_releases_folder_is_made_private(tmp_path):
    folder = shutil.copytree(RELEASE_2, tmp_path / "data")
    (folder / "settings.toml.before-import-1").touch()
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    prepare(folder)
    assert open_to_others(folder) == []


@needs_modes
def test_in_a_folder_that_is_meant_to_be_shared_only_our_files_are_made_private(tmp_path):
    tmp_path.chmod(0o1777)
    for name in ("settings.toml", "shopping.txt"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    prepare(tmp_path)
    assert open_to_others(tmp_path) == [tmp_path.name, "shopping.txt"]
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o1777


def test_a_second_console_is_kept_out_until_the_first_stops(tmp_path):
    with sole_console(tmp_path), pytest.raises(BadInput, match="another console"):
        sole_console(tmp_path, must_lock=False).__enter__()
    with sole_console(tmp_path):
        pass


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_secrets_read_the_same_however_an_editor_saved_them(tmp_path, encoding):
    secrets, path = load_secrets(tmp_path), tmp_path / "secrets.json"
    path.write_text(path.read_text(encoding="utf-8") + "\n", encoding=encoding, newline="\r\n")
    assert load_secrets(tmp_path) == secrets
