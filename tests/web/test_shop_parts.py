"""An owner sets up USB number pads and a WLED controller from a phone, and plays on them."""

import pytest

from spuddle.appliance import chips
from spuddle.appliance.settings_file import problems_with
from spuddle.rounds.seats import Colour
from spuddle.testing import Box
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.usb_pads import CODES
from spuddle_hardware.wiring import KEY_LABELS
from tests.hardware.simulated_usb import SimulatedInputDevices
from tests.hardware.simulated_wled import SimulatedWled
from tests.hardware.test_usb_pads import in_socket
from tests.hardware.test_wled import eventually
from tests.web.test_setup import Owner

USB_PADS = [f"red {in_socket(2)}", f"blue {in_socket(1)}"]


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    monkeypatch.setattr(chips, "NoInputDevices", SimulatedInputDevices)


@pytest.fixture(autouse=True)
def wled(monkeypatch):
    controller = SimulatedWled(RingLayout())
    monkeypatch.setattr(chips, "NoLink", lambda: controller)
    return controller


@pytest.fixture
def owner(pub):
    return Owner(pub)


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path, usb_pads=USB_PADS, wled="twin", teach="never") as box:
        yield box


def plug(box, *sockets):
    pads = [box.machine.console.chips.input_devices.plug(socket) for socket in sockets]
    box.wait(1.5)
    return pads


def tap(box, pad, key):
    pad.tap(key)
    box.wait(1.5)


def start_a_round(box):
    for pad in box.pads[:2]:
        pad.unplug()
    red, blue = plug(box, 2, 1)
    tap(box, red, "2")
    tap(box, blue, "2")
    tap(box, blue, "GO")
    box.throw("CRANESTILODU")
    box.wait_for("think")
    box.wait(1.5)
    return red, blue


def test_the_pads_step_gives_usb_pads_the_colours_that_the_kit_lacks(pub, owner):
    for pad in range(1, 6):
        pub.simulation.pads.unplug(pad)
    keyboard, yellow, blue = map(owner.chips.input_devices.plug, (1, 2, 3))
    pub.wait(2)
    owner.starts("pads")
    owner.answers("seven", "2")
    owner.is_told("will be Blue's")
    blue.tap("JOKER", "NO")
    owner.is_told("will be Yellow's")
    blue.tap("JOKER", "NO")
    yellow.tap("JOKER", "NO")
    for name, pad in (("Blue", blue), ("Yellow", yellow)):
        owner.is_told(f"On {name}'s number pad")
        pad.tap(*KEY_LABELS)
    owner.is_told("Press Go")
    yellow.tap("GO")
    assert owner.result().ok
    assert owner.saved.usb_pads == (f"blue {in_socket(3)}", f"yellow {in_socket(2)}")
    assert (keyboard.readers, pub.room.seats) == ([], ())
    yellow.tap("2")
    pub.wait(1)
    assert [seat.colour for seat in pub.room.seats] == [Colour.YELLOW]


def test_a_pads_step_that_cannot_open_the_devices_says_why_and_saves_nothing(owner):
    owner.chips.input_devices.plug(1)
    owner.chips.input_devices.allowed = False
    owner.starts("pads")
    owner.answers("1")
    assert "group input" in owner.result().detail
    assert owner.saved.usb_pads == ()


def test_the_rings_step_finds_the_chain_through_wled(owner, wled):
    rings = wled.rings
    owner.starts("rings")
    owner.answers("yes", "not an address", " http://twin/ ", "")
    owner.question()
    eventually(lambda: rings.seen.any(axis=1).all())
    owner.answers("yes")
    owner.question()
    assert rings.seen.any(axis=1).sum() == 1
    owner.answers("no", "yes", "15", "yes")
    assert owner.result().ok
    assert (owner.saved.wled, owner.saved.ring_order) == ("twin", "inside-out")


def test_a_controller_that_stays_dark_is_not_kept(pub, owner):
    owner.starts("rings")
    owner.answers("yes", "twin", "", "no")
    assert "controller is on" in owner.result().detail
    assert owner.saved.wled == pub.console.devices.header.wled.address == ""


def test_usb_pads_play_a_round_whose_board_reaches_wled(box, wled):
    red, blue = start_a_round(box)
    tap(box, red, "4")
    tap(box, blue, "5")
    tap(box, red, "GO")
    box.wait_for("say")
    box.wait(20)
    tap(box, red, "GO")
    box.wait(5)
    assert box.board() == {"red": [4], "blue": [5]}
    assert (wled.rings.colours == box.machine.simulation.rings.colours).all()


def test_a_pad_that_is_pulled_with_enter_down_neither_goes_on_nor_undoes(box):
    _, blue = start_a_round(box)
    blue.send(CODES["GO"][0], 1)
    box.wait(0.5)
    blue.plugged = False
    assert "unplugged" in box.heard(8)
    assert box.stage == "think"
    plug(box, 1)
    assert "plugged" in box.heard(5)


def test_the_pads_keep_their_colours_through_a_power_cut(box):
    box.cut_power()
    _, red = plug(box, 1, 2)
    tap(box, red, "2")
    assert box.view["party"]["seats"][0]["colour"] == "red"


def test_the_kits_pad_takes_over_from_a_usb_pad_of_its_colour(box):
    (red,) = plug(box, 2)
    red.plugged = False
    box.wait(1)
    assert box.machine.console.runner.room.unplugged == {Colour.RED}
    box.red.press(2)
    assert box.view["party"]["seats"][0]["colour"] == "red"


def test_an_unreachable_controller_is_named_and_the_game_goes_on(box, wled):
    console = box.machine.console
    wled.switched_on = False
    start_a_round(box)
    assert not console.health()["rings"].ok
    assert "twin" not in console.health()["rings"].detail  # A report must hold no address.


@pytest.mark.parametrize(
    "values",
    [
        {"wled": "a:0"},
        {"usb_pads": ["red"]},
        {"usb_pads": [f"mauve {in_socket(1)}"]},
        {"usb_pads": [*USB_PADS, f"red {in_socket(3)}"]},
        {"usb_pads": [*USB_PADS, f"pink {in_socket(1)}"]},
    ],
)
def test_a_bad_choice_of_parts_is_refused(values):
    assert problems_with(values).keys() == values.keys()
