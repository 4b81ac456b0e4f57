"""Chooses each word's meanings, from ours and WordNet's, for the build."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from builders.words import glosses
from builders.words.inflections import Inflection, inflections
from builders.words.respelling import american_for
from builders.words.rulings import curated, curated_lines
from builders.words.wordnet import PARTS, Sense, read_irregulars, read_senses

MOST_MEANINGS = 3

_OUR_PARTS = {"n": "noun", "m": "noun", "v": "verb", "a": "adj", "x": "other"}
_OURS = 10_000  # more uses than any sense of WordNet's has


def define(lists: Mapping[str, set[str]], wordnet: Path) -> dict[str, list[str]]:
    """The meanings of every word that has any, from the lists that the build has made."""
    words = (lists["allowed"] | lists["american"]) - lists["rude"]
    senses = _senses(lists, wordnet)
    stems = {(word, sense.part) for word in senses for sense in senses[word]}
    forms = inflections(stems, read_irregulars(wordnet), words)
    pairs = american_for(lists["british"], lists["american"])
    british = {theirs: ours for ours, theirs in pairs.items()}
    entries = {}
    for word in words:
        if found := _meanings(senses.get(word, []), forms.get(word, []), senses):
            entries[word] = [_in_british(meaning, british) for meaning in found]
    return entries


def _senses(lists: Mapping[str, set[str]], wordnet: Path) -> dict[str, list[Sense]]:
    """Each stem's short, fit senses, best first. Ours replace WordNet's of the same part."""
    rude, british = lists["rude"] | lists["slurs"], lists["british"]
    phrases = "|".join(curated("unfit-meanings")).replace("_", " ")
    unfit = re.compile(rf"\b({phrases})\b", re.IGNORECASE)
    theirs, ours = read_senses(wordnet), _our_senses()
    american = american_for(british - theirs.keys(), theirs)
    # COLOR shares what we wrote for COLOUR, but CHECK must not share CHEQUE's.
    ours |= {
        respelt: ours[word]
        for word, respelt in american_for(british & ours.keys(), lists["american"]).items()
    }
    senses = {}
    for word in (lists["allowed"] | lists["american"]) - rude:
        known = theirs.get(american.get(word, word), [])
        own = ours.get(word, [])
        replaced = {sense.part for sense in own}
        fit = [
            replace(sense, gloss=short)
            for part in PARTS
            if part not in replaced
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
    # A sense that the editors never met is more puzzling than helpful, unless they met none.
    rest = [each for alike in parts for each in alike[1:] if each.uses]
    rest += [alike[1] for alike in parts if len(alike) > 1 and not alike[0].uses]
    return [alike[0] for alike in parts] + sorted(
        dict.fromkeys(rest), key=lambda sense: -sense.uses
    )


def _meanings(
    own: list[Sense], forms: list[Inflection], senses: Mapping[str, list[Sense]]
) -> list[str]:
    """A word's own senses and those of its stems, with the better known first."""
    if any(sense.part == "other" for sense in own):
        return [sense.gloss for sense in own if sense.uses == _OURS]
    # A part of speech that the editors never met is kept for its inflections, but is not shown.
    mine = [sense.gloss for sense in own if sense.uses or sense.part == own[0].part]
    weights = {form: _weight(form, senses[form.stem]) for form in forms}
    stems = dict.fromkeys(form.stem for form in sorted(forms, key=lambda form: -weights[form]))
    borrowed = [
        f"{form.form} of {stem}: {sense.gloss}"
        for stem in stems
        for sense in _first_of_each_part(senses[stem])
        for form in forms
        if (form.stem, form.part) == (stem, sense.part)
    ]
    if sum(sense.uses for sense in own) >= max(weights.values(), default=0):
        ordered = [*mine[: MOST_MEANINGS - bool(borrowed)], *borrowed]
    else:
        ordered = [*borrowed, *mine]
    return list(dict.fromkeys(ordered))[:MOST_MEANINGS]


def _weight(form: Inflection, senses: list[Sense]) -> float:
    """EYES is first of all a plural, but BUILDING need not be first of all a verb."""
    uses = sum(20 if each.uses == _OURS else each.uses for each in senses if each.part == form.part)
    return uses + 0.5 if form.form in ("plural", "present form") else uses / 4


def _first_of_each_part(senses: list[Sense]) -> list[Sense]:
    firsts: dict[str, Sense] = {}
    for sense in senses:
        firsts.setdefault(sense.part, sense)
    return list(firsts.values())


def _in_british(meaning: str, british: Mapping[str, str]) -> str:
    """The console writes British English. A stem, which ends in a colon, keeps its spelling."""
    return re.sub(r"\b[a-z]+\b(?!:)", lambda said: british.get(said[0], said[0]), meaning)
