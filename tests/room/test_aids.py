"""Every seat on any controller, and a table of phones that needs nobody at the box."""

import pytest

from spuddle.room.aids import ChangeSeat, Hint, Knock
from spuddle.room.answers import AddTime, Answer, Overrule
from spuddle.room.command import BOX
from spuddle.room.dice import Seen
from spuddle.room.go import PhoneGo
from spuddle.room.notices import News
from spuddle.room.pausing import Pause, SetDial
from spuddle.room.proving import HoldNumber
from spuddle.room.seating import EndGame, Join
from spuddle.room.undo import Undo
from spuddle.room.voting import Ballot, Dispute
from spuddle.rounds.stages import Stage
from spuddle.rounds.vote import VOTE_SECONDS
from spuddle.rules import Outcome
from spuddle.views.wording.labels import PhoneLine
from spuddle.views.wording.prompts import Ask
from spuddle.words import clue
from tests.table import Table, phone, refused

ANN, BOB, CY = map(phone, ("ann", "bob", "cy"))


def seated(*phones):
    table = Table()
    for each in phones:
        table.tell(Join(each.guest.title()), each)
    return table


def change(table, by, seat, name="", child=False, jokers=3, unhurried=False):
    table.tell(ChangeSeat(seat, name, child, jokers, unhurried), by)


def thinking(table):
    table.go()
    table.roll()
    return table


def revealed(**words):
    table = thinking(seated(*map(phone, words)))
    for guest, word in words.items():
        table.tell(Answer(word), phone(guest))
    table.wait_for(Ask.NEXT_ROLL)
    return table


def outcome(table, guest):
    return table.audiences.phone(guest).shown.outcome


def test_a_child_on_a_phone_has_every_aid():
    table = seated(ANN, BOB)
    change(table, BOB, "bob", "Bob", child=True, jokers=2)
    thinking(table).tell(Answer("star"), ANN)
    table.wait(600)
    assert table.ask == Ask.WAIT_FOR_CHILD
    table.tell(Answer("sparkling"), BOB)
    assert ("Knock!" in table.actions("bob"), "Knock!" in table.actions("ann")) == (True, False)
    for beat in (1, 2, 3):
        table.wait(0.5)
        table.tell(Knock(), BOB)
        assert table.view.prompt.beat == beat
    table.wait_for_verdicts()
    bob = table.audiences.phone("bob")
    assert (bob.shown.piece.space, bob.home.seats[1].jokers_left, bob.jokers.left) == (2, 2, 1)


def test_a_child_is_not_offered_the_knock_in_a_pause():
    table = seated(ANN, BOB)
    change(table, BOB, "bob", "Bob", child=True)
    thinking(table).tell(Answer("at"), BOB)
    table.wait_for(Ask.LEAD)
    table.press(Pause())
    assert "Knock!" not in table.actions("bob")


@pytest.mark.parametrize("jokers", [1, 6])
def test_the_form_for_a_seat_opens_on_what_the_seat_has(jokers):
    table = seated(ANN)
    change(table, ANN, "ann", "Ann", child=True, jokers=jokers, unhurried=True)
    (form,) = (action for action in table.audiences.phone("ann").actions if action.type == "seat")
    assert ChangeSeat(**form.fields) == ChangeSeat("ann", "Ann", True, jokers, True)


def test_the_knock_waits_for_a_seat_with_more_time():
    table = Table()
    table.red.presses(2)
    change(table, BOX, "red", unhurried=True)
    thinking(table).wait(600)
    assert table.view.stage == Stage.KNOCK
    table.red.presses(4)
    table.wait_for_reveal()
    assert table.red.blinking == 4


def test_a_phone_that_is_still_thinking_may_add_time():
    table = thinking(seated(ANN, BOB))
    table.tell(Answer("star"), ANN)
    table.tell(AddTime(), BOB)
    assert (table.view.timer.seconds, "+10 s" in table.actions("ann")) == (40, False)


def test_a_pad_is_named_once_from_any_phone():
    table = Table()
    table.red.presses(2)
    change(table, ANN, "red", "Gran")
    table.go()
    table.tell(EndGame(), BOX)
    table.wait(1)
    table.red.presses(2)
    table.blue.presses(2)
    assert [seat.name for seat in table.view.seats] == ["Gran", "Blue"]


@pytest.mark.parametrize(
    ("seat", "changes", "cause"),
    [
        ("bob", {}, "seat-in-use"),
        ("green", {}, "no-such-seat"),
        ("ann", {"name": "BOB"}, "name-taken"),
        ("ann", {"jokers": 0}, "bad-jokers"),
        ("ann", {"jokers": 7}, "bad-jokers"),
    ],
)
def test_a_bad_change_of_seat_is_refused(seat, changes, cause):
    with refused(cause):
        change(seated(ANN, BOB), ANN, seat, **changes)


