"""`spuddle report`, which must tell a maintainer much and a stranger nothing."""

import json
from pathlib import Path
from zipfile import ZipFile

from spuddle import __version__
from spuddle.appliance.report import recent_log
from spuddle.appliance.report.privacy import Redactor
from spuddle.appliance.settings_file import SettingsFile

PIN = "480193"
SETTINGS = """
wifi_name = "The Crown"
wifi_password = "bitter and mild"
added_words = ["zorbing"]
timer = "Philippa"
brightness = 0.5
"""
JOURNAL = f"""\
[   11.0] systemd[1]: Started spuddle.service - Spuddle console.
[   11.1] spuddle[7]: Host:       http://192.168.1.9/host  PIN 777777
[   11.2] spuddle[7]: Long PIN:   1111 2222 3333 4444
[   11.3] spuddle[7]: spuddle: camera: no camera was found: check the ribbon
[   11.4] spuddle[7]: spuddle: settings: timer must be a whole number, not Philippa
[   11.5] spuddle[7]: spuddle: store: /home/ann/x: no 'Philippa' at fe80::1 on The Crown {PIN}
[   12.0] spuddle[7]: Traceback (most recent call last):
[   12.0] spuddle[7]:   File "/opt/spuddle/room.py", line 3, in decide
[   12.0] spuddle[7]: KeyError: Philippa
[   13.0] network.sh[5]: Error: cannot join Next Door
"""


def test_the_log_keeps_faults_and_tracebacks_but_no_secret_or_name(data, monkeypatch):
    (data / "settings.toml").write_text(SETTINGS)
    (data / "secrets.json").write_text(json.dumps({"version": 1, "pin": PIN, "key": "00"}))
    monkeypatch.setattr(recent_log, "_journal", lambda: JOURNAL)
    lines = recent_log.recent_log(Redactor(SettingsFile(data))).splitlines()
    assert [line.partition("]: ")[2] for line in lines[:-1]] == [
        "Started spuddle.service - Spuddle console.",
        "camera: no camera was found: check the ribbon",
        "settings: a fault in timer",
        "store: [removed]/x: no [removed] at [removed] on [removed] [removed]",
        "Traceback (most recent call last):",
        '  File "/opt/spuddle/room.py", line 3, in decide',
        "KeyError",
    ]
    assert lines[-1].endswith(": 3")


def test_a_private_word_goes_whole_and_no_other_word_is_cut(data, monkeypatch):
    monkeypatch.chdir(data)
    (data / "d").mkdir()
    (data / "d/settings.toml").write_text('wifi_name = "Crown"\nwifi_password = "Crown and anchor"')
    line = Redactor(SettingsFile(Path("d"))).line("d/x: a dead card, Crown and anchor")
    assert line == "[removed]/x: a dead card, [removed]"


def test_it_has_versions_tests_and_timings_and_no_picture_unless_asked(spuddle, data, tmp_path):
    (data / "settings.toml").write_text(SETTINGS)
    assert spuddle("report", tmp_path / "r.zip").status == 0
    with ZipFile(tmp_path / "r.zip") as report:
        assert report.namelist() == ["report.json", "log.txt"]
        text = report.read("report.json").decode()
    facts = json.loads(text)
    assert (facts["versions"]["spuddle"], facts["machine"]["simulated"]) == (__version__, True)
    assert [name for name, part in facts["selftest"].items() if not part["ok"]] == ["settings"]
    assert all(timing["worst"] > 0 for timing in facts["milliseconds"].values())
    assert facts["settings"]["brightness"] == 0.5
    for private in ("Crown", "mild", "zorbing", "Philippa", "192.0.2.1", tmp_path.name):
        assert private not in text
    assert not (data / "secrets.json").exists()


def test_it_replaces_no_other_file_and_names_a_bad_path(spuddle, tmp_path):
    with ZipFile(tmp_path / "backup.zip", "w") as backup:
        backup.writestr("settings.toml", "")
    assert spuddle("report", tmp_path / "backup.zip").refused("backup.zip", "not a report")
    assert spuddle("report", tmp_path / "typo" / "r.zip").refused("typo")
