"""How the box stays on a network, with a stand-in radio and clock. `make vm` uses real ones."""

import subprocess
import sys

import pytest

from tests.systemd.test_units import SYSTEMD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the box runs Linux")

# `router`, `phones` and `refuses` are sums of `now`. The router is hidden, and its name ends in a
# space. It prints each network that is tried.
WORLD = r"""
now=0 on=$first
sleep() {
    (((now += $1) <= end)) || exit 0
    [[ $on != router ]] || ((router)) || on=
}
hostname() { echo "$on"; }
timeout() { "${@:2}"; }
iw() {
    case "$3 $4" in
    'scan trigger') called=$7 ;;
    'scan dump') printf '\tSSID: Caf\n'; [[ $called != 'Café ' ]] || ((!router)) ||
        printf '\tSSID: Caf\\xc3\\xa9\\x20\n' ;;
    'station dump') ((!phones)) || echo Station ;;
    *) echo "unknown: $*" >&2 ;;
    esac
}
nmcli() {
    case $* in
    *GENERAL.DEVICES*) [[ $on != hotspot ]] || echo wlan0 ;;
    *FILENAME*) echo "pub:802-11-wireless:$PROFILES/netplan-wlan0-pub" ;;
    *UUID,TYPE*) printf '%s\n' ap:802-11-wireless:no pub:802-11-wireless:yes ;;
    *ssid*pub) echo 'Café ' ;;
    'radio wifi on') ;;
    *"up spuddle-hotspot") on=hotspot && echo "$now hotspot" ;;
    *"up pub") echo "$now router" && on= && ((!refuses)) && on=router ;;
    *) echo "unknown: $*" >&2 ;;
    esac
}
source "$0"
"""


@pytest.fixture
def tried(tmp_path):
    def run(end=400, first="", router=0, phones=0, refuses=0, hotspot=True):
        if hotspot:
            (tmp_path / "spuddle-hotspot.nmconnection").touch()
        world = f"end={end} first={first} router='{router}' phones='{phones}' refuses='{refuses}'"
        command = ["bash", "-c", f"PROFILES={tmp_path} {world}{WORLD}", SYSTEMD / "network.sh"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
        assert done.stderr == ""
        return done.stdout.splitlines()

    return run


def test_with_no_network_the_hotspot_starts_after_30_seconds_and_stays(tried):
    assert tried() == ["30 hotspot"]


def test_a_box_on_a_router_waits_while_it_restarts_but_not_for_ever(tried):
    assert tried(first="router", router=1) == []
    assert tried(first="router", router="now <= 100") == ["220 hotspot"]


def test_a_known_router_is_returned_to_within_a_minute(tried):
    assert tried(router="now > 110") == ["30 hotspot", "160 router"]


def test_no_phone_is_thrown_off_the_hotspot(tried):
    assert tried(router="now > 50", phones="now < 300") == ["30 hotspot", "340 router"]


def test_a_router_that_refuses_costs_the_hotspot_only_once_in_ten_minutes(tried):
    attempts = ["40 router", "40 hotspot", "640 router", "640 hotspot"]
    assert tried(end=700, router=1, refuses=1) == ["30 hotspot", *attempts]


def test_with_no_hotspot_a_router_that_refused_once_is_tried_again(tried):
    assert tried(router=1, refuses="now < 100", hotspot=False) == ["60 router", "120 router"]


def test_netplan_s_profile_is_copied_privately_and_only_when_it_changes(tried, tmp_path):
    (tmp_path / "netplan-wlan0-pub").write_text("[connection]\nid=netplan-pub\n[wifi]\nssid=a \n")
    tried(first="router", router=1)
    copy = tmp_path / "kept-pub.nmconnection"
    assert copy.read_text() == "[connection]\nuuid=pub\nid=pub\n[wifi]\nssid=a \n"
    first = copy.stat()
    tried(first="router", router=1)
    assert (copy.stat().st_mtime_ns, first.st_mode & 0o777) == (first.st_mtime_ns, 0o600)
