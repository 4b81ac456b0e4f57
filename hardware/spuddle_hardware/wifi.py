"""Wi-Fi, through NetworkManager: joins a network, and reads the box's own hotspot."""

import subprocess
from contextlib import suppress
from uuid import uuid4

from spuddle_hardware.errors import HardwareError

HOTSPOT, HOTSPOT_ADDRESS = "spuddle-hotspot", "10.42.0.1"  # The installer makes it so.
_WAIT_SECONDS = 40


def join(name: str, password: str) -> None:
    """Joins a network, which is open if there is no password. A failure changes nothing.

    `nmcli device wifi connect` needs a scan, which NetworkManager never makes from the hotspot.
    """
    try:
        known, in_use = _profiles(), _profiles("--active")
        try:
            _add_and_use(name, password)
        except HardwareError:
            for uuid in in_use:
                with suppress(HardwareError):
                    _nmcli("up", uuid)
            raise
    except HardwareError as error:
        raise HardwareError(f"cannot join {name}: {error}") from error
    for uuid in (uuid for uuid, title in known.items() if title == name):
        with suppress(HardwareError):
            _nmcli("delete", uuid)  # It may hold an old password.


def hotspot() -> tuple[str, str] | None:
    """The hotspot's name and password, if it is up."""
    fields = "802-11-wireless.ssid,802-11-wireless-security.psk"
    for uuid, title in _profiles("--active").items():
        if title == HOTSPOT:
            options = ("--show-secrets", "--escape", "no", "--get-values", fields)
            name, _, password = _nmcli("show", uuid, options=options).rstrip("\n").partition("\n")
            if password:  # NetworkManager leaves it out for a user who may not read it.
                return name, password
    return None


def _add_and_use(name: str, password: str) -> None:
    uuid = str(uuid4())
    security = ["wifi-sec.key-mgmt", "wpa-psk"] if password else []
    # Left to connect by itself, it would try before it had the password.
    settings = ["connection.uuid", uuid, "autoconnect", "no", *security]
    _nmcli("add", "type", "wifi", "con-name", name, "ssid", name, *settings)
    # On standard input the password stays out of the list of processes. It is written in octal
    # because nmcli would drop its backslashes and outer spaces.
    secret = "wifi-sec.psk:" + "".join(f"\\{byte:03o}" for byte in password.encode())
    try:
        _nmcli("up", uuid, "passwd-file", "/dev/stdin", typed=secret if password else "")
        _nmcli("modify", uuid, "autoconnect", "yes")
    except HardwareError as error:
        with suppress(HardwareError):
            _nmcli("delete", uuid)
        raise HardwareError(f"{error}; check its name and password") from error


def _profiles(*which: str) -> dict[str, str]:
    """The name of each Wi-Fi profile, by its UUID."""
    listed = _nmcli("show", *which, options=("--escape", "no", "--get-values", "UUID,TYPE,NAME"))
    rows = (line.split(":", 2) for line in listed.splitlines())
    return {row[0]: row[2] for row in rows if row[1:2] == ["802-11-wireless"]}


def _nmcli(*words: str, options: tuple[str, ...] = (), typed: str = "") -> str:
    command = ["nmcli", "--wait", str(_WAIT_SECONDS), *options, "connection", *words]
    try:
        return subprocess.run(
            command,
            input=typed,
            capture_output=True,
            text=True,
            timeout=_WAIT_SECONDS + 20,
            check=True,
        ).stdout
    except FileNotFoundError as error:
        raise HardwareError("nmcli is missing: run `sudo apt install network-manager`") from error
    except subprocess.TimeoutExpired as error:
        raise HardwareError("NetworkManager did not answer") from error
    except subprocess.CalledProcessError as error:
        why = error.stderr.rpartition("Error: ")[2].partition("\n")[0].rstrip(".")
        raise HardwareError(why or f"nmcli ended with status {error.returncode}") from error
