"""Reads Princeton's WordNet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")

_PART_BY_DIGIT = dict(zip("12345", (*PARTS, "adj"), strict=True))
# These synsets are WordNet's labels for disparagement, ethnic slur, obscenity and archaism.
_UNFIT_USES = {"06717170", "06718862", "07124340", "07073447"}
_PEOPLE = "18"


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    uses: int = 0  # This is how often WordNet's editors met it in their sample of prose.
    synonyms: tuple[str, ...] = ()
    is_a_person: bool = False
    marked_unfit: bool = False


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """The senses of each lower-case word, in WordNet's order within each part of speech."""
    uses = {}
    for key, place, count in _rows(folder / "cntlist.rev"):
        word, _, code = key.partition("%")
        uses[word, _PART_BY_DIGIT[code[0]], int(place)] = int(count)
    senses = defaultdict(list)
    for part in PARTS:
        data = (folder / f"data.{part}").read_text(encoding="ascii").splitlines()
        synsets = {line[:8]: line for line in data}
        for word, _, count, *rest in _rows(folder / f"index.{part}"):
            for number, offset in enumerate(rest[-int(count) :] if word.isalpha() else (), 1):
                sense = _sense(synsets[offset], part, uses.get((word, part, number), 0))
                if word in sense.synonyms:  # A sense that has only a capitalised form is a name.
                    senses[word].append(sense)
    return dict(senses)


def read_irregulars(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Each irregular form, with its part of speech and its stem."""
    for part in PARTS:
        for form, *stems in _rows(folder / f"{part}.exc"):
            yield from ((form, part, stem) for stem in stems)


def _sense(line: str, part: str, uses: int) -> Sense:
    head, _, gloss = line.partition(" | ")
    _, topic, _, count, *rest = head.split()
    synonyms = tuple(word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2])
    unfit = not _UNFIT_USES.isdisjoint(re.findall(r";u (\d+)", head))
    without_examples = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0].strip()
    return Sense(part, without_examples, uses, synonyms, topic == _PEOPLE, unfit)


def _rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="ascii").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))
