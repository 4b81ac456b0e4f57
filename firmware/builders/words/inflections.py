"""Works out which words are forms of which."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

_FINAL_Y = re.compile("(?<=[^aeiou])y$")


class Inflection(NamedTuple):
    form: str  # This is one of `dictionary.FORMS`.
    part: str
    stem: str


def inflections(
    stems: Iterable[tuple[str, str]],
    irregulars: Iterable[tuple[str, str, str]],
    words: Collection[str],
) -> dict[str, list[Inflection]]:
    """What each of `words` is a form of. `stems` are words with their parts of speech."""
    stems = set(stems)
    found = defaultdict(set)
    strong_verbs = set()
    for word, part, stem in irregulars:
        if word != stem and (stem, part) in stems:
            found[word].add(Inflection(_form_of(word, part), part, stem))
            if part == "verb" and not word.endswith(("ed", "ing", "s")):
                strong_verbs.add(stem)
    doubtful = []
    for stem, part in stems:
        for word in _regular(stem, part, words):
            inflection = Inflection(_form_of(word, part), part, stem)
            if inflection.form == "past form" and stem in strong_verbs:
                doubtful.append((word, inflection))
            else:
                found[word].add(inflection)
    # BURNED is from BURN, but SEED is not from SEE, nor SINGED from SING.
    taken = {*found, *(stem for stem, part in stems if part in ("noun", "verb"))}
    for word, inflection in doubtful:
        if word not in taken:
            found[word].add(inflection)
    return {word: sorted(found[word]) for word in found if word in words}


def with_s(stem: str) -> str:
    """The regular plural."""
    hisses = stem.endswith(("s", "x", "z", "ch", "sh"))
    return stem + "es" if hisses else _FINAL_Y.sub("ie", stem) + "s"


def _form_of(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "-ing form"
    return "present form" if word.endswith("s") else "past form"


def _regular(stem: str, part: str, words: Collection[str]) -> Iterator[str]:
    softened = _FINAL_Y.sub("i", stem)
    if part in ("noun", "verb"):
        yield with_s(stem)
        if stem.endswith("ch"):  # The CH of EPOCHS is hard, so it takes no E.
            yield stem + "s"
        if stem.endswith("o") and stem + "e" not in words:
            yield stem + "es"
    if part == "noun" and stem.endswith("man"):
        yield stem[:-2] + "en"
    if part == "verb":
        yield from _with_ending(softened, "ed")
        yield from _with_ending(stem, "ing")
        if stem.endswith(("ee", "oe", "ye")):
            yield stem + "ing"
    # OWNER is not more OWN, and the sign of that is that nothing is OWNEST.
    if part == "adj" and any(word in words for word in _with_ending(softened, "est")):
        yield from _with_ending(softened, "er")
        yield from _with_ending(softened, "est")


def _with_ending(stem: str, ending: str) -> Iterator[str]:
    """BAR must double its R, VISIT must not, and only a dictionary knows about TRAVEL."""
    if re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", stem):
        yield stem + stem[-1] + ending
    if not re.fullmatch("([^aeiouy]*|s?qu)[aeiou][^aeiouwxy]", stem):
        yield stem.removesuffix("e") + ending
