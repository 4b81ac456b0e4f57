"""How the catalogue is written: sentences with gaps, some of them only for certain cases."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from string import Formatter


class Case(StrEnum):
    PADS = "pads"  # The reader may have a pad to press.
    TYPED = "typed"  # The reader has no pad.
    PAD_AT_HAND = "pad-at-hand"  # Even someone who has no seat can press a pad.
    NO_PAD_AT_HAND = "no-pad-at-hand"
    PHONE = "phone"
    SHARED = "shared-screen"
    HOME = "home"
    PUB = "pub"
    ALONE = "alone"  # One person plays against bots.
    COMPANY = "company"

    PAD_WORD = "pad-word"  # The reader may have a pad, and a pad has shown a length.
    NO_PAD_WORD = "no-pad-word"
    PIECES = "pieces"  # A new piece is blinking.
    NO_PIECES = "no-pieces"

    IN_A_GAME = "in-a-game"
    CHILD = "child"  # A child is at a pad.
    EXTRA_TIME = "extra-time"  # The round is longer while the voice teaches.
    ONE = "one"  # ONE, TWO and MANY say how many names fill the gap `{names}`.
    TWO = "two"
    MANY = "many"  # Two names are many as well.
    FULL = "full"  # The voice is teaching, or reminding.
    BRIEF = "brief"
    FIRST_ROUND = "first-round"
    RUDE = "rude"  # The word is left for its owner to say.


class Sign(StrEnum):
    """The signal at the board's centre. `box/signs.py` gives each its colour and motion."""

    ROLL = "roll"
    PLAY = "play"  # The table should press numbers, or lay a word.
    SPEAK = "speak"
    GO = "go"
    CHECK = "check"  # There is a question, a fault, or something to put right.


Script = str | Sequence[str | tuple[str, ...]]
"""A script is one sentence or several. One given as (text, case, ...) is used only if all its
cases hold, and any sentence is left out if one of its {gaps} is empty."""


@dataclass(frozen=True)
class Wording:
    sign: Sign | None  # With none, a prompt leaves the centre dark, and news leaves it as it is.
    line: Script = ()
    say: Script = ()  # Each stretch between gaps is one recording.
    hint: Script = ()  # The simulator's page shows it under the line.
    reminds: bool = False  # A table that does nothing about it hears it once more, in full.
    essential: bool = False  # Quiet mode keeps it, since the rings cannot tell it.
    waits: bool = False  # This news takes its turn, since several may come at power-on.
    is_a_fault: bool = False  # Something is broken, so pages show this news as a warning.
    for_phones: bool = False  # A phone shows this news until the next roll.


def alike(sign: Sign | None, text: Script, *, for_phones: bool = False) -> Wording:
    """A wording that is written and spoken in the same words."""
    return Wording(sign, text, text, for_phones=for_phones)


def sentences(script: Script, cases: Collection[str] | None = None) -> Iterator[str]:
    """The script's sentences for these cases, or all of them if no cases are given."""
    for sentence in [script] if isinstance(script, str) else script:
        text, *needed = [sentence] if isinstance(sentence, str) else sentence
        if cases is None or all(case in cases for case in needed):
            yield text


@cache
def parts(sentence: str) -> tuple[tuple[str, str | None], ...]:
    """Each stretch of words, and the gap after it."""
    return tuple((words, gap) for words, gap, _, _ in Formatter().parse(sentence))


def written(script: Script, cases: Collection[str] = (), **gaps: object) -> str:
    return " ".join(
        sentence.format_map(gaps)
        for sentence in sentences(script, cases)
        if all(gaps[gap] not in (None, "") for _, gap in parts(sentence) if gap)
    )


def number_of(names: Collection[object]) -> tuple[Case, ...]:
    by_count: Mapping[int, tuple[Case, ...]] = {0: (), 1: (Case.ONE,), 2: (Case.TWO, Case.MANY)}
    return by_count.get(len(names), (Case.MANY,))
