"""Limits guesses at a short secret, from one address and from many."""

from collections.abc import Callable, Hashable

from starlette.requests import HTTPConnection

from spuddle.web.addresses import client_address
from spuddle.web.door import Door
from spuddle.web.limits import Rate, RateLimit


class Guesses:
    def __init__(
        self, each: Rate, crowd: Rate | None, door: Door, now: Callable[[], float]
    ) -> None:
        self._door, self._each = door, RateLimit(each, now)
        self._crowds = crowd and RateLimit(crowd, now)

    def take(self, guesser: HTTPConnection) -> bool:
        return all(limit.take(who) for limit, who in self._limits(guesser))

    def give_back(self, guesser: HTTPConnection) -> None:
        """For a guess that was right."""
        for limit, who in self._limits(guesser):
            limit.give_back(who)

    def _limits(self, guesser: HTTPConnection) -> list[tuple[RateLimit, Hashable]]:
        own: tuple[RateLimit, Hashable] = (self._each, client_address(guesser))
        if not self._crowds:
            return [own]
        # So the internet cannot use up the guesses of the room, nor either those of the box's
        # own network.
        crowd = (self._door.came_by_public_url(guesser), self._door.admits(guesser))
        return [own, (self._crowds, crowd)]
