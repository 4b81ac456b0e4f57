"""UK, US or either, and the daily game's words, which are the same under all three."""

import re
from hashlib import sha256

import pytest

from builders.words.lists import SCOWL
from builders.words.respelling import american_for
from builders.words.rulings import curated
from spuddle.appliance.settings import Settings
from spuddle.words import Spelling, WordList, commonest_first, shipped_words
from spuddle.words.shipped import all_of

BRITISH = "colour colours grey centre theatre tyre kerb plough realise travelled cheque maths cosy"
AMERICAN = "color colors gray center theater plow traveled math cozy pajamas mom donut analyze"
BOTH = "cat realize tire curb check meter program axe dreamt dialogue mum prized whiskey saree"
# These British and American parts of words differ in ways that the build has no rule for.
UNUSUAL_CHANGES = """
abetter:abettor gement:gment absinth:absinthe adaptor:adapter ageing:aging albuminis:albumeniz
albuminiz:albumeniz ambience:ambiance artefact:artifact ^axe$:ax barque:bark baulk:balk behov:behoov
blows:blowz briar:brier burqa:burka carburett:carburet catalogu:catalog chaperone:chaperon
chequer:checker chocolatey:chocolaty clarinett:clarinet collectable:collectible olouration:oloration
crozier:crosier ^deca(?=gram):deka ^decalitre:dekaliter ^decametre:dekameter dentine:dentin
dependant:dependent drily:dryly dyk:dik enquir:inquir epaulette:epaulet exorciz:exorcis faggot:fagot
flautist:flutist flyer:flier fogeys:fogies fogey:fogy fontanelle:fontanel foregather:forgather
furore:furor gemmolog:gemolog glycerine:glycerin gobbledegook:gobbledygook groyne:groin gyb:jib
^haem$:heme inflexion:inflection kaftan:caftan kindergartener:kindergartner lasagne:lasagna
liquorice:licorice lissom:lissome lupin:lupine miaow:meow mollusc:mollusk ^mum(?=s?$):mom mynah:myna
nought:naught numbskull:numskull omelette:omelet organdie:organdy phoneys:phonies phoney:phony
preterite:preterit reconnoitrer:reconnoiterer rouble:ruble speciality:specialty
specialities:specialties spiraea:spirea syphon:siphon thraldom:thralldom throughway:thruway
tsar:czar tumbril:tumbrel whirr(?=s?$):whir whizz$:whiz worshipp:worship encyclopaed:encycloped
eable:able eably:ably eabilit:abilit
"""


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


@pytest.mark.parametrize("word", ["apnea", "dyspnea", "titer", "titers", "fetor", "dekaliters"])
def test_a_rare_american_twin_scores_too(word):
    assert [word in shipped_words(spelling) for spelling in Spelling] == [False, True, True]


def test_every_word_refused_as_british_has_an_american_twin_that_scores():
    british = all_of("british")
    twins = american_for(british, shipped_words("us"))
    assert british - twins.keys() == {"maths", "mollusc", "molluscs"}
    assert scoring("math mollusk mollusks", "us") == ["math", "mollusk", "mollusks"]


@pytest.mark.skipif(not SCOWL.is_dir(), reason="needs Debian's scowl package")
def test_wherever_a_british_spelling_scores_its_american_twin_scores_under_us():
    """SCOWL files each form apart, so this covers the inflections too."""
    british, american = (
        {word for path in SCOWL.glob(f"{name}-words.*") for word in path.read_text("utf-8").split()}
        for name in ("british", "american")
    )
    scoring_british = {word for word in british if word in shipped_words("uk")}
    scoring_british -= curated("both-spellings")
    twins = set(american_for(scoring_british - all_of("british"), american).values())
    for change in UNUSUAL_CHANGES.split():
        twins |= {re.sub(*change.split(":"), word) for word in scoring_british} & american
    assert len(twins) > 200
    for spelling in ("us", "either"):
        assert [twin for twin in twins if twin not in shipped_words(spelling)] == []


@pytest.mark.parametrize("spelling", Spelling)
def test_the_daily_words_score_unmasked_under_every_spelling(spelling):
    words = shipped_words(spelling)
    assert [word for word in commonest_first() if word not in words or words.is_rude(word)] == []


def test_the_daily_words_do_not_change_between_releases():
    assert commonest_first()[:3] == ("the", "to", "and")
    assert sha256(" ".join(commonest_first()).encode()).hexdigest()[:12] == "348dc6c7f357"
