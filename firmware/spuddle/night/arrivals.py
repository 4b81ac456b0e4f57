"""Which of the host's own teams have a phone, and which phones have asked to be one of them.

None of this is stored. After a restart each phone says again who it is, or asks again.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Arrivals:
    asking: Mapping[str, str] = field(default_factory=dict)  # It maps a phone's id to a team's.
    granted: Mapping[str, str] = field(default_factory=dict)  # So does this, once it is approved.
    seen: frozenset[str] = frozenset()  # These teams have had a phone, which may now be asleep.

    def ask(self, phone: str, team: str) -> "Arrivals":
        return replace(self, asking={**self.asking, phone: team})

    def withdraw(self, ids: Collection[str]) -> "Arrivals":
        """Forgets the requests that these phones have made, and those made for these teams."""
        left = {phone: team for phone, team in self.asking.items() if {phone, team}.isdisjoint(ids)}
        return replace(self, asking=left) if len(left) < len(self.asking) else self

    def grant(self, requests: Mapping[str, str]) -> "Arrivals":
        granted, seen = {**self.granted, **requests}, self.seen.union(requests.values())
        return replace(self.withdraw(requests), granted=granted, seen=seen)

    def see(self, team: str) -> "Arrivals":
        return (
            self if team in self.seen else replace(self.withdraw([team]), seen=self.seen | {team})
        )
