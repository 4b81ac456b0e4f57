"""Who counts as being in the room, how often anyone may try to get in, and the cookies earned."""

from collections.abc import Callable, Hashable
from datetime import date

from starlette.requests import HTTPConnection

from spuddle.appliance.access import (
    HOST_COOKIE,
    PHONE_COOKIE,
    SCREEN_COOKIE,
    Secrets,
    bare_code,
    same,
)
from spuddle.web.addresses import client_address, site_name
from spuddle.web.limits import Rate, RateLimit

ROOM_COOKIE = "spuddle-room"
_DAY = 24 * 3600


class RoomAccess:
    """On a public address, the room is those who have seen the screen. Otherwise it is everyone."""

    def __init__(self, secrets: Secrets, public_url: str | None, idle: Callable[[], bool]) -> None:
        self.public_url, self._secrets, self._idle = public_url, secrets, idle
        self._day = date.today()

    @property
    def code(self) -> str | None:
        """This is short enough to type, so guesses at it are limited."""
        return self._secrets.room_code(self._today()) if self.public_url else None

    @property
    def room_pass(self) -> str:
        """The QR code and the cookie hold this. It is too long to guess, so it needs no limit."""
        return self._secrets.room_pass(self._today())

    def is_code(self, typed: str) -> bool:
        return self.code is None or same(bare_code(typed), self.code)

    def admits(self, connection: HTTPConnection) -> bool:
        return (
            not self.public_url
            or same(connection.cookies.get(ROOM_COOKIE, ""), self.room_pass)
            or self.was_scanned(connection)
            or self._secrets.is_owners_screen(connection)
        )

    def was_scanned(self, connection: HTTPConnection) -> bool:
        given = connection.query_params.get("room", "") if self.public_url else ""
        return bool(given) and same(given, self.room_pass)

    def came_by_public_url(self, connection: HTTPConnection) -> bool:
        """A proxy may rewrite the name that was asked for, but it always calls us on loopback."""
        called = (connection.scope.get("server") or [""])[0]
        return self._names_public_url(connection) or bool(self.public_url and called == "127.0.0.1")

    def cookie_for_link(self, connection: HTTPConnection) -> str | None:
        """Gives the cookie that a link's `key` earns: the owner's, or that of the box's kiosk."""
        key = connection.query_params.get("key", "")
        if self._secrets.take_link_key(key):
            return self.owner_cookie(connection)
        return self.screen_cookie(connection) if same(key, self._secrets.screen_pass) else None

    def owner_cookie(self, connection: HTTPConnection) -> str:
        return self._cookie(connection, HOST_COOKIE, self._secrets.host_pass, 90, "strict")

    def screen_cookie(self, connection: HTTPConnection) -> str:
        return self._cookie(connection, SCREEN_COOKIE, self._secrets.screen_pass, 400, "strict")

    def phone_cookie(self, connection: HTTPConnection, token: str) -> str:
        """An iPhone clears what a page has stored after a week, but keeps what a server has set."""
        return self._cookie(connection, PHONE_COOKIE, token, 400 if token else 0, "lax")

    def room_cookie(self, connection: HTTPConnection) -> str:
        return self._cookie(connection, ROOM_COOKIE, self.room_pass, 7, "lax")

    def _cookie(
        self, connection: HTTPConnection, name: str, value: str, days: int, same_site: str
    ) -> str:
        header = f"{name}={value}; HttpOnly; Max-Age={days * _DAY}; Path=/; SameSite={same_site}"
        # A browser that has come straight to the console, over HTTP, would drop a secure cookie.
        encrypted = self._names_public_url(connection) or connection.scope.get("scheme") == "https"
        return f"{header}; Secure" if encrypted else header

    def _names_public_url(self, connection: HTTPConnection) -> bool:
        if not self.public_url:
            return False
        headers = connection.headers
        asked_for = site_name(headers.get("host", ""))
        return headers.get("origin") == self.public_url or asked_for == site_name(self.public_url)

    def _today(self) -> date:
        """Midnight must not lock the screen in the middle of a night."""
        if self._idle():
            self._day = date.today()
        return self._day


class GuessLimit:
    """Limits guesses at the PIN or a code, from one address and from many."""

    def __init__(
        self, each: Rate, crowd: Rate | None, room_access: RoomAccess, now: Callable[[], float]
    ) -> None:
        self._room_access, self._each = room_access, RateLimit(each, now)
        self._crowds = crowd and RateLimit(crowd, now)

    def take(self, guesser: HTTPConnection) -> bool:
        return all(limit.take(who) for limit, who in self._limits(guesser))

    def give_back(self, guesser: HTTPConnection) -> None:
        """A guess that was right costs nothing."""
        for limit, who in self._limits(guesser):
            limit.give_back(who)

    def _limits(self, guesser: HTTPConnection) -> list[tuple[RateLimit, Hashable]]:
        own: tuple[RateLimit, Hashable] = (self._each, client_address(guesser))
        if not self._crowds:
            return [own]
        # Strangers, the room and the box's own network cannot use up one another's guesses.
        crowd = (self._room_access.came_by_public_url(guesser), self._room_access.admits(guesser))
        return [own, (self._crowds, crowd)]
