"""Tests the tests: mutates the rules and the round with mutmut, and lists the survivors.

pip install mutmut
python -m tests.benchmarks.mutants

It leaves out the tests that play at random, which would make it take hours.
It works on a copy in build/mutants, where `mutmut show NAME` prints a survivor.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
COPY = ROOT / "build" / "mutants"
MUTATED = [f"src/spuddle/{package}/*" for package in ("rules", "rounds", "room")]
CONFIG = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {MUTATED}
also_copy = ["README.md", "docs"]
pytest_add_cli_args = ["--timeout=60"]  # A mutant that loops for ever would otherwise take minutes.
pytest_add_cli_args_test_selection = [
    "tests/rules", "tests/room", "tests/night", "tests/views", "tests/formats", "tests/records",
    "--ignore=tests/rules/test_properties.py", "--ignore=tests/room/test_bots.py",
    "--ignore=tests/night/test_any_sequence.py", "--ignore=tests/room/test_every_format.py",
    "--ignore=tests/room/test_any_action.py", "--ignore=tests/room/test_any_moment.py",
]
"""

if __name__ == "__main__":
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT / "firmware", COPY / "src")
    shutil.copytree(ROOT / "tests", COPY / "tests")
    shutil.copytree(ROOT / "docs", COPY / "docs")  # Some tests run the manual's examples.
    shutil.copy(ROOT / "README.md", COPY)
    (COPY / "pyproject.toml").write_text(CONFIG)
    for step in (["run", f"--max-children={os.cpu_count()}"], ["results"]):
        subprocess.run([sys.executable, "-m", "mutmut", *step], cwd=COPY, check=True)
