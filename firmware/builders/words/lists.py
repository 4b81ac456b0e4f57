"""Builds the shipped word lists from SCOWL and our own rulings."""

from collections.abc import Iterable
from pathlib import Path

from builders.words.inflections import with_s
from builders.words.respelling import american_for
from builders.words.rulings import curated, curated_lines
from spuddle.words.spelling import fold, spelling_fault

SCOWL = Path("/usr/share/dict/scowl")

# SCOWL's names for its spellings. `british_z` has -ize; the variants have `hewn` and `dwarves`.
_USUAL = ("english", "british")
_BRITISH = (*_USUAL, "british_z", "british_variant_1")
_SECOND_CHOICE = ("british_variant_2",)
# Shorter words than this are easy to hit by guessing, so they come from a smaller SCOWL size.
_HARD_TO_GUESS = 5


def build(scowl: Path = SCOWL) -> dict[str, set[str]]:
    """Every shipped list, by name."""

    def entries(spellings: Iterable[str], kind: str, size: int) -> set[str]:
        return _scowl_entries(scowl, spellings, kind, size)

    def words(spellings: Iterable[str], size: int) -> set[str]:
        # A capital among SCOWL's words marks a symbol, such as kW or pH.
        return _playable(entry for entry in entries(spellings, "words", size) if entry.islower())

    attested = words((*_BRITISH, *_SECOND_CHOICE), 80)
    slurs = curated("slurs")
    refused = slurs | curated("abbreviations") | curated("not-words")

    known = words((*_BRITISH, *_SECOND_CHOICE), 60) | curated("added") | curated("rude")
    known |= _spoken()
    rare = words(_BRITISH, 70) - known
    guessable = {word for word in rare if 2 < len(word) < _HARD_TO_GUESS}
    rare -= _with_inflections(guessable) | _plurals(refused)
    allowed = {word for word in (known | rare) - refused if len(word) > 2}
    allowed |= (_plurals(allowed) & attested) - refused
    allowed |= curated("two-letter")

    # A word that is merely commoner in Britain (DREAMT, AXE) is not a British spelling.
    in_america = words(("english", "american", "variant_1"), 80)
    respelt = american_for((allowed & attested) - in_america, in_america | words(["american"], 95))
    respelt = {word: respelt[word] for word in respelt.keys() - curated("both-spellings")}
    british = respelt.keys() | curated("british")
    american = words(["american"], 60) | curated("american")
    # ACCOUTREMENT scores in America too, but ACCOUTERMENT must score there as well.
    marked_british = (allowed & words(["british"], 95)) - british - curated("both-spellings")
    twins = respelt | american_for(marked_british, words(["american"], 95))
    american |= set(twins.values())
    american = (american | (_plurals(american) & in_america)) - allowed - refused

    rude = _with_inflections(curated("rude")) & (allowed | american)
    unsuitable = _with_inflections(curated("not-everyday")) | rude
    familiar = (words(_USUAL, 35) & allowed) | (words(["american"], 35) & american)
    everyday = {word for word in familiar if len(word) <= 7} - unsuitable

    capitals = entries(_USUAL, "upper", 70) | entries(_USUAL, "proper-names", 70)
    capitals.discard("Zzz")  # a snore, which SCOWL files as a name
    # Two letters with a capital are nearly always a chemical symbol or a title.
    names = _playable(entry for entry in capitals if entry.istitle() and len(entry) > 2)
    names -= curated("abbreviations")
    shortened = _playable(capitals | entries(_USUAL, "abbreviations", 70)) - names
    return {
        "allowed": allowed,
        "everyday": everyday,
        "rude": rude,
        "slurs": slurs,
        "american": american,
        "british": british,
        "numerals": _playable(entries(["special"], "roman-numerals", 35)) - allowed,
        "names": names - allowed - slurs,
        "abbreviations": (shortened | curated("abbreviations")) - allowed - slurs,
    }


def _spoken() -> set[str]:
    entries = [line.split()[:2] for line in curated_lines("spoken")]
    return {word for word, _ in entries} | {with_s(word) for word, part in entries if part == "n"}


def _scowl_entries(scowl: Path, spellings: Iterable[str], kind: str, size: int) -> set[str]:
    return {
        entry
        for spelling in spellings
        for path in scowl.glob(f"{spelling}-{kind}.[0-9][0-9]")
        if int(path.suffix[1:]) <= size
        for entry in path.read_text(encoding="utf-8").split()
    }


def _playable(entries: Iterable[str]) -> set[str]:
    return {word for word in map(fold, entries) if not spelling_fault(word)}


def _plurals(words: set[str]) -> set[str]:
    """What the regular plurals would be. Only a dictionary can say which of them exist."""
    plurals = {word + "s" for word in words if not word.endswith("s")}
    plurals |= {word + "es" for word in words if word.endswith(("s", "x", "z", "ch", "sh", "o"))}
    return plurals | {word[:-1] + "ies" for word in words if word.endswith("y")}


def _with_inflections(words: set[str]) -> set[str]:
    """The words with their regular endings, real or not."""
    stems = {word.removesuffix("e") for word in words} | {word + word[-1] for word in words}
    endings = {stem + ending for stem in stems for ending in ("ed", "ing")}
    past = {word[:-1] + "ied" for word in words if word.endswith("y")}
    return words | ((_plurals(words) | endings | past) - curated("innocent"))
