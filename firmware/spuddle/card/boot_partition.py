"""What `spuddle card` reads from a card's boot partition, and what it leaves there."""

import re
import secrets
import tomllib
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from spuddle import __version__
from spuddle.card import program
from spuddle.card.user_data import UserData
from spuddle.inputs import BadInput, cause, read_bytes, read_text, replacing, write_whole

_INSTALLERS_MARK = re.compile(r"Spuddle:\s+install\.sh")
_OUR_META_DATA = "instance-id: spuddle\ndsmode: local\n"
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_MAX_BYTES = 1_000_000


class Outcome(Enum):
    """What the Pi will do with the card."""

    INSTALLS = auto()
    UPGRADES = auto()
    TAKES_THE_PIN_ONLY = auto()
    NEEDS_SSH_FOR_AN_OLD_RELEASE = auto()
    NEEDS_SSH_WITHOUT_CLOUD_INIT = auto()


@dataclass(frozen=True)
class Prepared:
    outcome: Outcome
    hostname: str
    pin: str | None
    """The PIN and the password are given only until the Pi has taken them."""
    hotspot_password: str | None
    last_failure: str | None


@dataclass(frozen=True)
class _Installed:
    """The installer's note of what the Pi has."""

    version: str
    name: str
    hotspot: bool


def prepare(boot: Path, *, new_pin: bool, country: str | None, kiosk: bool) -> Prepared:
    """Everything is read and checked before anything is written."""
    _require_a_boot_partition(boot)
    ours = boot / "spuddle"
    installed = _read_note(ours / "installed.toml")
    has_a_pin = bool(installed or _INSTALLERS_MARK.search(_text(boot / "config.txt")))
    user_data = None if has_a_pin else UserData(boot / "user-data")
    outcome = _outcome(boot, installed, has_a_pin)
    if installed and outcome == Outcome.TAKES_THE_PIN_ONLY and (country or kiosk or not new_pin):
        raise BadInput(
            f"{boot}: the box has Spuddle {installed.version}, and {__version__} might not open "
            "its games; upgrade this laptop first, or give only --new-pin"
        )

    # An earlier run's wishes stand until the Pi has carried them out.
    options = _options(_text(ours / "options"), country, kiosk)
    pin = _waiting(ours / "new-pin", "[0-9]{6}")
    if new_pin or not (pin or has_a_pin):
        pin = f"{secrets.randbelow(10**6):06}"
    password = _waiting(ours / "hotspot-password", f"[{_PASSWORD_LETTERS}]{{12}}")
    if country and not password and not (installed and installed.hotspot):
        password = "".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(12))
    last_failure = _text(ours / "install-failed.txt").strip().rpartition("\n")[2]

    try:
        ours.mkdir(exist_ok=True)
    except OSError as error:
        raise BadInput(f"{boot}: cannot write to the card: {cause(error)}") from error
    if outcome != Outcome.TAKES_THE_PIN_ONLY:
        with replacing(ours / "program.zip") as file:
            program.pack(file)
    for name, text in {"options": options, "new-pin": pin, "hotspot-password": password}.items():
        if text is not None:
            write_whole(ours / name, f"{text}\n".encode())
    # The Pi acts as soon as it finds card.sh, so that comes last.
    for name in ("new_pin.py", "spuddle-card.service", "card.sh"):
        write_whole(ours / name, (program.INSTALLER / name).read_bytes())
    if user_data:
        write_whole(boot / "user-data", user_data.with_our_step().encode())
        # A changed `meta-data` would make cloud-init run Imager's setup again.
        if not (boot / "meta-data").exists():
            write_whole(boot / "meta-data", _OUR_META_DATA.encode())

    chosen = installed.name if installed else user_data and user_data.hostname
    hostname = chosen if chosen and chosen != "raspberrypi" else "spuddle"
    return Prepared(outcome, hostname, pin, password, last_failure or None)


def _require_a_boot_partition(boot: Path) -> None:
    if not boot.is_dir():
        raise BadInput(f"{boot}: there is no such folder; is the card in the laptop?")
    for name in ("config.txt", "cmdline.txt"):
        if not (boot / name).is_file():
            raise BadInput(
                f"{boot}: is not a Pi's boot partition, since it has no {name}; "
                "give the card's drive, which is called bootfs"
            )


def _outcome(boot: Path, installed: _Installed | None, has_a_pin: bool) -> Outcome:
    if installed:
        is_newer = _numbers(installed.version) > _numbers(__version__)
        return Outcome.TAKES_THE_PIN_ONLY if is_newer else Outcome.UPGRADES
    if has_a_pin:
        return Outcome.NEEDS_SSH_FOR_AN_OLD_RELEASE
    # An image with cloud-init comes with this file, even if Imager's settings were skipped.
    if not (boot / "meta-data").exists() or _text(boot / "meta-data") == _OUR_META_DATA:
        return Outcome.NEEDS_SSH_WITHOUT_CLOUD_INIT
    return Outcome.INSTALLS


def _read_note(path: Path) -> _Installed | None:
    if not path.exists():
        return None
    try:
        note = tomllib.loads(_text(path))
        return _Installed(str(note["version"]), str(note["name"]), note["hotspot"] is True)
    except (tomllib.TOMLDecodeError, KeyError):
        # The box is there all the same, and the upgrade writes a new note.
        return _Installed("0", "spuddle", hotspot=False)


def _options(earlier: str, country: str | None, kiosk: bool) -> str:
    if not country and (found := re.search("--hotspot ([A-Z]{2})", earlier)):
        country = found[1]
    options = [f"--hotspot {country}"] if country else []
    return " ".join([*options, "--kiosk"] if kiosk or "--kiosk" in earlier else options)


def _waiting(path: Path, pattern: str) -> str | None:
    """A power cut while the Pi was erasing the file leaves noise in it, which counts as nothing."""
    text = read_bytes(path, max_bytes=_MAX_BYTES).decode("latin-1").strip() if path.exists() else ""
    return text if re.fullmatch(pattern, text) else None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", version)[:3]]


def _text(path: Path) -> str:
    return read_text(path, max_bytes=_MAX_BYTES, may_be_empty=True) if path.exists() else ""
