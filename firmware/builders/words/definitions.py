"""Chooses each word's meanings. Ours come first, and only rarer words fall back on WordNet."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from builders.words import glosses
from builders.words.inflections import Inflection, inflections
from builders.words.our_meanings import (
    FORM_OF,
    HIDDEN_VERB,
    NO_PLURAL,
    PART_BY_MARK,
    PLURAL_OF,
    Line,
    read_our_meanings,
)
from builders.words.respelling import american_for
from builders.words.rulings import curated
from builders.words.wordnet import PARTS, Sense, read_irregulars, read_senses

MOST_MEANINGS = 3

# WordNet counts how often its editors met each sense. One of ours counts as well known.
_USES_OF_OURS = 20

Senses = Mapping[str, list[Sense]]


def define(lists: Mapping[str, set[str]], wordnet: Path) -> dict[str, list[str]]:
    """The meanings of every word that has any, from the lists that the build has made.

    Raises `ValueError` if an everyday word has no meaning of ours, or could have two stems.
    """
    words = (lists["allowed"] | lists["american"]) - lists["rude"]
    written = _with_american_twins(read_our_meanings(), lists)
    ours = {word: _inflecting_senses(lines) for word, lines in written.items() if word in words}
    theirs = _wordnet_senses(words, lists, wordnet)
    irregulars = list(read_irregulars(wordnet))
    our_forms = inflections(_stems(ours), irregulars, words)
    every_sense = {word: _ours_first(ours.get(word, []), theirs.get(word, [])) for word in words}
    every_form = inflections(_stems(every_sense), irregulars, words)

    entries, unruled = {}, []
    for word in sorted(words):
        if word in written:
            found = _as_written(word, written[word], our_forms.get(word, []), ours)
        elif word in lists["everyday"]:
            forms = our_forms.get(word, [])
            if len({form.stem for form in forms}) != 1:
                unruled.append(word)
            found = _borrowed(_without_hidden_verbs(forms, written), ours)
        else:
            found = _best_known_first(every_sense[word], every_form.get(word, []), every_sense)
        if found:
            entries[word] = list(dict.fromkeys(found))[:MOST_MEANINGS]
    if unruled:
        raise ValueError(f"these everyday words need a line in meanings/: {' '.join(unruled)}")
    return entries


def _with_american_twins(
    written: dict[str, list[Line]], lists: Mapping[str, set[str]]
) -> dict[str, list[Line]]:
    """COLOR shares what we wrote for COLOUR, but CHECK must not share CHEQUE's."""
    twins = american_for(lists["british"] & written.keys(), lists["american"])
    return {american: written[british] for british, american in twins.items()} | written


def _inflecting_senses(lines: list[Line]) -> list[Sense]:
    """HARMS is a form of the verb, because the noun HARM is marked as having no plural."""
    has_better = any(line.mark in ("n", "v", HIDDEN_VERB) for line in lines)
    return [
        Sense(PART_BY_MARK[line.mark], line.text, _USES_OF_OURS)
        for line in lines
        if line.mark in PART_BY_MARK and not (has_better and line.mark == NO_PLURAL)
    ]


def _stems(senses: Senses) -> set[tuple[str, str]]:
    return {(word, sense.part) for word in senses for sense in senses[word]}


def _ours_first(ours: list[Sense], theirs: list[Sense]) -> list[Sense]:
    """WordNet only supplies the parts of speech that we left out, for rare forms like TOMBED."""
    parts = {sense.part for sense in ours}
    return ours + [sense for sense in theirs if sense.part not in parts]


def _as_written(word: str, lines: list[Line], forms: list[Inflection], ours: Senses) -> list[str]:
    found = []
    for mark, text in lines:
        if mark in (FORM_OF, PLURAL_OF):
            parts = PARTS if mark == FORM_OF else ("noun",)
            named = [form for form in forms if form.stem == text and form.part in parts]
            if not named:
                raise ValueError(f"{word} is not a form of any meaning that we wrote for {text}")
            found.append(_borrowed(named, ours)[0])
        elif mark != HIDDEN_VERB:
            found.append(text)
    return found


