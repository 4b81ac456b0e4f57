"""Each daily game belongs to its player, in a room of its own."""

import json
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from spuddle import file_names
from spuddle.formats import daily
from spuddle.store.database import Database, Head, StoredEvent, Stream
from spuddle.store.release_2 import upgraded
from spuddle.testing import Box, Refused
from spuddle.web import limits
from spuddle.words import shipped_words, solve
from tests.web.pub import AS_HOST, SECRETS, Pub

DAY = date(2026, 12, 25)
NEXT_DAY = DAY + timedelta(1)
CUT_OFF = Path(__file__).parents[1] / "store" / "release-2" / "cut-off"


def playing(box, name="Ann", day=DAY):
    phone = box.phone()
    phone.daily(day, name)
    return phone


def play(phone, word):
    phone.answer(word)
    phone.wait_for("reveal")
    revealed = phone.view
    phone.go()
    return revealed


def play_well(phone):
    view = phone.view
    day = date.fromisoformat(view["daily"]["date"])
    index = daily.rolls(day).index(tuple(view["faces"]))
    found = solve(view["faces"], shipped_words().everyday)
    needed = {*range(2, 8)} - {piece["space"] for piece in view["pieces"]}
    blocked = daily.days_roll(day, index).rival_words
    return play(phone, next(word for word in found[max(needed)] if word not in blocked))


def finish(phone, playing=play_well):
    while phone.view["stage"] != "over":
        playing(phone)
    return phone.view["home"]["summary"]


def offered(phone, kind):
    return [action for action in phone.view["actions"] if action["type"] == kind]


def refusal(act, *arguments, **fields):
    with pytest.raises(Refused) as refused:
        act(*arguments, **fields)
    return refused.value.code


def test_two_play_at_once_beside_a_game_at_the_table(spuddle_box):
    box = spuddle_box
    box.red.press(2)
    box.go()
    box.wait(30)
    table, _ = box.view["party"], box.heard()
    ann, bob = playing(box), playing(box, "Bob")
    play_well(ann)
    assert (ann.view["faces"], bob.view["faces"]) == tuple(map(list, daily.rolls(DAY)[1::-1]))
    assert finish(bob) == finish(ann)
    assert (box.view["party"], box.heard()) == (table, [])


def test_it_is_played_beside_a_pub_night_but_not_by_its_teams(spuddle_box):
    spuddle_box.host().send("open", scoring="spaces")
    owls = spuddle_box.phone("Owls")
    assert refusal(owls.daily, DAY) == "playing-already"
    assert finish(playing(spuddle_box))["line"].startswith("Filled in 6 rolls")


def test_a_seat_in_the_lobby_is_kept_and_the_tables_game_calls_its_phone_back(spuddle_box):
    ann, bob = spuddle_box.phone("Ann"), spuddle_box.phone("Bob")
    lobby = spuddle_box.view["party"]
    ann.daily(DAY)
    play_well(ann)
    assert (spuddle_box.view["party"], ann.view["name"]) == (lobby, "Ann")
    bob.go()
    assert (ann.view["stage"], ann.view["daily"]) == ("waiting", None)
    ann.send("leave")
    ann.daily(DAY, "Ann")
    assert len(ann.view["pieces"]) == 1


def test_a_power_cut_keeps_each_game_with_its_hints(spuddle_box):
    box = spuddle_box
    ann, bob = playing(box), playing(box, "Bob")
    box.phone("Cy").send("solo", name="Cy", daily=None)
    playing(box, "Di")
    play_well(ann)
    ann.send("hint")
    bob.answer(None)
    bob.wait_for("reveal")

    def shown():
        keys = ("stage", "faces", "pieces", "rivals", "roll")
        return [[*map(p.view.get, keys), p.view["home"]["hint"]] for p in (ann, bob)]

    before = shown()
    box.cut_power()
    assert shown() == before
    assert box.view["party"]["seats"][0]["name"] == "Cy"
    assert "With 1 hint." in finish(ann)["share"]


