"""Joining a network, against a stand-in for nmcli. `make vm` does it with the real one."""

import subprocess

import pytest

from spuddle_hardware import wifi
from spuddle_hardware.errors import HardwareError

REFUSAL = (
    "Error: Connection activation failed: Secrets were required, but not provided\n"
    "Hint: use 'journalctl -xe' to get more details.\n"
)


class NetworkManager:
    """It starts on the hotspot, where it cannot scan."""

    def __init__(self):
        self.profiles = {
            "ap": {"con-name": "spuddle-hotspot", "ssid": "Spuddle", "psk": "abcd2345"}
        }
        self.in_use, self.password, self.commands = "ap", "hunter22", []

    def __call__(self, command, **options):
        self.commands.append(command)
        verb, *words = command[command.index("connection") + 1 :]
        printed = getattr(self, verb)(options["input"], *words)
        return subprocess.CompletedProcess(command, 0, printed)

    def show(self, typed, active=None):
        if profile := self.profiles.get(active):
            secret = profile.get("psk", "") if "--show-secrets" in self.commands[-1] else ""
            return f"{profile['ssid']}\n{secret}\n"
        rows = [
            f"{uuid}:802-11-wireless:{profile['con-name']}"
            for uuid, profile in self.profiles.items()
            if not active or uuid == self.in_use
        ]
        return "\n".join([*rows, "lo:loopback:lo"])

    def add(self, typed, *words):
        profile = dict(zip(words[::2], words[1::2], strict=True))
        self.profiles[profile["connection.uuid"]] = profile

    def up(self, typed, uuid, *words):
        self.in_use = None
        given = typed.partition(":")[2].strip().encode().decode("unicode_escape")
        given = self.profiles[uuid].setdefault("psk", given)
        secured = "wifi-sec.key-mgmt" in self.profiles[uuid]
        if uuid != "ap" and (given, secured) != (self.password, bool(self.password)):
            raise subprocess.CalledProcessError(4, "nmcli", stderr=REFUSAL)
        self.in_use = uuid

    def modify(self, typed, uuid, setting, value):
        self.profiles[uuid][setting] = value

    def delete(self, typed, uuid):
        del self.profiles[uuid]


@pytest.fixture
def manager(monkeypatch):
    monkeypatch.setattr(subprocess, "run", NetworkManager())
    return subprocess.run


@pytest.mark.parametrize("password", ["hunter22", " back\\nslash ", ""])
def test_a_network_is_joined_from_the_hotspot_and_remembered(manager, password):
    manager.password = password
    wifi.join("The Crown", password)
    joined = manager.profiles[manager.in_use]
    assert (joined["ssid"], joined["autoconnect"]) == ("The Crown", "yes")


def test_only_the_hotspot_s_password_is_ever_read(manager):
    assert wifi.hotspot() == ("Spuddle", "abcd2345")
    wifi.join("The Crown", "hunter22")
    assert wifi.hotspot() is None


def test_the_password_is_on_no_command_line(manager):
    wifi.join("The Crown", "hunter22")
    assert "hunter22" not in str(manager.commands)


def test_a_new_password_replaces_the_old(manager):
    wifi.join("Bar: upstairs", "hunter22")
    manager.password = "hunter23"
    wifi.join("Bar: upstairs", "hunter23")
    assert manager.profiles.keys() == {"ap", manager.in_use}


@pytest.mark.parametrize("on_the_router", [False, True])
def test_a_refusal_says_why_and_leaves_the_box_where_it_was(manager, on_the_router):
    if on_the_router:
        wifi.join("The Crown", "hunter22")
    before = (manager.in_use, set(manager.profiles))
    with pytest.raises(HardwareError, match=r"^cannot join The Crown: .* not provided; check its"):
        wifi.join("The Crown", "hunter23")
    assert (manager.in_use, set(manager.profiles)) == before
