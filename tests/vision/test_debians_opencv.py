"""A Pi runs the models in Debian's OpenCV, which is years older than pip's."""

import os
import subprocess
from pathlib import Path

import cv2
import pytest

from tests.vision.rolls import rolled

READ = """
import sys, cv2
from spuddle_vision import Reader
reading = Reader().read(cv2.imread(sys.argv[1]))
print(cv2.__version__[0], reading.sure, *sorted(die.face for die in reading.dice))
"""


def test_the_models_read_a_roll_in_opencv_4(tmp_path):
    if not (os.environ.get("CI") or list(Path("/usr/lib/python3/dist-packages").glob("cv2*"))):
        pytest.skip("needs Debian's python3-opencv and python3-pil")
    cv2.imwrite(str(tmp_path / "roll.png"), rolled("STAREINGLOPD", 0))
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "vision")}
    command = ["/usr/bin/python3", "-c", READ, tmp_path / "roll.png"]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert ran.stdout.split() == ["4", "True", *sorted("STAREINGLOPD")], ran.stderr
