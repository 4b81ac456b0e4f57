"""Writes a room's events to the log, off the loop. A disk that fails does not stop the game."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

from spuddle.night.events import Closed, Finished, NightEvent
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.room.upkeep import Announce, Recall
from spuddle.rounds.events import GameEvent, ends_a_game
from spuddle.runner.clock import Clock
from spuddle.store.log import Store

RETRY_SECONDS = 1


class Saver:
    def __init__(
        self, store: Store, clock: Clock, tell: Callable[[Announce | Recall], None]
    ) -> None:
        self._store, self._clock, self._tell = store, clock, tell
        self._announced: set[tuple[News, str]] = set()
        self._announcing = Lock()
        self._backup_due = 0.0
        self._commits = ThreadPoolExecutor(1, "commits")  # No other work can get in front of one.
        self._own_commits = ThreadPoolExecutor(1, "own games")
        self._back_up_soon = clock.on_demand(self._check_and_back_up)

    def start(self) -> None:
        self._back_up_soon()
        self._clock.every(lambda: RETRY_SECONDS, self.catch_up)

    async def save(self, room: Room) -> None:
        game, night = room.game_events, room.night_events
        if game or night:
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self._commits, self._append, game, night)
            self._announce()

    async def save_own_game(self, key: str, events: Sequence[GameEvent]) -> None:
        """These commits have their own thread, so the table's is never behind more than one."""
        if events:
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self._own_commits, self._store.append, events, (), key)
            if any(map(_is_an_ending, events)):
                self._back_up_soon()
            self._announce()

    def catch_up(self) -> None:
        """Writes whatever the disk refused before, since a night's last event has none after it."""
        if self._store.fault:
            self._append((), ())
        elif self._store.backup_fault and self._clock.now() >= self._backup_due:
            self._back_up_soon()
        self._announce()

    def _append(self, game: Sequence[GameEvent], night: Sequence[NightEvent]) -> None:
        was_behind = self._store.fault
        self._store.append(game, night)
        if was_behind or any(map(_is_an_ending, (*game, *night))):
            self._back_up_soon()

    def _check_and_back_up(self) -> None:
        began = self._clock.now()
        self._tell(Recall(self._store.recall()))
        self._store.check_and_back_up()
        # A large copy that keeps failing must not wear out the card.
        self._backup_due = began + 100 * (self._clock.now() - began)
        self._announce()

    def _announce(self) -> None:
        """Announces each repair or fault once, however long it lasts."""
        with self._announcing:
            states = [(News.REPAIRED, self._store.recovery), (News.NOT_SAVING, self._store.fault)]
            now = {(news, detail) for news, detail in states if detail}
            new, self._announced = now - self._announced, now
        for news, detail in sorted(new):
            self._tell(Announce(news, detail=detail))


def _is_an_ending(event: GameEvent | NightEvent) -> bool:
    return ends_a_game(event) or isinstance(event, Finished | Closed)
