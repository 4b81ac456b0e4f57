"""Paints the six slices: empty spaces, pieces, the reveal and the winner's show."""

import numpy as np

from spuddle.box.canvas import INKS, WARM, Canvas, Ink, Leds
from spuddle.box.motion import blink, breathe, fade, shimmer
from spuddle.rounds.seats import COLOURS
from spuddle.rounds.stages import Stage
from spuddle.rules import SPACES, Decider
from spuddle.views.players import Piece, SeatView
from spuddle.views.table import TableView
from spuddle.views.wording.prompts import Ask

EMPTY = 0.2
DECLARED = 0.33
AWAY = 0.1
REVEAL_SECONDS = 1.2


def paint(frame: Ink, canvas: Canvas, view: TableView, now: float, age: float) -> None:
    """Paints every seat's slices. `age` is how long the prompt has stood."""
    if view.stage == Stage.JOIN:
        _lobby(frame, canvas, view, now)
        return
    for seat in view.seats:
        _slices(frame, canvas, seat, now)
        _pieces(frame, canvas, seat, now)
        if seat.shown and seat.shown.length:
            _shown(frame, canvas, view, seat, now, age)
    if view.prompt.ask == Ask.OVER:
        _winners(frame, canvas, view, age)


def _lobby(frame: Ink, canvas: Canvas, view: TableView, now: float) -> None:
    for colour in COLOURS:
        if colour not in view.unplugged:
            leds = canvas.slices[colour]
            swell = np.cos(np.pi * 2 * (now / 6 - colour.place / 6 + canvas.depth[leds] / 2))
            frame[leds] = INKS[colour] * (0.2 + 0.1 * swell)[:, None]
    for seat in view.seats:
        for colour in seat.slices:
            # A child's slice has only its small numbers lit, and a bot's is striped.
            spaces = SPACES[:3] if seat.child else SPACES[1::2] if seat.bot else SPACES
            frame[canvas.slices[colour]] = INKS[seat.colour] * EMPTY
            for space in spaces:
                frame[canvas.spaces[colour, space]] = INKS[seat.colour] * (0.6 if seat.bot else 1)


def _slices(frame: Ink, canvas: Canvas, seat: SeatView, now: float) -> None:
    level = AWAY if seat.away else EMPTY
    if seat.pressed_at is not None:
        level = DECLARED + 0.2 * fade(now - seat.pressed_at, 0.4)
    for colour in seat.slices:
        frame[canvas.slices[colour]] = INKS[seat.colour] * level


def _pieces(frame: Ink, canvas: Canvas, seat: SeatView, now: float) -> None:
    for index, piece in enumerate(seat.pieces):
        leds = _place(canvas, seat, piece.space, seat.pieces[:index])
        frame[leds] = INKS[seat.colour] * (shimmer(len(leds), now) if piece.joker else 1)


def _shown(
    frame: Ink, canvas: Canvas, view: TableView, seat: SeatView, now: float, age: float
) -> None:
    assert seat.shown
    revealing = view.prompt.ask == Ask.REVEAL
    if revealing:
        # Every slice lights up to its length at once, then drains outwards into the piece.
        reach = [space for space in SPACES if space <= seat.shown.length]
        for step, space in enumerate(reach, 1):
            leds = canvas.spaces[seat.colour, space]
            glow = fade(age, REVEAL_SECONDS * step / len(reach)) ** 0.5
            frame[leds] = np.maximum(frame[leds], INKS[seat.colour] * glow)
    if (piece := seat.shown.piece) and (revealing or blink(now)):
        leds = _place(canvas, seat, piece.space, seat.pieces)
        frame[leds] = INKS[seat.colour]
        if piece.joker:
            frame[leds[1::2]] = 0


def _winners(frame: Ink, canvas: Canvas, view: TableView, age: float) -> None:
    decider = view.result.decider if view.result else None
    most = max(len(seat.pieces) for seat in view.seats)
    for seat in view.seats:
        leds = np.concatenate([canvas.slices[colour] for colour in seat.slices])
        if seat.colour in view.prompt.colours:
            wave = np.cos(np.pi * 2 * (age / 1.2 + canvas.depth[leds] * 1.5))
            frame[leds] *= (0.8 + 0.2 * wave)[:, None]
        else:
            frame[leds] *= 0.5
        # For those who cannot hear why, the pieces that broke the tie pulse white.
        for index in _deciding(seat, decider) if len(seat.pieces) == most else ():
            leds = _place(canvas, seat, seat.pieces[index].space, seat.pieces[:index])
            frame[leds] = WARM * breathe(age, 1.2, low=0)


def _deciding(seat: SeatView, decider: Decider | None) -> list[int]:
    if decider == Decider.LOWER_LAST_PIECE:
        return [len(seat.pieces) - 1]
    if decider in (Decider.FEWEST_JOKERS, Decider.LOWER_JOKER):
        return [index for index, piece in enumerate(seat.pieces) if piece.joker]
    return []


def _place(canvas: Canvas, seat: SeatView, space: int, earlier: tuple[Piece, ...]) -> Leds:
    """A second piece on a number goes to the seat's second slice."""
    return canvas.spaces[seat.slices[sum(piece.space == space for piece in earlier)], space]
