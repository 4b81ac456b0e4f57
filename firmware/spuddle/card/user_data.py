"""Adds Spuddle's step to cloud-init's `user-data`, and keeps what Imager or its owner put there."""

from pathlib import Path
from typing import Any

import yaml

from spuddle.inputs import BadInput, read_text

HEADER = "#cloud-config"
_SCRIPT = "/boot/firmware/spuddle/card.sh"
STEP = f"test ! -e {_SCRIPT} || bash {_SCRIPT} --in-background"
"""It goes in `bootcmd`, which runs at every boot. A power cut can lose a `runcmd` for good."""

_OTHER_KINDS = ("#!", "#include", "#cloud-", "## template")  # cloud-init reads these too.
_MAX_BYTES = 1_000_000


class UserData:
    def __init__(self, path: Path) -> None:
        text = read_text(path, max_bytes=_MAX_BYTES, may_be_empty=True) if path.exists() else ""
        try:
            settings = yaml.safe_load(text)
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise BadInput(f"{path}: {_problem(error)}") from None
        if not text.lstrip().lower().startswith(HEADER):
            if settings is not None or text.lstrip().startswith(_OTHER_KINDS):
                raise BadInput(f"{path}: its first line must be {HEADER}, as Imager writes it")
            text = f"{HEADER}\n{text}"
        if not isinstance(settings, dict | None):
            raise BadInput(f"{path}: must hold settings, such as `hostname: spuddle`")
        self._text = text
        self._settings: dict[str, Any] = settings or {}
        if not isinstance(self._settings.get("bootcmd"), list | None):
            raise BadInput(f"{path}: `bootcmd` must be a list of commands")

    @property
    def hostname(self) -> str | None:
        name = self._settings.get("hostname")
        return None if name is None else str(name)

    def with_our_step(self) -> str:
        commands = self._settings.get("bootcmd") or []
        if STEP in commands:
            return self._text
        wanted = self._settings | {"bootcmd": [*commands, STEP]}
        # Adding to the end keeps the comments. Where that would change the meaning, they are lost.
        ending = "" if self._text.endswith("\n") else "\n"
        added = f"{self._text}{ending}bootcmd:\n- {STEP}\n"
        if "bootcmd" not in self._settings and _reads_as(added, wanted):
            return added
        return f"{HEADER}\n{yaml.safe_dump(wanted, sort_keys=False, width=1000)}"


def _reads_as(text: str, settings: dict[str, Any]) -> bool:
    try:
        return bool(yaml.safe_load(text) == settings)
    except yaml.YAMLError:
        return False


def _problem(error: Exception) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1} is not valid YAML: {error.problem}"
    return f"is not valid YAML: {error}"
