"""Remembers how each night ended, so that results and the league read the log only once."""

from collections.abc import Iterable
from dataclasses import replace

from spuddle.night.league import LeagueRow, Tallies, add_night, league
from spuddle.night.night import Night
from spuddle.rounds.series import Series
from spuddle.store.codec import decode
from spuddle.store.database import Stream, TooNew


class NightCache:
    def __init__(self) -> None:
        self.fault: str | None = None
        self._nights: dict[int, Night] = {}
        self._lengths: dict[int, int] = {}
        self._tallies: Tallies = {}

    @property
    def newest(self) -> int:
        return max(self._nights, default=0)

    def keep(self, streams: Iterable[Stream]) -> None:
        for stream in streams:
            if night := self._replay(stream):
                self._nights[stream.id], self._lengths[stream.id] = night, len(stream.rows)
                self._tallies = add_night(self._tallies, night)  # its date is its last event

    def with_latest(self, unwritten: Iterable[Stream]) -> dict[int, Night]:
        """These are not kept, since a stream's number is not certain until it is written."""
        latest = {stream.id: night for stream in unwritten if (night := self._replay(stream))}
        return dict(sorted((self._nights | latest).items()))

    def league(self, nights: dict[int, Night]) -> list[LeagueRow]:
        """Of what `with_latest` gave."""
        unkept = (night for n, night in nights.items() if night is not self._nights.get(n))
        return league(unkept, self._tallies)

    def _replay(self, stream: Stream) -> Night | None:
        """None unless it is a night, and holds something new."""
        if stream.kind != "night" or len(stream.rows) <= self._lengths.get(stream.id, 0):
            return None
        try:
            night = Night.replay(decode(stream.rows))
        except (TooNew, ValueError, LookupError) as error:
            self.fault = f"night {stream.id} is left out, since it cannot be read: {error!s:.100}"
            return None
        # Its rolls are most of its size, and the podium needs none of them.
        ended = replace(night, heat=Series(), duels=Series())
        return ended if ended.podium else night
