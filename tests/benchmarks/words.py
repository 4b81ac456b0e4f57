"""Times checks, meanings and the solver; weighs the lists: `python -m tests.benchmarks.words`."""

import subprocess
import sys
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from spuddle.words import DICE_SETS, clue, meanings, possible_lengths, shipped_words, solve

ROLLS = 500
# A word in no list is the slowest to explain, since every list is read.
CHECK = """
import time, spuddle.words
spuddle.words.shipped_words().why_not("zzzq")
print(time.process_time() * 1000)
"""
FIRST_MEANING = """
import time, spuddle.words
start = time.process_time()
spuddle.words.meanings("geese")
print((time.process_time() - start) * 1000)
"""


def fresh_ms(program):
    """The median of what a program prints, over nine starts of Python."""
    return median(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(9))


def cpu_ms(work, *arguments):
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def megabytes():
    """Held and peak, with every list read and both indexes built."""
    tracemalloc.start()
    words = shipped_words()
    for each in (words, words.everyday):
        possible_lengths(["QU"] * 20, each, 1)
    words.why_not("zzzq")
    words.is_rude("zzzq")
    sizes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return [size / 1e6 for size in sizes]


def main():
    held, peak = megabytes()
    words, rng = shipped_words(), Random(1)
    rolls = [DICE_SETS[name].roll(rng, 12) for name in DICE_SETS for _ in range(ROLLS // 4)]
    solving = [cpu_ms(solve, roll, words, 1) for roll in rolls]
    lengths = [cpu_ms(possible_lengths, roll, words, 1) for roll in rolls]
    unindexed = type(words).of("unindexed", words)
    looked_up = rng.sample(list(words.everyday), ROLLS)
    figures = [
        ("start Python, import and explain a word, median ms", fresh_ms(CHECK), 300),
        ("solve, median ms", median(solving), 10),
        ("solve, slowest ms", max(solving), 10),
        ("first solve, which builds the index, ms", cpu_ms(solve, rolls[0], unindexed, 1), None),
        ("possible_lengths, slowest ms", max(lengths), 10),
        ("first meaning, median ms", fresh_ms(FIRST_MEANING), 2),
        ("a meaning, median ms", median(cpu_ms(meanings, word) for word in looked_up), 1),
        ("a clue, median ms", median(cpu_ms(clue, word) for word in looked_up), 1),
        ("making the US list, ms", cpu_ms(shipped_words, "us"), None),
        ("lists and indexes, MB held", held, 20),
        ("lists and indexes, MB at the peak", peak, 20),
    ]
    for name, figure, limit in figures:
        print(f"{figure:7.1f}  {name}" + (f" (limit {limit})" if limit else ""))
    return any(limit and figure > limit for _, figure, limit in figures)


if __name__ == "__main__":
    sys.exit(main())
