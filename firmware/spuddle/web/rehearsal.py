"""The room for a rehearsal. A socket asks for it with `?rehearsal`, and is closed when it ends."""

from starlette.requests import HTTPConnection

from spuddle.room import rehearsal
from spuddle.room.upkeep import Configure
from spuddle.runner.runner import Runner
from spuddle.web.connection import Connection
from spuddle.web.visits import Visits

REHEARSAL_OVER = 4410


def is_wanted_by(request: HTTPConnection) -> bool:
    return "rehearsal" in request.query_params


class Rehearsal:
    """It ends when its host hands the screen back, or when a real night opens."""

    def __init__(self, visits: Visits, table: Runner) -> None:
        self._visits, self._table = visits, table
        self._runner: Runner | None = None
        self._night_was_open = table.room.tonight is not None
        self.screens: set[Connection] = set()  # These screens must not play the table's sounds.
        table.listeners.append(self._give_way_to_a_night)

    def is_over_for(self, guest: HTTPConnection) -> bool:
        """A screen or a phone that slept through the end must not start another rehearsal."""
        return is_wanted_by(guest) and not self._runner

    def runner_for(self, request: HTTPConnection) -> Runner:
        if not is_wanted_by(request):
            return self._table
        if not self._runner:
            self._runner = self._visits.open(rehearsal.room_beside(self._table.room))
            self._runner.listeners.append(self._end_if_handed_back)
        return self._runner

    def admit(self, connection: Connection) -> None:
        """Moves a new socket here if it has asked to be. The room takes up the latest settings."""
        if is_wanted_by(connection.socket):
            table, runner = self._table.room, self.runner_for(connection.socket)
            runner.tell(Configure(table.options, table.house_words, table.own_dice))
            self._visits.move(connection, runner)

    def _end_if_handed_back(self) -> None:
        if self._runner and not (self._runner.room.tonight or self._runner.room.screen_is_kept):
            self._end()

    def _give_way_to_a_night(self) -> None:
        """A projector that still showed the rehearsal would send the teams to the wrong room."""
        was_open, self._night_was_open = self._night_was_open, self._table.room.tonight is not None
        if self._night_was_open and not was_open:
            self._end()

    def _end(self) -> None:
        if runner := self._runner:
            self._runner = None
            for visitor in self._visits.visitors(runner):
                visitor.close(REHEARSAL_OVER)
            self._visits.close(runner)
