"""Finds the data folder, and the settings and house words in it."""

from pathlib import Path
from typing import TYPE_CHECKING

from spuddle.inputs import BadInput
from spuddle.words import Spelling, WordList

if TYPE_CHECKING:
    from spuddle.appliance.settings_file import SettingsFile

DATA_DIR_VARIABLE = "SPUDDLE_DATA_DIR"


def data_folder(given: Path | None) -> Path:
    if given:
        return given.expanduser()
    from platformdirs import user_data_path  # The box names its folder, so it is spared this.

    return user_data_path("spuddle", appauthor=False)


def good_settings(folder: Path) -> "SettingsFile":
    """Stops at a bad folder or a bad setting. Only the box itself falls back to defaults."""
    from spuddle.appliance.data_folder import prepare
    from spuddle.appliance.settings_file import SettingsFile

    prepare(folder)
    settings = SettingsFile(folder)
    if settings.problems:
        raise BadInput(settings.problems[0])
    return settings


def house_words(data_dir: Path | None, spelling: Spelling | None = None) -> WordList:
    """The house's word list. A bad setting stops the command only if it may affect the list."""
    from spuddle.appliance.settings_file import SettingsFile

    file = SettingsFile(data_folder(data_dir))
    needed = {None, "added_words", "banned_words", *(() if spelling else ("spelling",))}
    for problem in file.problems:
        if file.about.get(problem) in needed:
            raise BadInput(problem)
    return file.settings.model_copy(update={"spelling": spelling} if spelling else {}).words
