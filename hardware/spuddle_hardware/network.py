"""Finds this machine's address."""

import ipaddress

import ifaddr

HTTP_PORT = 80
_NOT_FOR_PHONES = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale")


def own_address() -> str:
    """On the network that phones are likeliest to share; a loopback one if there is none."""
    found = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not adapter.name.startswith(_NOT_FOR_PHONES)
    ]
    return str(min(found, key=lambda ip: (ip.is_loopback, ip.is_link_local), default="127.0.0.1"))
