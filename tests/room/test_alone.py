"""One player who types against a bot."""

from datetime import date

from spuddle.room.aids import Hint
from spuddle.room.answers import Answer
from spuddle.room.command import HOST
from spuddle.room.go import Go, PhoneGo
from spuddle.room.seating import Connected, Join
from spuddle.room.solo import Solo, own_room, start_daily
from spuddle.room.undo import Undo
from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage
from spuddle.words import shipped_words, solve
from tests.table import Table, phone, refused

ANN = phone("ann")


def alone(table=None, name="Ann"):
    table = table or Table()
    table.tell(Solo(name, None), ANN)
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
    assert (table.view.stage, bot_level(table)) == (Stage.ROLL, Strength.MEDIUM)


def test_one_go_does_not_wipe_the_winner():
    table = alone()
    finish(table)
    table.tell(PhoneGo(), ANN)
    assert table.audiences.screen.last_game.title == "Ann wins!"
    assert table.audiences.phone("ann").home.last_result == "Last game: Ann wins!"
    table.wait(1)
    table.tell(PhoneGo(), ANN)
    assert (table.view.stage, table.audiences.screen.last_game) == (Stage.THINK, None)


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


def daily(guest="ann"):
    table, day = Table(), date(2027, 1, 1)
    game = GameRecord(start_daily(table.room, guest, guest.title(), day))
    table.room = own_room(table.room, game, day, table.now)
    return table


def test_everyone_has_the_same_daily_hint():
    hints = set()
    for guest in ("ann", "bob", "cy"):
        table = daily(guest)
        for number in (1, 2):
            table.tell(Hint(number), phone(guest))
        hints.add(table.audiences.phone(guest).home.hint)
    assert len(hints) == 1


def test_the_daily_recap_does_not_blame_its_player_for_a_word_that_they_had_no_need_of():
    table = daily()
    finish(table)
    assert table.view.recap[-1].title == "Also in the dice"


def test_it_does_not_take_a_table_from_others():
    table = Table()
    table.blue.presses(2)
    with refused("not-alone"):
        alone(table=table)


def test_it_keeps_its_own_seat_and_clears_away_only_a_phone_that_has_gone():
    table = Table()
    for guest in ("bob", "ann"):
        table.tell(Connected(guest, online=True))
        table.tell(Join(guest.title()), phone(guest))
    with refused("not-alone"):
        alone(table)
    table.tell(Connected("bob", online=False))
    seats = alone(table, name="").view.seats
    assert [(seat.name, seat.colour) for seat in seats if not seat.bot] == [("Ann", "blue")]


def test_a_pad_may_take_the_seat_that_a_bot_had():
    table = alone()
    finish(table)
    table.pink.presses(2)
    assert [seat.name for seat in table.view.seats] == ["Ann", "Pink"]


def test_the_recap_does_not_explain_a_missed_word_that_everyone_knows():
    def missed(faces):
        table = Table()
        table.start(table.red, table.blue)
        for _ in range(3):
            table.roll(faces)
            table.red.presses("NO")
            table.blue.presses("NO")
            table.wait_for_verdicts()
            table.go()
        line = table.view.recap[-1]
        return line.word, "It means" in line.note

    assert missed("BECAUSEXXXXX") == ("BECAUSE", False)
    assert missed("WALNUTSXXXXX") == ("WALNUTS", True)
