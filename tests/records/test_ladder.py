from functools import reduce

from spuddle.formats import played_at_home
from spuddle.records.ladder import Ladder
from spuddle.records.past import PastGame
from spuddle.rounds.events import Abandoned
from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord
from tests.records.games import events_of, player_id, won_by

BEGINNER, EASY, MEDIUM, HARD, EXPERT = Strength
ADA = player_id("Ada")


def after(*games):
    formats = (played_at_home(GameRecord.replay(events)) for events in games)
    return reduce(Ladder.after, map(PastGame.of, formats), Ladder())


def test_a_win_moves_a_player_up_and_a_loss_moves_them_down():
    wins = won_by(0, "Ada", EASY), won_by(0, "Ada", MEDIUM)
    assert after().level(ADA) == EASY
    assert after(*wins).level(ADA) == HARD
    assert after(*wins, won_by(1, "Ada", HARD)).level(ADA) == MEDIUM


def test_the_ladder_has_a_top_and_a_bottom():
    assert after(won_by(0, "Ada", EXPERT)).level(ADA) == EXPERT
    assert after(won_by(1, "Ada", BEGINNER)).level(ADA) == BEGINNER


def test_beating_a_weaker_bot_or_losing_to_a_stronger_changes_nothing():
    games = won_by(0, "Ada", MEDIUM), won_by(0, "Ada", BEGINNER), won_by(1, "Ada", EXPERT)
    assert after(*games).level(ADA) == HARD


def test_each_player_has_their_own_level():
    ladder = after(won_by(0, "Ada", HARD), won_by(1, None, EASY))
    assert [ladder.level(player) for player in (ADA, "red", "a newcomer")] == [
        EXPERT,
        BEGINNER,
        EASY,
    ]


def test_only_a_finished_game_of_one_person_against_bots_counts():
    assert Ladder().level(ADA) == after(
        won_by(0, "Ada", "Bo", HARD),
        won_by(0, "Ada", HARD, daily="2027-01-01"),
        [*won_by(0, "Ada", HARD)[:-3], Abandoned()],
        events_of(["Ada", BEGINNER], [[None, None]] * 3),
    ).level(ADA)
