from functools import reduce

from spuddle.records.ladder import Ladder
from spuddle.rounds.events import Abandoned
from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord
from tests.records.games import events_of, won_by

BEGINNER, EASY, MEDIUM, HARD, EXPERT = Strength


def after(*games):
    return reduce(Ladder.after, map(GameRecord.replay, games), Ladder())


def test_a_win_moves_a_player_up_and_a_loss_moves_them_down():
    wins = won_by(0, "Ada", EASY), won_by(0, "Ada", MEDIUM)
    assert after().level("Ada") == EASY
    assert after(*wins).level("Ada") == HARD
    assert after(*wins, won_by(1, "Ada", HARD)).level("Ada") == MEDIUM


def test_the_ladder_has_a_top_and_a_bottom():
    assert after(won_by(0, "Ada", EXPERT)).level("Ada") == EXPERT
    assert after(won_by(1, "Ada", BEGINNER)).level("Ada") == BEGINNER


def test_beating_a_weaker_bot_or_losing_to_a_stronger_changes_nothing():
    games = won_by(0, "Ada", MEDIUM), won_by(0, "Ada", BEGINNER), won_by(1, "Ada", EXPERT)
    assert after(*games).level("Ada") == HARD


def test_each_name_has_its_own_level_and_the_unnamed_share_one():
    ladder = after(won_by(0, "Ada", HARD), won_by(1, None, EASY))
    assert [ladder.level(name) for name in (" ADA", None, "Bo")] == [EXPERT, BEGINNER, EASY]


def test_only_a_finished_game_of_one_person_against_bots_counts():
    assert Ladder().level("Ada") == after(
        won_by(0, "Ada", "Bo", HARD),
        won_by(0, "Ada", HARD, daily="2027-01-01"),
        [*won_by(0, "Ada", HARD)[:-3], Abandoned()],
        events_of(["Ada", BEGINNER], [[None, None]] * 3),
    ).level("Ada")
