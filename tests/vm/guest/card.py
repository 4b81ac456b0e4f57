"""A card from `spuddle card` installs the box, upgrades it and replaces its PIN."""

import json
import subprocess
import time
from pathlib import Path
from urllib.error import HTTPError

from tests.vm.guest import box, imager, radios
from tests.vm.guest.box import until
from tests.vm.guest.installation import DATA

CARD = Path("/boot/firmware/spuddle")
PROGRAM = Path("/opt/spuddle")

_REMEMBERED = Path("/root/before-the-upgrade.json")


def no_network():
    """With no network, the first boot takes the PIN off the card and leaves its reason there."""
    failed = CARD / "install-failed.txt"
    until("the reason", failed.exists, 600, every=5)
    box.run("sync")
    print(failed.read_text())
    assert "the Pi has no network" in failed.read_text().splitlines()[-1]
    _no_pin_is_on_the_card()
    until("another try", lambda: int(box.unit("NRestarts", "spuddle-card")), 90, every=5)


def waits_for_the_time():
    """On Imager's Wi-Fi, nothing is fetched until a time server has answered."""
    switch_on_imagers_router()
    until("the installer", lambda: "Waiting for the network" in _log(), 120, every=3)
    time.sleep(20)
    assert not _has_picamera2()
    radios.serve_the_time()
    until("apt", _has_picamera2, 180, every=3)


def cut_short():
    """pip has begun and not finished, and now the plug is pulled."""
    until("pip", lambda: any(PROGRAM.glob("version-*/lib/*/site-packages/*")), 300, every=1)
    box.run("sync")
    assert not (PROGRAM / "current").exists()


def installs_itself():
    """After that power cut the install starts again. The Pi must now restart by itself."""
    switch_on_imagers_router()
    radios.serve_the_time()


def first_boot():
    """The console is up with the PIN that the laptop printed, and the card is tidy."""
    box.wait_until_up()
    box.unlock()
    assert f"Spuddle {box.ask('/healthz')['version']} is on the card" in box.printed()
    assert f"http://{box.run('hostname')}.local/setup" in box.printed()
    assert box.part("rings")["ok"], box.part("rings")  # They need the edited boot files.
    assert _on_the_card() == ["installed.toml"]
    _no_pin_is_on_the_card()
    imagers_setup()
    box.ask("/api/settings", "PATCH", timer=90)
    box.stop()
    box.run("spuddle", "demo", "--players", "2", "--seed", "1")
    _REMEMBERED.write_text(json.dumps(_what_is_kept()))


def imagers_setup():
    """Imager's name, user and SSH key are in force, and its setup has run only once."""
    box.run("cloud-init", "status", "--wait", status=None)
    assert box.run("hostname") == imager.HOSTNAME
    assert imager.SSH_KEY in Path("/home", imager.USER, ".ssh/authorized_keys").read_text()
    assert imager.RUNS.read_text() == "ran\n"


def upgrade():
    """A card from a later version upgrades the box, and keeps its PIN, data and SSH keys."""
    assert len(box.pins()) == 1
    radios.serve_the_time()
    until("the upgrade", lambda: _on_the_card() == ["installed.toml"], 900, every=5)
    box.wait_until_up()
    box.unlock()
    assert box.ask("/healthz")["version"] == imager.LATER_VERSION
    assert len(list(PROGRAM.glob("version-*"))) == 1
    assert _what_is_kept() == json.loads(_REMEMBERED.read_text())
    imagers_setup()


def new_pin():
    """With no network, the new PIN opens the box, the old one does not, and the games stay."""
    old, _ = box.pins()
    until("the PIN to be taken", lambda: not (CARD / "new-pin").exists(), 120)
    until("the new PIN", lambda: box.unlock() is None, 180, every=15)
    try:
        box.ask("/api/pin", "POST", pin=old)
    except HTTPError as refusal:
        status = refusal.code
    assert status == 401
    assert not box.run("ip", "route", "show", "default")
    assert box.history()
    _no_pin_is_on_the_card()


def nothing_to_fetch():
    """A card of the version that the box has needs no download, so it is done with no network."""
    until("the card's unit", lambda: _on_the_card() == ["installed.toml"], 120, every=3)
    assert "Waiting" not in _log()


def adds_a_hotspot():
    """The same card asked for a hotspot. The Pi must now install that, and restart by itself."""
    switch_on_imagers_router()
    radios.serve_the_time()


def switch_on_imagers_router():
    radios.switch_on_the_router(imager.WIFI_NAME, imager.WIFI_PASSWORD)
    until("the box to join", radios.box_is_on_the_router, 180, every=3)


def _what_is_kept():
    files = [DATA / "settings.toml", DATA / "secrets.json", *Path("/etc/ssh").glob("ssh_host_*")]
    games = box.history()
    assert (len(games), len(files) > 2) == (1, True)
    return {"games": games, "files": {str(file): file.read_text() for file in files}}


def _no_pin_is_on_the_card():
    """The whole partition is read, with the space that deleted files have left."""
    box.run("sync")
    # The kernel's cache of the device may still hold what a file once did.
    read = ["dd", "if=/dev/vdb", "iflag=direct", "bs=4M", "status=none"]
    partition = subprocess.check_output(read)
    assert b"rootwait" in partition
    assert box.pins()[-1].encode() not in partition


def _on_the_card():
    return sorted(file.name for file in CARD.iterdir())


def _has_picamera2():
    return Path("/usr/bin/python3-picamera2").exists()


def _log():
    return box.run("journalctl", "--boot", "--unit=spuddle-card")
