"""Finds how the rings are chained and mounted, by lighting LEDs and asking where they are."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from spuddle.appliance import advice
from spuddle.appliance.bench import Bench
from spuddle.appliance.setup.maker import Maker, Question, StepFailed, ask_until_allowed
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings

_RED, _GREEN, _DIM_BLUE, _WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 70), (200, 200, 200)
_TAIL = 3


def find_rings(maker: Maker, bench: Bench) -> None:
    def light(layout: RingLayout, leds: Mapping[int, tuple[int, int, int]]) -> None:
        frame = np.zeros((layout.size, 3), np.uint8)
        for led, colour in leds.items():
            frame[led] = colour
        try:
            Rings(bench.header.spi, layout, bench.settings.max_amps).show(frame)
        except HardwareError as error:
            raise StepFailed(error) from error

    ask_until_allowed(maker, Question.RING_COUNTS, bench, "ring_counts")
    layout = RingLayout(bench.settings.ring_counts)
    light(layout, dict.fromkeys(range(layout.size), _DIM_BLUE))
    try:
        if not maker.agrees(Question.RINGS_LIT):
            raise StepFailed(
                f"if none is lit, {advice.RING_WIRES}; if some are, check the wire from the last "
                "lit ring's DOUT to the next one's DIN, and count the LEDs again"
            )
        light(layout, {0: _WHITE})
        if not maker.agrees(Question.FIRST_RING):
            layout = replace(layout, order="inside-out")
        light(layout, {0: _RED} | dict.fromkeys(range(1, 1 + _TAIL), _GREEN))
        if not maker.agrees(Question.CLOCKWISE):
            layout = replace(layout, direction="anticlockwise")
        layout = replace(layout, start_degrees=_degrees(maker))
        light(layout, dict.fromkeys(_spoke(layout), _WHITE))
        if not maker.agrees(Question.SPOKE):
            raise StepFailed(
                "every ring's first LED must lie on one line from the centre, and every ring must "
                "run the same way: turn the odd ring, or count the LEDs again"
            )
    finally:
        light(layout, {})
    found = ("order", "direction", "start_degrees")
    bench.save({f"ring_{name}": getattr(layout, name) for name in found})


def _degrees(maker: Maker) -> float:
    while True:
        try:
            if 0 <= (minutes := float(maker.answer(Question.MINUTES, "0").replace(",", "."))) <= 60:
                return round(minutes * 6, 1) % 360
        except ValueError:
            pass
        maker.tell("Give a number from 0 to 60.")


def _spoke(layout: RingLayout) -> list[int]:
    """The LED of each ring that is nearest to 12 o'clock."""
    away = np.minimum(layout.turn, 1 - layout.turn)
    return [
        int(np.where(layout.ring == ring, away, 1).argmin()) for ring in range(len(layout.counts))
    ]
