"""The real pad driver, over simulated 74HC165s."""

from dataclasses import astuple
from itertools import product
from threading import Thread

import pytest
from gpiozero import Device, InputDevice
from hypothesis import given, settings
from hypothesis import strategies as st

from spuddle_hardware import wiring
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import ButtonChange, KeyChange, PadChange, PadState, StuckKey
from spuddle_hardware.pads import Pads
from spuddle_hardware.sim.pads import SimulatedPads

PLUGGED, UNPLUGGED, SHORTED = PadState


class Bench(SimulatedPads):
    """Simulated pads with the driver on top. Events come back as tuples, without their time."""

    def __init__(self):
        super().__init__()
        self.driver = Pads(self.pin_factory)
        self.now = 0.0

    def scan(self, seconds=0.005):
        self.now += seconds
        events = self.driver.scan(self.now)
        assert all(event.at == self.now for event in events)
        return [(type(event), *astuple(event)[: [*vars(event)].index("at")]) for event in events]

    def settle(self):
        events = []
        while not self.settled:
            events += self.scan()
        return events

    def tap(self, pad, key, bounces=0):
        self.press(pad, key, bounces)
        self.release(pad, key, bounces)


def started():
    bench = Bench()
    bench.settle()
    return bench


@pytest.fixture
def bench():
    return started()


def down(pad, key):
    return (KeyChange, pad, key, True)


def up(pad, key):
    return (KeyChange, pad, key, False)


def presses(events):
    return [event for event in events if event[-1] is True]


def test_the_first_scan_reports_every_jack():
    bench = Bench()
    bench._circuits[2].cable = UNPLUGGED
    bench._circuits[4].cable = SHORTED
    states = [PLUGGED, PLUGGED, UNPLUGGED, PLUGGED, SHORTED, PLUGGED]
    assert bench.scan() == [(PadChange, pad, state) for pad, state in enumerate(states)]
    assert bench.scan() == []


def test_every_key_is_itself_and_is_reported_by_the_next_scan(bench):
    for pad, key in product(range(6), range(8)):
        bench.press(pad, key)
        assert bench.scan() == [down(pad, key)]
        bench.release(pad, key)
        assert bench.settle() == [up(pad, key)]


def test_six_players_can_press_in_the_same_scan(bench):
    for pad in range(6):
        bench.press(pad, pad)
    assert bench.scan() == [down(pad, pad) for pad in range(6)]


@pytest.mark.parametrize("bounces", [1, 3, 10])
def test_a_bouncing_key_is_one_press_reported_on_its_first_edge(bench, bounces):
    bench.tap(1, 4, bounces)
    assert bench.scan() == [down(1, 4)]
    assert bench.settle() == [up(1, 4)]


def test_a_bouncing_go_button_is_one_press(bench):
    bench.press_button(bounces=3)
    bench.release_button(bounces=3)
    assert bench.scan() == [(ButtonChange, True)]
    assert bench.settle() == [(ButtonChange, False)]


def test_go_jammed_at_start_up_is_no_press():
    bench = Bench()
    bench._go_closed = True
    assert presses(bench.settle()) == []
    bench.release_button()
    bench.press_button()
    assert bench.settle() == [(ButtonChange, True)]


def test_a_double_click_between_two_scans_is_two_presses(bench):
    bench.tap(0, 6)
    bench.tap(0, 6)
    assert bench.settle() == [down(0, 6), up(0, 6)] * 2


def test_quick_moves_keep_their_order(bench):
    bench.press(3, 5)
    bench.press(3, 2)
    bench.press_button()
    bench.press(0, 0)
    assert bench.settle() == [down(3, 5), down(3, 2), (ButtonChange, True), down(0, 0)]


def test_a_tap_before_the_first_scan_is_not_lost():
    bench = Bench()
    bench.tap(0, 1)
    assert bench.settle()[6:] == [down(0, 1), up(0, 1)]


def test_a_stuck_key_is_reported_once_and_blocks_no_other(bench):
    bench.stick(2, 3)
    assert bench.settle() == [down(2, 3)]
    assert bench.scan(seconds=9) == []
    assert bench.scan(seconds=1) == [(StuckKey, 2, 3)]
    assert bench.scan(seconds=60) == []
    bench.tap(2, 3)
    bench.tap(2, 4)
    assert bench.settle() == [down(2, 4), up(2, 4)]
    bench.unstick(2, 3)
    bench.tap(2, 3)
    assert bench.settle() == [up(2, 3), down(2, 3), up(2, 3)]


