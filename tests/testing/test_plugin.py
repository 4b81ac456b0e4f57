"""pytest is run as a user runs it, in a folder that knows nothing of this checkout's tests."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_pytest(folder, source):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (plugin,) = project["entry-points"]["pytest11"].values()
    (folder / "test_theirs.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-W", "error", "-p", plugin]
    only_ours = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=only_ours, capture_output=True, text=True).stdout


def test_the_manuals_examples_pass(tmp_path):
    page = (ROOT / "docs" / "testing.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?s)```python\n(.*?)```", page)
    assert f"\n{len(examples)} passed in" in run_pytest(tmp_path, "\n\n".join(examples))


def test_a_run_that_wants_no_box_imports_no_console(tmp_path):
    source = """
import sys

def test_something_else():
    loaded = [name for name in sys.modules if name.startswith(("spuddle", "numpy", "pydantic"))]
    assert sorted(loaded) == ["spuddle", "spuddle.pytest_plugin"]
"""
    assert "\n1 passed in" in run_pytest(tmp_path, source)


def test_a_failure_says_what_the_box_was_showing_and_saying(tmp_path):
    source = """
def test_a_wrong_guess(spuddle_box):
    spuddle_box.red.press(2)
    spuddle_box.blue.press(2)
    spuddle_box.go()
    spuddle_box.wait_for("say", within=5)
"""
    report = run_pytest(tmp_path, source)
    assert "Stuck: waited 5 s for 'say', stuck in 'roll'" in report
    assert re.search(r"Its screen said: Roll the dice.*\n.*no pieces\n.*played: welcome", report)
