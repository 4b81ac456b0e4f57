"""Reads the games played at home from the newest back, only as far as anyone looks, and once."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from secrets import token_hex
from threading import Lock

from spuddle import file_names
from spuddle.formats import played_at_home
from spuddle.formats.party_game import PartyGame
from spuddle.records.memory import GAMES_RECALLED, Memory
from spuddle.records.past import Forgotten, NameChange, PastGame, Renamed
from spuddle.records.roster import Roster
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import Database, StoreError, Stream, TooNew
from spuddle.store.log import Store
from spuddle.store.mends import Topic
from spuddle.words import shipped_words

PLAYERS: Topic[NameChange] = Topic(
    "players", {Renamed: ("renamed", 1), Forgotten: ("forgotten", 1)}
)
_BATCH = 100
_BEYOND_ALL = 2**62
_IS_DAILY = """
    (SELECT body FROM events WHERE stream = id AND number = 1) LIKE '%"daily":"%'
"""


class PastGames:
    """Any thread may call. It leaves out the game in play, and any with no round scored."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._all, self._daily = _Briefs(store, "1"), _Briefs(store, _IS_DAILY)

    def games(self, before: int = _BEYOND_ALL) -> Iterator[PastGame]:
        """Newest first, under today's names, without pub finals or what has been forgotten."""
        return _renamed(self._store, self._all.before(before))

    def daily_games(self) -> Iterator[PastGame]:
        return _renamed(self._store, self._daily.before(_BEYOND_ALL))

    def whole(self, number: int) -> tuple[PastGame, GameRecord] | None:
        brief = next(self.games(before=number + 1), None)
        if not brief or brief.number != number:
            return None
        format_ = _replay(_streams(self._store, f"id = {number:d}")[0])
        return (brief, format_.game) if format_ else None


def recall(store: Store) -> Memory:
    """The latest games under today's names. A fault in reading them must not stop the box."""
    chosen = f"SELECT id FROM streams WHERE kind = 'game' ORDER BY id DESC LIMIT {GAMES_RECALLED}"
    try:
        streams, changes = _streams(store, f"id IN ({chosen})"), _changes(store)
    except StoreError:
        return Memory()
    games = []
    for stream in streams:
        format_ = _replay(stream)
        # Release 1 did not mark a final, but only in one has a pad a guest.
        if format_ and not any(seat.at_pad and seat.guest for seat in format_.seats):
            brief = PastGame.of(stream.id, format_, shipped_words()).renamed(changes)
            game = brief.name_seats(format_.game)
            # A forgotten player's wins must not pass to the players who have no name.
            games.append(game if brief.remembered else replace(game, abandoned=True))
    seats = (seat for game in games for seat in game.seats)
    return Memory(tuple(games), Roster(salt=token_hex(8)).with_players(seats))


def _renamed(store: Store, games: Iterator[PastGame]) -> Iterator[PastGame]:
    changes = _changes(store)
    return (renamed for game in games if (renamed := game.renamed(changes)).remembered)


def _changes(store: Store) -> list[tuple[int, NameChange]]:
    return [(made.number, made.mend) for made in store.mends(PLAYERS).standing]


class _Briefs:
    def __init__(self, store: Store, which: str) -> None:
        self._store, self._which = store, which
        self._known: list[PastGame] = []  # newest first
        self._newest, self._oldest = 0, _BEYOND_ALL  # of the streams read; 0 once there is no older
        self._in_play: list[int] = []
        self._lock = Lock()

    def before(self, number: int) -> Iterator[PastGame]:
        self._read_newer()
        while True:
            with self._lock:
                known, more = self._known, self._oldest
            for game in known:
                if game.number < number:
                    number = game.number
                    yield game
            if not more:
                return
            self._read_older()

    def _read_newer(self) -> None:
        """The newest of those already read may have gone on since, or been undone."""
        with self._lock:
            if not self._newest:
                self._oldest = _BEYOND_ALL
                return
            first = max(min([self._newest, *self._in_play]), self._oldest)
            kept = [game for game in self._known if game.number < first]
            self._known = self._read(f"id >= {first}", -1)[1] + kept

    def _read_older(self) -> None:
        with self._lock:
            numbers, games = self._read(f"id < {self._oldest}", _BATCH)
            self._known = self._known + games
            self._oldest = min(numbers) if len(numbers) == _BATCH else 0

    def _read(self, span: str, most: int) -> tuple[list[int], list[PastGame]]:
        chosen = f"kind = 'game' AND {span} AND {self._which} ORDER BY id DESC LIMIT {most}"
        with closing(Database(self._store.folder / file_names.LOG)) as log:
            self._in_play = log.tables_game() + log.unfinished_own_games()
        streams = _streams(self._store, f"id IN (SELECT id FROM streams WHERE {chosen})")
        self._newest = max([self._newest, *(stream.id for stream in streams)])
        games = [
            PastGame.of(stream.id, format_, shipped_words())
            for stream in reversed(streams)
            if (format_ := _replay(stream)) and format_.enters_history
            if format_.game.finished or stream.id not in self._in_play
            if not (stream.rows[0].version == 1 and self._was_a_final(format_.game))
        ]
        return [stream.id for stream in streams], games

    def _was_a_final(self, game: GameRecord) -> bool:
        """Release 1 stored a final as it did any game, so only its night can tell."""
        guests = tuple(seat.guest for seat in game.seats)
        return all(guests) and guests in self._finalists

    @cached_property
    def _finalists(self) -> set[tuple[str, ...]]:
        nights = _streams(self._store, "kind = 'night'")
        called = (row for night in nights for row in night.rows if row.type == "finalcalled")
        return {event.teams for event in decode(called)}


def _streams(store: Store, which: str) -> list[Stream]:
    with closing(Database(store.folder / file_names.LOG)) as log:
        return list(log.streams(which, salvage=True))


def _replay(stream: Stream) -> PartyGame | None:
    """One game that cannot be read must not take the rest of the history with it."""
    try:
        return None if stream.spoilt else played_at_home(GameRecord.replay(decode(stream.rows)))
    except (TooNew, ValueError, LookupError):
        return None
