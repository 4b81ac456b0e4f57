"""Whether two names may be one team's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from spuddle.rounds.names import name_key

_ALIKE = 0.82  # "Team A" and "Team B" are just below this.
_TELLING = 8  # A name with this many letters is not inside another by chance.
_PAIRS_THAT_MAY_DIFFER = 0.35


class NameIndex:
    """Finds the names that are like one, without comparing it with them all."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        # Each value is a set of names, as the bits of a whole number.
        self._with_pair: defaultdict[tuple[str, str], int] = defaultdict(int)
        self._with_numbers: defaultdict[tuple[str, ...], int] = defaultdict(int)
        for index, name in enumerate(names):
            self._with_numbers[_numbers(name)] |= (bit := 1 << index)
            for pair in pairwise(_plain(name)):
                self._with_pair[pair] |= bit

    def like(self, name: str) -> Iterator[int]:
        """The places of the like names, among those that have most of its pairs of letters."""
        pairs, numbers = set(pairwise(_plain(name))), _numbers(name)
        everyone = (1 << len(self._names)) - 1
        allowed = self._with_numbers[numbers] | self._with_numbers[()] if numbers else everyone
        lacking_at_most = [allowed] * (1 + int(_PAIRS_THAT_MAY_DIFFER * len(pairs)))
        for having in map(self._with_pair.__getitem__, pairs):
            one_fewer = 0
            for count, names in enumerate(lacking_at_most):
                lacking_at_most[count], one_fewer = names & having | one_fewer, names
        found = lacking_at_most[-1]
        while found:
            found ^= 1 << (index := found.bit_length() - 1)
            if self._names[index] == name or likeness(name, self._names[index]):
                yield index


@lru_cache(maxsize=65536)  # The host's page asks again as each team arrives.
def likeness(name: str, other: str) -> float:
    """Up to 1, or 0 if they are not alike enough to ask about."""
    short, long = sorted((_plain(name), _plain(other)), key=len)
    numbers = [_numbers(name), _numbers(other)]
    if all(numbers) and numbers[0] != numbers[1]:  # "Table 4" is not "Table 5".
        return 0
    matcher = SequenceMatcher(None, short, long)
    if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE:
        return ratio
    return _ALIKE if len(short) >= _TELLING and short in long else 0


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    """Without "The", case, accents, spaces or punctuation."""
    folded = unicodedata.normalize("NFKD", name).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, re.sub(r"\bthe\b", "", folded))) or name_key(name)


def _numbers(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", _plain(name)))
