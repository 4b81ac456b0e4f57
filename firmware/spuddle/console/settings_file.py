"""The one commented TOML file that holds the settings."""

import difflib
import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from spuddle import file_names
from spuddle.console.setting_labels import GROUPS
from spuddle.console.settings import Settings
from spuddle.inputs import BadInput, cause, read_text, write_whole

VERSION = 1


class SettingsFile:
    """A bad setting falls back to its default, and is named in `problems`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / file_names.SETTINGS
        self.problems: list[str] = []
        self.about: dict[str, str] = {}
        """The setting that a problem concerns, unless it concerns the whole file."""
        self.settings = Settings()
        try:
            if self.path.exists():
                self._read()
        except BadInput as error:
            self.problems.append(str(error))
        except OSError as error:  # a folder that this user may not look into
            self.problems.append(f"{self.path}: {cause(error)}")
        self._written = self.settings

    def save(self, settings: Settings) -> None:
        """Writes just the values that changed, so the owner's comments and edits are kept."""
        import tomlkit  # most starts write nothing

        before, after = (s.model_dump(mode="json") for s in (self._written, settings))
        self.settings = settings
        text = self._parse()[0] if os.access(self.path, os.F_OK) else _template()
        document = tomlkit.parse(text)
        document.update({name: value for name, value in after.items() if value != before[name]})
        data, limit = tomlkit.dumps(document).encode(), file_names.MAX_SETTINGS_BYTES
        if len(data) > limit:  # it could not be read again
            raise BadInput(f"{self.path}: would be larger than the limit of {limit:,} bytes")
        write_whole(self.path, data)
        self._written = settings
        self.problems = SettingsFile(self.path.parent).problems

    def _parse(self) -> tuple[str, dict[str, Any]]:
        text = read_text(self.path, max_bytes=file_names.MAX_SETTINGS_BYTES, may_be_empty=True)
        try:
            values = tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
            raise BadInput(f"{self.path}: is not valid TOML: {error}") from None
        if (version := values.pop("version", VERSION)) != VERSION:
            wrong = f"version must be {VERSION}, not {version!r}"
            raise BadInput(f"{self.path}: {wrong}; is it from a newer Spuddle?")
        return text, values

    def _read(self) -> None:
        text, values = self._parse()
        # Putting one setting back to its default can put another in the wrong.
        while problems := problems_with(values):
            for name, problem in problems.items():
                found = re.search(rf"^[ \t\[\"']*{re.escape(name)}\b", text, re.MULTILINE)
                line = f", line {text.count(chr(10), 0, found.start()) + 1}" if found else ""
                self.problems.append(f"{self.path}{line}: {problem}")
                self.about[self.problems[-1]] = _meant(name) or name
                del values[name]
        self.settings = Settings(**values)


def problems_with(values: Mapping[str, object]) -> dict[str, str]:
    """For each bad setting, what is wrong and what is allowed."""
    try:
        Settings.model_validate(values)
    except ValidationError as invalid:
        problems = {}
        for error in invalid.errors():
            name = str(error["loc"][0])
            if error["type"] == "extra_forbidden":
                hint = f"; did you mean {meant}?" if (meant := _meant(name)) else ""
                problems[name] = f"there is no setting {name!r}{hint}"
            elif error["type"] == "value_error":
                problems[name] = f"{name}: {error['ctx']['error']}"
            else:
                problems[name] = f"{name} must be {allowed(name)}, not {values[name]!r:.60}"
        return problems
    return {}


def _meant(name: str) -> str | None:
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
        size = f"up to {rule['maxItems']} " if "items" in rule and "maxItems" in rule else ""
        items = {"string": "quoted texts", "integer": "whole numbers"}
        return f"a list of {size}{items.get(rule.get('items', {}).get('type'), 'four fractions')}"
    return {"boolean": "true or false", "string": "quoted text"}[rule["type"]]


@cache
def describe() -> dict[str, dict[str, Any]]:
    """Each setting's JSON schema, with no references left to follow, in the page's order."""
    schema = Settings.model_json_schema()
    rules = {
        name: schema["$defs"].get(rule.pop("$ref", "").rpartition("/")[2], {}) | rule
        for name, rule in schema["properties"].items()
    }
    labelled = {
        name: rules.pop(name) | {"title": label, "group": group}
        for group, labels in GROUPS.items()
        for name, label in labels.items()
    }
    return labelled | rules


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
