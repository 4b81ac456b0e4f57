"""Adds an archive's games, nights and corrections to the log, and doubles none of them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from spuddle import file_names
from spuddle.records.corrections import Merged, Subject
from spuddle.records.joining import joins, rosters
from spuddle.records.records import Records
from spuddle.store.archive import Archive
from spuddle.store.briefs import Briefs, renumbered
from spuddle.store.codec import encode
from spuddle.store.database import Database, Head, StoredEvent, Stream
from spuddle.store.erasing import without_names
from spuddle.store.release_2 import upgraded


@dataclass(frozen=True)
class Imported:
    kinds: Mapping[str, int]  # It counts the streams of each kind that were new.
    joined: tuple[Merged, ...]
    erased: int  # The archive had erased so many of this box's players.


def add_streams(folder: Path, archive: Archive, *, trial: bool = False) -> Imported:
    """The log must be sound and upgraded. A `trial` only says what would happen."""
    with closing(Database(folder / file_names.LOG)) as log, log.transaction(undo=trial):
        records = Briefs.stored_in(log).records()
        ours, erased = rosters(records), archive.erased | records.history.erased
        kinds = _add_new(without_names(upgraded(archive), erased), log, records)
        del records  # Two sets of records may not fit in memory.
        joined = dict(joins(ours, archive.rosters, Briefs.stored_in(log).records()))
        rank = log.highest("rank") + 1
        for id_, join in joined.items():
            head = log.next_head("correction", id_, None)._replace(rank=rank)
            log.write(Stream(head, [encode(join)]))
    gone = sum(player.id in erased for player in ours[Subject.PLAYER].everyone)
    return Imported(kinds, tuple(joined.values()), gone)


def _add_new(streams: Iterable[Stream], log: Database, ours: Records) -> Counter[str]:
    """Counts those that were new, by kind. One that is here already gains any later events."""
    by_key: dict[str, list[int]] = {}
    for head, _ in log.briefs(0):
        by_key.setdefault(head.key, []).append(head.id)
    in_progress = {(s.head.kind, s.head.room) for s in log.latest_streams() if _goes_on(s, ours)}
    added = Counter[str]()
    for stream in streams:
        head, rows, _ = stream
        numbers = by_key.get(head.key, [])
        if twin := next((own for own in log.numbered(numbers) if _are_copies(own, rows)), None):
            numbers.remove(twin.head.id)
            _extend(log, twin, head, rows)
        elif not (by_key and _has_only_begun(head, rows)):
            # What is being played here must stay the latest, or it could never be finished.
            room = None if (head.kind, head.room) in in_progress else head.room
            log.write(renumbered(stream, head._replace(id=log.highest("id") + 1, room=room)))
            added[head.kind] += 1
    return added


def _extend(log: Database, ours: Stream, head: Head, rows: list[StoredEvent]) -> None:
    has_more = len(_played(rows)) > len(_played(ours.rows))
    if has_more or head.rank < ours.head.rank:
        lowest = ours.head._replace(rank=min(head.rank, ours.head.rank))
        if has_more and ours.head.room:  # A game in a room of its own leaves that as it ends.
            lowest = lowest._replace(room=head.room)
        log.write(Stream(lowest, [ours.rows[0], *rows[1:]] if has_more else ours.rows))


def _goes_on(stream: Stream, records: Records) -> bool:
    if stream.head.kind == "night":
        return all(row.type != "closed" for row in stream.rows)
    has_ended = any(game.ended for game in records.games if game.number == stream.head.id)
    return not has_ended and stream.rows[-1].type != "abandoned"


def _has_only_begun(head: Head, rows: list[StoredEvent]) -> bool:
    """It holds nothing. An old archive's copy of it cannot be matched with what it became."""
    return head.kind != "correction" and not _played(rows)


def _are_copies(ours: Stream, theirs: list[StoredEvent]) -> bool:
    """Two with one key are one, unless two boxes each went on with it in their own way."""
    return all(a == b for a, b in zip(_played(ours.rows), _played(theirs), strict=False))


def _played(rows: list[StoredEvent]) -> list[StoredEvent]:
    """The events that neither an erasure nor an upgrade can have changed."""
    return [row for row in rows[1:] if row.type != "identified"]
