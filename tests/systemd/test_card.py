"""The Pi's side of a new PIN. `make vm` runs the rest of card.sh."""

import subprocess
import sys

import pytest

from spuddle.appliance.data_folder import load_secrets
from tests.systemd.test_units import SYSTEMD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the box runs Linux")


def give(folder, pin):
    subprocess.run([sys.executable, "-I", SYSTEMD / "new_pin.py", folder], input=pin, check=True)
    return load_secrets(folder)


def test_a_new_pin_ends_the_owner_s_cookies_but_keeps_the_teams_cards(tmp_path):
    first = give(tmp_path / "data", b"000123\n")
    second = give(tmp_path / "data", b"480193\n")
    assert (first.pin, second.pin) == ("000123", "480193")
    assert first.host_pass != second.host_pass
    assert first.code("team") == second.code("team")
    assert (tmp_path / "data" / "secrets.json").stat().st_mode & 0o777 == 0o600


def test_it_mends_a_damaged_file(tmp_path):
    (tmp_path / "secrets.json").write_text("{")
    assert give(tmp_path, b"480193\n").pin == "480193"


def test_a_half_erased_pin_changes_nothing(tmp_path):
    assert load_secrets(tmp_path) == give(tmp_path, b"\x9c\xff48\x00")
