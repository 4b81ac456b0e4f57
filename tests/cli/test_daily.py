from datetime import date

from spuddle.formats import daily


def test_daily_prints_a_days_rolls_and_par_whatever_the_settings(spuddle, data):
    [usual] = spuddle("daily", "--date", "2027-01-01", "--json").json
    rolls = [list(faces) for faces in daily.rolls(date(2027, 1, 1))]
    assert usual == {"date": "2027-01-01", "rolls": rolls, "par": daily.par(date(2027, 1, 1))}
    (data / "settings.toml").write_text('dice_count = 9\nbanned_words = ["at", "the"]\n')
    assert spuddle("daily", "--date", "2027-01-01", "--json").json == [usual]


def test_daily_is_todays_unless_told(spuddle):
    before, said = date.today(), spuddle("daily").out
    assert str(before) in said or str(date.today()) in said


def test_daily_refuses_what_is_not_a_date(spuddle):
    assert spuddle("daily", "--date", "2027-02-30").refused("2027-02-30", "not a date")
