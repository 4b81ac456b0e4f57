"""The address in the QR code is the one that a phone on the Wi-Fi can reach."""

import ifaddr
import pytest

from spuddle_hardware.network import other_addresses, own_address

GUID = "{4D36E972-E325-11CE-BFC1-08002BE10318}"


def unix(name, address, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])


def windows(label, description, address, prefix=24):
    return ifaddr.Adapter(GUID, description, [ifaddr.IP(address, prefix, label)])


@pytest.fixture
def adapters(monkeypatch):
    found = [unix("lo", "127.0.0.1", 8)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


@pytest.mark.parametrize(
    "decoy",
    [
        windows("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "192.168.80.1", 20),
        windows("vEthernet (Default Switch)", "Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        windows("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        windows("Ethernet 3", "TAP-Windows Adapter V9", "10.8.0.6"),
        windows("Office", "WireGuard Tunnel", "192.168.200.2"),
        windows("Ethernet 4", "A maker that nobody has heard of", "10.5.0.2", 32),
        windows("Ethernet 5", "A maker that nobody has heard of", "100.64.0.9", 10),
        unix("utun4", "10.2.0.2"),
        unix("wg0", "192.168.200.2"),
        unix("docker0", "172.17.0.1", 16),
    ],
    ids=lambda adapter: adapter.ips[0].nice_name,
)
def test_the_wifi_comes_before_a_vpn_or_a_virtual_machine(adapters, decoy):
    adapters += [decoy, windows("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23")]
    assert (own_address(), other_addresses()) == ("10.0.0.23", [decoy.ips[0].ip])


def test_a_real_network_through_hyper_v_is_used(adapters):
    adapters += [windows("vEthernet (External)", "Hyper-V Virtual Ethernet Adapter", "10.0.0.23")]
    assert own_address() == "10.0.0.23"


def test_an_unplugged_socket_is_not_offered(adapters):
    adapters += [unix("en5", "169.254.3.4", 16), unix("en0", "192.168.8.100")]
    assert (own_address(), other_addresses()) == ("192.168.8.100", [])


def test_a_vpn_alone_is_no_network(adapters):
    adapters += [unix("tailscale0", "100.64.0.9", 32)]
    assert own_address() == "127.0.0.1"
