"""What the simulated box promises its users, beyond what the manual's examples show."""

import asyncio
import socket
import time

import pytest
from PIL import Image

from spuddle.box import recordings
from spuddle.box.recordings import recording
from spuddle.rules import SPACES
from spuddle.testing import Box, Refused, Stuck
from spuddle_hardware.sim.camera import SimulatedCamera
from spuddle_hardware.sim.rings import SimulatedRings
from tests.box.playing import DICE, reveal, spoken, start

COLOURS = ["red", "blue", "yellow", "pink", "white", "green"]


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path, teach="never") as box:
        yield box


def pieces_on_the_screen(box):
    seats = zip(COLOURS, box.view["party"]["seats"], strict=True)
    spaces = {colour: sorted(piece["space"] for piece in seat["pieces"]) for colour, seat in seats}
    return {colour: covered for colour, covered in spaces.items() if covered}


@pytest.mark.parametrize(
    "lamps", [{}, {"brightness": 0.05}, {"brightness": 1, "max_amps": 0.7}], ids=str
)
def test_the_board_is_read_rightly_all_through_a_game(tmp_path, lamps):
    with Box(tmp_path, teach="never", **lamps) as box:
        start(box, *box.pads)
        for round_ in range(6):
            box.throw()
            box.wait(1)
            for seat, pad in enumerate(box.pads):
                pad.press(SPACES[(seat + round_) % 6], *["JOKER"] * (seat == round_))
            assert box.board() == pieces_on_the_screen(box)
            box.go()
            box.wait_for("say")
            assert box.board() == pieces_on_the_screen(box)
            box.red.hold("NO")
            assert box.board() == pieces_on_the_screen(box)
            box.go()
            box.go()
        assert (box.stage, box.board()) == ("over", {colour: list(SPACES) for colour in COLOURS})


def test_seats_in_the_lobby_are_not_pieces(box):
    box.red.press(2)
    assert (box.board(), list(box.lights()["red"])) == ({}, list(SPACES))


def test_the_dim_board_of_a_resting_box_is_still_read(box):
    start(box, box.red, box.green)
    reveal(box, red=3, green=4)
    box.go()
    box.wait(15)
    box.machine.clock.jump(700)
    assert box.board() == {"red": [3], "green": [4]}


def test_the_board_is_what_the_leds_were_sent_and_not_what_the_game_knows(box, monkeypatch):
    start(box, box.red, box.blue)
    monkeypatch.setattr(SimulatedRings, "writebytes2", lambda *_: None)
    reveal(box, red=3, blue=4)
    box.go()
    assert (box.view["party"]["rounds"], box.board()) == (1, {})


def test_the_same_seed_gives_the_same_night(tmp_path):
    def night(folder, seed):
        with Box(tmp_path / folder, seed=seed) as box:
            host = box.host()
            host.send("open", rolls=2, scoring="spaces")
            host.approve(*[box.phone(f"Team {number}") for number in range(9)])
            host.next()
            box.throw()
            return box.view, box.heard(), box.now

    assert night("first", 1) == night("second", 1) != night("third", 2)


def test_a_phone_is_not_taken_for_one_from_the_folders_last_use(tmp_path):
    for name in ("Owls", "Bears"):
        with Box(tmp_path) as box:
            if not box.view["night"]:
                box.host().send("open", rolls=1, scoring="points")
            box.host().approve(box.phone(name))
            teams = [team["name"] for team in box.view["night"]["teams"]]
    assert sorted(teams) == ["Bears", "Owls"]


def test_no_port_is_opened(tmp_path, monkeypatch):
    for call in ("bind", "connect"):
        monkeypatch.setattr(socket.socket, call, lambda *_: pytest.fail("a port was opened"))
    with Box(tmp_path) as box:
        box.phone("Ann")
        assert box.host().view["screen"]["party"]["seats"][0]["name"] == "Ann"


def test_a_phone_keeps_its_seat_through_a_power_cut_and_a_lost_signal(box):
    ann, bob = box.phone("Ann"), box.phone("Bob")
    ann.go()
    box.cut_power()
    ann.go()  # since the game resumes paused
    box.throw(DICE)
    ann.disconnect()
    with pytest.raises(ConnectionError, match="reconnect"):
        ann.answer("star")
    ann.reconnect()
    ann.answer("star")
    bob.answer(None)
    box.wait_for("say")
    box.wait(20)
    box.go()
    assert box.board() == {"red": [4]}


