"""Rules on a word that is laid out in dice, or says what keeps it from ruling.

The camera offers every line that might be a row, spare dice and all. Each is weighed by how it
lies, and by the roll, the declared length and the word list. A verdict needs nearly all the weight.
One or two dice can never be told from spare ones for certain, so their player is asked about them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import islice, product

from spuddle.rounds.tray import GAP, DiceRow, Die
from spuddle.rules import SPACES, Outcome, jokers_needed
from spuddle.words import WordList

NOTHING_LAID = 1.0
"""The weight of there being no row yet, to set beside each row's odds."""
WORTH_ASKING = 0.01  # A short row needs only this weight, since its player has the last word.
WRONG_LENGTH = 0.002  # It scales the odds of a row that is not of the declared length.
DECLARED_GAP = 10.0  # A row with a gap is this much likelier if its player declared a joker.
A_LETTER = 4.0
"""With each letter, dice that merely fell in a line are this much less likely to spell a word."""
BACKWARDS = 0.08
"""A word read from the less likely end counts, if it has this much of the other's weight."""
TO_ALLOW, TO_REFUSE = 0.9, 0.97
"""The share of the weight that a verdict needs."""
FAINT = 0.01  # A reading with less than this share of its verdict's weight is ignored.
MOST_SPELLINGS = 64
FEW_DICE = 2


@dataclass(frozen=True)
class Proof:
    """The console's ruling. It is stored with its play: docs/storage.md."""

    laid: str  # In "st_r?", for example, there is a gap and a wild face.
    word: str | None  # Where several words fit the row, this is one of them.
    jokers: int
    fault: Outcome | None
    challenged: bool = True  # If it is false, the word was laid against the timer.


class RowProblem(StrEnum):
    UNCLEAR = "unclear"  # A face, or something beside the row, cannot be read.
    UNTIDY = "untidy"  # It is not clear which dice are the row, or which way it reads.
    TURNED = "turned"  # A die shows a face that was not rolled.
    SHORT = "short"
    LONG = "long"
    OFF_THE_BOARD = "off-the-board"  # The row is longer than its player may play.


@dataclass(frozen=True)
class Unsure:
    problem: RowProblem
    at: Die | None = None


@dataclass(frozen=True)
class Spelt:
    """A reading that becomes the ruling only if its player says that it is their word."""

    proof: Proof
    if_not: "Found" = None  # This is what the console makes of the tray if the answer is no.


Found = Proof | Spelt | Unsure | None


@dataclass(frozen=True)
class Claimed:
    """What is known before the row is read."""

    roll: tuple[str, ...] | None = None  # It is None unless every face is certain.
    lengths: Collection[int] | None = None
    jokers: int = 0  # Declared jokers may stand at the row's ends, where they leave no gap.
    jokers_left: int = 0

    @property
    def fewest_dice(self) -> int:
        return min(self.lengths or SPACES) - self.jokers

    @property
    def is_short(self) -> bool:
        return bool(self.lengths) and self.fewest_dice <= FEW_DICE


@dataclass(frozen=True)
class _Guess:
    row: DiceRow
    weight: float
    found: Proof | Unsure

    @property
    def verdict(self) -> object:
        """A key that is equal for guesses that agree, so that they pool their weight."""
        if isinstance(self.found, Unsure):
            return self.found.problem
        dice = frozenset(self.row.dice) - {None}
        return dice, self.found.fault, self.found.word and self.found.jokers


def rule(rows: Iterable[DiceRow], claimed: Claimed, words: WordList) -> Found:
    """Gives a verdict, or the reason why there is none, or None if no row has been laid."""
    guesses = [_guess(row, claimed, words) for row in rows]
    if claimed.is_short:
        likely = [guess for guess in guesses if guess.weight > WORTH_ASKING]
        return _spell(likely, claimed, words) if likely else None
    alike: dict[object, list[_Guess]] = defaultdict(list)
    for guess in _either_way(guesses):
        alike[guess.verdict].append(guess)
    weights = {verdict: sum(guess.weight for guess in each) for verdict, each in alike.items()}
    best = max(weights, key=weights.__getitem__, default=None)
    if best is None or weights[best] < NOTHING_LAID:
        return None
    likeliest = max(alike[best], key=lambda guess: guess.weight)
    found = likeliest.found
    if isinstance(found, Unsure):
        return found
    if claimed.lengths and len(set(likeliest.row.dice) - {None}) <= FEW_DICE:  # One shows Qu.
        return _spell(guesses, claimed, words)
    needed = TO_REFUSE if found.fault else TO_ALLOW
    if weights[best] < needed * (NOTHING_LAID + sum(weights.values())):
        return Unsure(RowProblem.UNTIDY)
    # A joker is handed back only if the row needs none from either end.
    credible = (guess for guess in alike[best] if guess.weight > FAINT * weights[best])
    ways = [guess.found for guess in sorted(credible, key=lambda guess: -guess.weight)]
    named = (_name_a_word(way, claimed, words) for way in ways if isinstance(way, Proof))
    return max(named, key=lambda proof: (not proof.fault, bool(proof.word) * proof.jokers))


