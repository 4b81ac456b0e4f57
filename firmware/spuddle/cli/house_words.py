"""The words that score for a command."""

from pathlib import Path

from spuddle.cli.owners_data import data_folder
from spuddle.inputs import BadInput
from spuddle.words import Spelling, WordList


def house_words(data_dir: Path | None, spelling: Spelling | None = None) -> WordList:
    """The house's word list. A bad setting stops the command only if it may affect the list."""
    from spuddle.appliance.settings_file import SettingsFile

    file = SettingsFile(data_folder(data_dir))
    needed = {None, "added_words", "banned_words", *(() if spelling else ("spelling",))}
    for problem in file.problems:
        if file.about.get(problem) in needed:
            raise BadInput(problem)
    return file.settings.model_copy(update={"spelling": spelling} if spelling else {}).words
