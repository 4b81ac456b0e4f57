"""One player who types: against a bot, and the daily game."""

from datetime import date

import pytest

from spuddle.formats import daily
from spuddle.room.aids import ChangeSeat, Hint
from spuddle.room.answers import AddTime, Answer, Overrule, Paper
from spuddle.room.command import HOST
from spuddle.room.dice import Correct
from spuddle.room.flow import deadline
from spuddle.room.go import Go, PhoneGo
from spuddle.room.seating import Join
from spuddle.room.solo import Solo
from spuddle.room.undo import Undo
from spuddle.rounds.seats import Strength
from spuddle.rounds.stages import Stage
from spuddle.rules import Outcome
from spuddle.words import shipped_words, solve
from tests.table import Table, phone, refused

ANN, DAY = phone("ann"), date(2026, 12, 25)


def alone(day=None, table=None, name="Ann"):
    table = table or Table()
    table.tell(Solo(name, day and day.isoformat()), ANN)
    return table


def play(table, word):
    table.tell(Answer(word), ANN)
    table.wait_for_reveal()
    outcome = table.audiences.phone("ann").shown.outcome
    table.wait(1)
    table.tell(PhoneGo(), ANN)
    return outcome


def play_well(table):
    """With a look at the bots' words, so that it never clashes."""
    round_ = table.room.in_play
    taken = {play.word for play in round_.plays.values()}
    found = solve(round_.roll.faces, shipped_words())
    needed = reversed(round_.boards["ann"].open_spaces)
    play(table, next((w for n in needed for w in found[n] if w not in taken), None))


def finish(table, playing=play_well):
    while table.view.stage != Stage.OVER:
        playing(table)
    table.wait(1)


def bot_level(table):
    return next(seat.bot for seat in table.view.seats if seat.bot)


def test_one_tap_starts_the_game_and_a_round_costs_a_word_and_go():
    table = alone(name="")
    assert (table.view.stage, table.audiences.phone("ann").name) == (Stage.THINK, "Red")
    play_well(table)
    assert (table.view.stage, table.view.rounds) == (Stage.THINK, 1)


def test_nobody_wins_without_finding_a_word():
    table = alone()
    finish(table, lambda table: play(table, None))
    assert table.red.covered == []


def test_the_next_bot_follows_the_record_and_an_undone_win_is_none():
    table = alone()
    assert bot_level(table) == Strength.EASY
    finish(table)
    table.tell(Undo(), HOST)
    assert table.room.memory.level(table.room.people) == Strength.EASY
    table.tell(Go(), HOST)
    table.wait(1)
    table.tell(PhoneGo(), ANN)
    assert (table.view.stage, bot_level(table)) == (Stage.THINK, Strength.MEDIUM)


def test_a_chosen_level_stays():
    table = alone(table=Table(bot_strength="beginner"))
    finish(table)
    table.tell(PhoneGo(), ANN)
    assert bot_level(table) == Strength.BEGINNER


def test_a_game_ends_with_a_recap():
    table = alone()
    finish(table)
    titles = [line.title for line in table.audiences.phone("ann").home.recap]
    assert (titles[0], titles[-1]) == ("Ann's best", "Nobody found")


def test_it_does_not_take_a_table_from_others():
    table = Table()
    table.blue.presses(2)
    with refused("not-alone"):
        alone(table=table)


@pytest.mark.parametrize("text", ["tomorrow", "2026-02-30", ""])
def test_a_daily_game_needs_a_date(text):
    with refused("bad-date"):
        Table().tell(Solo("", text), ANN)


def test_the_daily_game_ignores_the_house_and_has_no_timer():
    house = Table(
        words=shipped_words().with_house(["zzz"], daily.days_roll(DAY, 0).rival_words),
        slices=3,
        dice_count=8,
    )
    for table in (alone(DAY), alone(DAY, house)):
        table.wait(3600)
        assert table.audiences.phone("ann").faces == daily.days_roll(DAY, 0).faces
        assert (table.view.timer, deadline(table.room)) == (None, None)
        assert play(table, daily.days_roll(DAY, 0).rival_words[1]) == Outcome.CLASH


def test_the_daily_result_gives_no_word_away():
    table = alone(DAY)
    table.tell(Hint(1), ANN)
    play(table, daily.days_roll(DAY, 0).rival_words[0])
    for _ in range(3):  # which would be a stalemate in any other game
        play(table, None)
    finish(table)
    assert table.view.summary.share == (
        f"Spuddle 2026-12-25: 10 rolls (par {daily.par(DAY)}). With 1 hint.\n🟥⬜⬜⬜🟩🟩🟩🟩🟩🟩"
    )
    assert [seat.pieces for seat in table.view.seats if seat.bot] == [()] * 3


def test_the_days_rolls_run_out():
    table = alone(DAY)
    finish(table, lambda table: play(table, None))
    assert (table.view.rounds, table.view.line) == (daily.ROLLS, "The day's rolls have run out.")


def test_a_daily_roll_cannot_be_taken_back_changed_or_lost():
    table = alone(DAY)
    play_well(table)
    for command in (Undo(), Correct(0, "E"), Paper("ann", "at"), Overrule("at", True, True)):
        with refused("not-now"):
            table.tell(command, HOST)
    with refused("no-timer"):
        table.tell(AddTime(), HOST)
    table.power_cut()
    table.tell(PhoneGo(), ANN)
    table.wait(1)
    table.tell(PhoneGo(), ANN)
    assert table.audiences.phone("ann").faces == daily.days_roll(DAY, 1).faces


def test_a_child_is_still_a_child_after_the_daily_game():
    table = Table()
    table.tell(Join("Ann"), ANN)
    table.tell(ChangeSeat("ann", "Ann", child=True, jokers=2, unhurried=False), ANN)
    assert alone(DAY, table).red.seat.jokers_left == 1
    finish(table, lambda table: play(table, None))
    table.tell(PhoneGo(), ANN)
    assert table.red.seat.jokers_left == 2


def test_a_pad_may_take_the_seat_that_a_bot_had():
    table = alone()
    finish(table)
    table.pink.presses(2)
    assert [seat.name for seat in table.view.seats] == ["Ann", "Pink"]
