"""What makes each group of committed files, and what it reads besides its own code."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kit import fonts, parts
from kit.case import slicing
from kit.circuits.hub import signals
from spuddle.rounds.seats import COLOURS
from spuddle.rules import SPACES
from spuddle.words import DICE_SETS, shipped_words
from spuddle_hardware import wiring
from spuddle_hardware.usb_pads import CAPS


@dataclass(frozen=True)
class Recipe:
    name: str
    module: str
    """Run as a program, with a folder to write to."""
    facts: object = None
    """What it takes from the firmware, as JSON. The rest of the firmware may change freely."""
    data: tuple[Path, ...] = ()


def recipes() -> Iterator[Recipe]:
    """In the order to run them. Each is described only once those before it have run."""
    keys, rings = wiring.KEY_LABELS, wiring.RING_COUNTS
    seats = [(colour.value, colour.symbol) for colour in COLOURS]
    dice, words = DICE_SETS["spuddle"].dice, list(shipped_words().by_length[2])
    typefaces = tuple(sorted(fonts.FOLDER.glob("*.ttf")))
    yield Recipe("parts list", "kit.orders", (wiring.PADS, keys), (parts.CATALOGUE,))
    printed = keys, CAPS, rings, seats, dice, words, sorted(SPACES)
    yield Recipe("paper", "kit.paper.__main__", printed, typefaces)
    yield Recipe("boards and wiring", "kit.__main__", (signals(), keys, rings), typefaces)
    shapes = wiring.PADS, keys, rings, seats, dice, sorted(SPACES)
    yield Recipe("printed parts", "kit.case.__main__", shapes, typefaces)
    yield Recipe("slicing", "kit.case.slicing", data=(slicing.SETTINGS, *slicing.models()))
