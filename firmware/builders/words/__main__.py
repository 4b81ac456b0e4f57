"""Rebuilds the shipped word lists and meanings: `python -m builders.words`."""

import argparse
from pathlib import Path

from builders.words.data_files import list_text, write_meanings
from builders.words.definitions import define
from builders.words.lists import SCOWL, build
from builders.words.wordnet import WORDNET
from spuddle.words.shipped import DATA


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped word lists and meanings.")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="the folder of SCOWL's lists")
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="the folder of WordNet 3.0")
    given = parser.parse_args()
    for needed, package in (
        (given.scowl / "english-words.80", "scowl"),
        (given.wordnet / "data.noun", "wordnet-base"),
    ):
        if not needed.is_file():
            parser.exit(2, f"{needed} is not there; on Debian, run: apt install {package}\n")
    lists = build(given.scowl)
    for name, words in lists.items():
        (DATA / f"{name}.txt").write_text(list_text(words), encoding="ascii", newline="\n")
        print(f"{name}: {len(words):,}")
    entries = define(lists, given.wordnet)
    write_meanings(entries)
    print(f"meanings: {len(entries):,}")


if __name__ == "__main__":
    main()
