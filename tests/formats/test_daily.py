from datetime import date, timedelta

import pytest

from spuddle.formats import daily
from spuddle.rounds.seats import Colour, Seat
from spuddle.rules import SPACES, jokers_needed
from spuddle.words import WordList, commonest_first, solve

EVERYDAY = WordList.of("under every spelling", commonest_first())
DAYS = [date(2027, 1, 1) + timedelta(97 * n) for n in range(6)] + [date.min, date.max]


@pytest.mark.parametrize("day", DAYS)
def test_every_roll_has_everyday_words_of_every_length_that_no_rival_plays(day):
    for index, faces in enumerate(daily.rolls(day)):
        theirs = daily.days_roll(day, index).rival_words
        found = solve(faces, EVERYDAY)
        assert all(set(found[length]) - set(theirs) for length in SPACES)
        assert all(word in found[len(word)] and not jokers_needed(word, faces) for word in theirs)
        assert len(set(theirs)) == 3
    assert 6 <= daily.par(day) <= daily.ROLLS - 5


@pytest.mark.parametrize(
    ("day", "first", "last", "rivals", "par"),
    [
        ("2027-01-01", "ESETXRPOARFE", "THCEEMYETE?D", "for part reports", 6),
        ("2028-02-29", "NREXETDOPIKS", "TSODELWNTVUK", "to into present", 6),
        ("2040-12-31", "BU?UEKTREMSS", "SUURGSXETWNO", "the there better", 8),
    ],
)
def test_a_day_never_changes(day, first, last, rivals, par):
    """If this fails, consoles of different releases no longer play the same daily game."""
    day = date.fromisoformat(day)
    assert ("".join(daily.days_roll(day, 0).faces), "".join(daily.rolls(day)[-1])) == (first, last)
    assert (" ".join(daily.days_roll(day, 0).rival_words), daily.par(day)) == (rivals, par)


def test_no_two_days_or_rolls_are_alike():
    rolls = [faces for day in DAYS for faces in daily.rolls(day)]
    assert len(set(rolls)) == len(rolls)


@pytest.mark.parametrize("colour", Colour)
def test_the_rivals_leave_the_player_their_seat(colour):
    assert len({seat.colour for seat in daily.DailyGame.start_on(DAYS[0], Seat(colour)).seats}) == 4
