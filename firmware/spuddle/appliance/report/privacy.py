"""Keeps secrets, names and addresses out of a report."""

import re
import socket
from contextlib import suppress
from pathlib import Path

from spuddle import file_names
from spuddle.appliance.data_folder import load_secrets
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile, describe
from spuddle.inputs import BadInput

_GONE = "[removed]"
_EVERY_BOXS_NAMES = ("spuddle", "raspberrypi")
_ADDRESS = (
    r"\w+://\S+|\b(\d{1,3}\.){3}\d{1,3}\b|[\da-f:]*::[\da-f:]+|\b([\da-f]{1,4}:){5,7}[\da-f]{1,4}\b"
    r"|/(home|Users)/[^/\s]+"
)
# Messages put whatever a user has typed in quotation marks.
_QUOTED = re.compile(r"""(?<!\w)('.*'|".*"|“.*”)(?!\w)""")


class Redactor:
    def __init__(self, file: SettingsFile) -> None:
        folder = file.folder
        words = [file.settings.wifi_name, file.settings.wifi_password]
        if (name := socket.gethostname().partition(".")[0]) not in _EVERY_BOXS_NAMES:
            words.append(name)
        if (folder / file_names.SECRETS).exists():  # Loading would make the file.
            with suppress(BadInput):
                secrets = load_secrets(folder)
                words += [secrets.pin, secrets.long_pin]
        words += [str(path) for path in (folder, Path.home()) if path.name]
        words.sort(key=len, reverse=True)  # A password may begin with the network's name.
        private = [rf"(?<!\w){re.escape(word)}(?!\w)" for word in words if word.strip()]
        self._private = re.compile("|".join([*private, _ADDRESS]))

    def line(self, text: str) -> str:
        """For a line that holds nothing typed, such as a traceback's."""
        return self._private.sub(_GONE, text)

    def part(self, name: str, detail: str) -> str:
        """A fault in the settings may repeat any of their text, so only their names are kept."""
        if name != "settings" or detail == "working":
            return self.line(_QUOTED.sub(_GONE, detail))
        fields = Settings.model_fields.items()
        named = [key for key, field in fields if re.search(rf"\b({key}|{field.title})\b", detail)]
        return f"a fault in {', '.join(named) or 'the file'}"


def settings_without_text(settings: Settings) -> dict[str, object]:
    """The numbers, switches and choices, which say how the box is built."""

    def is_text(value: object) -> bool:
        return isinstance(value, str) or (isinstance(value, list) and any(map(is_text, value)))

    rules = describe()
    return {
        name: value
        for name, value in settings.model_dump(mode="json").items()
        if "enum" in rules[name] or not is_text(value)
    }