def reconsider(proof: Proof, claimed: Claimed, words: WordList) -> Proof:
    """The same ruling, unless the house has since added or banned a word that decides it."""
    if proof.word and proof.word in words:
        return proof
    laid, word = next(_fits(proof.laid, words), (proof.laid, None))
    if not (word or proof.word):
        return proof
    fresh = Proof(laid, word, laid.count(GAP), None if word else Outcome.NOT_A_WORD)
    return replace(_name_a_word(fresh, claimed, words), challenged=proof.challenged)


def only_word(proof: Proof | None, words: WordList) -> str | None:
    """The word that a good row must be. A gap or a wild face may leave several that fit."""
    if not proof or proof.fault:
        return None
    several = any(word != proof.word for _, word in _fits(proof.laid, words))
    return None if several else proof.word


def could_spell(laid: str, word: str) -> bool:
    return any(re.fullmatch(re.sub("[^a-z]", ".", way), word) for way in _ways(laid))


def refused_word(laid: str, words: WordList) -> str:
    """The banned word that a refused row stands for, or else the row itself."""
    as_long = (word for word in words.banned if len(word) == len(laid))
    return min((word for word in as_long if could_spell(laid, word)), default=laid)


def _spell(guesses: Sequence[_Guess], claimed: Claimed, words: WordList) -> Spelt | Unsure:
    """Asks about the likeliest row, and then about the same dice from the other end."""
    best = max(guesses, key=lambda guess: guess.weight)
    if isinstance(best.found, Unsure):
        return best.found
    if_not: Found = Unsure(RowProblem.UNTIDY)
    for guess in guesses:
        turned = guess.row.dice == best.row.dice[::-1] and guess.weight > FAINT * best.weight
        if turned and isinstance(guess.found, Proof) and guess.found.laid != best.found.laid:
            if_not = Spelt(_name_a_word(guess.found, claimed, words), if_not)
    return Spelt(_name_a_word(best.found, claimed, words), if_not)


def _either_way(guesses: Sequence[_Guess]) -> Iterator[_Guess]:
    """Dice may lie sideways, so a word from the other end has the benefit of the doubt."""
    words = {g.row.dice[::-1]: g for g in guesses if isinstance(g.found, Proof) and g.found.word}
    for guess in guesses:
        word, found = words.get(guess.row.dice), guess.found
        fails = isinstance(found, Proof) and found.fault
        doubt = fails and word and word.weight > BACKWARDS * guess.weight
        yield replace(guess, found=word.found) if word and doubt else guess


def _guess(row: DiceRow, claimed: Claimed, words: WordList) -> _Guess:
    spellings = list(_spellings(row, claimed.roll))
    doubtful = next((die for die in row.dice if die and not die.sure), None)
    laid = spellings[0] if spellings else "".join(die.face if die else GAP for die in row.dice)
    ends = _end_jokers(laid, claimed)
    if claimed.lengths and len(laid) + ends not in claimed.lengths:
        problem = RowProblem.SHORT if len(laid) < min(claimed.lengths) else RowProblem.LONG
        return _Guess(row, row.odds * WRONG_LENGTH, Unsure(problem))
    if not spellings:
        return _Guess(
            row, row.odds, Unsure(RowProblem.UNCLEAR if doubtful else RowProblem.TURNED, doubtful)
        )

    way = laid.lower() + GAP * ends
    way, word = next(_fits(way, words), (way, None))
    jokers = way.count(GAP)
    odds = row.odds * (DECLARED_GAP if GAP in laid and jokers <= claimed.jokers else 1)
    if word:
        odds *= max(1, A_LETTER ** (sum(map(str.isalpha, way)) - 1.5))
    # A word that the roll can make is safe to allow. Anything else must be beyond doubt.
    safe = claimed.is_short or (word and not jokers and claimed.roll)
    if not safe and (len(spellings) > 1 or not row.clear or (doubtful and not claimed.roll)):
        return _Guess(row, odds, Unsure(RowProblem.UNCLEAR, doubtful))
    return _Guess(row, odds, Proof(way, word, jokers, None if word else Outcome.NOT_A_WORD))


def _spellings(row: DiceRow, roll: Sequence[str] | None) -> Iterator[str]:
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

    laid, word = max(
        _fits(proof.laid, words),
        key=lambda fit: (jokers(fit[1]), fit[1] in words.everyday, not words.is_rude(fit[1])),
    )
    fault = Outcome.NOT_IN_DICE if jokers(word) > claimed.jokers_left else None
    return Proof(laid, word, jokers(word), fault)


def _fits(laid: str, words: WordList) -> Iterator[tuple[str, str]]:
    """Each word that fits, and how."""
    return ((way, word) for way in _ways(laid) for word in _fitting(way, words))


def _ways(laid: str) -> Iterator[str]:
    """Each way to take a row, since nothing shows which end a joker is at."""
    dice = laid.strip(GAP)
    return ((GAP * at + dice).ljust(len(laid), GAP) for at in range(len(laid) - len(dice) + 1))


def _fitting(laid: str, words: WordList) -> Iterator[str]:
    if laid.isalpha():
        return iter([laid] if laid in words else [])
    pattern = re.sub("[^a-z]", ".", laid)
    return (found[1] for found in re.finditer(f"\n({pattern})", _lines(words, len(laid))))


@lru_cache(maxsize=24)
def _lines(words: WordList, length: int) -> str:
    return "\n".join(["", *words.by_length.get(length, ())])
