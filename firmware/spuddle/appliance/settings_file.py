"""Reads and writes the one commented TOML file that holds the settings."""

import difflib
import json
import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from spuddle import file_names, formats
from spuddle.appliance.settings import GROUPS, OTHER_GROUP, WORD_LISTS, Settings
from spuddle.inputs import BadInput, cause, decode, read_bytes, write_whole
from spuddle.words.spelling import fold, spelling_fault

VERSION = 1
_MAX_NAMES = 200
# The memory that tomllib needs grows with the square of the parts in a dotted key such as a.b.c.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}\.){{10}}", re.MULTILINE)
# "timer" and "tray" are also plain words, so they count as names only where a problem puts a name.
_RAW_NAME = re.compile(
    r"(?<![\w/.'])\w+_\w+(?![\w/'])|(?:^|(?<=\d: )|(?<=; did you mean ))\w+(?= must be |: |\?)"
)


class SettingsFile:
    """A bad setting falls back to its default, and is named in `problems`.

    A list of house words loses only its bad entries, and those stay in the file.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / file_names.SETTINGS
        self.problems: list[str] = []
        self.about: dict[str, str] = {}
        """The setting that a problem concerns, unless it concerns the whole file."""
        self.settings = Settings()
        self.wled_for_this_run: str | None = None
        """`--wled` overrides the setting, and is never saved."""
        try:
            if self.path.exists():
                self._read()
        except BadInput as error:
            self.problems.append(str(error))
        except OSError as error:  # This user may not be allowed to look into the folder.
            self.problems.append(f"{self.path}: {cause(error)}")
        self._written = self.settings

    def save(self, settings: Settings) -> None:
        """Writes just the values that changed, so the owner's comments and edits are kept."""
        import tomlkit  # It is imported late, because most starts write nothing.

        before, after = (s.model_dump(mode="json") for s in (self._written, settings))
        self.settings = settings
        text = self._text() if os.access(self.path, os.F_OK) else _template()
        stored = self._parse(text)
        changes = {name: value for name, value in after.items() if value != before[name]}
        for name in changes.keys() & WORD_LISTS:
            changes[name] = _merge_words(stored.get(name), before[name], after[name])
        document = tomlkit.parse(text)
        document.update(changes)
        new_text = tomlkit.dumps(document)
        self._require_loadable(new_text, problems_with(stored))
        write_whole(self.path, new_text.encode())
        self._written = settings
        self.problems = SettingsFile(self.folder).problems

    def _require_loadable(self, text: str, old_problems: Mapping[str, str]) -> None:
        """Nothing is written that would fail to load, however the settings were arrived at."""
        if len(text.encode()) > (limit := file_names.MAX_SETTINGS_BYTES):
            raise BadInput(f"{self.path}: would be larger than the limit of {limit:,} bytes")
        for name, problem in problems_with(self._parse(text)).items():
            if name not in old_problems:
                raise BadInput(f"{self.path}: {problem}")

    def _text(self) -> str:
        raw = read_bytes(self.path, max_bytes=file_names.MAX_SETTINGS_BYTES)
        # Release 1 opened UTF-32, and UTF-16 with no byte-order mark, which `decode` does not know.
        try:
            text = raw.decode(json.detect_encoding(raw), "surrogateescape")
        except UnicodeError:
            raise BadInput(f"{self.path}: is not a text file; save it as UTF-8") from None
        return decode(text.encode(errors="surrogateescape"), str(self.path), may_be_empty=True)[0]

    def _parse(self, text: str) -> dict[str, Any]:
        if _DEEP_KEY.search(text):
            raise BadInput(f"{self.path}: is not a file of Spuddle's settings")
        try:
            values = tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
            raise BadInput(f"{self.path}: is not valid TOML: {error}") from None
        if (version := values.pop("version", VERSION)) != VERSION:
            wrong = f"version must be {VERSION}, not {version!r}"
            raise BadInput(f"{self.path}: {wrong}; is it from a newer Spuddle?")
        if len(values) > _MAX_NAMES:
            raise BadInput(f"{self.path}: is not a file of Spuddle's settings")
        return values

    def _read(self) -> None:
        values = self._parse(text := self._text())
        # Putting one setting back to its default can put another in the wrong.
        while problems := problems_with(values):
            for name, problem in problems.items():
                found = re.search(rf"^[ \t\[\"']*{re.escape(name)}\b", text, re.MULTILINE)
                line = f", line {text.count(chr(10), 0, found.start()) + 1}" if found else ""
                self.problems.append(f"{self.path}{line}: {problem}")
                self.about[self.problems[-1]] = _closest_name(name) or name
                bad_value = values.pop(name)
                if name in WORD_LISTS and isinstance(bad_value, list):
                    values[name] = list(filter(_is_a_word, bad_value))
        self.settings = Settings(**values)


