"""The units and scripts, by systemd's and shellcheck's own standards."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

SYSTEMD = Path(__file__).parents[2] / "systemd"
FROM_APT = {
    "numpy",
    "opencv-python-headless",
    "picamera2",
    "evdev",
    "lgpio",
    "spidev",
    "setuptools",
}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the box runs Linux")


def run(tool, *arguments):
    if not shutil.which(tool):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {tool}")
    done = subprocess.run([tool, *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_shellcheck_is_clean():
    scripts = [*SYSTEMD.glob("*.sh"), *(SYSTEMD.parent / "tests" / "vm").rglob("*.sh")]
    assert run("shellcheck", "-x", "-P", "SCRIPTDIR", *scripts) == (0, "")


def test_systemd_accepts_the_units(tmp_path):
    for unit in SYSTEMD.glob("*.service"):
        # It also looks for each program, which only the box has.
        text = re.sub(r"(?m)^(ExecStart\w*)=\S+", r"\1=/bin/true", unit.read_text())
        (tmp_path / unit.name).write_text(text)
    units = sorted(tmp_path.iterdir())
    assert len(units) == 4
    assert run("systemd-analyze", "verify", "--man=no", *units) == (0, "")


def test_no_unit_hides_the_hardware_or_waits_for_the_network_or_the_time():
    hiding = r"^(PrivateDevices|DeviceAllow|ProtectClock|ProcSubset)="
    for unit in SYSTEMD.glob("*.service"):
        assert not re.search(f"(?m){hiding}|network-online|time-sync", unit.read_text())


def test_libcamera_may_isolate_an_unsigned_module():
    assert "\nRestrictNamespaces=user net\n" in (SYSTEMD / "spuddle.service").read_text()


def test_the_pins_cover_what_the_project_needs_and_leave_apt_s_packages_alone():
    lines = (SYSTEMD / "requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    assert not FROM_APT & pins.keys()

    project = tomllib.loads((SYSTEMD.parent / "pyproject.toml").read_text())["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["pi"]]
    # Only a package that is installed at its pinned version can say what that version needs.
    for installed in metadata.distributions():
        if pins.get(canonicalize_name(installed.name)) == installed.version:
            needs += installed.requires or []
    for need in map(Requirement, needs):
        name = canonicalize_name(need.name)
        if name not in FROM_APT and (not need.marker or need.marker.evaluate({"extra": ""})):
            assert need.specifier.contains(pins[name]), need
