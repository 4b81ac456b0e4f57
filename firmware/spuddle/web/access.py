"""Who is who: the host's PIN, and each team's token and rejoin code.

Tokens and codes are derived from one stored key, so they outlive a power cut with nothing
more to store.
"""

import hmac
import ipaddress
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from secrets import token_hex

from starlette.requests import HTTPConnection

HOST_COOKIE = "spuddle-host"
CODE_LENGTH, ROOM_CODE_LENGTH, LONG_PIN_LENGTH = 6, 5, 16
PUBLIC = "spuddle.public"  # the gate sets this in a scope, if the console has a public address
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that a pub could misread
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_OWN_NAMES = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Secrets:
    pin: str = field(repr=False)
    key: bytes = field(repr=False)

    @property
    def host_pass(self) -> str:
        return self._sign(f"host {self.pin}").hex()

    @property
    def long_pin(self) -> str:
        """Too long to guess, so it is taken even while guesses at the PIN have run out."""
        figures = str(int.from_bytes(self._sign(f"long {self.pin}")))[-LONG_PIN_LENGTH:]
        return " ".join(re.findall("....", figures))

    def is_pin(self, typed: str) -> bool:
        return same("".join(typed.split()), self.pin)

    def is_long_pin(self, typed: str) -> bool:
        return same("".join(typed.split()), self.long_pin.replace(" ", ""))

    def is_host(self, connection: HTTPConnection) -> bool:
        return same(connection.cookies.get(HOST_COOKIE, ""), self.host_pass)

    def is_owner(self, connection: HTTPConnection) -> bool:
        """The host, or someone at this very machine."""
        # The name matters too: a web page can point its own domain at this machine.
        name = re.sub(r":\d+$", "", connection.headers.get("host", ""))
        by_own_name = name in (*_OWN_NAMES, client_of(connection))
        return (by_own_name and from_this_machine(connection)) or self.is_host(connection)

    def token(self, guest: str) -> str:
        return f"{guest}.{self._sign(f'token {guest}').hex()[:32]}"

    def guest_of(self, token: str) -> str | None:
        guest = token.partition(".")[0]
        return guest if token.isascii() and same(token, self.token(guest)) else None

    def code(self, guest: str) -> str:
        return _spelt(self._sign(f"code {guest}")[:CODE_LENGTH])

    def room_code(self, day: date) -> str:
        return _spelt(self._sign(f"room code {day}")[:ROOM_CODE_LENGTH])

    def room_pass(self, day: date) -> str:
        return self._sign(f"room pass {day}").hex()[:20]

    def guest_with_code(self, typed: str, guests: Iterable[str]) -> str | None:
        code = bare_code(typed)
        return next((guest for guest in guests if same(code, self.code(guest))), None)

    def _sign(self, text: str) -> bytes:
        return hmac.digest(self.key, text.encode(), "sha256")


def new_guest() -> str:
    return token_hex(6)


def bare_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper()))


def cookie(connection: HTTPConnection, name: str, value: str, seconds: int, same_site: str) -> str:
    """A `Set-Cookie` header."""
    # A browser that has come straight to the console, over HTTP, would drop a secure one.
    plain = connection.headers.get("origin", "").startswith("http:") and not is_proxied(connection)
    secure = "; Secure" if connection.scope.get(PUBLIC) and not plain else ""
    return f"{name}={value}; HttpOnly; Max-Age={seconds}; Path=/; SameSite={same_site}{secure}"


def is_proxied(connection: HTTPConnection) -> bool:
    return any(name.startswith(_PROXY_HEADERS) for name in connection.headers)


def client_of(connection: HTTPConnection) -> str:
    """Its address. A proxy's clients on this machine must not pass for someone sitting at it."""
    address = connection.client.host if connection.client else ""
    if connection.scope.get(PUBLIC):
        return _subscriber(address)  # uvicorn has put the proxy's report there
    return "a proxy" if is_proxied(connection) and _is_ours(address, connection) else address


def from_this_machine(connection: HTTPConnection) -> bool:
    """Never on a public address: a tunnel can make the whole internet look like loopback."""
    return not connection.scope.get(PUBLIC) and _is_ours(client_of(connection), connection)


def _subscriber(address: str) -> str:
    """One IPv6 client may call from any address of its /64."""
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or ipaddress.IPv6Address(int(six) >> 64 << 64))


def _is_ours(address: str, connection: HTTPConnection) -> bool:
    """Loopback, or this machine's own address on the network."""
    server = connection.scope.get("server")
    if server and server[0] == address:
        return True
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def _spelt(digest: bytes) -> str:
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest)


def same(given: str, right: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), right.encode())
