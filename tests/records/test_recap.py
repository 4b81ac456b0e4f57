from spuddle.records.recap import Best, Clash, recap
from spuddle.rounds.series import GameRecord
from spuddle.rules import jokers_needed
from spuddle.words import WordList, shipped_words
from tests.records.games import events_of
from tests.table import DICE


def recap_of(players, *rounds, words=None):
    return recap(GameRecord.replay(events_of(players, rounds)), (), words or shipped_words())


def test_a_best_word_is_the_longest_that_scored_and_a_pad_has_only_a_length():
    rounds = ["stare", 3, None], ["at", 6, None], ["zebras", None, "xx"]
    assert recap_of(["Ada", None, "Cy"], *rounds).best == (
        Best("id-Ada", 1, 5, "stare"),
        Best("blue", 2, 6, None),
    )


def test_the_closest_clash_is_the_one_that_came_nearest_to_deciding_the_game():
    five_spaces = [[word, None] for word in ("tea", "star", "stare", "stared", "plaster")]
    rounds = ["plaster", "plaster"], *five_spaces, ["at", "at"], ["star", "star"]
    assert recap_of(["Ada", "Bo"], *rounds).clash == Clash(("id-Ada", "id-Bo"), 7, 2, "at", 1)
    assert recap_of(["Ada", "Bo"], ["at", "go"]).clash is None


def test_the_missed_word_is_one_that_nobody_played_in_any_round():
    few = WordList.of("few", ["plaster", "stared", "star"])
    assert (
        recap_of(["Ada", "Bo"], ["plaster", None], ["at", None], words=few).missed.word == "stared"
    )
    missed = recap_of(["Ada", "Bo"], ["at", None]).missed
    assert (len(missed.word), jokers_needed(missed.word, DICE)) == (7, 0)


def test_the_missed_word_is_one_that_people_use():
    few = WordList.of("few", ["retinal", "leading"])
    assert recap_of(["Ada", "Bo"], ["at", None], words=few).missed.word == "leading"


def test_no_word_is_called_missed_that_a_pad_may_have_played():
    assert len(recap_of([None, "Bo"], [7, None]).missed.word) == 6


def test_a_rude_word_is_only_a_length():
    told = recap_of(["Ada", "Bo"], ["arse", "arse"], ["arse", None])
    assert (told.best[0].word, told.best[0].length, told.clash.word) == (None, 4, None)
