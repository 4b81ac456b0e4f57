"""Paints the sign at the centre of the board. No two share a colour, or a way of moving."""

from spuddle.box.canvas import AMBER, COOL, GO, VIOLET, WHITE, Canvas, Ink
from spuddle.box.motion import blink, breathe, comet
from spuddle.views.wording.script import Sign


def paint(frame: Ink, canvas: Canvas, sign: Sign | None, age: float) -> None:
    leds = canvas.centre
    turn = canvas.turn[leds]
    match sign:
        case Sign.ROLL:
            frame[leds] = WHITE * comet(turn, age, 1.2, 0.5)
        case Sign.PLAY:
            frame[leds] = COOL * 0.5
        case Sign.SPEAK:
            frame[leds] = VIOLET * blink(age, 0.5)
        case Sign.GO:
            frame[leds] = GO * breathe(age)
        case Sign.CHECK:
            frame[leds] = AMBER * ((turn < 0.5) == (age % 1 < 0.5))[:, None]