def test_a_hint_is_a_letter_then_a_meaning_and_the_table_sees_only_that_it_was_taken():
    table = thinking(seated(ANN, BOB))
    table.tell(Hint(1), ANN)
    with refused("no-more-hints"):
        table.tell(Hint(1), ANN)
    word = table.room.in_play.hint_words["ann"]
    assert (
        table.audiences.phone("ann").home.hint == f"Try 7 letters, starting with {word[0].upper()}."
    )
    table.tell(Hint(2), ANN)
    assert table.audiences.phone("ann").home.hint.endswith(clue(word))
    assert "What it means" not in table.actions("ann")
    bob = table.audiences.phone("bob")
    assert (bob.note, bob.home.hint) == ("Ann took a hint.", "")
    assert bob.home.seats[0].status == "Hint · Thinking…"
    table.tell(Answer(word), ANN)
    table.wait_for_verdicts()
    assert (outcome(table, "ann"), table.game_log[-1].round.hints) == (Outcome.SCORED, {"ann": 2})


def test_a_pad_holds_a_number_for_a_hint(table):
    table.roll()
    table.tell(HoldNumber(table.red.colour, 6))
    word = table.room.in_play.hint_words["red"]
    assert (len(word), table.view.notices[-1].detail) == (6, word[0].upper())
    table.wait(1)
    table.tell(HoldNumber(table.red.colour, 6))
    assert table.news == [News.STARTS_WITH, News.CLUE]
    assert [notice.detail for notice in table.view.notices[-2:]] == [word[:2].upper(), clue(word)]


def test_a_second_hint_does_not_give_away_a_two_letter_word(table):
    table.roll()
    for _ in range(2):
        table.tell(HoldNumber(table.red.colour, 2))
    letters = [notice.detail for notice in table.view.notices if notice.news == News.STARTS_WITH]
    assert list(map(len, letters)) == [1, 1]


def test_a_pad_is_told_if_no_word_has_that_length_or_the_dice_were_not_seen(table):
    table.roll("ATXXXXXXXXXX")
    table.tell(HoldNumber(table.red.colour, 7))
    assert (table.news, table.view.notices[-1].colours) == ([News.NO_HINT], ("red",))
    table.wait_for(Ask.ROLL)
    table.tell(Seen(None))
    table.go()
    table.tell(HoldNumber(table.red.colour, 4))
    assert table.news == [News.DICE_UNSEEN]


def test_a_phone_is_told_if_no_word_would_do_and_is_offered_no_meaning():
    table = seated(ANN, BOB)
    table.start().roll("XXXXXXXXXXXX")
    table.tell(Hint(1), ANN)
    assert table.audiences.phone("ann").home.hint == PhoneLine.NO_HINT
    assert "What it means" not in table.actions("ann")


def test_the_pad_at_a_phones_slice_cannot_take_its_hint():
    table = thinking(seated(ANN, BOB))
    table.tell(HoldNumber(table.red.colour, 4))
    assert (table.news, table.audiences.phone("ann").home.hint) == ([], "")


def test_phones_see_the_table_add_a_bot_and_set_the_timer():
    table = seated(ANN, BOB)
    table.tell(SetDial("bots", 1), ANN)
    table.tell(SetDial("timer", 60), BOB)
    assert [bool(seat.bot) for seat in table.audiences.phone("cy").home.seats] == [
        False,
        False,
        True,
    ]
    assert thinking(table).view.timer.seconds == 60
    for command, by, cause in [
        (SetDial("bots", 2), ANN, "between-games"),
        (SetDial("timer", 1), ANN, "bad-dial"),
        (SetDial("timer", 15), CY, "join-first"),
    ]:
        with refused(cause):
            table.tell(command, by)


def test_most_of_the_table_can_allow_a_word_and_the_ruling_is_kept():
    table = revealed(ann="plorn", bob="star", cy=None)
    assert table.actions("cy").count("Object to STAR") == 1
    table.tell(Dispute("plorn"), ANN)
    assert (table.view.line[:32], "End the round" in table.actions("bob")) == (
        "Ann has called a vote on PLORN. ",
        False,
    )
    table.tell(Ballot(1, allow=True), BOB)
    assert (table.news, outcome(table, "ann")) == ([News.CARRIED], Outcome.SCORED)
    with refused("moved-on"):
        table.tell(Ballot(1, allow=False), CY)
    table.wait_for(Ask.NEXT_ROLL)
    table.wait(1)
    table.tell(PhoneGo(), BOB)
    table.power_cut()
    table.press(Undo())
    table.wait_for_verdicts()
    assert outcome(table, "ann") == Outcome.SCORED


