"""Composes the frame that the rings show for a view at a moment."""

import numpy as np

from spuddle.box import board_lights, rim_lights
from spuddle.box.canvas import AMBER, COOL, GO, VIOLET, WHITE, Canvas, Ink
from spuddle.box.flash_guard import FlashGuard
from spuddle.box.motion import blink, breathe, comet
from spuddle.views.prompts import Prompt
from spuddle.views.table import TableView
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import PROMPTS, Ask
from spuddle.views.wording.script import Sign
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Frame

NOTICE_SECONDS = 2.5


class Lights:
    def __init__(self, layout: RingLayout) -> None:
        self._canvas = Canvas(layout)
        self._guard = FlashGuard(layout.size)
        self._prompt: Prompt | None = None
        self._prompted_at = 0.0

    def frame(self, view: TableView, now: float, glow: float = 1) -> Frame:
        if view.prompt != self._prompt:
            self._prompt, self._prompted_at = view.prompt, now
        canvas, prompt, age = self._canvas, view.prompt, now - self._prompted_at
        notice = view.notices[-1] if view.notices else None
        notice_age = now - notice.at if notice else np.inf
        frame = canvas.blank()

        board_lights.paint(frame, canvas, view, now, age)
        rim_lights.paint(frame, canvas, view, now, age)
        if prompt.ask == Ask.PAUSED:
            frame *= 0.6

        sign = PROMPTS[prompt.ask].sign
        if notice and notice_age < NOTICE_SECONDS and prompt.ask not in (Ask.KNOCK, Ask.REVEAL):
            rim_lights.single_out(frame, canvas, notice.colours, notice_age)
            sign = NOTICES[notice.news].sign or sign
        paint_sign(frame, canvas, sign, age)
        return (self._guard.calm(np.clip(frame, 0, 1), now) * (255 * glow)).astype(np.uint8)


def paint_sign(frame: Ink, canvas: Canvas, sign: Sign | None, age: float) -> None:
    """It is at the centre of the board. No two signs share a colour, or a way of moving."""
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
