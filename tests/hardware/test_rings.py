"""The real ring driver, over simulated WS2812Bs."""

from itertools import product

import numpy as np
import pytest

from spuddle.appliance.settings_file import problems_with
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings
from spuddle_hardware.sim.rings import SimulatedRings

LAYOUT = RingLayout()
RESET = bytes(250)
ZERO, ONE = b"\xc0", b"\xf8"


class TappedRings(SimulatedRings):
    def writebytes2(self, data):
        self.sent = data
        super().writebytes2(data)


def lit(layout=LAYOUT, **options):
    leds = TappedRings(layout)
    return Rings(leds, layout, **options), leds


def filled(colour, layout=LAYOUT):
    return np.full((layout.size, 3), colour, np.uint8)


def noise(seed, layout=LAYOUT):
    return np.random.default_rng(seed).integers(64, 256, (layout.size, 3), dtype=np.uint8)


def test_the_default_layout_is_the_nine_ring_set():
    assert LAYOUT.size == 241
    assert np.bincount(LAYOUT.ring).tolist() == [60, 48, 40, 32, 24, 16, 12, 8, 1]
    assert LAYOUT.turn[[0, 15, 60, 84]].tolist() == [0, 0.25, 0, 0.5]


def test_red_goes_second_on_the_wire_high_bit_first():
    layout = RingLayout((1,))
    rings, leds = lit(layout)
    rings.show(filled((255, 0, 186), layout))  # 186 is half the light: 127.
    assert leds.sent == RESET + ZERO * 8 + ONE * 8 + ZERO + ONE * 7 + RESET
    assert leds.colours.tolist() == [[255, 0, 127]]


@pytest.mark.parametrize(
    ("order", "direction", "degrees"),
    list(product(["outside-in", "inside-out"], ["clockwise", "anticlockwise"], [0, 90, 100, -30])),
)
def test_an_led_lights_where_the_frame_says_however_the_set_is_chained(order, direction, degrees):
    layout = RingLayout((12, 8, 1), order, degrees, direction)
    step = 1 if direction == "clockwise" else -1
    along_the_wire = [
        (ring, degrees / 360 + step * led / layout.counts[ring])
        for ring in ([0, 1, 2] if order == "outside-in" else [2, 1, 0])
        for led in range(layout.counts[ring])
    ]
    rings, leds = lit(layout)
    for index in range(layout.size):
        frame = filled(0, layout)
        frame[index] = 255
        rings.show(frame)
        ring, turn = along_the_wire[(leds.sent.index(ONE) - len(RESET)) // 24]
        assert ring == layout.ring[index]
        assert (turn - layout.turn[index] + 0.5) % 1 == pytest.approx(0.5)
        assert np.array_equal(leds.seen, frame)
    assert np.all(np.diff(layout.ring + layout.turn) > 0)


def test_an_eye_sees_the_colours_that_were_asked_for():
    rings, leds = lit(max_amps=15)
    rings.show(noise(1))
    assert np.abs(leds.seen.astype(int) - noise(1)).max() <= 1


@pytest.mark.parametrize("max_amps", [0.5, 2.0, 4.0])
def test_full_white_uses_the_power_cap_and_no_more(max_amps):
    rings, leds = lit(max_amps=max_amps)
    rings.show(filled(255))
    assert max_amps - 0.06 < leds.amps <= max_amps
    for seed in range(20):
        rings.show(noise(seed))
        assert leds.amps <= max_amps


def test_full_white_uncapped_would_draw_nearly_fifteen_amps():
    rings, leds = lit(max_amps=100)
    rings.show(filled(255))
    assert leds.amps == pytest.approx(14.7, abs=0.01)


def test_the_cap_keeps_the_hue():
    rings, leds = lit()
    rings.show(filled((255, 186, 0)))
    red, green, blue = leds.colours[0].tolist()
    assert red < 100
    assert (green / red, blue) == (pytest.approx(0.5, abs=0.02), 0)


def test_brightness_scales_the_light():
    rings, leds = lit(max_amps=15, brightness=0.2)
    rings.show(filled(255))
    assert np.all(leds.colours == 51)


def test_only_a_changed_frame_is_sent_even_if_it_was_changed_in_place():
    rings, leds = lit()
    watched = []
    leds.on_frame = watched.append
    frame = filled(0)
    rings.show(frame)
    rings.show(frame)
    frame[7] = 255
    rings.show(frame)
    assert leds.frames == len(watched) == 2
    assert np.array_equal(watched[-1], frame)


def test_closed_rings_stay_dark():
    rings, leds = lit()
    rings.show(filled(255))
    rings.close()
    rings.show(filled(255))
    rings.close()
    assert not leds.colours.any()


def test_after_a_failed_write_even_the_old_frame_is_sent_again(monkeypatch):
    def fail(data):
        raise OSError(5, "Input/output error")

    rings, leds = lit()
    rings.show(filled(0))
    with monkeypatch.context() as patch:
        patch.setattr(leds, "writebytes2", fail)
        with pytest.raises(HardwareError, match="Input/output error"):
            rings.show(filled(255))
    rings.show(filled(0))
    assert leds.frames == 2


@pytest.mark.parametrize("frame", [np.zeros((240, 3), np.uint8), np.zeros((241, 3))])
def test_a_misshapen_frame_is_refused(frame):
    with pytest.raises(ValueError, match=r"must be \(241, 3\) uint8"):
        lit()[0].show(frame)


@pytest.mark.parametrize("counts", [(), (8, 0), (601,), (8, 12)])
def test_impossible_counts_are_refused(counts):
    with pytest.raises(ValueError, match=r"^counts must"):
        RingLayout(counts)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        *[("ring_counts", bad) for bad in [[60, 48, 40, 32, 24, 16, 12, 8.5], "60", 60]],
        *[("ring_start_degrees", bad) for bad in ["north", float("nan")]],
        ("ring_order", "spiral"),
        ("ring_direction", "left"),
    ],
)
def test_the_settings_let_no_other_bad_layout_through(setting, value):
    assert list(problems_with({setting: value})) == [setting]


