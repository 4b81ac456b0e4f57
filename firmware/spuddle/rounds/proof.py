"""Rules on a word that is laid out in dice, or says what keeps it from ruling.

The camera offers every line that might be a row, spare dice and all. Each is weighed by how it
lies, and by the roll, the declared length and the word list. A verdict needs nearly all the weight.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import islice, product

from spuddle.rounds.tray import GAP, Die, Row
from spuddle.rules import Outcome, jokers_needed
from spuddle.rules.dice import WILD
from spuddle.words import WordList

NOTHING_LAID = 1.0
"""The weight of there being no row yet, to set beside each row's odds."""
WRONG_LENGTH, UNDECLARED_JOKER = 0.01, 0.1
"""How much less likely a row is for disagreeing with what its player showed."""
A_LETTER, A_BLANK = 4.0, 5.0
"""Each letter makes a chance word this much rarer, and each gap or wild face this much commoner."""
TO_ALLOW, TO_REFUSE = 0.9, 0.97
"""The share of the weight that a verdict needs."""
MOST_ROWS, MOST_SPELLINGS = 40, 64


@dataclass(frozen=True)
class Proof:
    """The console's ruling. It is stored with its play: docs/storage.md."""

    laid: str  # such as "st_r?", with a gap and a wild face
    word: str | None  # one that fits
    jokers: int
    fault: Outcome | None
    challenged: bool = True  # or else it was laid against the timer


class Snag(StrEnum):
    UNCLEAR = "unclear"  # a face, or something by the row
    UNTIDY = "untidy"  # which dice are the row, or which way it reads
    TURNED = "turned"  # a face that was not rolled
    SHORT = "short"
    LONG = "long"


@dataclass(frozen=True)
class Unsure:
    snag: Snag
    at: Die | None = None


@dataclass(frozen=True)
class Claimed:
    """What is known before the row is read."""

    roll: tuple[str, ...] | None = None  # None unless every face is certain
    lengths: Collection[int] | None = None
    jokers: int = 0  # declared. They may stand at the row's ends, where they leave no gap.
    jokers_left: int = 0


@dataclass(frozen=True)
class Laid:
    """The rows in the tray, and what the console makes of them."""

    rows: tuple[Row, ...] = ()
    old: tuple[Die, ...] = ()  # as they fell, or as they lay at the last ruling
    found: Proof | Unsure | None = None
    handled: bool = False  # for a proof, since they were rolled
    end_jokers: int = 0  # of a player who lays their word against the timer
    spelling: object = None  # while a child spells: who was seated, and at which step

    @property
    def new_rows(self) -> list[Row]:
        def moved(die: Die | None) -> bool:
            return bool(die and not any(map(die.lies_as, self.old)))

        return [row for row in self.rows if any(map(moved, row.dice))]

    def set_aside(self) -> "Laid":
        """So that the rows that lie there now are not taken for the next word."""
        return replace(self, old=tuple({die for row in self.rows for die in row.dice if die}))


def rule(rows: Iterable[Row], claimed: Claimed, words: WordList) -> Proof | Unsure | None:
    """None if no row has been laid."""
    likeliest = sorted(rows, key=lambda row: -row.odds)[:MOST_ROWS]
    alike: dict[object, list[tuple[float, Proof | Unsure]]] = defaultdict(list)
    for row in likeliest:
        odds, found = _read(row, claimed, words)
        alike[_verdict(found)].append((row.odds * odds, found))
    weights = {verdict: sum(odds for odds, _ in each) for verdict, each in alike.items()}
    best = max(weights, key=weights.__getitem__, default=None)
    if best is None or weights[best] < NOTHING_LAID:
        return None
    _, found = max(alike[best], key=lambda each: each[0])
    if isinstance(found, Unsure):
        return found
    needed = TO_REFUSE if found.fault else TO_ALLOW
    if weights[best] < needed * (NOTHING_LAID + sum(weights.values())):
        return Unsure(Snag.UNTIDY)
    return _name_a_word(found, claimed, words)


