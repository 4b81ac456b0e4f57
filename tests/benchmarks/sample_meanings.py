"""Prints random everyday words with their meanings and clues, for a reader to judge.

For example: `python -m tests.benchmarks.sample_meanings 300 --seed 7`.
"""

from argparse import ArgumentParser
from random import Random

from spuddle.words import Spelling, clue, meanings, shipped_words


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, help="how many words to print")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--spelling", choices=list(Spelling), default=Spelling.UK)
    given = parser.parse_args()
    everyday = list(shipped_words(given.spelling).everyday)
    if not 0 < given.count <= len(everyday):
        parser.error(f"the count must be from 1 to {len(everyday)}")
    for word in Random(given.seed).sample(everyday, given.count):
        print(word.upper())
        for number, meaning in enumerate(meanings(word), 1):
            print(f"  {number}. {meaning}")
        print(f"  Clue: {clue(word)}")


if __name__ == "__main__":
    main()
