"""The one room for rehearsals. A socket asks for it with `?rehearsal`, and never leaves it."""

from functools import cached_property

from starlette.requests import HTTPConnection

from spuddle.room import rehearsal
from spuddle.room.upkeep import Configure
from spuddle.runner.runner import Runner
from spuddle.web.connection import Connection
from spuddle.web.visits import Visits


def is_wanted_by(request: HTTPConnection) -> bool:
    return "rehearsal" in request.query_params


class Rehearsal:
    """Its room is never closed, since that would send a host's next tap to the real night."""

    def __init__(self, visits: Visits, table: Runner) -> None:
        self._visits, self._table = visits, table
        self.screens: set[Connection] = set()  # These screens must not play the table's sounds.

    @cached_property
    def _runner(self) -> Runner:
        return self._visits.open(rehearsal.room_beside(self._table.room))

    def runner_for(self, request: HTTPConnection) -> Runner:
        return self._runner if is_wanted_by(request) else self._table

    def admit(self, connection: Connection) -> None:
        """Moves a new socket here if it has asked to be. The room takes up the latest settings."""
        if is_wanted_by(connection.socket):
            table = self._table.room
            self._runner.tell(Configure(table.options, table.house_words, table.own_dice))
            self._visits.move(connection, self._runner)
