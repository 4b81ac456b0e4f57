"""A table learns who shares a length, then hears the words, and only then gets the verdicts."""

from pydantic_core import to_json

from spuddle.room.answers import Answer
from spuddle.room.seating import Join
from spuddle.views.wording.prompts import Ask
from tests.table import Table, phone


def on_pads(**options):
    table = Table(**options)
    return table.start(table.red, table.blue, table.yellow)


def on_phones(**words):
    table = Table()
    for name in words:
        table.tell(Join(name), phone(name))
    table.go()
    table.roll()
    for name, word in words.items():
        table.tell(Answer(word), phone(name))
    table.wait_for_reveal()
    return table


def verdicts(table):
    return [seat.shown.verdict for seat in table.view.seats]


def test_three_who_press_4_do_not_score_until_they_have_spoken():
    table = on_pads()
    table.reveal(red=4, blue=4, yellow=4)
    for ask in ("reveal", "gather", "knock", "together"):
        table.wait_for(ask)
        assert [seat.shown.outcome for seat in table.view.seats] == [None] * 3
        assert [seat.status for seat in table.view.seats] == ["Shows 4"] * 3
    assert table.view.suspense.headline == "Showdown on 4!"
    table.red.presses("NO")
    assert verdicts(table) == ["withdrawn", "", ""]
    table.blue.presses("NO")
    table.wait_for("next-roll")
    assert (verdicts(table), table.view.suspense.headline) == (
        ["clash", "clash", "scores"],
        "Yellow scores",
    )


def test_a_pad_does_not_score_while_a_phones_word_of_its_length_is_to_come():
    table = Table()
    table.red.presses(2)
    table.tell(Join("Ann"), phone("Ann"))
    table.go()
    table.roll()
    table.tell(Answer("line"), phone("Ann"))
    table.red.presses(4)
    for ask in ("alone", "call"):
        table.wait_for(ask)
        assert verdicts(table) == ["", ""]
    table.wait_for("next-roll")
    assert verdicts(table) == ["scores", "scores"]


def test_typed_words_turn_over_one_by_one_and_a_length_is_settled_together():
    table, seen = on_phones(Ann="line", Bob="star", Cy="at"), []

    def look(view):
        seen.append([(seat.shown.word, seat.shown.verdict) for seat in view.seats])
        return view.prompt.ask == "next-roll"

    table.wait_until(look)
    hidden, at = (None, ""), ("at", "scores")
    assert seen[:4] == [
        [hidden, hidden, hidden],
        [hidden, hidden, at],
        [("line", ""), hidden, at],
        [("line", "scores"), ("star", "scores"), at],
    ]


def test_no_view_gives_away_a_word_that_is_still_face_down():
    table = on_phones(Ann="plorn", Bob="dopiest", Cy=None)
    views = table.audiences
    sent = to_json([views.screen, views.box, views.phone("Ann"), views.phone("Cy")]).decode()
    assert not any(text in sent.lower() for text in ("dopiest", "score", "allow"))


def test_the_host_too_waits_for_a_word_to_score():
    table = on_phones(Ann="line", Bob="star")
    assert "scores" not in str(table.audiences.host(table.now).words)
    table.wait_for_verdicts()
    assert "scores" in str(table.audiences.host(table.now).words)


def test_match_point_is_called_and_stalemate_is_warned_of():
    table = on_pads()
    for length in (2, 3, 4, 6):
        table.play(red=length)
    assert table.view.stakes == ()
    table.play(red=7)
    assert [stake.line for stake in table.view.stakes] == ["Match point! Red needs the 5"]
    table.play(red="NO")
    assert [stake.kind for stake in table.view.stakes] == ["match-point"]
    table.play(red="NO")
    assert [stake.kind for stake in table.view.stakes] == ["match-point", "stalemate"]
    table.play(red="NO")
    assert (table.view.title, table.view.stakes) == ("Red wins!", ())


def test_one_full_slice_of_two_is_no_match_point():
    table = on_pads(slices=2)
    for length in (2, 3, 4, 5, 6, 7):
        table.play(red=length)
        assert table.view.stakes == ()


def test_the_winner_outlasts_a_stray_key_and_a_newcomer():
    table = on_pads()
    for length in range(2, 8):
        table.play(red=length)
    table.wait(1)
    table.green.presses(3)
    table.tell(Join("Cy"), phone("Cy"))
    last = table.audiences.screen.last_game
    assert (table.view.stage, last.title, len(last.seats[0].pieces)) == ("join", "Red wins!", 6)
    assert table.audiences.phone("Cy").home.last_result == "Last game: Red wins!"
    table.go()
    assert table.audiences.screen.last_game is None


def test_the_winner_outlasts_a_second_go_until_the_rematch_is_rolled():
    table = Table()
    table.tell(Join("Cy"), phone("Cy"))
    table.start(table.blue, table.yellow)
    for length in range(2, 8):
        table.play(blue=length)
    assert table.audiences.screen.last_game is None  # The table's own view has the winner.
    table.go()
    assert (table.view.stage, table.audiences.screen.last_game.title) == ("roll", "Blue wins!")
    assert table.audiences.phone("Cy").home.last_result == "Last game: Blue wins!"
    table.roll()
    assert table.audiences.screen.last_game is None


def test_only_a_table_with_pads_is_told_to_show_its_lengths():
    pads, phones = on_pads(), on_phones(Ann="line", Bob="at")
    pads.reveal(red=4, blue=4)
    headlines = [table.view.suspense.headline for table in (pads, phones)]
    assert headlines == ["Show your lengths!", "Here are the lengths"]


def test_a_piece_is_spoken_of_only_if_there_is_one():
    def said(**keys):
        table = on_pads()
        table.roll()
        for colour in ("red", "blue", "yellow"):
            getattr(table, colour).presses(keys.get(colour, "NO"))
        table.wait_for_verdicts()
        table.wait_for(Ask.NEXT_ROLL)
        return "NO takes" in table.view.line, "blinking" in table.view.line

    assert (said(red=4), said()) == ((True, True), (False, False))