@pytest.mark.parametrize(
    ("setting", "value"),
    [("max_amps", 0.2), ("max_amps", float("nan")), ("brightness", 1.1), ("brightness", -1)],
)
def test_a_bad_power_setting_is_named(setting, value):
    with pytest.raises(ValueError, match=f"^{setting} must"):
        lit(**{setting: value})


def test_the_signal_holds_at_the_clock_rate_a_pi_really_gives():
    rings, leds = lit(max_amps=15)
    leds.max_speed_hz = 6_250_000
    rings.show(filled((255, 0, 0)))
    assert np.array_equal(leds.colours, filled((255, 0, 0)))


@pytest.mark.parametrize(
    ("data", "hertz", "complaint"),
    [
        (RESET + ZERO * 24 + RESET, 2_500_000, "ns out"),  # A Pi 4 whose core clock has idled.
        (RESET + ZERO * 12 + RESET + ZERO * 12 + RESET, 6_400_000, "ns out"),
        (RESET + b"\x80" * 24 + RESET, 6_400_000, "ns out"),
        (RESET + ZERO * 24 + bytes(50), 6_400_000, "rest low"),
        (ZERO * 24 + RESET, 6_400_000, "rest low"),
        (RESET + ZERO * 23 + RESET, 6_400_000, "23 bits"),
        (RESET, 6_400_000, "0 bits"),
    ],
    ids=["slow", "gap", "runt", "no latch", "no lead", "short", "empty"],
)
def test_the_simulated_leds_refuse_a_bad_signal(data, hertz, complaint):
    leds = SimulatedRings(RingLayout((1,)))
    leds.max_speed_hz = hertz
    with pytest.raises(HardwareError, match=complaint):
        leds.writebytes2(data)


def test_a_frame_does_not_fit_the_default_spidev_buffer():
    rings = Rings(SimulatedRings(LAYOUT, buffer_bytes=4096), LAYOUT)
    with pytest.raises(HardwareError, match="6284 bytes"):
        rings.show(filled(0))
