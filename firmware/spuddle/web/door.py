"""Who counts as being in the room: on a public address, only those who have seen the screen."""

from collections.abc import Callable
from datetime import date

from starlette.requests import HTTPConnection

from spuddle.web.access import Secrets, bare_code, cookie, is_proxied, same

ROOM_COOKIE = "spuddle-room"
# The box's own screen has no keyboard. It calls this address, which no other machine can reach
# and no proxy is pointed at.
KIOSK = "127.0.0.2"
_COOKIE_SECONDS = 7 * 24 * 3600


class Door:
    def __init__(self, secrets: Secrets, public_url: str | None, idle: Callable[[], bool]) -> None:
        self.public_url, self._secrets, self._idle = public_url, secrets, idle
        self._day = date.today()

    @property
    def code(self) -> str | None:
        """For typing, so guesses at it are limited."""
        return self._secrets.room_code(self._today()) if self.public_url else None

    @property
    def room_pass(self) -> str:
        """For the QR code and the cookie. It is too long to guess, so it is never held up."""
        return self._secrets.room_pass(self._today())

    def is_code(self, typed: str) -> bool:
        return self.code is None or same(bare_code(typed), self.code)

    def admits(self, connection: HTTPConnection) -> bool:
        return (
            not self.public_url
            or same(connection.cookies.get(ROOM_COOKIE, ""), self.room_pass)
            or self.was_scanned(connection)
            or self._secrets.is_host(connection)
            or _is_the_kiosk(connection)
        )

    def was_scanned(self, connection: HTTPConnection) -> bool:
        given = connection.query_params.get("room", "") if self.public_url else ""
        return bool(given) and same(given, self.room_pass)

    def cookie(self, connection: HTTPConnection) -> str:
        return cookie(connection, ROOM_COOKIE, self.room_pass, _COOKIE_SECONDS, same_site="lax")

    def _today(self) -> date:
        """Midnight must not lock the screen in the middle of a night."""
        if self._idle():
            self._day = date.today()
        return self._day


def _is_the_kiosk(connection: HTTPConnection) -> bool:
    called = (connection.scope.get("server") or [""])[0]
    named = connection.headers.get("host", "").partition(":")[0]
    return called == named == KIOSK and not is_proxied(connection)