def _without_hidden_verbs(
    forms: list[Inflection], written: Mapping[str, list[Line]]
) -> list[Inflection]:
    """CABLED needs the rare verb, but CABLES has a commoner meaning as a plural."""
    shown = [
        form
        for form in forms
        if form.part != "verb" or any(line.mark == "v" for line in written[form.stem])
    ]
    return shown or forms


def _borrowed(forms: list[Inflection], senses: Senses) -> list[str]:
    """Each form takes its stem's senses of the same part of speech, in the stem's order."""
    return [
        f"{form.form} of {stem}: {sense.gloss}"
        for stem in dict.fromkeys(form.stem for form in forms)
        for sense in senses[stem]
        for form in forms
        if (form.stem, form.part) == (stem, sense.part)
    ]


def _first_of_each_part(senses: list[Sense]) -> list[Sense]:
    firsts: dict[str, Sense] = {}
    for sense in senses:
        firsts.setdefault(sense.part, sense)
    return list(firsts.values())


def _best_known_first(own: list[Sense], forms: list[Inflection], senses: Senses) -> list[str]:
    """Orders a rarer word's own senses and those of its stems by how often they are used."""
    # A part of speech that the editors never met is kept for its inflections, but is not shown.
    shown = [sense.gloss for sense in own if sense.uses or sense.part == own[0].part]
    weights = {form: _weight(form, senses[form.stem]) for form in forms}
    firsts = {form.stem: _first_of_each_part(senses[form.stem]) for form in forms}
    borrowed = _borrowed(sorted(forms, key=lambda form: -weights[form]), firsts)
    if sum(sense.uses for sense in own) >= max(weights.values(), default=0):
        return [*shown[: MOST_MEANINGS - bool(borrowed)], *borrowed]
    return [*borrowed, *shown]


def _weight(form: Inflection, senses: list[Sense]) -> float:
    """ANTIQUES is first of all a plural, but BUILDING need not be first of all a verb."""
    uses = sum(sense.uses for sense in senses if sense.part == form.part)
    return uses + 0.5 if form.form in ("plural", "present form") else uses / 4


def _wordnet_senses(
    words: Collection[str], lists: Mapping[str, set[str]], wordnet: Path
) -> dict[str, list[Sense]]:
    """Each word's whole, fit senses in British spelling, with the best known first."""
    rude = lists["rude"] | lists["slurs"]
    phrases = "|".join(sorted(curated("unfit-meanings"))).replace("_", " ")
    unfit = re.compile(rf"\b({phrases})\b", re.IGNORECASE)
    known = read_senses(wordnet)
    listed_as = american_for(lists["british"] - known.keys(), known)
    twins = american_for(lists["british"], lists["american"])
    in_british = {american: british for british, american in twins.items()}
    senses = {}
    for word in words:
        every = known.get(listed_as.get(word, word), [])
        fit = [
            replace(sense, gloss=_respelt(whole, in_british))
            for part in PARTS
            for place, sense in enumerate(each for each in every if each.part == part)
            if glosses.is_fit(sense, place == 0, rude, unfit)
            and (whole := glosses.whole_phrase(sense))
        ]
        senses[word] = _most_used_first(fit)
    return senses


def _most_used_first(senses: list[Sense]) -> list[Sense]:
    """The first sense of each part of speech, the most used part first, and then the rest."""
    parts = [alike for part in PARTS if (alike := [each for each in senses if each.part == part])]
    parts.sort(key=lambda alike: -sum(sense.uses for sense in alike))
    # A sense that the editors never met is more puzzling than helpful, unless they met none.
    rest = [each for alike in parts for each in alike[1:] if each.uses]
    rest += [alike[1] for alike in parts if len(alike) > 1 and not alike[0].uses]
    rest = sorted(dict.fromkeys(rest), key=lambda sense: -sense.uses)
    return [alike[0] for alike in parts] + rest


def _respelt(meaning: str, spellings: Mapping[str, str]) -> str:
    return re.sub(r"\b[a-z]+\b", lambda said: spellings.get(said[0], said[0]), meaning)
