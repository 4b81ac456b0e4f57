"""Each command, from the start of Python to its end."""

import shutil
import subprocess
import sys

from tests.running import Sim


def time_all(inputs, timing):
    folder, scale = inputs.folder, inputs.scale
    data = shutil.copytree(inputs.data, folder / "for-commands")
    card = folder / "card"
    card.mkdir()
    (card / "config.txt").touch()
    (card / "cmdline.txt").write_text("console=tty1 rootwait\n")
    (card / "user-data").write_text("#cloud-config\nhostname: den\n")
    faces = [face for roll in inputs.rolls(scale) for face in roll if face != "?"][:100]
    for command in (
        ["--help"],
        ["check", *inputs.words],
        ["define", *inputs.words],
        ["solve", *faces, "--jokers", "2"],
        ["daily"],
        ["referee", *inputs.written_games],
        ["read", inputs.photo],
        ["teams", inputs.workbook],
        ["history"],
        ["export", folder / "export.zip"],
        ["import", folder / "export.zip", "--data-dir", folder / "new"],
        ["repair"],
        ["forget", "Ada", "--yes"],
        ["card", card],
        ["report", folder / "report.zip"],
        ["selftest", "--sim"],
        ["setup", "--sim"],
        ["demo", "--seed", "1"],
    ):
        spuddle = [sys.executable, "-m", "spuddle", "--data-dir", data]
        with timing(f"spuddle {command[0]}"):
            subprocess.run([*spuddle, *command], check=True, capture_output=True)
    with timing("spuddle sim, until it prints its address"):
        sim = Sim(data, timed=True)
    sim.kill()
