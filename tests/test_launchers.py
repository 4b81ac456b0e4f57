"""The files that are double-clicked, in a small project whose one library is on disk."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import launcher

ROOT = Path(__file__).parents[1]
PYPROJECT = """project.dependencies = ["dice"]
tool.hatch.build.targets.wheel.dev-mode-dirs = ["firmware"]"""
WHEEL = {
    "dice.py": "",
    "dice-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: dice\nVersion: 1\n",
    "dice-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    "dice-1.dist-info/RECORD": "",
}
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="`make wine` runs Windows' launcher")


def double_click(folder, path, **environment):
    command = [folder / "play-on-mac.command", "--port", "0"]
    environment |= {"PATH": path, "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
    return subprocess.run(command, env=environment, cwd="/", capture_output=True, text=True)


@on_unix
def test_it_installs_once_and_then_plays_offline_even_from_another_folder(tmp_path):
    folder = tmp_path / "Quiz night"
    (folder / "firmware").mkdir(parents=True)
    for name in ("play-on-mac.command", "firmware/launcher.py"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "firmware/spuddle.py").write_text("import dice, sys; print('ran', *sys.argv[1:])")
    with ZipFile(tmp_path / "dice-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])

    offline = double_click(folder, path)
    assert (offline.returncode, "needs the internet" in offline.stderr) == (1, True)
    online = double_click(folder, path, PIP_FIND_LINKS=str(tmp_path))
    assert "Step 2 of 2" in online.stdout
    assert online.stdout.endswith("ran sim --port 0\n")
    moved = double_click(folder.rename(tmp_path / "Moved"), path)
    assert "Installing" not in moved.stdout
    assert moved.stdout.endswith("ran sim --port 0\n")


@on_unix
def test_with_no_python_it_says_where_to_get_one(tmp_path):
    ran = double_click(ROOT, str(tmp_path))
    assert (ran.returncode, "python.org/downloads/macos" in ran.stdout) == (1, True)


def test_a_port_that_another_program_has_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert not launcher.is_free(busy.getsockname()[1])


def test_each_has_the_line_endings_that_its_system_needs():
    batch = (ROOT / "play-on-windows.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
    assert b"\r" not in (ROOT / "play-on-mac.command").read_bytes()
