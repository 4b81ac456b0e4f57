"""Remembers how each night ended. Of a night that counts, only its last few events are decoded."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from spuddle.night import mends
from spuddle.night.night import Night
from spuddle.night.seasons import Seasons
from spuddle.night.summary import Summary
from spuddle.store.codec import decode
from spuddle.store.database import StoredEvent, Stream, TooNew
from spuddle.store.mends import Mends, Topic

SEASON: Topic[mends.Mend] = Topic(
    "season",
    {
        mends.Renamed: ("renamed", 1),
        mends.Merged: ("merged", 1),
        mends.KeptApart: ("keptapart", 1),
        mends.Parted: ("parted", 1),
        mends.Redated: ("redated", 1),
        mends.NightDropped: ("dropped", 1),
        mends.SeasonStarted: ("started", 1),
    },
)


class NightCache:
    def __init__(self) -> None:
        self.fault: str | None = None
        self._nights: dict[int, Summary] = {}
        self._lengths: dict[int, int] = {}
        self._keys: dict[str, int] = {}
        self._seasons: Seasons | None = None
        self._seasons_of: object = None

    @property
    def newest(self) -> int:
        return max(self._nights, default=0)

    def first_unread(self, tonight: int | None) -> int:
        """Only the newest can have grown, and `with_latest` brings tonight's up to date."""
        newest = self._nights.get(self.newest)
        return self.newest + bool(newest and (newest.closed or newest.number == tonight))

    def keep(self, streams: Iterable[Stream]) -> None:
        for stream in streams:
            if night := self._summary(stream):
                self._nights[stream.id], self._lengths[stream.id] = night, len(stream.rows)
                self._keys[night.key] = stream.id

    def with_latest(self, unwritten: Iterable[Stream]) -> list[Summary]:
        """These are not kept, since a stream's number is not certain until it is written."""
        latest = {stream.id: night for stream in unwritten if (night := self._summary(stream))}
        return [night for _, night in sorted((self._nights | latest).items())]

    def seasons(self, unwritten: Iterable[Stream], made: Mends[mends.Mend]) -> Seasons:
        """Worked out again only after a night or a mend, and never from the rolls of tonight."""
        nights = self.with_latest(s for s in unwritten if s.rows[-1].type == "closed")
        if not self._seasons or self._seasons_of != (nights, made):
            self._seasons = Seasons(nights, made.standing, made.revision, self._seasons)
            self._seasons_of = (nights, made)
        return self._seasons

    def replay(self, stream: Stream, rows: Sequence[StoredEvent] = ()) -> Night | None:
        try:
            return Night.replay(decode(rows or stream.rows))
        except (TooNew, ValueError, LookupError) as error:
            self.fault = f"night {stream.id} is left out, since it cannot be read: {error!s:.100}"
            return None

    def _summary(self, stream: Stream) -> Summary | None:
        """None unless it is a night, and holds something new."""
        if stream.kind != "night" or len(stream.rows) <= self._lengths.get(stream.id, 0):
            return None
        rows = _from_the_podium(stream.rows)
        if not (night := self.replay(stream, rows)):
            return None
        key = blake2b("".join(row.body for row in rows).encode(), digest_size=8).hexdigest()
        while self._keys.get(key, stream.id) != stream.id:  # the same places, on the same day
            key += "+"
        return Summary.of(night, stream.id, key, by_name=rows[0].version == 1)


def _from_the_podium(rows: list[StoredEvent]) -> list[StoredEvent]:
    """Its opening, then all from its last podium on. Any other night is needed whole."""
    podiums = [index for index, row in enumerate(rows) if row.type == "finished"]
    if podiums and rows[-1].type == "closed" and decode(rows[-1:])[0].date:
        return [rows[0], *rows[podiums[-1] :]]
    return rows
