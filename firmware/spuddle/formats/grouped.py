"""What a heat and its practice roll have in common: every team plays, in its group."""

from collections.abc import Mapping
from functools import cached_property
from random import Random

from spuddle.formats.answers import Events
from spuddle.formats.night_format import NightFormat
from spuddle.night import teams
from spuddle.rules.game import Board


class GroupedFormat(NightFormat):
    @cached_property
    def boards(self) -> Mapping[str, Board]:
        return self.occasion.boards

    @cached_property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        seated: dict[int, list[str]] = {}
        for team in self.occasion.approved:
            seated.setdefault(team.table or 0, []).append(team.id)
        return tuple(tuple(seated.get(n + 1, ())) for n in range(max(seated, default=0)))

    @property
    def has_latecomers(self) -> bool:
        return self.occasion.has_latecomers

    def seat_everyone(self, luck: Random) -> Events:
        moved = teams.seat_everyone(self.occasion, luck)
        return (moved,) if moved else ()
