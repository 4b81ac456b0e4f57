"""The installer's refusals and its edits to the boot files. systemd/prove.sh runs the rest."""

import json
import re
import subprocess
import sys

import pytest

from spuddle_hardware import pi, wiring
from spuddle_hardware.spi import BUFFER_BYTES
from tests.systemd.test_units import SYSTEMD

CONFIG = "dtparam=audio=on\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
CMDLINE = "console=tty1 root=/dev/mmcblk0p2 rootwait\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the box runs Linux")


def edit(how, text):
    command = ["bash", "-c", f'source "$0"; {how}', SYSTEMD / "boot-files.sh"]
    return subprocess.check_output(command, input=text.encode()).decode().rstrip("\n") + "\n"


@pytest.mark.skipif(bool(pi.model()), reason="this is a Pi")
@pytest.mark.parametrize(
    ("options", "why"),
    [
        ([], "not a Raspberry Pi"),
        (["--uninstall"], "not a Raspberry Pi"),
        (["--hotspot"], "two-letter country"),
        (["--hotspot", "Britain"], "two-letter country"),
        (["--public-url"], "needs an https:// address"),
        (["--public-url", "http://quiz.example.org"], "needs an https:// address"),
        (["--public-url", "https://quiz.example.org/spuddle"], "with no path"),
        (["--public-url", "https://quiz.example.org:70000"], "needs an https:// address"),
        (["--public-url", "https://Quiz.example.org:8443/"], "not a Raspberry Pi"),
        (["--allow-host", "a b"], "needs a plain name"),
        (["--allow-host", "Games.example.org", "--allow-host", "den"], "not a Raspberry Pi"),
        (["--kisok"], "no option '--kisok'"),
    ],
)
def test_it_stops_at_once_and_says_why(options, why):
    command = [SYSTEMD / "install.sh", "--dry-run", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert why in done.stderr


@pytest.mark.parametrize(("file", "text"), [("config", CONFIG), ("cmdline", CMDLINE)])
def test_an_edit_is_made_once_and_can_be_undone(file, text):
    edited = edit(f"{file}_with_spuddle", text)
    assert edited != text
    assert edit(f"{file}_with_spuddle", edited) == edited
    assert edit(f"{file}_without_spuddle", edited) == text


@pytest.mark.parametrize(("file", "text"), [("config", CONFIG), ("cmdline", CMDLINE)])
def test_a_file_saved_on_windows_or_with_no_last_newline_reads_the_same(file, text):
    clean = edit(f"{file}_with_spuddle", text)
    for variant in (text.replace("\n", "\r\n"), text.rstrip(), clean.replace("\n", "\r\n")):
        assert edit(f"{file}_with_spuddle", variant) == clean


def test_old_mac_newlines_and_spaces_after_our_marks_lose_and_double_nothing():
    clean = edit("config_with_spuddle", CONFIG)
    for variant in (clean.replace("\n", "\r"), clean.replace(".\n", ".  \n")):
        assert edit("config_with_spuddle", variant) == clean


def test_the_boot_files_agree_with_the_wiring():
    config = edit("config_with_spuddle", CONFIG).removeprefix(CONFIG).splitlines()
    assert config[1] == config[-2] == "[all]"
    assert f"dtoverlay=max98357a,sdmode-pin={wiring.AMPLIFIER_ENABLE}" in config
    assert f"dtoverlay=gpio-shutdown,gpio_pin={wiring.SHUTDOWN_BUTTON},debounce=1000" in config
    cmdline = edit("cmdline_with_spuddle", CMDLINE)
    assert cmdline == f"{CMDLINE.rstrip()} spidev.bufsiz={BUFFER_BYTES}\n"


def test_a_word_added_after_ours_is_no_reason_to_edit_again():
    later = edit("cmdline_with_spuddle", CMDLINE).rstrip() + " quiet\n"
    assert edit("cmdline_with_spuddle", later) == later
    assert edit("cmdline_without_spuddle", later) == CMDLINE.rstrip() + " quiet\n"


def test_the_owner_s_later_lines_are_kept_even_if_the_end_mark_is_lost():
    edited = edit("config_with_spuddle", CONFIG)
    assert edit("config_without_spuddle", edited + "arm_boost=1\n") == CONFIG + "arm_boost=1\n"
    damaged = edited.replace("# Spuddle: end.\n", "arm_boost=1\n")
    assert "arm_boost=1" in edit("config_with_spuddle", edit("config_with_spuddle", damaged))


def test_the_kiosk_brings_what_bookworm_s_cage_needs():
    installs = re.findall(r"install_packages (cage .*)", (SYSTEMD / "install.sh").read_text())
    assert "xwayland" in installs[0].split()


def test_it_prints_the_pin_that_is_stored_and_never_one_that_is_not(tmp_path):
    command = [sys.executable, SYSTEMD / "pin.py", tmp_path]
    printed = subprocess.check_output(command, text=True)
    assert printed.strip() == json.loads((tmp_path / "secrets.json").read_text())["pin"]
    (tmp_path / "secrets.json").write_text("{")
    assert re.fullmatch(r"unknown \(.*damaged.*\)\n", subprocess.check_output(command, text=True))


def test_the_kiosk_starts_without_a_key_if_there_is_none_to_read(tmp_path):
    page, secrets = tmp_path / "start.html", tmp_path / "secrets.json"
    command = [sys.executable, SYSTEMD / "kiosk.py", tmp_path, page, "http://127.0.0.1"]
    subprocess.run(command, check=True)
    assert not secrets.exists()
    secrets.write_text("{")
    subprocess.run(command, check=True)
    assert 'url=http://127.0.0.1/screen"' in page.read_text()
