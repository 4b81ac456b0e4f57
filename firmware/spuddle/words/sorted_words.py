"""Holds the words of one length compactly, and finds those that some letters can spell."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress, groupby
from string import ascii_lowercase

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class SortedWords:
    """Words of one length, kept end to end in one string, which takes a tenth of a set's memory.

    A *selection* of its words is an integer with one bit for each, the first word highest.
    One `&` or `|` then asks a question of every word at once.
    """

    def __init__(self, length: int, text: str) -> None:
        self._length, self._text = length, text
        self._everything = (1 << len(self)) - 1

    def __len__(self) -> int:
        return len(self._text) // self._length

    def __getitem__(self, place: int) -> str:
        return self._text[place * self._length : (place + 1) * self._length]

    def __iter__(self) -> Iterator[str]:
        return iter(self.lines().decode().split())

    def __contains__(self, word: str) -> bool:
        return self[bisect_left(self, word)] == word

    def lines(self) -> bytearray:
        """The words with a newline after each, copied a column at a time for speed."""
        width = self._length + 1
        lines = bytearray(b"\n") * (len(self) * width)
        for column in range(self._length):
            lines[column::width] = self._text[column :: self._length].encode()
        return lines

    def spelt_by(self, letters: Counter[str], spare: int) -> int:
        """Selects the words that need at most `spare` letters beyond those given."""
        if spare >= self._length:
            return self._everything
        short_by = [self._everything] + [0] * (spare + 1)
        for letter, repeats in self._repeats.items():
            for needs_another in repeats[letters[letter] + 1 :]:
                _tally(short_by, needs_another)
        return self._everything & ~short_by[-1]

    @cached_property
    def with_qu(self) -> int:
        """Selects the words in which a U follows a Q."""
        selection = 0
        for column in range(self._length - 1):
            selection |= self._with("q", column) & self._with("u", column + 1)
        return selection

    def words_in(self, selection: int) -> Iterator[str]:
        """The selected words, in order."""
        if not selection:
            return iter(())
        text, length = self._text, self._length
        chosen = f"{selection:0{len(self)}b}".encode().translate(_AS_FLAGS)
        starts = compress(range(0, len(text), length), chosen)
        return (text[start : start + length] for start in starts)

    @cached_property
    def _repeats(self) -> dict[str, list[int]]:
        """`_repeats[letter][n]` selects the words that use the letter at least n times."""
        repeats = {}
        for letter in ascii_lowercase:
            at_least = [self._everything] + [0] * self._length
            for column in range(self._length):
                _tally(at_least, self._with(letter, column))
            repeats[letter] = [selection for selection in at_least if selection]
        return repeats

    def _with(self, letter: str, column: int) -> int:
        as_bits = (b"0" * ord(letter) + b"1").ljust(256, b"0")
        return int(self._text[column :: self._length].encode().translate(as_bits), 2)


def group_by_length(words: Iterable[str]) -> dict[int, SortedWords]:
    """Sorts distinct words into a group for each length, with the shortest first."""
    groups = groupby(sorted(words, key=len), key=len)
    return {length: SortedWords(length, "".join(sorted(alike))) for length, alike in groups}


def _tally(at_least: list[int], selection: int) -> None:
    """Counts one more for each selected word; `at_least[n]` selects those counted n times."""
    for count in range(len(at_least) - 1, 0, -1):
        at_least[count] |= at_least[count - 1] & selection
