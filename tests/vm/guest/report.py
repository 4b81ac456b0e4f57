"""The report, with the real journal, in which the console has written its PIN and address."""

import io
import json
from zipfile import ZipFile

from tests.vm.guest import box, imager


def from_the_page():
    """Under the unit's hardening, /setup makes a report with the log and without the PIN."""
    box.start()
    result = box.take_a_step("report", "no")
    assert result["ok"], result
    _check(ZipFile(io.BytesIO(box.download("/api/setup/report"))))


def from_the_command():
    """`spuddle report` pauses the console, and gives the same."""
    box.run("spuddle", "report", "/run/report.zip")
    _check(ZipFile("/run/report.zip"))
    box.wait_until_up()


def _check(archive):
    text, log = archive.read("report.json").decode(), archive.read("log.txt").decode()
    report = json.loads(text)
    print(text, log[-1500:], sep="\n")
    assert report["machine"]["model"].startswith("Raspberry Pi 4")
    assert report["selftest"]["rings"]["ok"]
    assert report["milliseconds"]["reading a drawn roll"]["median"] > 0
    assert "Started spuddle.service" in log
    assert box.pins()[-1] in box.run("journalctl", "--unit=spuddle")
    for private in (box.pins()[-1], f"{imager.HOSTNAME}.local", imager.USER, imager.WIFI_NAME):
        assert private not in text + log, private