def _is_a_word(entry: object) -> bool:
    return (
        isinstance(entry, str)
        and entry.split() == [entry.strip()]
        and not spelling_fault(fold(entry))
    )


def _merge_words(stored: object, before: list[str], after: list[str]) -> list[object]:
    """The file's list with one change made to it. Entries that were never loaded are kept."""
    entries = stored if isinstance(stored, list) else before
    replaced = {*before} ^ {*after}
    kept = [entry for entry in entries if not (_is_a_word(entry) and fold(entry) in replaced)]
    return sorted([*kept, *({*after} - {*before})], key=str)


def problems_with(values: Mapping[str, object]) -> dict[str, str]:
    """For each bad setting, what is wrong and what is allowed."""
    try:
        Settings.model_validate(values)
    except ValidationError as invalid:
        # A list has an error for each bad entry, and one of those is enough.
        errors = {str(error["loc"][0]): error for error in invalid.errors(include_url=False)}
        problems = {}
        for name, error in errors.items():
            if error["type"] == "extra_forbidden":
                hint = f"; did you mean {meant}?" if (meant := _closest_name(name)) else ""
                problems[name] = f"there is no setting {name!r}{hint}"
            elif error["type"] == "value_error":
                problems[name] = f"{name}: {error['ctx']['error']}"
            else:
                problems[name] = f"{name} must be {allowed(name)}, not {values[name]!r:.60}"
        return problems
    return {}


def with_labels(problem: str) -> str:
    """A problem as a page should show it. Only the file and the API use the raw names."""

    def label(name: re.Match[str]) -> str:
        field = Settings.model_fields.get(name[0])
        return f"“{field.title}”" if field else name[0]

    return _RAW_NAME.sub(label, problem)


def _closest_name(name: str) -> str | None:
    return next(iter(difflib.get_close_matches(name.lower(), Settings.model_fields, 1)), None)


def allowed(name: str) -> str:
    rule = describe()[name]
    if "enum" in rule:
        return "one of " + ", ".join(f'"{value}"' for value in rule["enum"])
    if "minimum" in rule:
        kind = "a whole number" if rule["type"] == "integer" else "a number"
        top = rule["maximum"] if "maximum" in rule else f"under {rule['exclusiveMaximum']}"
        return f"{kind} from {rule['minimum']} to {top}"
    if rule["type"] == "array":
        items = {"string": "quoted texts", "integer": "whole numbers"}
        return f"a list of {items.get(rule.get('items', {}).get('type'), 'four fractions')}"
    return {"boolean": "true or false", "string": "quoted text"}[rule["type"]]


@cache
def describe() -> dict[str, dict[str, Any]]:
    """Each setting's JSON schema, with no references left to follow, in the page's order."""
    schema = Settings.model_json_schema()
    rules = {
        name: schema["$defs"].get(rule.pop("$ref", "").rpartition("/")[2], {}) | rule
        for name, rule in schema["properties"].items()
    }
    rules["game"]["enum"] = list(formats.choices())
    grouped = {
        name: rules.pop(name) | {"group": group}
        for group, names in GROUPS.items()
        for name in names
    }
    return grouped | {name: rule | {"group": OTHER_GROUP} for name, rule in rules.items()}


def _template() -> str:
    import tomlkit

    document = tomlkit.document()
    document.add(
        tomlkit.comment("Spuddle's settings. Restart the console after editing this file.")
    )
    document["version"] = VERSION
    for name, value in Settings().model_dump(mode="json").items():
        document.add(tomlkit.nl())
        document.add(tomlkit.comment(Settings.model_fields[name].description or ""))
        document.add(tomlkit.comment(f"Allowed: {allowed(name)}."))
        document[name] = value
    return tomlkit.dumps(document)
