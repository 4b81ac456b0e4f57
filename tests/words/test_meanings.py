"""Meanings and clues, as a family would read them."""

import gzip
import re

import pytest

from builders.words.definitions import define
from builders.words.glosses import LONGEST
from builders.words.rulings import curated_lines
from builders.words.wordnet import WORDNET
from spuddle.words import clue, meanings, shipped_words
from spuddle.words.dictionary import INDEX, PAGES
from spuddle.words.shipped import DATA, all_of

WORDS = shipped_words()


@pytest.fixture(scope="module")
def dictionary():
    lines = gzip.decompress(PAGES.read_bytes()).decode().splitlines()
    return {word: tuple(found) for word, *found in (line.split("\t") for line in lines)}


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("geese", "plural of goose: a large water bird"),
        ("ran", "past form of run: to move quickly"),
        ("abler", "comparative of able: "),
        ("barred", "past form of bar: "),
        ("bared", "past form of bare: "),
        ("singed", "past form of singe: "),
        ("eyes", "plural of eye: "),
    ],
)
def test_an_inflection_names_its_stem(word, start):
    assert meanings(word)[0].startswith(start)


@pytest.mark.parametrize("word", ["seed", "bed", "owner", "news", "thing"])
def test_a_word_that_only_looks_like_an_inflection_is_not_one(word):
    assert meanings(word)
    assert not any(re.match(r"[-\w ]+ of \w+: ", meaning) for meaning in meanings(word))


def test_a_word_is_looked_up_however_it_is_typed():
    assert meanings(" Café ") == meanings("cafe") != ()


@pytest.mark.parametrize("word", ["", "a", "aaa", "zzzz", "cat\tdog", "кот", "x" * 5000])
def test_what_is_not_a_word_has_no_meaning(word):
    assert (meanings(word), clue(word)) == ((), None)


def test_the_words_at_both_ends_of_every_page_are_found(dictionary):
    words = list(dictionary)
    firsts = {line.split()[0] for line in INDEX.read_text().splitlines()[1:]}
    ends = [words[at - back] for at, word in enumerate(words) if word in firsts for back in (0, 1)]
    assert [word for word in ends if meanings(word) != dictionary[word]] == []


def test_nearly_every_everyday_word_has_a_meaning(dictionary):
    assert sum(word in dictionary for word in WORDS.everyday) > 0.99 * len(WORDS.everyday)
    assert [word for word in WORDS.by_length[2] if word not in dictionary] == []


def test_meanings_are_short_and_the_file_is_small(dictionary):
    senses = {meaning.split(": ", 1)[-1] for found in dictionary.values() for meaning in found}
    assert max(map(len, senses)) <= LONGEST + 10  # British spellings are longer
    assert PAGES.stat().st_size + INDEX.stat().st_size < 3_000_000


def test_no_rude_word_is_explained_or_used_in_explaining(dictionary):
    rude = all_of("rude") | all_of("slurs")
    said = {word for found in dictionary.values() for word in " ".join(found).lower().split()}
    assert not rude & {*dictionary, *(word.strip("():;,.'") for word in said)}


@pytest.mark.parametrize("word", ["cow", "dog", "bag", "tart", "fairy", "spade", "frog", "slit"])
def test_an_innocent_word_keeps_its_insult_to_itself(word):
    assert meanings(word)
    assert not re.search("woman|girl|offensive|French|sex|Black", " ".join(meanings(word)))


def test_a_clue_tells_of_an_inflection_without_naming_the_stem():
    assert clue("geese") == "a large water bird with a long neck (plural)"


def test_no_clue_holds_its_word_or_its_stem():
    for word in list(WORDS.everyday)[::20]:
        stems = re.findall(r"^[-\w ]+ of (\w+): ", "".join(meanings(word)[:1]))
        assert not {word, *stems} & {*re.findall("[a-z]+", (clue(word) or "").lower())}, word


def test_every_meaning_of_our_own_was_built_in(dictionary):
    firsts = {}
    for line in curated_lines("meanings") + curated_lines("spoken"):
        word, _, gloss = line.split(maxsplit=2)
        firsts.setdefault(word, gloss)
    assert [word for word, gloss in firsts.items() if gloss not in dictionary.get(word, ())] == []


@pytest.mark.skipif(not WORDNET.is_dir(), reason="needs Debian's wordnet-base package")
def test_the_shipped_meanings_are_what_the_script_builds(dictionary):
    """For one letter, since the whole build is slow."""
    lists = {path.stem: all_of(path.stem) for path in DATA.glob("*.txt")}
    lists["allowed"] = {word for word in lists["allowed"] if word[0] == "g"}
    built = define(lists, WORDNET)
    under_g = {word for word in {*built, *dictionary} if word[0] == "g"}
    assert [word for word in under_g if tuple(built.get(word, ())) != dictionary.get(word)] == []
