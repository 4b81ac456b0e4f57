import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the harness forks")
def test_no_settled_round_is_lost_or_doubled_by_a_kill():
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--kills", "25"]
    root = Path(__file__).parents[2]
    ran = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=600)
    assert re.fullmatch(r"25 kills: \d+ rounds .* none lost or doubled\n", ran.stdout), ran.stderr
