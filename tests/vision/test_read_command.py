import json

import cv2
import numpy as np
import pytest

from spuddle.cli.photos import read
from spuddle.inputs import BadInput
from tests.benchmarks.largest_inputs import lessons_claiming
from tests.vision.rolls import photograph
from training.stage import Placing, spin


def test_read_prints_rows_with_indexes_into_the_dice(tmp_path, capsys):
    upside_down = spin((0, 0, 1), np.pi)
    dice = [
        Placing(face, np.array([1.6 - 1.1 * at, 0, -1]), upside_down)
        for at, face in enumerate(["QU", "A", "R", "T"])
    ]
    cv2.imwrite(str(tmp_path / "row.png"), photograph(dice)[180:380])
    read([str(tmp_path / "row.png")], json=True, data_dir=tmp_path)
    printed = json.loads(capsys.readouterr().out)
    (row,) = printed["rows"]
    assert (list(row), row["word"]) == (["word", "dice"], "QUART")
    assert [printed["dice"][index]["face"] for index in row["dice"]] == ["QU", "A", "R", "T"]


def test_taught_dice_that_claim_to_be_huge_are_refused(tmp_path):
    (tmp_path / "taught-dice.npz").write_bytes(lessons_claiming(10**12))
    with pytest.raises(BadInput, match=r"taught-dice\.npz: damaged"):
        read(["roll.jpg"], data_dir=tmp_path)