def test_a_refusal_has_its_code(box):
    box.phone("Ann")
    with pytest.raises(Refused, match="name-taken: That name is taken"):
        box.phone("ann")
    with pytest.raises(Refused) as refusal:
        box.host().send("juggle")
    assert refusal.value.code == "bad-message"


def test_a_draft_is_played_when_time_runs_out_and_a_second_answer_is_refused(box):
    ann, bob = box.phone("Ann"), box.phone("Bob")
    box.go()
    box.throw(DICE)
    ann.send("draft", word="star")
    bob.answer(None)
    with pytest.raises(Refused, match="already-in"):
        bob.answer("at")
    box.wait_for("say")
    assert box.lights() == {"red": {4: "blinking"}}


def test_a_final_is_waited_for_as_a_night_or_as_a_party(box):
    host = box.host()
    host.send("open", rolls=1, scoring="points")
    host.approve(owls := box.phone("Owls"), bears := box.phone("Bears"))
    host.next()
    box.throw(DICE)
    owls.answer("star")
    bears.answer("at")
    box.wait_for("reveal")
    host.next()
    host.send("final", on_pads=True)
    box.wait_for("final", within=0)
    box.wait_for("roll", within=0)


@pytest.mark.parametrize(
    ("row", "verdict"),
    [("plane", "is_a_word"), ("pla_e", "fits"), ("gnarl", "is_a_word"), ("pgnlt", None)],
)
def test_a_row_is_read_without_pictures(box, row, verdict):
    start(box, box.red, box.blue)
    reveal(box, red=5, blue=3)
    box.blue.hold(5)
    box.heard(3)
    box.lay(row)
    assert (verdict or "is_not_in_my_word_list") in spoken(box.heard(10))


def test_dice_thrown_under_an_unplugged_camera_are_seen_once_it_is_back(box):
    start(box, box.red, box.blue)
    box.camera.unplug()
    box.throw(DICE)
    box.listen_for("no_camera")
    assert box.stage == "roll"
    box.camera.plug()
    box.wait_for("think", within=1)


def test_the_real_reader_reads_a_photo(tmp_path):
    tray = SimulatedCamera()
    tray.lay(DICE)
    Image.fromarray(tray.capture(0)[..., ::-1]).save(photo := tmp_path / "roll.png")
    with Box(tmp_path / "data", camera=photo) as box:
        start(box, box.red, box.blue)
        box.throw()
        box.wait_for("think")
        assert sorted(die["face"] for die in box.view["party"]["tray"]["dice"]) == sorted(DICE)


def test_the_picture_has_reds_slice_at_the_top(box, tmp_path):
    box.red.press(2)
    box.save_picture(tmp_path / "rings.png")
    with Image.open(tmp_path / "rings.png") as picture:
        red, green, blue = picture.getpixel((300, 100))
    assert red > 200 > 60 > max(green, blue)


def test_a_failure_inside_a_box_of_ones_own_describes_it(tmp_path):
    with pytest.raises(Stuck, match="stuck in 'join'") as failure, Box(tmp_path) as box:
        box.listen_for("cue-win", within=1)
    assert "It last played: welcome" in failure.value.__notes__[0]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda box: box.red.press(8), "keys are 2, 3"),
        (lambda box: box.throw("AB1"), "unknown face '1'"),
        (lambda box: box.throw(DICE, mishap="stacked"), 'camera="rendered"'),
        (lambda box: box.lay("cat"), "no dice in the tray"),
        (lambda box: Box(box.machine.folder, timr=5), "did you mean timer"),
        (lambda box: Box(box.machine.folder / "other", camera="real"), "camera must be"),
    ],
)
def test_a_slip_is_named(box, slip, told):
    with pytest.raises(ValueError, match=told):
        slip(box)


def test_a_box_closes_although_a_task_waits_while_it_cleans_up(tmp_path):
    async def slow_to_go():
        try:
            await asyncio.sleep(60)
        finally:
            await asyncio.sleep(60)

    with Box(tmp_path) as box:
        task = box.machine.loop.create_task(slow_to_go())
        box.wait(1)
    assert task.cancelled()


def test_a_word_is_said_however_slowly_the_machine_makes_its_sound(box, monkeypatch):
    def slowly(letters, timeout):
        time.sleep(1)
        return recording("welcome").data, 0.5

    monkeypatch.setattr(recordings, "_espeak", slowly)
    ann, bob = box.phone("Ann"), box.phone("Bob")
    box.go()
    box.throw(DICE)
    box.wait_for("think")
    ann.answer("at")
    bob.answer(None)
    box.wait_for("say")
    assert box.listen_for("word-at")[-2:] == ["says", "word-at"]
