"""No page shows a setting's raw name."""

import re
from pathlib import Path

import pytest

import spuddle.web
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile, describe, problems_with, with_labels

LABELS = {name: field.title for name, field in Settings.model_fields.items()}
RAW_NAME = re.compile("|".join(name for name in Settings.model_fields if "_" in name))
BAD_VALUES = [-1, 10**9, "?", ["?"], [1], {"a": 1}]
TOO_FEW_DICE = [{"dice_set": "q-less"}, {"dice_faces": ["AAEEGN"]}]


def test_every_setting_has_a_label():
    assert all(LABELS.values())
    assert {name: rule["title"] for name, rule in describe().items()} == LABELS
    assert describe()["dice_count"]["title"] == "Number of dice"


def test_no_description_and_no_page_holds_a_raw_name():
    pages = Path(spuddle.web.__file__).parent.glob("static/*/*.js")
    between_tags = re.compile(r"(?<![= ])>([^<>`$]+)")
    texts = [text for page in pages for text in between_tags.findall(page.read_text("utf-8"))]
    texts += [rule["description"] for rule in describe().values()]
    assert [found for text in texts for found in RAW_NAME.findall(text)] == []


def test_a_problem_names_no_setting_but_its_own_which_the_page_replaces():
    tries = [{name: value} for name in Settings.model_fields for value in BAD_VALUES]
    tries += [{"dice_count": 13} | dice for dice in TOO_FEW_DICE]
    for name, problem in (each for values in tries for each in problems_with(values).items()):
        assert not RAW_NAME.search(problem.removeprefix(name)), problem
        assert with_labels(problem).startswith(f"“{LABELS[name]}”"), problem


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("dice_count = 99", "line 1: “Number of dice” must be a whole number"),
        ("timer = 1", "line 1: “Seconds to think” must be a whole number"),
        ("dice_cont = 9", "there is no setting 'dice_cont'; did you mean “Number of dice”?"),
    ],
)
def test_a_fault_in_the_file_is_labelled_and_its_path_is_left_alone(tmp_path, line, shown):
    folder = tmp_path / "dice_set"
    folder.mkdir()
    (folder / "settings.toml").write_text(line)
    (problem,) = map(with_labels, SettingsFile(folder).problems)
    assert problem.startswith(str(folder))
    assert shown in problem
