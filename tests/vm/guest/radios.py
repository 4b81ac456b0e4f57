"""A phone and a router, each with a simulated radio in a network namespace of its own."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.vm.guest.box import CHECKOUT, address, run, until

ROUTER_ADDRESS = "192.168.77.1"

_NETWORK = ROUTER_ADDRESS.removesuffix("1")
_FETCH = "import sys, urllib.request as u; print(u.urlopen(sys.argv[1], timeout=60).read())"


class Radio:
    def __init__(self, name, device):
        self.name, self.device = name, device
        if not Path("/run/netns", name).exists():
            run("ip", "netns", "add", name)
            phy = Path("/sys/class/net", device, "phy80211/name").read_text().strip()
            run("iw", "phy", phy, "set", "netns", "name", name)

    def run(self, *command, **options):
        return run("ip", "netns", "exec", self.name, *command, **options)

    def fetch(self, url):
        return self.run(sys.executable, "-c", _FETCH, url)

    def start(self, job, *command):
        """It runs until `switch_off`, even after the check that started it has ended."""
        unit = ["systemd-run", f"--unit={self.name}-{job}", f"--working-directory={CHECKOUT}"]
        run(*unit, "--collect", "ip", "netns", "exec", self.name, *command)

    def go_on_air(self, ssid, password, *settings):
        lines = [f"ssid={ssid.encode().hex()}", f'psk="{password}"', "proto=RSN", *settings]
        file = Path(f"/run/{self.name}.conf")
        file.write_text("\n".join(["network={", *lines, "}\n"]))
        self.start("radio", "wpa_supplicant", "-i", self.device, "-c", str(file))

    def switch_off(self):
        run("systemctl", "stop", f"{self.name}-*")
        self.run("ip", "address", "flush", self.device)


@contextmanager
def phone(ssid, password):
    radio = Radio("phone", "wlan1")
    radio.go_on_air(ssid, password)
    try:
        until("the phone to join", lambda: "Connected" in radio.run("iw", "wlan1", "link"), every=1)
        lease = radio.run("sh", "-c", "busybox udhcpc -fnq -t 15 -s /bin/true -i wlan1 2>&1")
        given = re.search(r"lease of ([\d.]+)", lease)[1]
        radio.run("ip", "address", "add", f"{given}/24", "dev", "wlan1")
        yield radio
    finally:
        radio.switch_off()


def switch_on_the_router(ssid, password, hidden=False):
    """It takes the place of any router that was on, and serves apt's archive but not the time."""
    radio = Radio("router", "wlan2")
    radio.switch_off()
    dhcp = ["--port=0", "--leasefile-ro", f"--dhcp-range={_NETWORK}50,{_NETWORK}99", "--no-ping"]
    radio.run("ip", "address", "add", f"{ROUTER_ADDRESS}/24", "dev", "wlan2")
    settings = ["mode=2", "frequency=2437", "key_mgmt=WPA-PSK", f"ignore_broadcast_ssid={hidden:d}"]
    radio.go_on_air(ssid, password, *settings)
    radio.start("dhcp", "dnsmasq", "--no-daemon", *dhcp)
    radio.start("archive", "busybox", "httpd", "-f", "-h", "/srv/archive")
    until("the router", lambda: "ssid" in radio.run("iw", "wlan2", "info"), every=1)
    return radio


def serve_the_time():
    Radio("router", "wlan2").start("time", sys.executable, "-Bm", "tests.vm.guest.time_server")


@contextmanager
def router(ssid, password, hidden=False):
    radio = switch_on_the_router(ssid, password, hidden)
    try:
        yield radio
    finally:
        radio.switch_off()


def box_is_on_the_router():
    return address().startswith(_NETWORK)
