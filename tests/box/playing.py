"""The moves that most tests of the box share."""

import numpy as np

from spuddle.box.canvas import Canvas
from spuddle_hardware.ring_layout import RingLayout

DICE = "STAREINGLOPD"
CANVAS = Canvas(RingLayout())


def start(box, *pads):
    for pad in pads:
        pad.press(2)
    box.go()


def reveal(box, **keys):
    """A round up to its fourth beat. Every seated pad must be named."""
    box.throw(DICE)
    box.wait_for("think")
    box.wait(1)
    for colour, pressed in keys.items():
        getattr(box, colour).press(*str(pressed).split())
    box.go()
    box.wait_for("say")


def spoken(heard):
    return [name for name in heard if not name.startswith("cue-")]


def watch(box, seconds):
    """Frames x LEDs x colours, from 0 to 1."""
    showing = len(box.machine.shown) - 1
    box.wait(seconds)
    return np.array([shown.frame for shown in box.machine.shown[showing:]]) / 255
