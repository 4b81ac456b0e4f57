"""One console runs several rooms, and only the table's has the devices and the log."""

from dataclasses import replace

import pytest

from spuddle.room.room import Room
from spuddle.room.seating import Join
from spuddle.room.solo import Solo
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage
from spuddle.testing import Box
from tests.box.playing import DICE, start
from tests.table import phone


def open_a_room(box, save=None):
    console = box.machine.console
    table = console.runner.room
    return console.rooms.open(Room(table.options, table.house_words, table.own_dice, 7), save)


def test_a_game_in_a_second_room_leaves_the_rings_the_speaker_and_the_log_alone(tmp_path):
    def play(folder, *, with_a_second_room):
        with Box(folder, teach="never") as box:
            start(box, box.red, box.blue)
            box.throw(DICE)
            box.wait_for("think")
            box.red.press(4)
            stages = set()
            if with_a_second_room:
                other = open_a_room(box)
                other.listeners.append(lambda: stages.add(other.room.stage))
                other.tell(Solo("Ann", None), phone("ann"))
            box.wait(100)
            frames = [shown[1].tobytes() for shown in box.machine.shown]
            # A game's start gives its players ids, which differ from one folder to the next.
            started, *later = box.machine.console.store.last_game()
            return stages, (frames, box.heard(), started.players, later)

    stages, beside_it = play(tmp_path / "two", with_a_second_room=True)
    _, alone = play(tmp_path / "one", with_a_second_room=False)
    assert {Stage.THINK, Stage.KNOCK} <= stages
    assert beside_it == alone


def test_a_room_is_saved_in_its_own_way_before_it_is_shown(spuddle_box):
    saved = []

    async def save(room):
        saved.extend((type(event).__name__, other.room.stage) for event in room.game_events)

    other = open_a_room(spuddle_box, save)
    spuddle_box.machine.run(other.ask(Solo("Ann", None), phone("ann")))
    assert saved == [("Started", Stage.JOIN), ("Rolled", Stage.JOIN)]
    assert other.room.stage == Stage.THINK
    assert not spuddle_box.machine.console.store.last_game()


def test_a_closed_room_stops_and_refuses_commands(spuddle_box):
    machine, other = spuddle_box.machine, open_a_room(spuddle_box)
    machine.run(other.ask(Solo("Ann", None), phone("ann")))
    machine.console.rooms.close(other)
    spuddle_box.wait(100)
    assert other.room.stage == Stage.THINK
    with pytest.raises(Refused) as refusal:
        machine.run(other.ask(Join("Bo"), phone("bo")))
    assert refusal.value.why == Why.NOT_NOW


def test_a_phone_visits_another_room_and_the_table_sees_nothing(spuddle_box):
    server, ann = spuddle_box.machine.app.state.server, spuddle_box.phone("Ann")
    table, [socket] = spuddle_box.view["party"], server.phones
    other = server.visits.open(replace(server.runner.room, online=frozenset()))
    server.visits.move(socket, other)
    ann.send("solo", name="Ann", daily=None)
    assert (ann.view["stage"], other.room.online) == ("answer", {ann.id})
    assert spuddle_box.view["party"] == table
    server.visits.close(other)
    assert ann.view["stage"] == "waiting"


def test_the_table_never_waits_for_another_rooms_save(spuddle_box):
    disk = spuddle_box.machine.loop.create_future()
    other = open_a_room(spuddle_box, lambda room: disk)
    other.tell(Solo("Ann", None), phone("ann"))
    start(spuddle_box, spuddle_box.red, spuddle_box.blue)
    assert (spuddle_box.stage, other.room.stage) == ("roll", Stage.JOIN)
    disk.set_result(None)
    spuddle_box.wait(0.1)
    assert other.room.stage == Stage.THINK