def test_a_key_let_go_in_time_is_not_stuck(bench):
    bench.press(2, 3)
    bench.settle()
    bench.release(2, 3)
    assert bench.scan(seconds=60) + bench.settle() == [up(2, 3)]


def test_a_key_down_at_plug_in_is_stuck_and_no_press(bench):
    bench.unplug(1)
    bench.stick(1, 0)
    bench.plug(1)
    assert bench.settle() == [(PadChange, 1, UNPLUGGED), (PadChange, 1, PLUGGED), (StuckKey, 1, 0)]
    bench.unstick(1, 0)
    bench.tap(1, 0)
    assert bench.settle() == [down(1, 0), up(1, 0)]


@pytest.mark.parametrize(("accident", "state"), [("unplug", UNPLUGGED), ("short", SHORTED)])
def test_a_cable_that_fails_at_any_bit_only_releases_the_held_key(bench, accident, state):
    for bits in range(28):
        bench.press(4, 2)
        getattr(bench, accident)(4, after_bits=bits)
        assert bench.settle() == [down(4, 2), (PadChange, 4, state), up(4, 2)]
        bench.release(4, 2)
        bench.plug(4)
        assert bench.settle() == [(PadChange, 4, PLUGGED)]


@pytest.mark.parametrize("fault", [UNPLUGGED, SHORTED])
def test_no_brief_fault_presses_or_releases_a_key(bench, fault):
    bench.press(0, 3)
    bench.settle()
    bench.scan(seconds=60)
    for start, length in product(range(9), range(1, 28)):
        bench.flicker(0, [PLUGGED] * start + [fault] * length)
        assert bench.settle() == []


def test_a_loose_cable_is_reported_once_though_it_is_never_steady(bench):
    bench.flicker(5, ([UNPLUGGED] * 27 + [PLUGGED] * 45) * 20)
    assert bench.settle() == [(PadChange, 5, UNPLUGGED), (PadChange, 5, PLUGGED)]


def test_one_bad_pad_delays_no_other(bench):
    bench.short(0)
    bench.unplug(1)
    bench.press(2, 7)
    assert bench.scan() == [down(2, 7)]


MOVES = st.one_of(
    st.tuples(st.sampled_from(["press", "release"]), *[st.integers(0, n) for n in (1, 2, 2)]),
    st.tuples(st.sampled_from(["unplug", "short"]), st.integers(0, 1), st.integers(0, 27)),
    st.tuples(st.just("plug"), st.integers(0, 1)),
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.lists(MOVES, max_size=25))
def test_whatever_happens_presses_are_real_and_each_is_released(moves):
    bench = started()
    for name, *arguments in moves:
        getattr(bench, name)(*arguments)
    for pad in (0, 1):
        bench.unplug(pad)
    events = bench.settle()
    for pad, key in product(range(6), range(8)):
        changes = [event for event in events if event[:3] == (KeyChange, pad, key)]
        count = len(presses(changes))
        assert changes == [down(pad, key), up(pad, key)] * count
        assert count <= sum(move[:3] == ("press", pad, key) for move in moves)


def test_no_tap_is_lost_between_threads(bench):
    def drum(pad):
        for _ in range(20):
            bench.tap(pad, 0)

    players = [Thread(target=drum, args=[pad]) for pad in range(6)]
    events = []
    for player in players:
        player.start()
        events += bench.scan()
    for player in players:
        player.join(30)
    assert sorted(presses(events + bench.settle())) == [
        down(pad, 0) for pad in range(6) for _ in range(20)
    ]


def test_scanning_leaves_no_history_and_no_global_factory(bench):
    pins = bench.pin_factory.pins.values()
    before = [len(pin.states) for pin in pins]
    bench.tap(0, 0, bounces=20)
    bench.settle()
    assert [len(pin.states) for pin in pins] == before
    assert Device.pin_factory is None


def test_a_busy_pin_is_named_and_the_rest_are_given_back(bench):
    bench.driver.close()
    rival = InputDevice(wiring.GO_BUTTON, pin_factory=bench.pin_factory)
    with pytest.raises(HardwareError, match="GPIO17"):
        Pads(bench.pin_factory)
    rival.close()
    assert len(Pads(bench.pin_factory).scan(0)) == 6
