"""The shipped list, as a family would argue with it."""

import re
from pathlib import Path

import pytest

from builders.words.data_files import list_text
from builders.words.lists import SCOWL, build
from builders.words.rulings import CURATED, curated
from spuddle.words import meanings, shipped_words
from spuddle.words.shipped import DATA, all_of

WORDS = shipped_words()
MANUAL = (Path(__file__).parents[2] / "docs/words.md").read_text(encoding="utf-8")

SCORES = {
    "plurals": "cat cats box boxes city cities sheep dwarfs dwarves bro bros",
    "-ise and -ize": "realise realize realised realized organise organize",
    "British spellings": "colour grey tyre kerb plough mum learnt learned leant",
    "irregular verbs": "mown sawn hewn shorn knelt dreamt",
    "modern words": "app apps emoji emojis selfie vape vaped blog vlog wifi ebook podcast",
    "words that are also names": "brick bill mark rose china jack pat frank robin may",
    "borrowed words": "cafe naive fiancee panini tikka miso",
    "clippings": "bot bots bio bestie besties tech stat stats admin mag maths vaxxed collab",
    "foods": "churro churros bao matcha katsu dal dosa mochi pakora tagine",
    "new words": "chillax chillaxed onesie yeet upvoted",
    "long words": "elephant dinosaurs hippopotamus caterpillar",
    "the game's own words": "pawn joker knock spuddle",
}
REFUSED = {
    "a name": "paris london monday english emma",
    "an abbreviation": "kg ft kb lx dkl kcal mph etc mrs tv bbc cs ph",
    "a Roman numeral": "ii iv xx xiv",
    "an American spelling, and this house uses UK spelling": "color gray center mom",
    "offensive": "wog wogs dago dagoes spic spics gyp gyps gypped welshed poofters mongoloid",
    "not in the word list": "paribus ceteris nauseam hes zzz zzzq aal",
    "too short: a word needs two letters": "a i",
    "not made of the letters A to Z alone": "don't x-ray r2d2 кот",
}
FORMS_OF_OTHER_WORDS = """
assess assessed assesses assessing crapes japed japes japing raps spiced spices spicing spiked
spikes spiking
"""
INNOCENT = "spice spiced spikes japed raccoon snigger scrape grape cocktail cocked assess titter"


@pytest.mark.parametrize("kind", SCORES)
def test_these_score(kind):
    assert [word for word in SCORES[kind].split() if word not in WORDS] == []


@pytest.mark.parametrize("reason", REFUSED)
def test_these_are_refused_with_their_reason(reason):
    words = REFUSED[reason].split()
    assert {word: WORDS.why_not(word) for word in words} == dict.fromkeys(words, reason)
    assert not any(word in WORDS for word in words)


def test_no_letter_has_a_plural():
    plurals = {word for word in WORDS if re.fullmatch(".s", word)}
    assert plurals == {"as", "is", "us"}


@pytest.mark.parametrize("singular", ["kyat", "kobo", "sura", "berlin"])
def test_a_plural_goes_out_with_its_singular(singular):
    assert singular not in WORDS
    assert singular + "s" not in WORDS


def test_every_slur_is_refused_and_masked():
    slurs = curated("slurs")
    assert {WORDS.why_not(slur) for slur in slurs} == {"offensive"}
    assert all(WORDS.is_rude(slur) for slur in slurs)


@pytest.mark.parametrize("word", ["shit", "shitting", "arses", "Wanked", "bitches", "willies"])
def test_a_rude_word_scores_but_is_masked(word):
    assert WORDS.why_not(word) is None
    assert WORDS.is_rude(word)


@pytest.mark.parametrize(
    "word", ["shylock", "bimbo", "bimbos", "bimboes", "hussies", "midgets", "rednecks", "sissier"]
)
def test_an_insult_to_a_group_is_masked_and_has_no_meaning(word):
    assert WORDS.is_rude(word)
    assert meanings(word) == ()


def test_every_form_of_an_insult_is_refused_or_masked():
    insults = all_of("slurs") | all_of("rude")
    stems = {
        *insults,
        *(word.removesuffix("e") for word in insults),
        *(word + word[-1] for word in insults),
        *(word[:-1] + "i" for word in insults if word.endswith("y")),
    }
    forms = {stem + ending for stem in stems for ending in ("s", "es", "ed", "ing")}
    scoring = shipped_words("either")
    unmasked = {form for form in forms if form in scoring and not scoring.is_rude(form)}
    assert unmasked - curated("innocent") == set(FORMS_OF_OTHER_WORDS.split())


@pytest.mark.parametrize("word", INNOCENT.split())
def test_a_word_that_only_looks_rude_is_not(word):
    assert word in WORDS
    assert not WORDS.is_rude(word)


@pytest.mark.parametrize("word", ["chink", "queer", "penis", "suicide", "idiots", "murders"])
def test_some_words_score_openly_but_the_box_never_offers_them(word):
    assert word in WORDS
    assert not WORDS.is_rude(word)
    assert word not in WORDS.everyday


def test_everyday_words_are_familiar_and_never_rude():
    everyday = set(WORDS.everyday)
    assert {"at", "red", "ring", "wives", "passed", "kitchen"} <= everyday
    assert not {"qi", "cwm", "abaca", "wive"} & everyday
    assert not any(WORDS.is_rude(word) for word in everyday)
    assert {len(word) for word in everyday} == {2, 3, 4, 5, 6, 7}


def test_the_manual_prints_every_two_letter_word():
    printed = MANUAL.split("```text")[1].split("```")[0].split()
    assert printed == [word for word in WORDS if len(word) == 2]


def test_the_manuals_example_runs():
    page = (CURATED.parent / "README.md").read_text(encoding="utf-8")
    exec(page.split("```python")[1].split("```")[0], {})


@pytest.mark.skipif(not SCOWL.is_dir(), reason="needs Debian's scowl package")
def test_the_shipped_data_is_what_the_script_builds():
    built = {name: list_text(words) for name, words in build().items()}
    shipped = {path.stem: path.read_text(encoding="ascii") for path in DATA.glob("*.txt")}
    assert built.keys() == shipped.keys()
    assert [name for name in built if built[name] != shipped[name]] == []
