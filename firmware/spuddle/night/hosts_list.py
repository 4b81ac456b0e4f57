"""The host's own list of teams, which the column of scores must line up with."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from spuddle.night.events import ListEntry, Team
from spuddle.rounds.names import name_key


@dataclass(frozen=True)
class HostsList:
    """A row outlasts its team's removal, so that those below it stay where they are."""

    uploaded: tuple[ListEntry, ...] = ()
    added: tuple[ListEntry, ...] = ()  # These were entered one by one, before the upload or after.

    @property
    def rows(self) -> tuple[ListEntry, ...]:
        return (*self.uploaded, *self.added)

    def add(self, teams: Iterable[Team]) -> "HostsList":
        listed = {row.team for row in self.rows}
        new = (ListEntry(team.name, team.id) for team in teams if team.id not in listed)
        return replace(self, added=(*self.added, *new))

    def upload(self, rows: tuple[ListEntry, ...]) -> "HostsList":
        listed = {row.team for row in rows}
        return HostsList(rows, tuple(row for row in self.added if row.team not in listed))

    def fill(self, teams: Iterable[Team], present: Collection[str]) -> "HostsList":
        """Gives each of these teams the empty row that has its name, if there is one."""
        empty = {name_key(row.name): row for row in self.rows if row.team not in present}
        filled = self
        for team in teams if empty else ():
            row = empty.get(name_key(team.name))
            if row and team.approved and all(team.id != r.team for r in self.uploaded):
                filled = filled._move(team.id, row)
        return filled

    def joined_with(
        self, rows: Sequence[ListEntry], present: Collection[str]
    ) -> tuple[ListEntry, ...]:
        """A list with most of the last one's teams takes its place. Any other goes on below it."""
        before = {row.team for row in self.uploaded if row.team in present}
        if 2 * len(before & {row.team for row in rows}) > len(before) or not before:
            return tuple(rows)
        below = [row for row in rows if row.team not in before]
        return (*self.uploaded, *below) if any(row.team for row in below) else self.uploaded

    def _move(self, team: str, to: ListEntry) -> "HostsList":
        def moved(rows: tuple[ListEntry, ...]) -> tuple[ListEntry, ...]:
            return tuple(ListEntry(r.name, team) if r is to else r for r in rows if r.team != team)

        return HostsList(moved(self.uploaded), moved(self.added))
