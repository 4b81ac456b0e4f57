"""The games that are written beside the table's, because each has a room of its own."""

from spuddle.rounds.events import Abandoned, GameEvent, Scored
from spuddle.store.codec import decode, encode
from spuddle.store.database import Database, Stream


class OwnGames:
    """The `Store` calls it only while it holds its lock for writing."""

    def __init__(self) -> None:
        self.backlog: list[tuple[str, GameEvent]] = []
        self._streams: dict[str, Stream] = {}

    @property
    def streams(self) -> list[Stream]:
        return list(self._streams.values())

    def pick_up(self, log: Database) -> None:
        self._streams = {str(each.id): each for each in log.numbered(log.unfinished_own_games())}

    def unfinished(self) -> dict[str, list[GameEvent]]:
        return {key: decode(stream.rows) for key, stream in self._streams.items()}

    def write(self, log: Database, kind: str) -> dict[str, Stream]:
        """Writes the backlog. Give the result to `committed` if the transaction succeeds."""
        grown: dict[str, Stream] = {}
        for key, event in self.backlog:
            stream = grown.get(key) or self._streams.get(key) or Stream(log.begin(kind), kind, [])
            log.write(stream.id, [row := encode(event)], first=len(stream.rows) + 1)
            grown[key] = stream._replace(rows=[*stream.rows, row])
        return grown

    def committed(self, grown: dict[str, Stream]) -> None:
        self._streams |= grown
        for key, event in self.backlog:
            if isinstance(event, Abandoned) or (isinstance(event, Scored) and event.result):
                self._streams.pop(key, None)
        self.backlog = []
