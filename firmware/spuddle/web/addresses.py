"""The names that the console answers to, and the address by which a client's limits are counted."""

import ipaddress
import re
import socket
from collections.abc import Iterable

from starlette.requests import HTTPConnection

# These are the domains that mDNS and home routers add. No stranger can register a name in them.
_HOME_DOMAINS = (
    "local",
    "lan",
    "home",
    "home.arpa",
    "internal",
    "localdomain",
    "broadband",
    "station",
    "router",
    "attlocal.net",
    "fritz.box",
    "speedport.ip",
)


class OwnNames:
    """Any web page can point its own name at this machine, and could then read our answers."""

    def __init__(self, allowed: Iterable[str]) -> None:
        machine = socket.gethostname().lower()
        self._names = {"", "localhost", machine, *allowed}
        short_name = re.escape(machine.partition(".")[0])
        domains = "|".join(map(re.escape, _HOME_DOMAINS))
        # When two machines share a name, mDNS calls the second one NAME-2.
        self._at_home = re.compile(rf"{short_name}(-[0-9]+)?(\.({domains}))?")

    def __contains__(self, name: str) -> bool:
        try:
            ipaddress.ip_address(name.removeprefix("[").removesuffix("]"))
        except ValueError:
            return name in self._names or bool(self._at_home.fullmatch(name))
        return True


def site_name(site: str) -> str:
    """Gives the name in a `Host` header or an origin, such as `https://Quiz.example.org:8443`."""
    return re.sub(r"^https?://|\.?(:[0-9]*)?/?$", "", site.lower())


def client_address(connection: HTTPConnection) -> str:
    """One IPv6 client may call from any address of its /64, so all of those count as one."""
    address = connection.client.host if connection.client else ""
    if ":" not in address:
        return address
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    network = six if six.is_loopback else ipaddress.IPv6Address(int(six) >> 64 << 64)
    return str(six.ipv4_mapped or network)


def may_be_a_tunnel(connection: HTTPConnection) -> bool:
    """A proxy or tunnel on this machine can hide a whole room behind the loopback address."""
    return client_address(connection) in ("127.0.0.1", "::1")
