"""The words that score at a table, and the reasons that others do not."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256

from spuddle.inputs import BadInput
from spuddle.words.shelf import Shelf, shelve
from spuddle.words.shipped import all_of, listed, shelves_of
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
    """Folded words. Get one from `shipped_words`, `read_word_list` or `WordList.of`."""

    name: str
    shelves: Mapping[int, Shelf] = field(repr=False)
    banned: frozenset[str] = field(default=frozenset(), repr=False)
    spelling: Spelling = Spelling.EITHER  # a list of the user's own prefers neither

    @classmethod
    def of(cls, name: str, words: Iterable[str]) -> "WordList":
        """A list of exactly these words. Raises `BadInput` for one that dice cannot spell."""
        return cls(name, shelve(_folded(words)))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.shelves.get(len(word), ())

    def __iter__(self) -> Iterator[str]:
        """Shortest first, then alphabetically."""
        return (word for length in sorted(self.shelves) for word in self.shelves[length])

    def __len__(self) -> int:
        return sum(len(shelf) for shelf in self.shelves.values())

    @cached_property
    def version(self) -> str:
        """The name and a hash of the words, such as `british-0123456789ab`."""
        digest = sha256()
        for length in sorted(self.shelves):
            digest.update(self.shelves[length].lines())
        return f"{self.name}-{digest.hexdigest()[:12]}"

    def why_not(self, word: str) -> str | None:
        """Why a typed word is refused, to follow "WORD is ...". None if it is allowed."""
        word = fold(word)
        if word in self:
            return None
        if word in self.banned:
            return "banned by the house"
        other = [_OTHER_SPELLING[self.spelling]] if self.spelling in _OTHER_SPELLING else []
        known = (reason for name, reason in (*other, *_REASONS.items()) if listed(word, name))
        return spelling_fault(word) or next(known, "not in the word list")

    def is_rude(self, word: str) -> bool:
        """Whether to mask a typed word on a shared screen, be it allowed or not."""
        word = fold(word)
        return listed(word, "rude") or listed(word, "slurs")

    def with_house(self, added: Iterable[str] = (), banned: Iterable[str] = ()) -> "WordList":
        """This list with the house's rulings. A word both added and banned is banned."""
        add, ban = _folded(added), _folded(banned)
        if not add and not ban:
            return self
        name = self.name.removesuffix("+house") + "+house"
        shelves = _edited(self.shelves, add, ban)
        return replace(self, name=name, shelves=shelves, banned=(self.banned - add) | ban)

    @cached_property
    def everyday(self) -> "WordList":
        """Those of its words, of up to seven letters, that a bot or a hint may say to a child."""
        shelves: dict[int, Shelf] = {}
        for length, checked in shelves_of("everyday").items():
            shelves |= shelve(set(checked).intersection(self.shelves.get(length, ())))
        return replace(self, name=f"{self.name}-everyday", shelves=shelves)


def shipped_words(spelling: Spelling | str = Spelling.UK) -> WordList:
    """The list that comes with the console."""
    return _shipped(Spelling(spelling))


@cache
def _shipped(spelling: Spelling) -> WordList:
    allowed = shelves_of("allowed")
    if spelling == Spelling.UK:
        return WordList("british", allowed, spelling=spelling)
    if spelling == Spelling.US:
        american = _edited(allowed, all_of("american"), all_of("british"))
        return WordList("american", american, spelling=spelling)
    return WordList("british+american", _edited(allowed, all_of("american"), set()))


def _edited(shelves: Mapping[int, Shelf], add: set[str], remove: set[str]) -> dict[int, Shelf]:
    edited = dict(shelves)
    for length in {len(word) for word in add | remove}:
        # A list, since sorting one that is nearly in order costs little.
        kept = [word for word in edited.pop(length, ()) if word not in add and word not in remove]
        edited |= shelve(kept + [word for word in add - remove if len(word) == length])
    return dict(sorted(edited.items()))


def _folded(words: Iterable[str]) -> set[str]:
    folded = {fold(word) for word in words}
    for word in folded:
        if fault := spelling_fault(word):
            raise BadInput(f"{word!r} is {fault}")
    return folded
