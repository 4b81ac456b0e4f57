"""The USB pads' driver, on simulated input devices."""

import sys
from types import SimpleNamespace

import pytest

from spuddle_hardware.errors import HardwareError
from spuddle_hardware.input_devices import (
    BUS_USB,
    EV_SYN,
    SYN_DROPPED,
    DeviceInfo,
    InputDevices,
    InputEvent,
)
from spuddle_hardware.pad_events import ButtonChange, KeyChange, PadChange, PadState, StuckKey
from spuddle_hardware.usb_pads import UsbPads
from tests.hardware.simulated_usb import SimulatedInputDevices

KEY_A, NUMLOCK, KP2, KP4, TOP_ROW_4, LEFT = 30, 69, 80, 75, 5, 105
KEYBOARD, BUILT_IN = DeviceInfo(BUS_USB, 0x046D, 0xC31C), DeviceInfo(0x11, 1, 1)


def in_socket(number):
    return f"04d9:1203@usb-0000:01:00.0-1.{number}"


class Desk:
    def __init__(self):
        self.usb, self.now = SimulatedInputDevices(), 0
        self.chosen = {in_socket(pad + 1): pad for pad in range(6)}
        self.pads = UsbPads(self.usb, lambda: dict(self.chosen))

    def scan(self, seconds=1):
        self.now += seconds
        return self.pads.scan(self.now)

    def plug(self, *where):
        keyboard = self.usb.plug(*where)
        self.scan()
        return keyboard


@pytest.fixture
def desk():
    return Desk()


def test_six_identical_pads_are_told_apart_in_whatever_order_they_appear(desk):
    pads = {socket: desk.plug(socket) for socket in (4, 6, 1, 3, 2, 5)}
    for socket, pad in pads.items():
        pad.tap("JOKER")
        assert [(event.pad, event.key) for event in desk.scan()] == [(socket - 1, 6)] * 2
        assert pad.typed == []


@pytest.mark.parametrize("code", [KP4, TOP_ROW_4, LEFT])
def test_numlock_and_repeats_make_no_difference(desk, code):
    pad = desk.plug(1)
    for sent in [(NUMLOCK, 1), (NUMLOCK, 0), (code, 1), (code, 2), (code, 0), (NUMLOCK, 1)]:
        pad.send(*sent)
    assert desk.scan() == [KeyChange(0, 2, True, 2), KeyChange(0, 2, False, 2)]


def test_enter_is_go(desk):
    desk.plug(2).tap("GO")
    assert desk.scan() == [ButtonChange(True, 2, 1), ButtonChange(False, 2, 1)]


def test_a_pulled_pad_lets_go_after_it_is_reported_and_works_when_it_is_back(desk):
    pad = desk.plug(1)
    pad.send(KP2, 1)
    desk.scan()
    pad.plugged = False
    pad = desk.usb.plug(1)
    assert desk.scan() == [PadChange(0, PadState.UNPLUGGED, 3), KeyChange(0, 0, False, 3)]
    assert desk.scan() == [PadChange(0, PadState.PLUGGED, 4)]
    pad.tap("2")
    assert len(desk.scan()) == 2


def test_a_key_held_for_ten_seconds_is_stuck_once(desk):
    desk.plug(1).send(KP2, 1)
    desk.scan()
    assert desk.scan(10) + desk.scan(10) == [StuckKey(0, 0, 12)]
    assert desk.pads.stuck_keys == [(0, 0)]


def test_a_release_that_the_kernel_dropped_is_made_good(desk):
    pad = desk.plug(1)
    pad.send(KP2, 1)
    desk.scan()
    pad.held.clear()
    pad.readers[0].queue.append(InputEvent(EV_SYN, SYN_DROPPED, 0))
    assert desk.scan() == [KeyChange(0, 0, False, 3)]


@pytest.mark.parametrize("where", [(9,), (1, KEYBOARD)], ids=["another socket", "another make"])
def test_a_device_that_was_not_chosen_is_neither_taken_nor_read(desk, where):
    keyboard = desk.plug(*where)
    keyboard.tap("2")
    assert (desk.scan(), keyboard.typed, keyboard.readers) == ([], [KP2], [])


def test_only_a_pad_that_asks_is_offered_and_listening_then_ends(desk):
    desk.chosen, desk.pads.listening = {}, True
    typed_on, built_in, idle, pad = desk.plug(1), desk.plug(2, BUILT_IN), desk.plug(3), desk.plug(4)
    typed_on.send(KEY_A, 1)
    idle.tap("2", "GO", "NO")
    for device in (typed_on, built_in, pad):
        device.tap("JOKER", "NO")
    assert desk.scan() == []
    assert list(desk.pads.offered) == [in_socket(4)]
    desk.pads.listening = False
    desk.scan()
    assert typed_on.readers == pad.readers == []


def test_a_pad_that_may_not_be_opened_is_a_fault_until_it_may(desk):
    desk.usb.allowed = False
    desk.plug(1)
    assert "group input" in desk.pads.fault
    desk.usb.allowed = True
    desk.scan()
    assert (desk.pads.fault, desk.pads.plugged) == (None, {0})


def test_a_pad_that_another_console_holds_is_taken_once_that_closes(desk):
    desk.plug(1)
    second = UsbPads(desk.usb, lambda: desk.chosen)
    assert second.scan(0) == []
    assert "busy" in second.fault
    desk.pads.close()
    assert second.scan(1) == [PadChange(0, PadState.PLUGGED, 1)]


def test_a_device_with_a_garbled_name_is_a_fault_and_no_crash(monkeypatch):
    monkeypatch.setitem(
        sys.modules, "evdev", SimpleNamespace(InputDevice=lambda _: b"\xff".decode())
    )
    with pytest.raises(HardwareError, match="name"):
        InputDevices().open("no device")


def test_without_evdev_the_fault_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    with pytest.raises(HardwareError, match="pip install evdev"):
        InputDevices().open("no device")
