"""Finds this machine's addresses."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

HTTP_PORT = 80
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
# These are the adapters of VPNs, containers and virtual machines, as Linux and macOS name them.
_VIRTUAL_NAME = re.compile(
    "docker|podman|br-|veth|virbr|lx[cd]|vmnet|vboxnet|"
    "tun|utun|tap|wg|ppp|ipsec|zt|feth|tailscale|nordlynx|proton|cscotun|gpd"
)
# Windows names an adapter by a GUID, so there it is known by its maker's words or its label.
_VIRTUAL_LABEL = re.compile(
    r"(?i)vpn|tunnel|\btap\b|wintun|wireguard|tailscale|zerotier|nordlynx|hamachi|anyconnect|"
    r"pangp|fortinet|juniper|virtualbox|vmnet|\bwsl\b|default switch|docker"
)


def own_address() -> str:
    """On the network that phones are likeliest to share; a loopback one if there is none."""
    real = (address for address, is_virtual in _best_first() if not is_virtual)
    return str(next(real, "127.0.0.1"))


def other_addresses() -> list[str]:
    """What else a phone might try, since an adapter's name is only a clue to what it is."""
    usable = (ip for ip, _ in _best_first() if not (ip.is_loopback or ip.is_link_local))
    chosen = own_address()
    return [address for address in map(str, usable) if address != chosen]


def _best_first() -> list[tuple[IPv4Address, bool]]:
    """Gives each address, and whether its adapter is a virtual one."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address, label = IPv4Address(ip.ip), f"{adapter.nice_name} {ip.nice_name}"
                is_virtual = bool(_VIRTUAL_NAME.match(adapter.name) or _VIRTUAL_LABEL.search(label))
                doubts = (
                    is_virtual,
                    address.is_loopback,
                    address.is_link_local,
                    ip.network_prefix > 30,  # A tunnel's network has no room for a phone.
                    not address.is_private,
                    address not in _HOME_ROUTERS,
                )
                found.append((doubts, address, is_virtual))
    found.sort(key=lambda each: each[0])
    return [(address, is_virtual) for _, address, is_virtual in found]
