"""Meanings and clues, as a family would read them."""

import gzip
import re

import pytest

from builders.words.definitions import define
from builders.words.glosses import LONGEST
from builders.words.our_meanings import read_our_meanings
from builders.words.wordnet import WORDNET
from spuddle.words import clue, meanings, shipped_words
from spuddle.words.dictionary import INDEX, PAGES
from spuddle.words.shipped import DATA, all_of

WORDS = shipped_words()
EVERYDAY = shipped_words("either").everyday
FORM = re.compile(r"^[-\w ]+ of \w+: ")
NEEDS_WORDNET = pytest.mark.skipif(not WORDNET.is_dir(), reason="needs Debian's wordnet-base")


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
    assert not any(FORM.match(meaning) for meaning in meanings(word))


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


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("bravos", "plural of bravo: a shout of praise"),
        ("imbecile", "a very foolish person"),
        ("leaves", "plural of leaf: a flat, green part of a plant"),
        ("better", "more good"),
        ("website", "a set of pages on the internet"),
        ("usual", "happening most often"),
        ("app", "a program on a phone"),
        ("gipsy", "a member of a travelling people, the Roma"),
        ("gypsy", "a member of a travelling people, the Roma"),
        ("login", "the name and password that let someone use a computer or website"),
        ("flatter", "to praise someone more than they deserve"),
        ("tired", "needing rest or sleep"),
        ("booked", "past form of book: to reserve"),
        ("flies", "plural of fly: a small insect with two wings"),
        ("harms", "present form of harm: to damage or hurt"),
        ("wolfs", "present form of wolf: to eat greedily"),
    ],
)
def test_the_first_meaning_is_the_commonest(word, first):
    assert meanings(word)[0] == first


@pytest.mark.parametrize(
    ("word", "every_meaning"),
    [
        ("dying", ["-ing form of die: to stop living"]),
        ("dyeing", ["-ing form of dye: to change the colour of cloth or hair"]),
        ("ethnic", ["to do with a group of people who share a culture"]),
        ("junior", ["younger, or lower in rank", "a younger or lower-ranking person"]),
        ("hang", ["to fix at the top so that the rest is free"]),
        ("kinky", ["having tight twists or bends"]),
        ("proof", ["facts that show that something is true"]),
        ("war", ["fighting between countries or large groups"]),
        (
            "cells",
            [
                "plural of cell: the smallest unit of a living thing",
                "plural of cell: a prisoner's room",
            ],
        ),
        ("cables", ["plural of cable: a thick wire or rope"]),
        ("colored", ["past form of color: to fill in with paint or crayon"]),
    ],
)
def test_a_later_meaning_stays_only_if_people_use_it(word, every_meaning):
    assert list(meanings(word)) == every_meaning


def test_a_bot_never_plays_a_form_whose_only_sense_is_unsuitable():
    assert "goosed" not in EVERYDAY
    assert not any("buttocks" in meaning for meaning in meanings("goosed"))


def test_every_meaning_of_an_everyday_word_is_one_that_we_wrote(dictionary):
    ours = {line.text for lines in read_our_meanings().values() for line in lines}
    borrowed = {
        word: meaning
        for word in EVERYDAY
        for meaning in dictionary[word]
        if meaning not in ours and FORM.sub("", meaning) not in ours
    }
    assert borrowed == {}


def test_every_two_letter_word_has_a_meaning(dictionary):
    assert [word for word in WORDS.by_length[2] if word not in dictionary] == []


def test_no_meaning_stops_in_mid_phrase(dictionary):
    cut_off = re.compile(r"(\.\.\.|[,;:(]| (an|the|and|or|especially|usually|such as))$")
    said = {meaning for found in dictionary.values() for meaning in found}
    assert [meaning for meaning in said if cut_off.search(meaning)] == []
    assert [meaning for meaning in said if re.fullmatch(r"\([^()]*\)", meaning)] == []


@pytest.mark.parametrize("word", ["azote", "chapman", "fardel"])
def test_an_obsolete_sense_is_not_shown(word):
    assert word in WORDS
    assert meanings(word) == ()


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


def test_a_clue_has_a_blank_for_anything_that_gives_the_word_away():
    assert clue("droplet") is None  # "a tiny drop" would be only "a tiny ___".
    assert "___" in clue("topsail")


def test_every_everyday_word_has_a_clue_that_needs_no_blank(dictionary, monkeypatch):
    """A blank would mean that the first meaning explains the word with the word itself."""
    monkeypatch.setattr("spuddle.words.dictionary.meanings", lambda word: dictionary[word][:1])
    clues = {word: clue(word) for word in EVERYDAY}
    assert {word: said for word, said in clues.items() if not said or "___" in said} == {}
    assert [word for word, said in clues.items() if word in re.findall("[a-z]+", said)] == []


def test_we_wrote_no_meaning_for_a_word_that_cannot_show_it(dictionary):
    assert [word for word in read_our_meanings() if word not in dictionary] == []


@NEEDS_WORDNET
def test_an_everyday_word_with_no_meaning_of_ours_stops_the_build():
    lists = {path.stem: set() for path in DATA.glob("*.txt")}
    lists |= {"allowed": {"abaca"}, "everyday": {"abaca"}}
    with pytest.raises(ValueError, match="abaca"):
        define(lists, WORDNET)


@NEEDS_WORDNET
def test_the_shipped_meanings_are_what_the_script_builds(dictionary):
    built = define({path.stem: all_of(path.stem) for path in DATA.glob("*.txt")}, WORDNET)
    words = {*built, *dictionary}
    assert [word for word in words if tuple(built.get(word, ())) != dictionary.get(word)] == []
