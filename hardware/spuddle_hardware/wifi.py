"""Wi-Fi, through NetworkManager: joins a network, and reads the box's own hotspot."""

import os
import subprocess
import time
from contextlib import suppress
from uuid import uuid4

from spuddle_hardware.errors import HardwareError

HOTSPOT, HOTSPOT_ADDRESS = "spuddle-hotspot", "10.42.0.1"  # The installer makes it so.
_WAIT_SECONDS = 40
_RADIO_SECONDS = 15


def join(name: str, password: str) -> None:
    """Joins a network, which is open if there is no password. A failure changes no profile.

    `nmcli device wifi connect` needs a scan, which NetworkManager never makes from the hotspot.
    """
    try:
        _switch_on_the_radio()
        in_use = _profiles("--active")
        older = [
            uuid for uuid, title in _profiles().items() if title != HOTSPOT and _ssid(uuid) == name
        ]
        try:
            _add_and_use(name, password)
        except HardwareError:
            for uuid in in_use:
                with suppress(HardwareError):
                    _nmcli("up", uuid)
            raise
    except HardwareError as error:
        raise HardwareError(f"cannot join {name}: {error}") from error
    for uuid in older:
        with suppress(HardwareError):
            _nmcli("delete", uuid)  # It may hold an old password.
    os.sync()  # The plug may be pulled as soon as the owner is told.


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


def _switch_on_the_radio() -> None:
    """Raspberry Pi OS leaves it off until a country is set.

    With no country the kernel keeps to the channels that are allowed everywhere.
    """
    _run("radio", "wifi", "on")
    for _ in range(_RADIO_SECONDS):
        devices = _run("--get-values", "TYPE,STATE", "device").splitlines()
        # A radio that is not ready is "unavailable" or "unmanaged".
        if any(line.startswith("wifi:") and not line.startswith("wifi:un") for line in devices):
            return
        time.sleep(1)
    raise HardwareError("the Wi-Fi radio is missing, or will not switch on")


def _ssid(uuid: str) -> str:
    options = ("--escape", "no", "--get-values", "802-11-wireless.ssid")
    return _nmcli("show", uuid, options=options).removesuffix("\n")


def _add_and_use(name: str, password: str) -> None:
    uuid = str(uuid4())
    security = ["wifi-sec.key-mgmt", "wpa-psk"] if password else []
    # Left to connect by itself, it would try before it had the password.
    settings = ["connection.uuid", uuid, "autoconnect", "no", *security]
    settings += ["wifi.hidden", "yes"]  # Calling for it by name finds it whether it hides or not.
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
    rows = (line.split(":", 2) for line in listed.split("\n"))
    return {row[0]: row[2] for row in rows if row[1:2] == ["802-11-wireless"]}


def _nmcli(*words: str, options: tuple[str, ...] = (), typed: str = "") -> str:
    return _run(*options, "connection", *words, typed=typed)


def _run(*words: str, typed: str = "") -> str:
    try:
        return subprocess.run(
            ["nmcli", "--wait", str(_WAIT_SECONDS), *words],
            input=typed,
            capture_output=True,
            # In any other locale nmcli may translate its words, or mangle a network's name.
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            encoding="utf-8",
            errors="replace",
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
