"""Limits guesses at a short secret, from one address and from many."""

from collections.abc import Callable, Hashable

from starlette.requests import HTTPConnection

from spuddle.web.addresses import client_address
from spuddle.web.limits import Rate, RateLimit
from spuddle.web.room_access import RoomAccess


class GuessLimit:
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
