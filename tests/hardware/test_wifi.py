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
        self.radio = True

    def __call__(self, command, **options):
        self.commands.append(command)
        if "connection" not in command:
            self.radio = self.radio or command[-1] == "on"
            state = "disconnected" if self.radio else "unavailable"
            return subprocess.CompletedProcess(command, 0, f"wifi:{state}\nloopback:connected\n")
        verb, *words = command[command.index("connection") + 1 :]
        printed = getattr(self, verb)(options["input"], *words)
        return subprocess.CompletedProcess(command, 0, printed)

    def show(self, typed, active=None):
        if profile := self.profiles.get(active):
            secret = f"{profile['psk']}\n" if "--show-secrets" in self.commands[-1] else ""
            return f"{profile['ssid']}\n{secret}"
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
        is_right = (given, secured) == (self.password, bool(self.password))
        if not self.radio or (uuid != "ap" and not is_right):
            raise subprocess.CalledProcessError(4, "nmcli", stderr=REFUSAL)
        self.in_use = uuid

    def modify(self, typed, uuid, setting, value):
        self.profiles[uuid][setting] = value

    def delete(self, typed, uuid):
        del self.profiles[uuid]


@pytest.fixture
def manager(monkeypatch):
    monkeypatch.setattr(subprocess, "run", NetworkManager())
    monkeypatch.setattr("os.sync", lambda: None)
    return subprocess.run


@pytest.mark.parametrize("password", ["hunter22", " back\\nslash ", ""])
def test_a_network_is_joined_from_the_hotspot_and_remembered(manager, password):
    manager.password = password
    wifi.join("The Crown", password)
    joined = manager.profiles[manager.in_use]
    assert (joined["ssid"], joined["autoconnect"]) == ("The Crown", "yes")


def test_a_hidden_network_is_joined_with_a_radio_that_has_no_country(manager):
    manager.radio = False
    wifi.join("Snug \N{WOMAN}\N{ZERO WIDTH JOINER}\N{COOKING} ", "hunter22")
    joined = manager.profiles[manager.in_use]
    assert (joined["ssid"][-4:], joined["wifi.hidden"]) == ("\U0001f469\u200d\U0001f373 ", "yes")


def test_imager_s_profile_is_replaced_whatever_it_is_called(manager):
    manager.profiles["old"] = {"con-name": "preconfigured", "ssid": "Home", "psk": "stale"}
    manager.profiles["other"] = {"con-name": "Home", "ssid": "Home ", "psk": "kept"}
    wifi.join("Home", "hunter22")
    assert manager.profiles.keys() == {"ap", "other", manager.in_use}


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