def test_each_player_votes_once_on_one_word_at_a_time_and_a_tie_waits_for_the_last():
    table = revealed(cy=None, ann="plorn", bob="star")
    table.tell(Dispute("plorn"), ANN)
    offered = table.audiences.phone("bob").actions
    ballots = {action.label: action.fields["allow"] for action in offered if action.type == "vote"}
    assert ballots == {"Allow PLORN": True, "Refuse PLORN": False}
    with refused("vote-open"):
        table.tell(Dispute("star"), CY)
    table.tell(Ballot(1, allow=False), BOB)
    for ballot, by in [(Ballot(1, allow=True), BOB), (Ballot(2, allow=True), CY)]:
        with refused("moved-on"):
            table.tell(ballot, by)
    table.tell(Ballot(1, allow=True), CY)
    assert table.news == [News.CARRIED]


def test_a_word_that_needs_the_last_joker_can_be_put_to_a_vote():
    assert "Ask the others to allow ZORN" in revealed(ann="zorn", bob=None).actions("ann")


def test_a_word_that_the_host_accepted_is_objected_to_like_any_other():
    table = revealed(ann="plorn", bob=None)
    table.tell(Overrule("plorn", allowed=True))
    table.wait_for_verdicts()
    assert "Object to PLORN" in table.actions("bob")


def test_a_challenged_word_loses_its_piece():
    table = revealed(ann="aal", bob="star", cy=None)
    table.tell(Dispute("star"), ANN)
    table.tell(Ballot(1, allow=False), CY)
    assert table.audiences.phone("bob").verdict.endswith("rejected by a vote.")


@pytest.mark.parametrize("silent", [False, True])
def test_without_a_majority_the_verdict_stands_and_there_is_no_second_vote(silent):
    table = revealed(ann="plorn", bob="star")
    table.tell(Dispute("plorn"), ANN)
    table.wait(VOTE_SECONDS) if silent else table.tell(Ballot(1, allow=False), BOB)
    assert (table.news, outcome(table, "ann")) == ([News.NOT_CARRIED], Outcome.NOT_A_WORD)
    with refused("no-dispute"):
        table.tell(Dispute("plorn"), ANN)


def test_no_vote_allows_letters_that_were_not_rolled_or_is_won_alone():
    with refused("no-dispute"):
        revealed(ann="zzzz", bob=None).tell(Dispute("zzzz"), ANN)
    with refused("no-votes"):
        revealed(ann="star").tell(Dispute("star"), ANN)


def test_the_reveal_gives_meanings_except_of_words_that_everyone_knows():
    table = revealed(ann="tern", bob="plorn", cy="to")
    words = [meaning.word for meaning in table.audiences.phone("bob").home.meanings]
    assert [word for word in words if word != table.view.prompt.word] == ["tern"]


def test_a_vote_outlasts_a_pause_and_is_not_blamed_on_a_host_after_a_restart():
    table = revealed(ann="aal", bob="star", cy=None)
    table.tell(Dispute("star"), ANN)
    table.press(Pause())
    table.wait(2 * VOTE_SECONDS)
    table.go()
    table.tell(Ballot(1, allow=False), CY)
    table.power_cut()
    table.go()
    table.wait_for_verdicts()
    assert table.audiences.phone("bob").verdict.endswith("rejected by a vote.")


def test_only_a_grown_up_who_is_not_being_waited_for_may_stop_the_wait():
    table, aids = Table(), {"kid": (True, False), "tot": (True, False), "nan": (False, True)}
    for guest in (*aids, "mum"):
        table.tell(Join(guest), phone(guest))
    for guest, (child, unhurried) in aids.items():
        table.tell(ChangeSeat(guest, guest, child, 3, unhurried), phone(guest))
    table.go()
    table.roll()
    table.tell(Answer("at"), phone("tot"))
    table.wait_for(Ask.WAIT_FOR_CHILD)
    for guest in aids:
        assert "go" not in [action.type for action in table.audiences.phone(guest).actions]
        with refused("not-now"):
            table.tell(PhoneGo(), phone(guest))
    (go,) = (action for action in table.audiences.phone("mum").actions if action.type == "go")
    assert go.question == "Knock without them?"
    table.tell(PhoneGo(), phone("mum"))
    table.wait_for_reveal()
    assert table.audiences.phone("kid").shown.length == 0
