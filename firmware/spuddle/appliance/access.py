"""Who is who: the owner, a screen that the owner has let in, and each phone.

Nobody is known by their address, since a proxy or a tunnel lends its own to every client. Passes,
tokens and codes are derived from one stored key, so they outlive a power cut.
"""

import hmac
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from secrets import token_bytes, token_hex

from starlette.requests import HTTPConnection

HOST_COOKIE, SCREEN_COOKIE = "spuddle-host", "spuddle-screen"
PHONE_COOKIE = "spuddle-phone"
CODE_LENGTH, ROOM_CODE_LENGTH, LONG_PIN_LENGTH = 6, 5, 16
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # It has none that a pub could misread.
_TOKEN = re.compile(r"(?P<guest>[^.]+)\.(?:(?P<after_game>[0-9]{1,18})\.)?[0-9a-f]{32}")


def _new_link_key() -> str:
    return _as_code(token_bytes(24)).lower()


@dataclass(frozen=True)
class Token:
    guest: str
    after_game: int | None = None
    """A phone that took over another's seat may read only the games with higher numbers."""

    @property
    def is_borrowed(self) -> bool:
        return self.after_game is not None


@dataclass(frozen=True)
class Secrets:
    pin: str = field(repr=False)
    key: bytes = field(repr=False)
    link_key: str = field(default_factory=_new_link_key, repr=False, compare=False)
    """The key in the owner's link. It is new at each start, so an old link is worth nothing."""
    _one_use_keys: set[str] = field(default_factory=set, repr=False, compare=False)

    @property
    def host_pass(self) -> str:
        return self._sign(f"host {self.pin}").hex()

    @property
    def screen_pass(self) -> str:
        return self._sign(f"screen {self.pin}").hex()

    @property
    def long_pin(self) -> str:
        """This is too long to guess, so it is taken even when guesses at the PIN have run out."""
        figures = str(int.from_bytes(self._sign(f"long {self.pin}")))[-LONG_PIN_LENGTH:]
        return " ".join(re.findall("....", figures))

    def new_one_use_key(self) -> str:
        """This is for a browser's command line, which every user of the machine can read."""
        self._one_use_keys.add(key := _new_link_key())
        return key

    def take_link_key(self, given: str) -> bool:
        """Says whether the key in a link is the owner's, and spends it if it is good only once."""
        is_unspent = any(same(given, key) for key in self._one_use_keys)
        self._one_use_keys.discard(given)
        return is_unspent or same(given, self.link_key)

    def is_pin(self, typed: str) -> bool:
        return same("".join(typed.split()), self.pin)

    def is_long_pin(self, typed: str) -> bool:
        return same("".join(typed.split()), self.long_pin.replace(" ", ""))

    def is_owner(self, connection: HTTPConnection) -> bool:
        """The owner is also the host of a pub night."""
        return same(connection.cookies.get(HOST_COOKIE, ""), self.host_pass)

    def is_owners_screen(self, connection: HTTPConnection) -> bool:
        given = connection.cookies.get(SCREEN_COOKIE, "")
        return same(given, self.screen_pass) or self.is_owner(connection)

    def token(self, guest: str, after_game: int | None = None) -> str:
        claim = guest if after_game is None else f"{guest}.{after_game}"
        return f"{claim}.{self._sign(f'token {claim}').hex()[:32]}"

    def read_token(self, text: str) -> Token | None:
        if not (text.isascii() and (found := _TOKEN.fullmatch(text))):
            return None
        token = Token(found["guest"], int(found["after_game"]) if found["after_game"] else None)
        return token if same(text, self.token(token.guest, token.after_game)) else None

    def guest_of(self, text: str) -> str | None:
        return token.guest if (token := self.read_token(text)) else None

    def bearer_token(self, request: HTTPConnection) -> Token | None:
        given = request.headers.get("authorization", "").removeprefix("Bearer").strip()
        return self.read_token(given or request.cookies.get(PHONE_COOKIE, ""))

    def code(self, guest: str) -> str:
        return _as_code(self._sign(f"code {guest}")[:CODE_LENGTH])

    def room_code(self, day: date) -> str:
        return _as_code(self._sign(f"room code {day}")[:ROOM_CODE_LENGTH])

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


def same(given: str, right: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), right.encode())


def _as_code(digest: bytes) -> str:
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest)
