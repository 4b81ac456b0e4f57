"""The pads and the tray light through gpiozero's real lgpio pins, on a stand-in for lgpio."""

import sys
from contextlib import closing

import pytest

from spuddle_hardware import pins, wiring
from spuddle_hardware.errors import HardwareError, PinBusy
from spuddle_hardware.pad_events import KeyChange
from spuddle_hardware.pads import Pads
from spuddle_hardware.sim.shift_register import ShiftRegisters
from spuddle_hardware.tray_light import TrayLight
from tests.hardware.real_source import definitions, signature

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="lgpio is for Linux")


class Lgpio:
    """A Pi 5 on a kernel that numbers its header's chip 4."""

    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    error = type("error", (Exception,), {})

    def __init__(self):
        self.labels = {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1", 10: "gpio-brcmstb"}
        self.chips = ShiftRegisters()
        self.pads = self.chips.pads
        self.calls, self.open, self.busy, self.modes, self.levels = {}, set(), set(), {}, {}

    def __getattr__(self, name):
        if not name.startswith("gpio"):
            raise AttributeError(name)

        def call(*arguments):
            self.calls[name, len(arguments)] = arguments
            return getattr(self, f"_{name}")(*arguments)

        return call

    def _gpiochip_open(self, chip):
        self.open.add(chip)
        return chip

    def _gpiochip_close(self, handle):
        self.open.remove(handle)

    def _gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def _gpio_claim_input(self, handle, pin, flags=0):
        if pin in self.busy:
            raise self.error("'GPIO busy'")
        self.modes[pin] = flags

    def _gpio_claim_output(self, handle, pin):
        self.modes[pin] = 2

    def _gpio_free(self, handle, pin):
        del self.modes[pin]

    def _gpio_get_mode(self, handle, pin):
        return self.modes[pin]

    def _gpio_write(self, handle, pin, level):
        self.levels[pin] = level
        {wiring.PAD_LOAD: self.chips.load, wiring.PAD_CLOCK: self.chips.clock}.get(pin, bool)(level)

    def _gpio_read(self, handle, pin):
        return int(pin not in wiring.PAD_DATA or self.chips.data(wiring.PAD_DATA.index(pin)))


@pytest.fixture
def lgpio(monkeypatch, tmp_path):
    library = Lgpio()
    for chip in library.labels:
        (tmp_path / f"gpiochip{chip}").touch()
    monkeypatch.setattr(pins, "_DEVICES", tmp_path)
    monkeypatch.setitem(sys.modules, "lgpio", library)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xD04170)
    yield library
    sys.modules.pop("gpiozero.pins.lgpio", None)


def play(lgpio):
    with pins.open_pins() as factory:
        pads, light = Pads(factory), TrayLight(factory)
        pads.scan(0)
        lgpio.pads[2].held.add(5)
        events, lit = pads.scan(1), lgpio.levels[wiring.TRAY_LIGHT]
        assert (lgpio.open, lgpio.modes[wiring.GO_BUTTON]) == ({4}, lgpio.SET_PULL_UP)
        pads.close()
        light.close()
    return events, lit


def test_a_key_is_read_and_the_tray_lit_on_the_header_s_chip(lgpio):
    assert play(lgpio) == ([KeyChange(2, 5, True, 1)], True)
    assert (lgpio.levels[wiring.TRAY_LIGHT], lgpio.open) == (False, set())


def test_clock_is_high_whenever_load_rises(lgpio: Lgpio) -> None:
    clocks = []
    write = lgpio._gpio_write

    def watch(handle: int, pin: int, level: bool) -> None:
        if pin == wiring.PAD_LOAD and level:
            clocks.append(lgpio.levels[wiring.PAD_CLOCK])
        write(handle, pin, level)

    with pins.open_pins() as factory, closing(Pads(factory)) as pads:
        lgpio._gpio_write = watch
        pads.scan(0)
        assert set(clocks) == {True}
        assert not lgpio.levels[wiring.PAD_CLOCK]


def test_every_call_fits_the_real_lgpio(lgpio):
    play(lgpio)
    for (name, _), arguments in lgpio.calls.items():
        signature(definitions("lgpio", "lgpio.py")[name]).bind(*arguments)
    assert len({name for name, _ in lgpio.calls}) == 9


def test_a_pin_that_another_program_holds_is_told_apart(lgpio):
    lgpio.busy.add(wiring.PAD_LOAD)
    with pins.open_pins() as factory, pytest.raises(PinBusy, match="GPIO5"):
        Pads(factory)


def test_with_no_header_there_is_no_fallback(lgpio):
    lgpio.labels[4] = "something-else"
    with pytest.raises(HardwareError, match=r"no /dev/gpiochip\* drives the 40-pin header"):
        pins.open_pins()


def test_a_user_outside_the_group_is_told_so(lgpio, monkeypatch):
    def refuse(chip):
        raise lgpio.error("'can not open gpiochip'")

    lgpio._gpiochip_open = refuse
    monkeypatch.setattr(pins.os, "access", lambda *_: False)
    with pytest.raises(HardwareError, match="group gpio"):
        pins.open_pins()


def test_a_missing_library_names_its_package(lgpio, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(HardwareError, match="apt install python3-lgpio"):
        pins.open_pins()
