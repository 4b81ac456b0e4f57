"""`spuddle card`, on a folder that stands for a card's boot partition."""

import re
from zipfile import ZipFile

import pytest
import yaml

from spuddle import __version__
from spuddle.card.user_data import STEP
from tests.systemd.test_units import SYSTEMD
from tests.vm.guest import imager

MARK = "# Spuddle: install.sh rewrites everything from here to the end mark.\n"


@pytest.fixture
def bare(tmp_path):
    (card := tmp_path / "boot fs").mkdir()
    (card / "config.txt").write_text("dtparam=audio=on\n")
    (card / "cmdline.txt").write_text("console=tty1 rootwait\n")
    return card


@pytest.fixture
def card(bare):
    imager.customise(bare)
    return bare


@pytest.fixture(autouse=True)
def _small_program(monkeypatch, request):
    if "whole_program" not in request.node.name:
        monkeypatch.setattr("spuddle.card.program.pack", lambda file: file.write(b"program"))


def installed(card, version=__version__, hotspot="false"):
    (card / "spuddle").mkdir(exist_ok=True)
    note = f'version = "{version}"\nname = "snug"\nhotspot = {hotspot}\n'
    (card / "spuddle" / "installed.toml").write_text(note)
    return card


def files(card):
    return {
        path.relative_to(card).as_posix(): path.read_bytes()
        for path in card.rglob("*")
        if path.is_file()
    }


def pin(ran):
    assert ran.status == 0, ran
    return (found := re.search(r"PIN (\d{6})\n", ran.out)) and found[1]


def test_imager_s_settings_are_kept_and_one_step_is_added(spuddle, card):
    before = files(card)
    ran = spuddle("card", card)
    after = files(card)
    assert after["spuddle/new-pin"].decode() == f"{pin(ran)}\n"
    assert "http://den.local/setup" in ran.out
    assert "SSH" not in ran.out
    assert after["user-data"].startswith(before.pop("user-data"))
    assert yaml.safe_load(after["user-data"]) == yaml.safe_load(imager.USER_DATA) | {
        "bootcmd": [STEP]
    }
    assert {name: after[name] for name in before} == before


def test_the_whole_program_is_laid_out_as_the_installer_expects(spuddle, card):
    spuddle("card", card)
    with ZipFile(card / "spuddle" / "program.zip") as program:
        names = program.namelist()
        assert program.read("systemd/install.sh") == (SYSTEMD / "install.sh").read_bytes()
    assert "firmware/spuddle/web/static/page.html" in names
    assert "vision/spuddle_vision/models/namer.onnx" in names
    assert "hardware/spuddle_hardware/wifi.py" in names
    assert not [name for name in names if name.endswith(".pyc")]


def test_a_second_run_before_the_first_boot_changes_nothing(spuddle, card):
    first = spuddle("card", card, "--hotspot", "uk", "--kiosk")
    before = files(card)
    assert spuddle("card", card).out == first.out
    assert files(card) == before
    assert before["spuddle/options"] == b"--hotspot GB --kiosk\n"
    assert f"password {before['spuddle/hotspot-password'].decode().strip()}," in first.out


def test_an_installed_box_is_upgraded_and_keeps_its_pin_and_its_hotspot(spuddle, card):
    before = files(installed(card, "0.2.9", hotspot="true"))
    ran = spuddle("card", card, "--hotspot", "FR")
    assert (pin(ran), "password" in ran.out) == (None, False)
    assert "http://snug.local/setup" in ran.out
    added = {name.removeprefix("spuddle/") for name, _ in files(card).items() - before.items()}
    assert added == {"program.zip", "options", "card.sh", "new_pin.py", "spuddle-card.service"}


def test_a_lost_pin_is_replaced(spuddle, card):
    ran = spuddle("card", installed(card), "--new-pin")
    assert (card / "spuddle" / "new-pin").read_text() == f"{pin(ran)}\n"


def test_a_box_is_never_taken_back_to_an_older_version(spuddle, card):
    before = files(installed(card, "0.10.0"))
    assert spuddle("card", card).refused("0.10.0", "upgrade this laptop")
    assert files(card) == before
    assert pin(spuddle("card", card, "--new-pin"))
    assert "spuddle/program.zip" not in files(card)


def test_a_box_from_an_early_release_keeps_its_pin_and_needs_one_command(spuddle, card):
    (card / "config.txt").write_text(MARK)
    ran = spuddle("card", card)
    assert pin(ran) is None
    assert "sudo bash /boot/firmware/spuddle/card.sh" in ran.out


def test_a_card_with_no_cloud_init_is_not_said_to_install_itself(spuddle, bare):
    for _ in range(2):
        ran = spuddle("card", bare)
        assert "sudo bash /boot/firmware/spuddle/card.sh" in ran.out
    assert (bare / "user-data").read_text().startswith("#cloud-config\n")


def test_the_reason_for_a_failed_install_is_shown(spuddle, card):
    (card / "spuddle").mkdir()
    (card / "spuddle" / "install-failed.txt").write_text("Waiting.\ninstall.sh: no network\n")
    assert "last try failed: install.sh: no network\n" in spuddle("card", card).out


@pytest.mark.parametrize(
    ("saved", "settings"),
    [
        (b"", {}),
        (b"#cloud-config\n\n#hostname: raspberrypi", {}),
        (b"\xef\xbb\xbf#cloud-config\r\nhostname: den\r\n", {"hostname": "den"}),
        ("#cloud-config\r\nhostname: d\xe9n".encode("utf-16"), {"hostname": "d\xe9n"}),
        (b"#cloud-config\n  hostname: den\n", {"hostname": "den"}),
        (b"#cloud-config\n---\n{hostname: den}\n...\n", {"hostname": "den"}),
        (b"#cloud-config\nfinal_message: |\n  done", {"final_message": "done"}),
        (b"#cloud-config\nbootcmd:\n", {}),
        (b"#cloud-config\nbootcmd: [[ls, '0644']]\n", {"bootcmd": [["ls", "0644"], STEP]}),
    ],
)
def test_user_data_keeps_its_meaning_however_it_was_saved(spuddle, card, saved, settings):
    (card / "user-data").write_bytes(saved)
    assert spuddle("card", card).status == 0
    text = (card / "user-data").read_bytes().decode()
    assert text.startswith("#cloud-config\n")
    assert yaml.safe_load(text) == {"bootcmd": [STEP]} | settings


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("#cloud-config\nusers:\n\t- name: ann\n", "line 3"),
        ("#!/bin/sh\necho hello\n", "first line must be #cloud-config"),
        ("#!/bin/sh\n", "first line must be #cloud-config"),
        ("hostname: den\n", "first line must be #cloud-config"),
        ("#cloud-config\n- den\n", "must hold settings"),
        ("#cloud-config\nbootcmd: ls\n", "must be a list"),
    ],
)
def test_bad_user_data_is_named_and_the_card_is_left_alone(spuddle, card, saved, cause):
    (card / "user-data").write_text(saved)
    before = files(card)
    assert spuddle("card", card).refused("user-data", cause)
    assert files(card) == before


def test_any_other_folder_or_an_unknown_country_is_bad_input(spuddle, bare):
    assert spuddle("card", bare, "--hotspot", "EN").refused("two-letter code", "'EN'")
    assert spuddle("card", bare / "typo").refused("typo", "no such folder")
    (bare / "cmdline.txt").unlink()
    assert spuddle("card", bare).refused("no cmdline.txt")
    assert list(files(bare)) == ["config.txt"]
