"""Finds the data folder, and the settings in it."""

from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from spuddle.inputs import BadInput

if TYPE_CHECKING:
    from spuddle.appliance.settings_file import SettingsFile

DATA_DIR_VARIABLE = "SPUDDLE_DATA_DIR"


def data_folder(given: Path | None) -> Path:
    return given.expanduser() if given else user_data_path("spuddle", appauthor=False)


def good_settings(folder: Path) -> "SettingsFile":
    """Reads the settings, and stops at a bad one. Only the box itself falls back to defaults."""
    from spuddle.appliance.settings_file import SettingsFile

    settings = SettingsFile(folder)
    if settings.problems:
        raise BadInput(settings.problems[0])
    return settings
