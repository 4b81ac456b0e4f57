from datetime import date, timedelta

import pytest

from spuddle.inputs import BadInput
from spuddle.party import daily
from spuddle.rounds.seats import Colour
from spuddle.rules import SPACES, jokers_needed
from spuddle.words import shipped_words, solve

DAYS = [date(2027, 1, 1) + timedelta(97 * n) for n in range(6)] + [date.min, date.max]


@pytest.mark.parametrize("day", DAYS)
def test_every_roll_has_everyday_words_of_every_length_that_no_rival_plays(day):
    for index, faces in enumerate(daily.rolls(day)):
        theirs = daily.rival_words(day, index)
        found = solve(faces, shipped_words().everyday)
        assert all(set(found[length]) - set(theirs) for length in SPACES)
        assert all(word in found[len(word)] and not jokers_needed(word, faces) for word in theirs)
        assert len(set(theirs)) == len(daily.rivals())
    assert 6 <= daily.par(day) <= daily.ROLLS - 5


def test_no_two_days_or_rolls_are_alike():
    rolls = [faces for day in DAYS for faces in daily.rolls(day)]
    assert len(set(rolls)) == len(rolls)


@pytest.mark.parametrize("colour", Colour)
def test_the_rivals_leave_the_player_their_seat(colour):
    assert len({colour, *(seat.colour for seat in daily.rivals(colour))}) == 4


@pytest.mark.parametrize("text", ["", "today", "2027-02-30", "20270101", "2027-W01-1", "2027-1-1"])
def test_a_date_is_written_one_way(text):
    with pytest.raises(BadInput, match="is not a date"):
        daily.read_day(text)
