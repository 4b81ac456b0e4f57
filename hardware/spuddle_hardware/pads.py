"""Reads the six pads, one 74HC165 each, and the Go button."""

from contextlib import ExitStack

from gpiozero import Factory, GPIODevice, InputDevice, OutputDevice, Pin

from spuddle_hardware import wiring
from spuddle_hardware.debounce import Jack, Switch
from spuddle_hardware.pad_events import ButtonChange, PadEvent, PadState
from spuddle_hardware.pins import claim

# A word is nine bits: keys 7 to 0, low when pressed, then the chip's grounded serial input.
_BITS = wiring.KEYS + 1
_ALL_KEYS = (1 << wiring.KEYS) - 1


class Pads:
    """Call `scan` 100 to 200 times a second, from one thread."""

    def __init__(self, pin_factory: Factory) -> None:
        with ExitStack() as claimed:

            def pin(kind: type[GPIODevice], number: int, **options: bool) -> Pin:
                # The device holds the pin; a scan uses the pin directly, which is much quicker.
                device = claim(kind, number, "the pads", pin_factory, **options)
                return claimed.enter_context(device).pin

            self._load = pin(OutputDevice, wiring.PAD_LOAD, initial_value=True)
            self._clock = pin(OutputDevice, wiring.PAD_CLOCK, initial_value=False)
            self._data = [pin(InputDevice, number, pull_up=True) for number in wiring.PAD_DATA]
            self._go = pin(InputDevice, wiring.GO_BUTTON, pull_up=True)
            self._claimed = claimed.pop_all()
        self._jacks = [Jack(pad) for pad in range(wiring.PADS)]
        self._button: Switch | None = None
        self._last_words: list[int] = []

    @property
    def states(self) -> list[PadState | None]:
        """Each jack's state, or None before a scan. Any thread may read this and the next two."""
        return [jack.state for jack in self._jacks]

    @property
    def stuck_keys(self) -> list[tuple[int, int]]:
        """Each pad and key that was reported stuck, and still is."""
        return [(pad, key) for pad, jack in enumerate(self._jacks) for key in jack.stuck_keys]

    @property
    def go_is_stuck(self) -> bool:
        """Whether Go has been down since the first scan."""
        return bool(self._button and self._button.closed and not self._button.pressed)

    def scan(self, now: float) -> list[PadEvent]:
        """What changed since the last scan. The first gives the state of every jack."""
        go_closed = not self._go.state
        words = self._read_words()
        if words != self._last_words:
            # A short that starts or ends during a read looks like keys. One that touched three
            # reads must have covered the middle one, where it cannot be mistaken.
            reads = zip(words, self._read_words(), self._read_words(), strict=True)
            words = [_agreed(*three) for three in reads]
            self._last_words = words

        events: list[PadEvent] = []
        for jack, word in zip(self._jacks, words, strict=True):
            events += jack.update(_state(word), ~word >> 1 & _ALL_KEYS, now)
        if self._button is None:
            self._button = Switch(closed=go_closed)
        elif self._button.changes(go_closed):
            events.append(ButtonChange(self._button.pressed, now))
        return events

    def close(self) -> None:
        self._claimed.close()

    def _read_words(self) -> list[int]:
        # NXP's datasheet warns of a stray shift if LOAD rises while both clock inputs are low.
        self._clock.state = True
        self._load.state = False
        self._load.state = True
        self._clock.state = False
        words = [int(line.state) for line in self._data]
        for _ in range(_BITS - 1):
            self._clock.state = True
            self._clock.state = False
            words = [word << 1 | line.state for word, line in zip(words, self._data, strict=True)]
        return words


def _state(word: int) -> PadState:
    if word & 1:
        return PadState.UNPLUGGED
    return PadState.PLUGGED if word else PadState.SHORTED


def _agreed(*words: int) -> int:
    """Combines reads: any that shows a fault wins, and otherwise a key must be down in all."""
    agreed = 0
    for word in words:
        if _state(word) is not PadState.PLUGGED:
            return word
        agreed |= word
    return agreed
