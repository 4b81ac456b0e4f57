"""What goes wrong with Wi-Fi in a real house, on a box with no hotspot."""

from pathlib import Path

from tests.vm.guest import box, card, imager, network, radios
from tests.vm.guest.box import until


def power_saving():
    """Joining a network turns the radio's power saving off."""
    box.stop()
    box.run("iw", "wlan0", "set", "power_save", "on")
    assert box.run("iw", "wlan0", "get", "power_save") == "Power save: on"
    card.switch_on_imagers_router()
    assert box.run("iw", "wlan0", "get", "power_save") == "Power save: off"


def failed_handshake():
    """NetworkManager gives up after a failed handshake, and the box joins again all the same."""
    box.run("systemctl", "stop", "spuddle-network")
    radios.switch_on_the_router(imager.WIFI_NAME, "another password")
    log = ["journalctl", "--boot", "--unit=NetworkManager"]
    until("it to give up", lambda: "failed (reason 'no-secrets'" in box.run(*log), 240, every=5)
    radios.switch_on_the_router(imager.WIFI_NAME, imager.WIFI_PASSWORD)
    box.run("sleep", "60")
    assert not box.address(), "NetworkManager came back by itself, so this check shows nothing"
    box.run("systemctl", "start", "spuddle-network")
    until("the box to join", radios.box_is_on_the_router, 120, every=3)


def radio_off():
    """With the radio off, as it is until it has a country, /setup still joins a router."""
    box.start()
    box.run("systemctl", "stop", "spuddle-network")  # It too would turn the radio on.
    box.run("nmcli", "radio", "wifi", "off")
    # That has blocked every radio in the guest, and the router's is needed.
    unblock = "echo 0 | tee /sys/class/net/wlan2/phy80211/rfkill*/soft"
    radios.Radio("router", "wlan2").run("sh", "-c", unblock)
    with radios.router(network.ROUTER, network.PASSWORD, hidden=True):
        assert "wlan0:unavailable" in box.run("nmcli", "-g", "DEVICE,STATE", "device")
        joined = box.take_a_step("network", network.ROUTER, network.PASSWORD)
        assert joined["ok"], joined
        assert radios.box_is_on_the_router()


def empty_netplan():
    """netplan's files are emptied, as a power cut is reported to leave them."""
    files = [
        file for file in Path("/etc/netplan").iterdir() if imager.WIFI_NAME in file.read_text()
    ]
    assert files
    for file in files:
        file.write_text("")
    box.run("sync")


def imagers_profile():
    """The box still joins Imager's Wi-Fi, with its own copy of the profile."""
    card.switch_on_imagers_router()
    assert "/kept-" in box.run("nmcli", "-g", "FILENAME", "connection", "show", "--active")
