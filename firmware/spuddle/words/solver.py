"""Finds the words in a roll."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from spuddle.rules import SPACES, jokers_needed, read_face
from spuddle.words.sorted_words import SortedWords
from spuddle.words.word_list import WordList


def solve(faces: Iterable[str], words: WordList, jokers: int = 0) -> dict[int, list[str]]:
    """Every word of 2 to 7 letters that the faces spell with up to `jokers` extra letters."""
    roll = _read_roll(faces, jokers)
    found: dict[int, list[str]] = {length: [] for length in SPACES}
    for length, same_length in words.by_length.items():
        if length in found:
            selection, judged = _playable(same_length, roll, jokers)
            found[length] = sorted([*same_length.words_in(selection), *judged])
    return found


def possible_lengths(faces: Iterable[str], words: WordList, jokers: int = 0) -> set[int]:
    """The lengths of the words in the roll, those over seven letters included."""
    roll = _read_roll(faces, jokers)
    longest = len("".join(roll)) + jokers
    lengths = set()
    for length, same_length in words.by_length.items():
        if length <= longest:
            selection, judged = _playable(same_length, roll, jokers)
            if selection or any(judged):
                lengths.add(length)
    return lengths


def _read_roll(faces: Iterable[str], jokers: int) -> list[str]:
    if jokers < 0:
        raise ValueError(f"the number of jokers cannot be negative, but is {jokers}")
    return [read_face(face) for face in faces]


def _playable(words: SortedWords, roll: Sequence[str], jokers: int) -> tuple[int, Iterator[str]]:
    """Selects the playable words. Any that only the rules could judge are given apart."""
    spare = jokers + roll.count("?")
    letters = Counter(face.lower() for face in roll)
    plain = words.spelt_by(letters, spare)
    if "QU" not in roll:
        return plain, iter(())
    split = letters + Counter("qu" * roll.count("QU"))
    added = words.spelt_by(split, spare) & words.with_qu & ~plain
    if roll.count("QU") == 1:
        return plain | added, iter(())
    # Counting letters would let a word borrow the U of a second QU, so the rules judge these.
    return plain, (word for word in words.words_in(added) if jokers_needed(word, roll) <= jokers)
