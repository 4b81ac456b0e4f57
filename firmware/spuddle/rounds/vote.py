"""A table's vote on a disputed word. Without a majority of all its voters, the verdict stands."""

from collections.abc import Mapping
from dataclasses import dataclass

VOTE_SECONDS = 30


@dataclass(frozen=True)
class Vote:
    word: str
    allow: bool  # It is true if the caller wants the word allowed.
    caller: str
    voters: int
    ballots: Mapping[str, bool]  # Each says whether that seat would allow the word.
    deadline: float

    @property
    def majority(self) -> int:
        return self.voters // 2 + 1

    @property
    def carried(self) -> bool:
        return sum(ballot == self.allow for ballot in self.ballots.values()) >= self.majority

    def is_over(self, now: float) -> bool:
        against = sum(ballot != self.allow for ballot in self.ballots.values())
        return self.carried or 2 * against >= self.voters or now >= self.deadline
