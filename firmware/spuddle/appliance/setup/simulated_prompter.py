"""A maker at the simulated chips, who answers only from what can be seen and heard there."""

from collections.abc import Callable

import numpy as np

from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.setup.prompter import Prompter, Question
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.wiring import KEYS

SCRAMBLED = RingLayout(order="inside-out", start_degrees=132, direction="anticlockwise")
_FACES = "STAREINGLOPD"


class SimulatedPrompter(Prompter):
    """`show` is given both sides of the conversation."""

    def __init__(self, chips: SimulatedChips, show: Callable[[str], None]) -> None:
        self._chips, self._show = chips, show
        self._told = ""
        self._rolled: list[str] = []

    def tell(self, text: str) -> None:
        self._told = text
        self._show(text)

    async def agrees(self, question: Question) -> bool:
        agreed = self._agrees(question)
        self._show(f"{question.value} {'yes' if agreed else 'no'}")
        return agreed

    async def answer(self, question: Question, default: str = "") -> str:
        layout, answer = self._chips.rings.layout, default
        if question is Question.RING_COUNTS:
            answer = " ".join(map(str, layout.counts))
        elif question is Question.MINUTES:
            answer = f"{60 * layout.turn[self._chips.rings.seen[:, 0].argmax()]:g}"
        self._show(f"{question.value} {answer}")
        return answer

    def press(self, pad: int | None) -> None:
        super().press(pad)
        pads = self._chips.pads
        if pad is None:
            pads.press_button(bounces=1)
            pads.release_button(bounces=1)
            return
        for key in range(KEYS):
            pads.press(pad, key, bounces=1)
            pads.release(pad, key, bounces=1)

    def roll(self, count: int) -> None:
        super().roll(count)
        assert self._chips.tray, "the guide starts the camera first"
        self._rolled = [_FACES[die % len(_FACES)] for die in range(count)]
        self._chips.tray.worker.throw(tuple(self._rolled), self._chips.now())

    def _agrees(self, question: Question) -> bool:
        layout, seen = self._chips.rings.layout, self._chips.rings.seen
        lit = seen.any(axis=1)
        match question:
            case Question.RINGS_LIT:
                return bool(lit.all())
            case Question.FIRST_RING:
                return bool((layout.ring[lit] == 0).all())
            case Question.CLOCKWISE:
                red, green = (layout.turn[seen[:, colour].argmax()] for colour in (0, 1))
                return bool((green - red) % 1 < 0.5)
            case Question.SPOKE:
                away = np.minimum(layout.turn, 1 - layout.turn)[lit]
                leds_away = away * np.array(layout.counts)[layout.ring[lit]]
                return len(set(layout.ring[lit])) == len(layout.counts) and leds_away.max() < 0.51
            case Question.HEARD:
                return bool(self._chips.loudspeaker.played)
            case Question.READ_RIGHT:
                return self._told.endswith(f" reads {' '.join(sorted(self._rolled))}.")
        return False
