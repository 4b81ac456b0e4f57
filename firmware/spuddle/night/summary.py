"""What the season needs of a night, which is little enough to keep for every night."""

from dataclasses import dataclass

from spuddle.night.events import Standing
from spuddle.night.night import Night


@dataclass(frozen=True)
class Summary:
    number: int  # in this log
    key: str  # the same on every box, once it is closed
    closed: bool
    date: str | None  # None unless it was closed and counted
    podium: tuple[Standing, ...]
    teams: int
    heats: int
    by_name: bool = False  # played before a phone kept its team, so its ids say nothing

    @classmethod
    def of(cls, night: Night, number: int, key: str, *, by_name: bool = False) -> "Summary":
        """A night with a podium need hold nothing that came before it."""
        podium = tuple(night.podium)
        teams = sum(row.team not in night.removed for row in podium) or len(night.approved)
        heats = (podium and len(podium[0].heats)) or len(night.heats)
        return cls(number, key, night.closed, night.date, podium, teams, heats, by_name)

    @property
    def winners(self) -> list[str]:
        return [row.name for row in self.podium if row.place == 1]
