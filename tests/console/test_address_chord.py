"""2 and 7 together make the box say its address and PIN, which no screen may show."""

import json

import pytest

from spuddle.box.script import for_address
from spuddle.testing import Box
from tests.box.playing import spoken, start

PIN = "480193"


@pytest.fixture
def box(tmp_path):
    (tmp_path / "secrets.json").write_text(json.dumps({"version": 1, "pin": PIN, "key": "00"}))
    with Box(tmp_path, teach="never") as box:
        yield box


def said(box, seconds):
    return " ".join(spoken(box.heard(seconds))).replace("number-", "")


def people(box):
    return box.machine.console.runner.room.seats


def test_it_is_said_aloud_and_is_in_no_view(box):
    box.red.hold(2, 7, seconds=0.1)
    assert "address 1 0 dot 0 dot 0 dot 1 pin 4 8 0 1 9 3" in said(box, 15)
    view = json.dumps(box.view)
    assert '"address"' in view
    assert PIN not in view + repr(box.machine.console.runner.room.notices)


def test_the_seats_are_left_as_they_were(box):
    box.phone("Ann")
    box.green.press(3, "JOKER")
    before = people(box)
    for pad in box.pads:
        pad.hold(2, 7, seconds=0.1)
        assert people(box) == before


def test_keys_pressed_one_after_the_other_or_long_apart_are_no_chord(box):
    box.red.press(2, 7)
    box.blue.stick(2)
    box.wait(2)
    box.blue.press(7)
    assert "address" not in said(box, 3)
    assert len(people(box)) == 2


def test_a_game_keeps_the_pin_to_itself(box):
    start(box, box.red, box.blue)
    box.wait(1)
    box.red.hold(2, 7, seconds=0.1)
    assert "address" not in said(box, 3)


@pytest.mark.parametrize(
    ("site", "words"),
    [
        ("http://10.0.0.7:8000", "The address is 1 0 dot 0 dot 0 dot 7 port 8 0 0 0"),
        ("http://127.0.0.1", "I am not on a network."),
    ],
)
def test_an_unusual_port_and_a_dead_network_are_said(site, words):
    assert " ".join(map(str, for_address(site, "07"))) == f"{words} The pin number is 0 7"