def test_an_unfinished_game_says_its_date_and_todays_is_still_offered(spuddle_box):
    ann = playing(spuddle_box)
    play_well(ann)
    ann.disconnect()
    spuddle_box.cut_power()
    ann.reconnect()
    assert ann.view["daily"] == {"date": str(DAY), "heading": "Friday 25 December", "replay": False}
    assert offered(ann, "solo")
    ann.daily(NEXT_DAY, "Ann")
    finish(ann)
    ann.send("put-aside")
    assert offered(ann, "solo")[-1]["label"] == "Carry on with Friday 25 December"
    ann.daily(DAY, "Ann")
    assert ann.view["faces"] == list(daily.rolls(DAY)[1])


def test_two_who_share_a_phone_have_a_game_each(spuddle_box):
    phone = playing(spuddle_box)
    finish(phone)
    phone.daily(DAY, "Bob")
    assert (phone.view["name"], phone.view["daily"]["replay"]) == ("Bob", False)


def test_leaving_warns_of_the_streak_and_the_next_game_is_a_replay(spuddle_box):
    ann = playing(spuddle_box)
    ann.send("hint")
    assert offered(ann, "leave")[0]["question"] == "Give up, and end your streak?"
    ann.send("leave")
    assert ann.view["daily"]["date"] is None
    ann.daily(DAY, "Ann")
    spuddle_box.cut_power()
    assert ann.view["daily"]["replay"]
    assert "A replay." in finish(ann)["share"]


def test_a_stranger_cannot_use_up_anns_attempt(spuddle_box):
    ann = playing(spuddle_box)
    finish(ann)
    stranger = playing(spuddle_box, "Ann", NEXT_DAY)
    play(stranger, None)
    stranger.send("leave")
    ann.daily(NEXT_DAY, "Ann")
    assert not ann.view["daily"]["replay"]


def test_a_phone_that_took_over_a_seat_does_not_get_its_players_daily_game(spuddle_box):
    ann = playing(spuddle_box)
    finish(ann)
    ann.daily(NEXT_DAY, "Ann")
    play_well(ann)
    ann.send("join", name="Ann")
    bob, _ = spuddle_box.phone("Bob"), spuddle_box.phone("Di")
    bob.go()
    ann.disconnect()
    bob.send("free", seat=ann.id)
    (cy := spuddle_box.phone()).send("claim", seat=ann.id)
    cy.send("leave")
    cy.daily(NEXT_DAY, "Ann")
    assert (cy.view["pieces"], cy.id != ann.id) == ([], True)


def test_only_a_rival_that_blocked_is_tagged_and_common_words_get_no_meaning(spuddle_box):
    revealed = play(playing(spuddle_box), "some")
    tags = {rival["shown"]["word"]: rival["shown"]["verdict"] for rival in revealed["rivals"]}
    assert tags == {"to": "", "some": "blocks", "becomes": ""}
    assert not {"to", "some"} & {meaning["word"] for meaning in revealed["home"]["meanings"]}
    assert revealed["line"].startswith("You could have had ")
    revealed = play(playing(spuddle_box, "Bob"), "cameo")
    assert "cameo" in [meaning["word"] for meaning in revealed["home"]["meanings"]]


def test_the_result_gives_no_word_away(spuddle_box):
    ann = playing(spuddle_box)
    ann.send("hint")
    play(ann, "to")
    for _ in range(3):  # This would be a stalemate in any other game.
        play(ann, None)
    assert finish(ann)["share"] == (
        f"Spuddle 2026-12-25: 10 rolls (par {daily.par(DAY)}). With 1 hint.\n🟥⬜⬜⬜🟩🟩🟩🟩🟩🟩"
    )


def test_a_non_word_costs_nothing(spuddle_box):
    ann = playing(spuddle_box)
    assert refusal(ann.answer, "qqqq") == "not-a-word"
    assert play(ann, "tot")["shown"]["outcome"] == "scored"


def test_the_days_rolls_run_out(spuddle_box):
    summary = finish(playing(spuddle_box), lambda phone: play(phone, None))
    assert summary["line"].startswith(f"Not filled in {daily.ROLLS} rolls")


