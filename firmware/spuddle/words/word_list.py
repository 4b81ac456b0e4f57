"""The words that score at a table, and the reasons that others do not."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from itertools import filterfalse

from spuddle.inputs import BadInput
from spuddle.words.shipped import all_of, is_listed, read_list
from spuddle.words.sorted_words import SortedWords, group_by_length
from spuddle.words.spelling import Spelling, fold, spelling_fault

# The first shipped list that holds a refused word explains it.
_REASONS = {
    "slurs": "offensive",
    "allowed": "not in the word list",
    "american": "not in the word list",
    "numerals": "a Roman numeral",
    "names": "a name",
    "abbreviations": "an abbreviation",
}
_OTHER_SPELLING = {
    Spelling.UK: ("american", "an American spelling, and this house uses UK spelling"),
    Spelling.US: ("british", "a British spelling, and this house uses US spelling"),
}


@dataclass(frozen=True, eq=False)
class WordList:
    """Words in lower case. Get a list from `shipped_words`, `read_word_list` or `WordList.of`."""

    name: str
    by_length: Mapping[int, SortedWords] = field(repr=False)
    banned: frozenset[str] = field(default=frozenset(), repr=False)
    spelling: Spelling = Spelling.EITHER  # A list of the user's own prefers neither spelling.

    @classmethod
    def of(cls, name: str, words: Iterable[str]) -> "WordList":
        """A list of exactly these words. Raises `BadInput` for one that dice cannot spell."""
        return cls(name, group_by_length(_folded(words)))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.by_length.get(len(word), ())

    def __iter__(self) -> Iterator[str]:
        """Gives the shortest words first, and those of one length in alphabetical order."""
        return (word for length in sorted(self.by_length) for word in self.by_length[length])

    def __len__(self) -> int:
        return sum(len(same_length) for same_length in self.by_length.values())

    @cached_property
    def version(self) -> str:
        """The name and a hash of the words, such as `british-0123456789ab`."""
        digest = sha256()
        for length in sorted(self.by_length):
            digest.update(self.by_length[length].lines())
        return f"{self.name}-{digest.hexdigest()[:12]}"

    def why_not(self, word: str) -> str | None:
        """Why a typed word is refused, to follow "WORD is ...", or None if it scores."""
        word = fold(word)
        if word in self:
            return None
        if word in self.banned:
            return "banned by the house"
        other = [_OTHER_SPELLING[self.spelling]] if self.spelling in _OTHER_SPELLING else []
        known = (reason for name, reason in (*other, *_REASONS.items()) if is_listed(word, name))
        return spelling_fault(word) or next(known, "not in the word list")

    def is_rude(self, word: str) -> bool:
        """Whether to mask a typed word on a shared screen, be it allowed or not."""
        word = fold(word)
        return is_listed(word, "rude") or is_listed(word, "slurs")

    def with_house(self, added: Iterable[str] = (), banned: Iterable[str] = ()) -> "WordList":
        """This list with the house's rulings. A word both added and banned is banned."""
        add, ban = _folded(added), _folded(banned)
        if not add and not ban:
            return self
        name = self.name.removesuffix("+house") + "+house"
        by_length = _edited(self.by_length, add, ban)
        return replace(self, name=name, by_length=by_length, banned=(self.banned - add) | ban)

    @cached_property
    def everyday(self) -> "WordList":
        """Those of its words, of up to seven letters, that a bot or a hint may say to a child."""
        by_length: dict[int, SortedWords] = {}
        for length, checked in read_list("everyday").items():
            by_length |= group_by_length(set(checked).intersection(self.by_length.get(length, ())))
        return replace(self, name=f"{self.name}-everyday", by_length=by_length)


def shipped_words(spelling: Spelling | str = Spelling.UK) -> WordList:
    """The list that comes with the console."""
    return _shipped(Spelling(spelling))


@cache
def _shipped(spelling: Spelling) -> WordList:
    allowed = read_list("allowed")
    if spelling == Spelling.UK:
        return WordList("british", allowed, spelling=spelling)
    if spelling == Spelling.US:
        american = _edited(allowed, all_of("american"), all_of("british"))
        return WordList("american", american, spelling=spelling)
    return WordList("british+american", _edited(allowed, all_of("american"), set()))


def _edited(
    by_length: Mapping[int, SortedWords], add: set[str], remove: set[str]
) -> dict[int, SortedWords]:
    edited, changed = dict(by_length), add | remove
    for length in {len(word) for word in changed}:
        # The words stay in a list, because sorting one that is nearly in order costs little.
        kept = list(filterfalse(changed.__contains__, edited.pop(length, ())))
        edited |= group_by_length(kept + [word for word in add - remove if len(word) == length])
    return dict(sorted(edited.items()))


def _folded(words: Iterable[str]) -> set[str]:
    folded = {fold(word) for word in words}
    for word in folded:
        if fault := spelling_fault(word):
            raise BadInput(f"{word!r} is {fault}")
    return folded
