"""Chooses each word's meanings, from ours and WordNet's, for the build."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from spuddle.words import glosses
from spuddle.words.inflections import Inflection, inflections
from spuddle.words.respelling import american_for
from spuddle.words.rulings import curated, curated_lines
from spuddle.words.wordnet import PARTS, Sense, read_irregulars, read_senses

MOST_MEANINGS = 3

_OUR_PARTS = {"n": "noun", "m": "noun", "v": "verb", "a": "adj", "x": "other"}
_OURS = 10_000  # more uses than any sense of WordNet's has


def define(lists: Mapping[str, set[str]], wordnet: Path) -> dict[str, list[str]]:
    """The meanings of every word that has any, from the lists that the build has made."""
    rude = lists["rude"] | lists["slurs"]
    words = (lists["allowed"] | lists["american"]) - rude
    senses = _senses(words, lists["british"], rude, wordnet)
    stems = {(word, sense.part) for word in senses for sense in senses[word]}
    forms = inflections(stems, read_irregulars(wordnet), words)
    pairs = american_for(lists["british"], lists["american"])
    british = {theirs: ours for ours, theirs in pairs.items()}
    entries = {}
    for word in words:
        if found := _meanings(senses.get(word, []), forms.get(word, []), senses):
            entries[word] = [_in_british(meaning, british) for meaning in found]
    return entries


def _senses(
    words: set[str], british: set[str], rude: Collection[str], wordnet: Path
) -> dict[str, list[Sense]]:
    """Each stem's short, fit senses, best first. Ours replace WordNet's of the same part."""
    unfit = re.compile(
        rf"\b({'|'.join(sorted(curated('unfit-meanings')))})\b".replace("_", " "), re.I
    )
    theirs, ours = read_senses(wordnet), _our_senses()
    american = american_for(british - theirs.keys(), theirs)
    senses = {}
    for word in words:
        known = theirs.get(american.get(word, word), [])
        own = ours.get(word, [])
        replaced = {sense.part for sense in own}
        fit = [
            replace(sense, gloss=short)
            for part in PARTS
            if not {part, "other"} & replaced
            for place, sense in enumerate(each for each in known if each.part == part)
            if glosses.is_fit(sense, place == 0, rude, unfit)
            and (short := glosses.shortened(sense))
        ]
        if chosen := own + _best_first(fit):
            senses[word] = chosen
    return senses


def _our_senses() -> dict[str, list[Sense]]:
    senses = defaultdict(list)
    for line in curated_lines("meanings") + curated_lines("spoken"):
        word, part, gloss = line.split(maxsplit=2)
        senses[word].append(Sense(_OUR_PARTS[part], gloss, _OURS))
    return senses


def _best_first(senses: list[Sense]) -> list[Sense]:
    """The first sense of each part of speech, the most used part first, and then the rest."""
    parts = [alike for part in PARTS if (alike := [each for each in senses if each.part == part])]
    parts.sort(key=lambda alike: -sum(sense.uses for sense in alike))
    # Below the second, a sense that the editors never met is more puzzling than helpful.
    rest = [each for alike in parts for at, each in enumerate(alike[1:]) if each.uses or not at]
    return [alike[0] for alike in parts] + sorted(rest, key=lambda sense: -sense.uses)


def _meanings(
    own: list[Sense], forms: list[Inflection], senses: Mapping[str, list[Sense]]
) -> list[str]:
    """A word's own senses and those of its stems, with the better known first."""
    if any(sense.part == "other" for sense in own):
        forms = []
    inherited = []
    for form, part, stem in forms:
        alike = [sense for sense in senses[stem] if sense.part == part]
        # EYES is first of all a plural, but BUILDING need not be first of all a verb.
        weight = sum(min(sense.uses, 20) if sense.uses == _OURS else sense.uses for sense in alike)
        weight = weight + 0.5 if form in ("plural", "present form") else weight / 4
        rank = senses[stem].index(alike[0])
        inherited.append((stem, rank, weight, f"{form} of {stem}: {alike[0].gloss}"))
    best = {stem: max(w for s, _, w, _ in inherited if s == stem) for stem, *_ in inherited}
    inherited.sort(key=lambda each: (-best[each[0]], each[:2]))
    # A part of speech that the editors never met is kept for its inflections, but is not shown.
    mine = [sense.gloss for sense in own if sense.uses or sense.part == own[0].part]
    borrowed = [each[-1] for each in inherited]
    if sum(sense.uses for sense in own) >= max(best.values(), default=0):
        ordered = mine[: MOST_MEANINGS - bool(borrowed)] + borrowed
    else:
        ordered = borrowed + mine
    return list(dict.fromkeys(ordered))[:MOST_MEANINGS]


def _in_british(meaning: str, british: Mapping[str, str]) -> str:
    """The console writes British English. A stem, which ends in a colon, keeps its spelling."""
    return re.sub(r"\b[a-z]+\b(?!:)", lambda said: british.get(said[0], said[0]), meaning)
