"""Owns one room. Each command is decided, saved, applied, and only then published."""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace

from spuddle.room.command import CONSOLE, Command, Order, Sender
from spuddle.room.decide import decide
from spuddle.room.flow import Tick, deadline
from spuddle.room.room import Room
from spuddle.room.seating import Connected
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import Clock
from spuddle.views.audiences import Audiences
from spuddle.words import solve

Save = Callable[[Room], Awaitable[None]]
"""Stores a room's new `game_events` and `night_events`. Nobody sees the room until it returns."""
_Queued = tuple[Order, asyncio.Future[None] | None]
"""An order, and the reply that its sender is waiting for, if it is."""


class Runner:
    """`Rooms.open` makes one, and steps it until it is closed."""

    def __init__(self, room: Room, clock: Clock, save: Save | None, *, goes_first: bool) -> None:
        self.room, self.audiences, self.now = room, Audiences(room), clock.now
        self.listeners: list[Callable[[], None]] = []
        """Each is called on the loop after every change of `room` and `audiences`."""
        self.options_saved: Callable[[], Awaitable[None]] | None = None
        """Whoever changes a setting waits for this, although the game does not."""
        self.used_at = clock.now()
        """When a person last sent a command, or a phone came or went."""
        self._clock, self._save, self._closed = clock, save, False
        self._goes_first = goes_first
        self._saving: asyncio.Task[None] | None = None
        self._queue: deque[_Queued] = deque()
        self.tell(Tick())

    def tell(self, command: Command, sender: Sender = CONSOLE, at: float | None = None) -> None:
        """Any thread may call this. A command that is refused is dropped."""
        if not self._closed:
            self._queue.append((Order(command, sender, self.now() if at is None else at), None))
            self._clock.wake()

    async def ask(self, command: Command, sender: Sender, step: int | None = None) -> None:
        """Returns once the command is saved and published, or raises `Refused`."""
        if self._closed:
            raise Refused(Why.NOT_NOW)
        options, reply = self.room.options, asyncio.get_running_loop().create_future()
        self._queue.append((Order(command, sender, self.now(), step), reply))
        self._clock.wake()
        await reply
        if self.options_saved and self.room.options is not options:
            await self.options_saved()

    @property
    def is_saving(self) -> bool:
        return bool(self._saving and not self._saving.done())

    @property
    def due(self) -> float:
        return math.inf if self.is_saving or (due := deadline(self.room)) is None else due

    async def step(self) -> None:
        if self.is_saving:
            return
        if saved := self._saving:
            self._saving = None
            saved.result()  # A fault in saving stops the console, as one at the table does.
        # Presses go first, so one that was scanned before the fourth beat always counts.
        orders = self._take_orders()
        if self.due <= (now := self.now()) and not self._closed:
            orders.append((Order(Tick(), CONSOLE, now), None))
        if not orders:
            return
        room = self._decide(orders)
        if self._goes_first or not (self._save and (room.game_events or room.night_events)):
            await self._save_and_publish(room, orders)
        else:
            self._saving = asyncio.create_task(self._save_and_publish(room, orders))
            self._saving.add_done_callback(lambda _: self._clock.wake())

    async def _save_and_publish(self, room: Room, orders: list[_Queued]) -> None:
        if self._save:
            await self._save(room)
        if room is not self.room:
            self._publish(room)
        for _, reply in orders:
            if reply and not reply.done():
                reply.set_result(None)

    def refuse_the_rest(self) -> None:
        """Refuses every command that is waiting, and every later one."""
        self._closed = True
        for _, reply in self._take_orders():
            if reply and not reply.done():
                reply.set_exception(Refused(Why.NOT_NOW))

    def _take_orders(self) -> list[_Queued]:
        return [self._queue.popleft() for _ in range(len(self._queue))]

    def _decide(self, orders: list[_Queued]) -> Room:
        room = self.room
        for order, reply in orders:
            if order.sender != CONSOLE or isinstance(order.command, Connected):
                self.used_at = self.now()
            try:
                room = decide(room, order)
            except Refused as refusal:
                if reply and not reply.done():
                    reply.set_exception(refusal)
        return room

    def _publish(self, room: Room) -> None:
        if room.game_events or room.night_events:
            room = replace(room, game_events=(), night_events=())
        before, self.room, self.audiences = self.room, room, Audiences(room)
        for listener in self.listeners:
            listener()
        if room.stage in (Stage.ROLL, Stage.THINK) and room.step != before.step:
            for words in (room.words, room.words.everyday):
                solve("AT", words)  # This builds the list's index, so that the reveal need not.
