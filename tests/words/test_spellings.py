"""UK, US or either, and the daily game's words, which are the same under all three."""

from hashlib import sha256

import pytest

from spuddle.console.settings import Settings
from spuddle.words import Spelling, WordList, commonest_first, shipped_words

BRITISH = "colour colours grey centre theatre tyre kerb plough realise travelled cheque maths cosy"
AMERICAN = "color colors gray center theater plow traveled math cozy pajamas mom donut analyze"
BOTH = "cat realize tire curb check meter program axe dreamt dialogue mum prized whiskey saree"


def scoring(words, spelling):
    return [word for word in words.split() if word in Settings(spelling=spelling).words]


@pytest.mark.parametrize(
    ("spelling", "british", "american"),
    [("uk", BRITISH, ""), ("US", "", AMERICAN), ("either", BRITISH, AMERICAN)],
)
def test_the_setting_decides_which_spellings_score(spelling, british, american):
    assert scoring(BRITISH, spelling) == british.split()
    assert scoring(AMERICAN, spelling) == american.split()
    assert scoring(BOTH, spelling) == BOTH.split()


def test_a_refusal_says_which_spelling_the_house_uses():
    words = Settings(spelling="us", added_words=["floof"]).words
    assert words.why_not("Colour") == "a British spelling, and this house uses US spelling"
    assert Settings().words.why_not("color").endswith("this house uses UK spelling")


@pytest.mark.parametrize("word", ["colour", "color"])
def test_a_list_of_your_own_blames_no_spelling(word):
    assert WordList.of("mine", ["cat"]).why_not(word) == "not in the word list"


def test_house_words_outrank_the_spelling():
    words = Settings(spelling="us", added_words=["grey"], banned_words=["gray"]).words
    assert (words.why_not("grey"), words.why_not("gray")) == (None, "banned by the house")


@pytest.mark.parametrize(
    ("spelling", "offered"), [("uk", ["grey"]), ("us", ["gray"]), ("either", ["grey", "gray"])]
)
def test_bots_and_hints_spell_as_the_house_does(spelling, offered):
    everyday = shipped_words(spelling).everyday
    assert [word for word in ("grey", "gray") if word in everyday] == offered


def test_the_version_that_a_game_records_tells_the_spellings_apart():
    names = [shipped_words(spelling).version.partition("-")[0] for spelling in Spelling]
    assert names == ["british", "american", "british+american"]


@pytest.mark.parametrize("spelling", Spelling)
def test_the_daily_words_are_everyday_ones_under_every_spelling(spelling):
    assert set(commonest_first()) <= set(shipped_words(spelling).everyday)


def test_the_daily_words_do_not_change_between_releases():
    assert commonest_first()[:3] == ("the", "to", "and")
    assert sha256(" ".join(commonest_first()).encode()).hexdigest()[:12] == "348dc6c7f357"
