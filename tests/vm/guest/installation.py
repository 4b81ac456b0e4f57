"""Release 1 is upgraded to this checkout, which is at last uninstalled."""

import re
from pathlib import Path

from tests.vm.guest import box, header

DATA = Path("/var/lib/spuddle")

_INSTALLER = f"{box.CHECKOUT}/systemd/install.sh"
_SECRETS = r"PIN +(\d{6})\n.* password (\w+),"


def upgrade():
    """An upgrade from a running release 1 keeps its game, settings, PIN and hotspot password."""
    box.wait_until_up()
    box.ask_as_owner("/api/settings", "PATCH", sound_card="Loopback", teach="never", timer=90)
    games, settings = box.history(), (DATA / "settings.toml").read_text()
    old_program, old_process = Path("/opt/spuddle/current").resolve(), box.unit("MainPID")
    assert len(games) == 1

    # With no network this fails near its end, and the next run must still restart the console.
    box.run(_INSTALLER, "--kiosk", status=2)
    assert Path("/opt/spuddle/current").resolve() != old_program
    assert box.unit("MainPID") == old_process
    printed = box.run(_INSTALLER)
    box.wait_until_up()
    assert not old_program.exists()
    assert box.unit("MainPID") != old_process
    assert re.search(_SECRETS, printed).groups() == (box.pins()[0], box.hotspot_password())
    box.unlock()
    # A later release may add keys to JSON, and settings to the file.
    assert [{key: game[key] for key in games[0]} for game in box.history()] == games
    kept = (DATA / "settings.toml").read_text()
    assert all(line in kept for line in settings.splitlines() if not line.startswith("#"))


def uninstall():
    """An uninstall stops the console, darkens the box and leaves only the stored games."""
    box.wait_until_up()
    assert header.is_high(header.TRAY_LIGHT)
    box.until("the rings to glow", lambda: any(map(any, header.leds())))
    kept = _contents("settings.toml", "secrets.json")
    box.run(_INSTALLER, "--uninstall")
    assert not any(map(any, header.leds()))
    assert not header.is_high(header.TRAY_LIGHT)
    box.run("pgrep", "--full", "/opt/spuddle", status=1)
    left = box.run("find", "/etc", "/opt", "/usr/local/bin", "-name", "*spuddle*").split()
    assert [path for path in left if not path.endswith(".before-spuddle")] == []
    assert not Path("/boot/firmware/spuddle").exists()
    for file in map(Path("/boot/firmware").joinpath, ("config.txt", "cmdline.txt")):
        assert file.read_bytes() == file.with_suffix(".txt.before-spuddle").read_bytes()
    assert _contents("settings.toml", "secrets.json") == kept
    assert any(file.read_bytes().startswith(b"SQLite") for file in DATA.iterdir() if file.is_file())


def _contents(*names):
    return [(DATA / name).read_bytes() for name in names]
