"""How the catalogue is written: sentences with gaps, some of them only for certain cases."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from string import Formatter


class Case(StrEnum):
    PADS = "pads"  # the reader may have a pad to press
    TYPED = "typed"  # or has not
    PHONE = "phone"
    SHARED = "shared-screen"
    HOME = "home"
    PUB = "pub"
    ALONE = "alone"  # against bots
    COMPANY = "company"

    IN_A_GAME = "in-a-game"
    CHILD = "child"  # is at a pad
    EXTRA_TIME = "extra-time"  # while the voice teaches
    ONE = "one"  # of `names`
    TWO = "two"
    MANY = "many"  # two or more
    FULL = "full"  # the voice is teaching, or reminding
    BRIEF = "brief"
    FIRST_ROUND = "first-round"
    RUDE = "rude"  # a word that is left for its owner to say


class Sign(StrEnum):
    """At the centre of the board, for eyes alone. They differ in motion as well as in colour."""

    JOIN = "join"  # all six colours, circling
    GO = "go"  # green, breathing
    ROLL = "roll"  # white, circling
    THINK = "think"  # blue, steady
    KNOCK = "knock"  # white, striking
    SPEAK = "speak"  # the speakers' colours, steady
    CHECK = "check"  # amber, left then right
    BACK = "back"  # amber, circling backwards
    DONE = "done"  # white, fading
    FAULT = "fault"  # red, blinking


Script = str | Sequence[str | tuple[str, ...]]
"""Sentences. One given as (text, case, ...) is used only if all its cases hold, and any is left
out if one of its {gaps} is empty."""


@dataclass(frozen=True)
class Wording:
    sign: Sign
    line: Script = ()
    say: Script = ()  # each stretch between gaps is one recording
    hint: Script = ()  # under the line, on the simulator's page
    reminds: bool = False  # a table that does nothing about it hears it once more, in full
    essential: bool = False  # quiet mode keeps it, since the rings cannot tell it
    waits: bool = False  # news that takes its turn, since several may come at power-on
    for_phones: bool = False  # news that a phone shows until the next roll


def alike(sign: Sign, text: str, *, for_phones: bool = False) -> Wording:
    """Written and spoken in the same words."""
    return Wording(sign, text, text, for_phones=for_phones)


def sentences(script: Script, cases: Collection[str] | None = None) -> Iterator[str]:
    """Those for these cases, or all of them."""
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
