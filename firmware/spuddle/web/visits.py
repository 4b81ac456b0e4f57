"""Which room each socket is in. It is the table's, unless the socket is visiting another."""

from collections.abc import Mapping

from spuddle.room.room import Room
from spuddle.room.seating import Connected
from spuddle.runner.rooms import Rooms
from spuddle.runner.runner import Runner, Save
from spuddle.web.connection import Connection


class Visits:
    def __init__(self, rooms: Rooms, table: Runner, guests: Mapping[Connection, str]) -> None:
        """`guests` says who each phone is, and its owner keeps it up to date."""
        self._rooms, self._table, self._guests = rooms, table, guests
        self._visiting: dict[Connection, Runner] = {}

    def open(self, room: Room, save: Save | None = None) -> Runner:
        """Opens a room whose visitors are sent a new view after each change."""
        runner = self._rooms.open(room, save)
        runner.listeners.append(lambda: self._refresh(runner))
        return runner

    def close(self, runner: Runner) -> None:
        """Its visitors go back to the table."""
        self._rooms.close(runner)
        for visitor in self.visitors(runner):
            self.move(visitor, self._table)

    def runner_of(self, socket: Connection) -> Runner:
        return self._visiting.get(socket, self._table)

    def visitors(self, runner: Runner) -> list[Connection]:
        return [socket for socket, visited in self._visiting.items() if visited is runner]

    def move(self, socket: Connection, runner: Runner) -> None:
        """A phone stays connected to the table too, so the table sees no change."""
        before, guest = self._visiting.pop(socket, None), self._guests.get(socket, "")
        if runner is not self._table:
            self._visiting[socket] = runner
        for changed in (before, self._visiting.get(socket)):
            if changed:
                self.tell_who_is_in(changed, guest)
        socket.refresh()

    def tell_who_is_in(self, runner: Runner, *guests: str) -> None:
        """Tells a room whether each of these guests has a phone in it."""
        sockets = self._guests if runner is self._table else self.visitors(runner)
        present = {self._guests.get(socket) for socket in sockets}
        for guest in filter(None, guests):
            runner.tell(Connected(guest, online=guest in present))

    def _refresh(self, runner: Runner) -> None:
        for visitor in self.visitors(runner):
            visitor.refresh()