def _verdict(found: Proof | Unsure) -> object:
    if isinstance(found, Unsure):
        return found.snag
    return found.fault, len(found.laid), found.word and found.jokers


def _read(row: Row, claimed: Claimed, words: WordList) -> tuple[float, Proof | Unsure]:
    """What this row would mean, and how much that adds to its odds."""
    spellings = list(_spellings(row, claimed.roll))
    doubtful = next((die for die in row.dice if die and not die.sure), None)
    laid = spellings[0] if spellings else "".join(die.face if die else GAP for die in row.dice)
    ends = _end_jokers(laid, claimed)
    if claimed.lengths and len(laid) + ends not in claimed.lengths:
        return WRONG_LENGTH, Unsure(Snag.SHORT if len(laid) < min(claimed.lengths) else Snag.LONG)
    if not spellings:
        return 1, Unsure(Snag.UNCLEAR, doubtful) if doubtful else Unsure(Snag.TURNED)

    ways = [f"{GAP * start}{laid.lower()}{GAP * (ends - start)}" for start in range(ends + 1)]
    fits = [(way, word) for way in ways for word in islice(_fitting(way, words), 1)]
    way, word = max(fits, key=lambda fit: _is_everyday(fit[0], words), default=(ways[0], None))
    jokers = way.count(GAP)
    odds = UNDECLARED_JOKER if claimed.lengths and jokers > claimed.jokers else 1
    if word:
        odds *= max(1, A_LETTER ** (len(way) - 1) / A_BLANK ** (jokers + way.count(WILD)))
    # A word that the roll can make is safe to allow. Anything else must be beyond doubt.
    safe = word and not jokers and claimed.roll
    if not safe and (len(spellings) > 1 or not row.clear or (doubtful and not claimed.roll)):
        return odds, Unsure(Snag.UNCLEAR, doubtful)
    return odds, Proof(way, word, jokers, None if word else Outcome.NOT_A_WORD)


def _spellings(row: Row, roll: Sequence[str] | None) -> Iterator[str]:
    """What the row may show, likeliest first, without faces that were not rolled."""

    def faces(die: Die | None) -> Sequence[str]:
        if not die:
            return (GAP,)
        plain = die.sure and (roll is None or die.face in roll)
        return (die.face,) if plain else (die.face, *die.alternatives)

    for spelling in islice(product(*map(faces, row.dice)), MOST_SPELLINGS):
        if roll is None or Counter(face for face in spelling if face != GAP) <= Counter(roll):
            yield "".join(spelling)


def _end_jokers(laid: str, claimed: Claimed) -> int:
    if not claimed.lengths:
        return claimed.jokers
    return max(0, min(min(claimed.lengths) - len(laid), claimed.jokers - laid.count(GAP)))


def _name_a_word(proof: Proof, claimed: Claimed, words: WordList) -> Proof:
    """A gap is a joker, unless the roll makes every word that fits without one."""
    if not proof.word:
        return proof

    def jokers(word: str) -> int:
        return min(proof.jokers, jokers_needed(word, claimed.roll or ()))

    fits = list(_fitting(proof.laid, words))
    most = max(map(jokers, fits))
    word = max(
        (word for word in fits if jokers(word) == most),
        key=lambda word: (word in words.everyday, not words.is_rude(word)),
    )
    fault = Outcome.NOT_IN_DICE if most > claimed.jokers_left else None
    return Proof(proof.laid, word, most, fault)


def _is_everyday(laid: str, words: WordList) -> bool:
    return any(_fitting(laid, words.everyday))


def _fitting(laid: str, words: WordList) -> Iterator[str]:
    if laid.isalpha():
        return iter([laid] if laid in words else [])
    pattern = re.sub("[^a-z]", ".", laid)
    return (found[1] for found in re.finditer(f"\n({pattern})", _lines(words, len(laid))))


@lru_cache(maxsize=24)
def _lines(words: WordList, length: int) -> str:
    return "\n".join(["", *words.shelves.get(length, ())])
