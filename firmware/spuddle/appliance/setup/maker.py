"""What the guide asks of the person who built the box."""

import re
from enum import Enum
from typing import Protocol

from spuddle.appliance.advice import pad_name
from spuddle.appliance.bench import Bench
from spuddle.appliance.settings_file import problems_with, with_labels
from spuddle_hardware.wiring import KEY_LABELS


class Question(Enum):
    HAS_PADS = "No pad answers. Does this box have pads?"
    RING_COUNTS = "How many LEDs has each ring, outermost first?"
    RINGS_LIT = "Are all the rings glowing blue?"
    FIRST_RING = "One LED is lit. Is it on the outermost ring?"
    CLOCKWISE = "From the red LED, do the green ones run clockwise?"
    MINUTES = (
        "Take the rim as a clock face, with the middle of Red's slice at 12. "
        "At how many minutes past is the red LED?"
    )
    SPOKE = "Does a white line run from the centre to the middle of Red's slice?"
    HEARD = "Did you hear the welcome?"
    CARD = "Which sound card is the speaker on? Give its number, or 0 for none"
    HEIGHT = "How many millimetres is the lens above the tray?"
    MAINS = "Is your mains 50 or 60 Hz?"
    DICE_COUNT = "How many dice do you roll?"
    READ_RIGHT = "Are those the letters on the dice?"
    AGAIN = "Try again?"
    WIFI_NAME = "Which Wi-Fi network should the box join? Leave it empty for none"
    WIFI_PASSWORD = "Its password. Leave it empty for an open network"


ROLLING = "Roll {count} dice into the tray, and take your hand away."


def pressing(pad: int | None) -> str:
    if pad is None:
        return "Press Go."
    return f"On {pad_name(pad)}, press {' '.join(KEY_LABELS)} in that order."


class Maker(Protocol):
    def tell(self, text: str) -> None: ...

    def agrees(self, question: Question) -> bool: ...

    def answer(self, question: Question, default: str = "") -> str: ...

    def press(self, pad: int | None) -> None:
        """Asks for each key of a pad in turn, or for Go. It does not wait."""

    def roll(self, count: int) -> None:
        """Asks for a roll of the dice. It does not wait."""


class StepFailed(Exception):
    """The message names the likely cause and the wire to look at."""


def ask_until_allowed(
    maker: Maker, question: Question, bench: Bench, name: str, template: str = ""
) -> None:
    """Sets a setting that is made of whole numbers, however they are punctuated."""
    current = bench.settings.model_dump()
    default = " ".join(re.findall(r"\d+", str(current[name])))
    while True:
        typed = maker.answer(question, default)
        numbers = [int(number) for number in re.findall(r"-?[0-9]{1,9}", typed)]
        value: object = numbers
        if not isinstance(current[name], tuple):
            value = typed if len(numbers) != 1 else template.format(*numbers) or numbers[0]
        if not (problems := problems_with(current | {name: value})):
            return bench.save({name: value})
        problem = "; ".join(problems.values()).replace(name, "The answer", 1)
        maker.tell(f"{with_labels(problem)}.")
