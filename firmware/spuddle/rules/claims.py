"""What a seat claims in a round, and what can come of it."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    """What came of a claim. Where several apply, the first listed is the outcome."""

    PASS = "pass"
    BAD_LENGTH = "bad-length"
    NOT_A_WORD = "not-a-word"
    NOT_IN_DICE = "not-in-dice"
    CLASH = "clash"
    WITHDRAWN = "withdrawn"  # A pad's NO cannot say whether it was a clash or a bad word.
    ALREADY_COVERED = "already-covered"
    SCORED = "scored"


@dataclass(frozen=True)
class Claim:
    """A word without its letters. `Claim()` is a pass; `fault` is why the word cannot score."""

    length: int = 0
    jokers: int = 0
    fault: Outcome | None = None
