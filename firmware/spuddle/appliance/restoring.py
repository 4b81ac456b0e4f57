"""Restores an export: checks all of it, says what it would change, and then changes that."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from spuddle import file_names
from spuddle.appliance.data_folder import load_secrets
from spuddle.appliance.pub_picture import as_small_webp
from spuddle.appliance.settings import WORD_LISTS, Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.grammar import counted
from spuddle.inputs import BadInput, cause, write_whole
from spuddle.records.corrections import Subject
from spuddle.store.archive import Archive
from spuddle.store.importing import Imported, add_streams
from spuddle.views.wording.archives import contents, some

_DONE, _TO_DO = ("Added", "Joined", "Erased"), ("It will add", "It will join", "It will erase")


class Restoring:
    """Making one changes nothing. A `Store` must have opened the folder's log, to upgrade it."""

    def __init__(self, folder: Path, path: Path, *, keep_pin: bool = False) -> None:
        self._folder, self._archive = folder, Archive(path)
        self._settings, self._unreadable = _check_files(path, self._archive.files)
        self._files = {
            name: data
            for name, data in self._archive.files.items()
            if name not in self._unreadable
            and data != _stored(folder / name)
            and not (keep_pin and name == file_names.SECRETS)
        }

    def settings_changes(self) -> list[str]:
        """What the owner's settings would lose, as sentences. With none, nothing is asked."""
        lines: list[str] = []
        if self._settings and file_names.SETTINGS in self._files:
            lines += _differences(SettingsFile(self._folder).settings, self._settings)
        for name in (file_names.LESSONS, file_names.PICTURE):
            if name in self._files and (self._folder / name).exists():
                lines.append(f"It replaces {contents({}, [name])}.")
        return lines

    def preview(self) -> list[str]:
        lines = _report(add_streams(self._folder, self._archive, trial=True), is_done=False)
        if file_names.SECRETS in self._files and (self._folder / file_names.SECRETS).exists():
            lines.append("The PIN, the phones' tokens and the teams' cards become the export's.")
        return [*lines, *self._left_out("It will leave out")]

    def restore(self, *, keep_settings: bool = False) -> list[str]:
        """Gives what was done, as sentences. A file that it replaces is kept."""
        lines = _report(add_streams(self._folder, self._archive), is_done=True)
        names = [] if keep_settings else list(self._files)
        for name in names:
            _replace(self._folder / name, self._files[name])
        if names:
            lines.append(f"Restored {contents({}, names)}.")
        lines += self._left_out("Left out")
        return [*lines, "Kept today's settings."] if keep_settings else lines

    def _left_out(self, verb: str) -> list[str]:
        files = (contents({}, [name]) for name in self._unreadable)
        return [f"{verb} {file}, which this Spuddle cannot read." for file in files]


def _report(imported: Imported, *, is_done: bool) -> list[str]:
    add, join, erase = _DONE if is_done else _TO_DO
    new = contents(imported.kinds)
    lines = [f"{add} {new}." if new else "It has no game or night that is not here already."]
    for subject in Subject:
        if names := [f"“{each.name}”" for each in imported.joined if each.subject == subject]:
            page = "/history" if subject == Subject.PLAYER else "/host"
            lines.append(
                f"{join} the {subject}s that have the same name on both boxes: {some(names)}. "
                f"Each can be undone on {page}."
            )
    if imported.erased:
        lines.append(f"{erase} the name of {counted(imported.erased, 'player')} forgotten there.")
    return lines


def _differences(ours: Settings, theirs: Settings) -> Iterator[str]:
    before, after = (settings.model_dump(mode="json") for settings in (ours, theirs))
    for name, field in Settings.model_fields.items():
        old, new = before[name], after[name]
        if old == new:
            continue
        if name in WORD_LISTS:
            for verb, words in (("loses", {*old} - {*new}), ("gains", {*new} - {*old})):
                if words:
                    yield f"“{field.title}” {verb} {some(sorted(map(str.upper, words)))}."
        elif "password" in name:
            yield f"“{field.title}” changes."
        else:
            yield f"“{field.title}” changes from {_shown(old)} to {_shown(new)}."


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "nothing" if value in ("", []) else f"{value!s:.60}"


def _check_files(path: Path, files: dict[str, bytes]) -> tuple[Settings | None, list[str]]:
    """Loads each as the console would. It gives the settings, and the files to leave out."""
    try:
        with TemporaryDirectory() as scratch:
            for name, data in files.items():
                Path(scratch, name).write_bytes(data)
            try:
                return _load(Path(scratch)), list(_unreadable_extras(Path(scratch)))
            except BadInput as error:
                fault = str(error).replace(str(Path(scratch, "x"))[:-1], "")
                fault = fault.partition("; delete it")[0]
                raise BadInput(f"{path}: nothing was imported, because of its {fault}") from error
    except OSError as error:
        raise BadInput(f"{path}: there is nowhere to unpack it: {cause(error)}") from error


def _load(folder: Path) -> Settings | None:
    load_secrets(folder)
    if problems := (file := SettingsFile(folder)).problems:
        raise BadInput(problems[0])
    return file.settings if file.path.exists() else None


def _unreadable_extras(folder: Path) -> Iterator[str]:
    """A console runs, and exports, while these are damaged, so they must not hold its games up."""
    if (lessons := folder / file_names.LESSONS).exists():
        from spuddle_vision.lessons import Lessons, LessonsError  # It is slow to import.

        try:
            Lessons.load(lessons)
        except LessonsError:
            yield lessons.name
    if (picture := folder / file_names.PICTURE).exists():
        try:
            as_small_webp(picture.read_bytes())
        except BadInput:
            yield picture.name


def _stored(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.exists() else None
    except OSError as error:
        raise BadInput(f"{path}: {cause(error)}") from error


def _replace(path: Path, data: bytes) -> None:
    if (old := _stored(path)) is not None:
        copies = (path.with_name(f"{path.name}.before-import-{number}") for number in count(1))
        write_whole(next(copy for copy in copies if not copy.exists()), old)
    write_whole(path, data)