def test_no_setting_reaches_it_and_it_changes_none(tmp_path):
    with Box(tmp_path, slices=3, dice_count=8, timer=10, banned_words=["some"]) as box:
        ann = playing(box)
        box.wait(60)
        assert (ann.view["faces"], ann.view["slices"]) == (list(daily.rolls(DAY)[0]), 1)
        assert refusal(ann.send, "dial", dial="timer", value=15) == "not-now"
        assert play(ann, "some")["shown"]["outcome"] == "clash"


@pytest.mark.parametrize("text", ["tomorrow", "2026-02-30", ""])
def test_it_needs_a_date(spuddle_box, text):
    assert refusal(spuddle_box.phone().daily, text) == "bad-date"


def test_a_full_house_is_refused_until_a_phone_goes(spuddle_box, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DAILY_ROOMS", 2)
    ann, _, cy = playing(spuddle_box), playing(spuddle_box, "Bob"), spuddle_box.phone()
    play_well(ann)
    assert refusal(cy.daily, DAY) == "too-many-rooms"
    ann.disconnect()
    cy.daily(DAY)
    cy.send("put-aside")
    ann.reconnect()
    assert len(ann.view["pieces"]) == 1


def test_an_idle_room_is_closed_and_loses_nothing(spuddle_box, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_ROOM_SECONDS", 20)
    ann = playing(spuddle_box)
    ann.send("hint")
    hint = ann.view["home"]["hint"]
    spuddle_box.wait(21)
    assert ann.view["daily"]["date"] is None
    ann.daily(DAY, "Ann")
    assert ann.view["home"]["hint"] == hint


def test_one_address_can_start_only_so_many_games(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DAILY_GAMES", limits.Rate(burst=2, a_minute=0))
    with Pub(tmp_path) as pub:
        start = {"type": "solo", "name": "", "daily": str(DAY)}
        assert [pub.phone().says(**start) for _ in range(3)][1:] == [None, "too-many-daily-games"]
        assert pub.phone(address="192.0.2.9").says(**start) is None


def test_the_owner_sees_a_days_words_only_after_playing_it_or_once_it_is_over(pub):
    ann = pub.phone()
    ann.says(type="solo", name="Ann", daily=str(DAY))
    ann.answers("tot")
    pub.wait(5)
    ann.says(type="go")
    ann.says(type="leave")

    def rounds(today, **headers):
        page = pub.get(f"/api/history/games/1?today={today}", headers=AS_HOST | headers)
        return len(page.json()["rounds"])

    own = f"Bearer {ann.identity['token']}"
    assert [rounds(DAY), rounds(DAY, authorization=own), rounds(NEXT_DAY)] == [0, 1, 1]


@pytest.mark.parametrize(("stem", "stage"), [("timer", "answer"), ("reveal", "reveal")])
def test_a_game_that_release_2_left_at_the_table_is_taken_up_by_its_phone(tmp_path, stem, stage):
    frozen = json.loads((CUT_OFF / f"daily-{stem}.json").read_text())
    old = Stream(Head(1, "game", 1, ""), [StoredEvent(*row) for row in frozen["game"]])
    with closing(Database(tmp_path / file_names.LOG)) as log, log.transaction():
        log.write(*upgraded([old]))
    with Pub(tmp_path) as pub:
        ann = pub.phone()
        ann.says(type="hello", token=SECRETS.token("ann"))
        assert (pub.room.stage, ann.view["stage"]) == ("join", stage)
        assert ann.view["pieces"] == frozen["woke"]["party"]["seats"][0]["pieces"]
        pub.party("Bob", "Cy")
        if stage == "answer":
            ann.answers(None)
        pub.wait(5)
        assert ann.says(type="go") is None
        faces = ann.view["faces"]
        pub.restart()
        ann = pub.phone()
        ann.says(type="hello", token=SECRETS.token("ann"))
        assert (ann.view["faces"], pub.room.seats[0].name) == (faces, "Bob")
