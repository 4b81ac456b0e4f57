"""Tests and times a box, and packs what was found."""

import io
import json
import os
import platform
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from spuddle import __version__
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.report.privacy import Redactor, settings_without_text
from spuddle.appliance.report.recent_log import recent_log
from spuddle.appliance.report.timings import timings
from spuddle.appliance.selftest import checks
from spuddle.inputs import BadInput
from spuddle_hardware import pi
from spuddle_hardware.errors import HardwareError

FORMAT = 1
FACTS = "report.json"
_LIBRARIES = "fastapi gpiozero lgpio miniaudio numpy picamera2 pydantic spidev uvicorn"


@dataclass(frozen=True)
class Report:
    zipped: bytes
    has_a_picture: bool


def require_replaceable(file: Path) -> None:
    """A report may replace an earlier report, but never a backup or any other file."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    with suppress(BadZipFile, OSError), ZipFile(file) as archive:
        if FACTS in archive.namelist():
            return
    raise BadInput(f"{file}: is already there, and is not a report; choose another name")


async def make_report(hardware: Hardware, picture: bool) -> Report:
    redactor = await hardware.run(Redactor, hardware.file)
    selftest = {
        name: {"ok": part.ok, "detail": redactor.part(name, part.detail)}
        async for name, part in checks(hardware)
    }
    measured, opencv = await timings(hardware)
    facts = {
        "format": FORMAT,
        "versions": {"spuddle": __version__, "opencv": opencv} | await hardware.run(_versions),
        "machine": _machine() | {"simulated": hardware.chips.simulated},
        "settings": settings_without_text(hardware.settings),
        "selftest": selftest,
        "milliseconds": measured,
    }
    files = {
        FACTS: json.dumps(facts, indent=2).encode(),
        "log.txt": (await hardware.run(recent_log, redactor)).encode(),
    }
    if picture:
        with suppress(HardwareError):  # The self-test has said why.
            async with hardware.camera() as camera:
                files["tray.jpg"] = (await hardware.settled_picture(camera)).jpeg
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return Report(zipped.getvalue(), "tray.jpg" in files)


def _versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for name in _LIBRARIES.split():
        for installed in metadata.distributions(name=name):
            found.setdefault(name, installed.version)
    return found


def _machine() -> dict[str, object]:
    machine: dict[str, object] = {
        "model": pi.model(),
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "processors": os.cpu_count(),
    }
    with suppress(OSError):  # Only Linux has these, and not every machine has a thermometer.
        machine["distribution"] = platform.freedesktop_os_release()["PRETTY_NAME"]
        machine["megabytes"] = int(Path("/proc/meminfo").read_text().split()[1]) // 1024
        machine["celsius"] = int(Path("/sys/class/thermal/thermal_zone0/temp").read_text()) / 1000
    return machine
