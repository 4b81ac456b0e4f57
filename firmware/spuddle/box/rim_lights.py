"""Paints the outer ring: the timer, the knocks, lengths, and who or which die is meant."""

import math

import numpy as np

from spuddle.box.canvas import AMBER, COOL, FAULT, GO, INKS, WARM, Canvas, Ink
from spuddle.box.cues import TAKEN_OFF
from spuddle.box.motion import breathe, comet, fade, shimmer
from spuddle.rounds.countdown import KNOCKS, TICKING_SECONDS
from spuddle.rounds.seats import Colour
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Doubt
from spuddle.views.players import SeatView
from spuddle.views.table import TableView
from spuddle.views.timer import Timer
from spuddle.views.wording.prompts import Ask

KNOCK_SECONDS = 0.3


def paint(frame: Ink, canvas: Canvas, view: TableView, now: float, age: float) -> None:
    prompt = view.prompt
    if prompt.ask == Ask.KNOCK:
        _knock(frame, canvas, prompt.beat, age)
    elif prompt.doubt:
        _point(frame, canvas, prompt.doubt, age)
    elif view.timer:
        _timer(frame, canvas, view.timer, now)
    elif prompt.ask in (Ask.PROVED, Ask.DISPROVED):
        _verdict(frame, canvas, view, now, age)
    elif prompt.ask == Ask.OVER:
        for index, colour in enumerate(prompt.colours):
            lead = age + 1.5 * index / len(prompt.colours)
            frame[canvas.rim] += INKS[colour] * comet(canvas.turn[canvas.rim], lead, 1.5, 0.5)
    else:
        for seat in view.seats:
            _tally(frame, canvas, view, seat, now)
        if prompt.ask == Ask.TOGETHER:
            frame[canvas.rim] += WARM * fade(age, KNOCK_SECONDS)
        elif view.stage == Stage.KNOCK:
            single_out(frame, canvas, prompt.colours, age)


def single_out(frame: Ink, canvas: Canvas, colours: tuple[Colour, ...], age: float) -> None:
    for colour in colours:
        frame[canvas.arcs[colour]] = INKS[colour] * breathe(age, 1.0)


def _timer(frame: Ink, canvas: Canvas, timer: Timer, now: float) -> None:
    left = timer.left(now)
    colour = COOL * 0.7
    if left <= TICKING_SECONDS:
        colour = FAULT * (0.5 + 0.5 * (left % 1))
    elif left <= 2 * TICKING_SECONDS:
        colour = AMBER * 0.8
    lit = (left / timer.seconds - canvas.turn[canvas.rim]) * len(canvas.rim)
    frame[canvas.rim] = colour * np.clip(lit, 0, 1)[:, None]


def _knock(frame: Ink, canvas: Canvas, beat: int, age: float) -> None:
    """The whole rim strikes, and a third of it stays lit for each knock so far."""
    if beat:
        counted = 0.35 * (canvas.turn[canvas.rim] < beat / KNOCKS)
        frame[canvas.rim] = WARM * np.maximum(counted, fade(age, KNOCK_SECONDS))[:, None]


def _verdict(frame: Ink, canvas: Canvas, view: TableView, now: float, age: float) -> None:
    """Shows green for a word and pulsing red for none, with its player's letters on show."""
    good = view.prompt.ask == Ask.PROVED
    frame[canvas.rim] = GO * 0.6 if good else FAULT * breathe(age, 1.0)
    for colour in view.prompt.colours:
        frame[canvas.arcs[colour]] = 0
        _tally(frame, canvas, view, view.seat(colour), now)


def _point(frame: Ink, canvas: Canvas, doubt: Doubt, age: float) -> None:
    """Points at the die, with the top of the picture at 12 o'clock, or circles for a lost one."""
    turn = canvas.turn[canvas.rim]
    if doubt.x is None or doubt.y is None:
        frame[canvas.rim] = AMBER * comet(turn, age, 2.0, 0.25)
        return
    bearing = math.atan2(doubt.x - 0.5, 0.5 - doubt.y) / math.tau
    away = np.abs((turn - bearing + 0.5) % 1 - 0.5)
    frame[canvas.rim] = AMBER * (np.clip(1 - away / 0.07, 0, 1) * breathe(age, 1.0, 0.5))[:, None]


def _tally(frame: Ink, canvas: Canvas, view: TableView, seat: SeatView, now: float) -> None:
    """A dot for each letter shown, or between rounds for each joker held. Jokers shimmer."""
    arc = canvas.arcs[seat.colour]
    shown = seat.shown
    dots, jokers = (shown.length, shown.jokers) if shown else (seat.jokers_left, seat.jokers_left)
    leds = arc[max(0, (len(arc) - dots) // 2) :][:dots]
    level = 0.22 if shown and shown.outcome in TAKEN_OFF else 0.55
    prompt = view.prompt
    if seat.colour in prompt.may_match + (() if prompt.ask == Ask.WHICH else prompt.colours):
        level = breathe(now, 1.0, low=0.45)  # This shows whose turn it is.
    frame[leds] = INKS[seat.colour] * level
    wild = leds[:jokers]
    frame[wild] *= 0.4 + 0.6 * shimmer(len(wild), now)
