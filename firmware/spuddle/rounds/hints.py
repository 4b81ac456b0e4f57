"""The referee's help: lengths that cannot be made, a word to hint at, and one that was missed."""

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice
from random import Random

from spuddle.rounds.events import RoundRecord
from spuddle.rounds.round import Round
from spuddle.words import WordList, clue, commonest_first, meanings, possible_lengths, solve

SHORTEST_WORTH_TELLING = 4
_CLUES_TRIED = 8
_KNOWN_TO_ALL = 3000
_LETTERS_RAREST_FIRST = "zqxjkvbpygfwmucldrhsnioate"


def obviousness(word: str) -> int:
    """Among words of one length, people see first those made of common letters."""
    return sum(_LETTERS_RAREST_FIRST.find(letter) for letter in word)


@lru_cache(maxsize=1024)  # Each view of a reveal or a recap asks about the same words.
def rarity(word: str) -> int:
    """A word's rank by use, which is lower for a word that people use more."""
    place = _commonest_first().find(f" {word} ")
    return place if place >= 0 else len(_commonest_first())


def commonest(words: Sequence[str]) -> str:
    """The word of least `rarity`. Each search stops at the best so far, which makes it quick."""
    text = _commonest_first()
    best, end = words[0], len(text)
    for word in words:
        if (place := text.find(f" {word} ", 0, end)) >= 0:
            best, end = word, place + 1
    return best


def helpful_meaning(word: str) -> str | None:
    """A word's first meaning, unless it is so common, as AND and TO are, that all know it."""
    return None if word in _known_to_all() else next(iter(meanings(word)), None)


@cache
def _known_to_all() -> frozenset[str]:
    return frozenset(islice(commonest_first(), _KNOWN_TO_ALL))


@cache
def _commonest_first() -> str:
    return f" {' '.join(commonest_first())} "  # A string takes a tenth of the memory of a dict.


def impossible(round_: Round, words: WordList) -> tuple[str, ...]:
    """The pad seats whose length the dice and their declared jokers cannot make."""
    if not round_.roll.sure:
        return ()
    shown = {
        seat: claim
        for seat, claim in round_.claims.items()
        if seat in round_.pads and claim.length and not claim.fault
    }
    lengths = {
        jokers: possible_lengths(round_.roll.faces, words, jokers)
        for jokers in {claim.jokers for claim in shown.values()}
    }
    return tuple(
        seat
        for seat, claim in shown.items()
        if not any(round_.could_have(seat, length) for length in lengths[claim.jokers])
    )


def word_to_hint(
    round_: Round,
    words: WordList,
    lengths: Iterable[int],
    luck: Random,
    blocked: Container[str | None] = (),
) -> str:
    """An everyday word of the first of these lengths that has one, with a clue if any has."""
    found = solve(round_.roll.faces, words.everyday)
    free = ([word for word in found[length] if word not in blocked] for length in lengths)
    choices = next(filter(None, free), [""])
    luck.shuffle(choices)
    return next((word for word in choices[:_CLUES_TRIED] if clue(word)), choices[0])


def missed_word(round_: RoundRecord, words: WordList) -> str | None:
    """The commonest of the longest everyday words that nobody can have played."""
    if not round_.roll.sure:
        return None
    played = {play.word for play in round_.plays.values()}
    # A pad shows only a length, so any word of that length may have been its word.
    unknown = {play.length for play in round_.plays.values() if not play.word}
    missed = [
        word
        for length, found in solve(round_.roll.faces, words.everyday).items()
        if length >= SHORTEST_WORTH_TELLING and length not in unknown
        for word in found
        if word not in played
    ]
    longest = [word for word in missed if len(word) == len(missed[-1])]
    return min(longest, key=lambda word: (word.endswith("s"), rarity(word)), default=None)
