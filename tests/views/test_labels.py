"""Each button and headline says what is so, for the reader who sees it."""

import pytest

from spuddle.box.script import for_notice, for_prompt
from spuddle.room.answers import Answer
from spuddle.room.command import BOX
from spuddle.room.dice import Seen
from spuddle.room.notices import News
from spuddle.room.pausing import Pause
from spuddle.room.seating import Connected, EndGame, Join, Leave
from spuddle.room.solo import Solo
from spuddle.room.undo import Undo
from spuddle.room.upkeep import Announce
from spuddle.rounds.seats import Colour
from spuddle.rounds.stages import Stage
from spuddle.views.wording.prompts import Ask
from tests.table import Table, phone


def on_phones(*guests, **options):
    table = Table(**options)
    for guest in guests:
        table.tell(Join(guest.title()), phone(guest))
        table.tell(Connected(guest, online=True))
    return table.start()


def against_a_bot(**options):
    table = Table(**options)
    table.tell(Solo("Ann", None), phone("ann"))
    table.tell(Connected("ann", online=True))
    return table


def test_go_says_next_roll_only_if_it_rolls():
    friends, alone = on_phones("ann", "bob"), against_a_bot()
    friends.go()
    steps = [(friends, "End the round", Stage.ROLL), (alone, "Next roll", Stage.THINK)]
    for table, label, leads_to in steps:
        table.tell(Answer(None), phone("ann"))
        table.wait_for(Ask.NEXT_GO)
        assert label in table.actions("ann")
        table.go()
        assert table.view.stage == leads_to


def test_a_player_is_told_when_leaving_would_end_the_game():
    table = on_phones("ann", "bob", "cy")
    assert "Leave" in table.actions("ann")
    table.tell(Leave(), phone("cy"))
    assert "End this game" in table.actions("ann")
    assert "End this game" not in table.actions("cy")
    assert "End this game" in against_a_bot().actions("ann")


def test_ending_a_game_is_not_leaving_it():
    friends, alone = on_phones("ann", "bob"), against_a_bot()
    for table, seated in ((friends, ["Ann", "Bob"]), (alone, [])):
        assert "Leave" not in table.actions("ann")
        table.tell(EndGame(), phone("ann"))
        assert [seat.name for seat in table.view.seats] == seated
        assert [notice.news for notice in table.view.notices] == ["ended"]
    friends.tell(EndGame(), BOX)
    assert friends.view.seats == ()


def test_the_laptop_does_not_send_phones_to_the_camera():
    box = on_phones("ann", "bob").audiences.box
    assert (box.line, box.hint) == ("Tap Go on a phone to roll the dice.", "")


def test_the_laptop_keeps_a_missed_word_apart_from_what_to_do():
    table = Table()
    table.start(table.red, table.blue).roll()
    table.red.presses(2)
    table.blue.presses(3)
    table.wait_for(Ask.NEXT_ROLL)
    box = table.audiences.box
    assert box.line.endswith("Roll again to keep the blinking pieces.")
    assert box.hint.startswith(f"Nobody found {table.view.prompt.word.upper()}.")


def test_the_box_offers_to_undo_the_round_that_it_would_undo():
    def offered():
        return [a.question for a in table.audiences.box.actions if a.type == "undo"]

    table = Table()
    table.start(table.red, table.blue).roll()
    assert offered() == []
    table.play(red=4)
    table.roll()
    assert offered() == ["Undo the last roll?"]
    table.tell(Undo(), BOX)
    assert (table.red.blinking, offered()) == (4, ["Undo this roll?"])


def test_the_laptop_does_not_send_a_newcomer_to_its_pads():
    table = Table()
    assert table.audiences.box.line == "Choose a way to play."
    assert table.audiences.screen.line.startswith("Scan the code")
    table.tell(Join("Ann"), phone("ann"))
    assert "pad" not in table.audiences.box.line + table.audiences.box.hint


def speaks_of_pads(table):
    """Whether the big screen, its example round, the host's page and the voice each do."""
    screen, host = table.audiences.screen, table.audiences.host(table.now)
    voice = " ".join(for_prompt(table.view, in_full=True))
    return ["pad" in screen.line, screen.has_pads, "pad" in host.line, "pad" in voice]


def test_nobody_is_sent_to_a_pad_unless_one_is_plugged_in():
    table = Table()
    assert speaks_of_pads(table) == [True, True, False, True]
    for colour in Colour:
        getattr(table, colour).cable(plugged=False)
    assert not any(speaks_of_pads(table))
    assert for_prompt(table.view, in_full=True) == ["Welcome to Spuddle!"]


def test_go_with_nobody_seated_speaks_of_pads_only_if_there_are_some():
    def said():
        table.go()
        return for_notice(table.view, table.view.notices[-1])

    table = Table()
    assert said() == ["Press any number on a pad to join."]
    for colour in Colour:
        getattr(table, colour).cable(plugged=False)
    assert said() == []


def test_players_on_phones_are_told_of_no_pad_or_key():
    table = Table()
    table.tell(Join("Ann"), phone("ann"))
    assert not any(speaks_of_pads(table))
    table = on_phones("ann", "bob")
    table.tell(Pause(), BOX)
    assert for_prompt(table.view, in_full=True) == ["Paused.", "Press Go to carry on."]


def test_a_fault_is_told_apart_from_other_news():
    table = Table()
    table.start(table.red, table.blue)
    table.tell(Announce(News.NO_CAMERA))
    table.red.cable(plugged=False)
    table.red.cable(plugged=True)
    assert [notice.is_a_fault for notice in table.view.notices] == [True, True, False]


@pytest.mark.parametrize(("third", "headline"), [("plane", "Cy scores"), (None, "Clash!")])
def test_a_typed_round_ends_on_who_scores_and_speaks_of_no_blinking(third, headline):
    table = on_phones("ann", "bob", "cy")
    table.roll()
    table.tell(Seen(None))
    for guest, word in {"ann": "star", "bob": "star", "cy": third}.items():
        table.tell(Answer(word), phone(guest))
    table.wait_for(Ask.NEXT_GO)
    assert table.view.suspense.headline == headline
    assert table.audiences.screen.line.startswith("Press Go for the next round.")


def test_only_a_table_that_must_listen_gets_longer_than_its_timer():
    friends, pads = on_phones("ann", "bob", first_game=True), Table(first_game=True)
    friends.go()
    pads.start(pads.red, pads.blue).roll()
    tables = (friends, against_a_bot(first_game=True), pads)
    assert [table.view.timer.seconds for table in tables] == [30, 30, 45]
