"""The teams that keep playing rare words, so that the host can ask. Nothing is docked."""

from dataclasses import dataclass
from functools import lru_cache

from spuddle.night.night import Night
from spuddle.rounds.events import RoundRecord
from spuddle.words import meanings
from spuddle.words.shipped import is_listed

SHORTEST = 4  # Any player of word games knows QI and ZAX.
FEWEST = 2  # One rare word is only luck.
MOST_TEAMS = 8
MOST_WORDS = 5


@dataclass(frozen=True)
class RareWord:
    word: str
    meaning: str  # It is empty if the console has none.


@dataclass(frozen=True)
class RareWords:
    name: str
    rare: int
    played: int
    latest: tuple[RareWord, ...]


@lru_cache(maxsize=4096)  # Each new view asks again about every word of the night.
def is_rare(word: str) -> bool:
    """Whether the shipped list allows this word, although few people would know it."""
    return len(word) >= SHORTEST and not is_listed(word, "everyday") and is_listed(word, "allowed")


@lru_cache(maxsize=256)
def explained(word: str) -> RareWord:
    return RareWord(word, next(iter(meanings(word)), ""))


@lru_cache(maxsize=1)  # Every answer makes a new view of the same night.
def rare_words(night: Night) -> tuple[RareWords, ...]:
    """The teams with the most rare words, among the rolls that have been revealed."""
    records = _revealed(night)
    found: dict[str, list[str]] = {}
    for record in records:
        if rare := set(filter(is_rare, record.listed)):
            for team, play in record.plays.items():
                if play.word in rare and team in night.teams:
                    found.setdefault(team, []).append(play.word)
    most = sorted(found, key=lambda team: -len(found[team]))[:MOST_TEAMS]
    return tuple(
        RareWords(
            night.teams[team].name,
            len(found[team]),
            sum(bool(team in record.plays and record.plays[team].word) for record in records),
            tuple(map(explained, found[team][-MOST_WORDS:])),
        )
        for team in most
        if len(found[team]) >= FEWEST
    )


def _revealed(night: Night) -> list[RoundRecord]:
    played = [*night.heats, night.duels, *([night.final.series] if night.final else [])]
    scored = [record for series in played for record, _ in series.scored]
    return scored + [series.open for series in played if series.open]
