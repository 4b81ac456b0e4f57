"""Turns what the pad driver reports into commands."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from spuddle.room.command import Command
from spuddle.room.dice import CallDice
from spuddle.room.go import Go
from spuddle.room.notices import News
from spuddle.room.pads import JOKER, Cable, CallAddress, Press, Release
from spuddle.room.pausing import Pause
from spuddle.room.proving import HoldNumber
from spuddle.room.undo import Undo
from spuddle.room.upkeep import Announce
from spuddle.rounds.seats import COLOURS
from spuddle_hardware.pad_events import (
    ButtonChange,
    KeyChange,
    PadChange,
    PadEvent,
    PadState,
    StuckKey,
)
from spuddle_hardware.wiring import KEY_LABELS

HOLD = 1.5
CHORD = ("2", "7")


@dataclass(frozen=True)
class _Down:
    since: float
    tapped: Command
    held: Command


class Keys:
    """A number declares at once. Every other tap acts on release, in case it is a hold."""

    def __init__(self) -> None:
        self._down: dict[tuple[int | None, str], _Down] = {}
        self._chord_keys: dict[tuple[int, str], float] = {}

    def read(self, events: Iterable[PadEvent], now: float) -> list[Command]:
        commands = [command for event in events for command in self._commands(event)]
        for key, down in list(self._down.items()):
            if now - down.since >= HOLD:
                commands.append(self._down.pop(key).held)
        return commands

    def _commands(self, event: PadEvent) -> Iterator[Command]:
        match event:
            case ButtonChange(down=True):
                self._down[event.pad, "GO"] = _Down(event.at, Go(), Undo())
            case ButtonChange():
                yield from self._release(event.pad, "GO")
            case KeyChange(pad, key, down=True):
                colour, label = COLOURS[pad], KEY_LABELS[key]
                if label.isdigit():
                    tapped = Release(colour, int(label), event.at)
                    self._down[pad, label] = _Down(event.at, tapped, HoldNumber(colour, int(label)))
                    yield Press(colour, label)
                    yield from self._chord(pad, label, event.at)
                else:
                    held = CallDice() if label == JOKER else Pause()
                    self._down[pad, label] = _Down(event.at, Press(colour, label), held)
            case KeyChange(pad, key):
                self._chord_keys.pop((pad, KEY_LABELS[key]), None)
                yield from self._release(pad, KEY_LABELS[key])
            case PadChange(pad, state):
                # A key that comes up because its cable was pulled was not tapped.
                self._down = {key: down for key, down in self._down.items() if key[0] != pad}
                yield Cable(COLOURS[pad], plugged=state == PadState.PLUGGED)
            case StuckKey(pad, key):
                yield Announce(News.STUCK_KEY, (COLOURS[pad],), KEY_LABELS[key])

    def _chord(self, pad: int, label: str, at: float) -> Iterator[Command]:
        if label in CHORD:
            self._chord_keys[pad, label] = at
            times = [self._chord_keys.get((pad, key), -math.inf) for key in CHORD]
            if at - min(times) < HOLD:  # Otherwise a stuck key would make every press a chord.
                for key in CHORD:
                    self._down.pop((pad, key), None)
                yield CallAddress(COLOURS[pad], min(times))

    def _release(self, pad: int | None, label: str) -> Iterator[Command]:
        if down := self._down.pop((pad, label), None):
            yield down.tapped
