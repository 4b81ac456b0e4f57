"""What the guide asks of the person who built the box."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from spuddle.appliance.advice import pad_name
from spuddle_hardware.wiring import KEY_LABELS

_Value = TypeVar("_Value")


class Question(Enum):
    HAS_PADS = "No pad answers. Does this box have pads?"
    USB_PADS = "How many USB number pads are there? Plug them all in first"
    HAS_WLED = "Are the rings on a WLED controller?"
    WLED = "What is its name or address, such as wled.local or 192.168.1.50?"
    RING_COUNTS = "How many LEDs has each ring, outermost first?"
    RINGS_LIT = "Are all the rings glowing blue?"
    FIRST_RING = "One LED is lit. Is it on the outermost ring?"
    CLOCKWISE = "From the red LED, do the green ones run clockwise?"
    MINUTES = (
        "Think of the board as a clock, with the red circle on its rim at 12. "
        "At how many minutes past the hour is the white LED? Give 0 if it is at 12."
    )
    SPOKE = "Does a white line run from the centre towards the red circle on the board's rim?"
    HEARD = "Did you hear the welcome?"
    CARD = "Which sound output is the speaker on? Give its number, or 0 for none"
    HEIGHT = "How many millimetres is the lens above the tray?"
    MAINS = "Is your mains 50 or 60 Hz?"
    DICE_COUNT = "How many dice do you roll?"
    READ_RIGHT = "Are those the letters on the dice?"
    PICTURE = "May the report have a picture of the tray? Take anything private out of view first."
    KEEP_SETTINGS = "Keep today's settings?"
    AGAIN = "Try again?"
    WIFI_NAME = "Which Wi-Fi network should the box join? Leave it empty for none"
    WIFI_PASSWORD = "Its password. Leave it empty for an open network"


class Prompter(ABC):
    """Puts setup's questions to the person who built the box."""

    @abstractmethod
    def tell(self, text: str) -> None: ...

    @abstractmethod
    async def agrees(self, question: Question) -> bool: ...

    @abstractmethod
    async def answer(self, question: Question, default: str = "") -> str: ...

    async def good_answer(
        self, question: Question, default: str, read: Callable[[str], _Value]
    ) -> _Value:
        """Asks until `read` takes the answer. It refuses one with a `ValueError` that says why."""
        while True:
            typed = await self.answer(question, default)
            try:
                return read(typed.strip())
            except ValueError as problem:
                self.tell(str(problem))

    def press(self, pad: int | None) -> None:
        """Asks for each key of a pad in turn, or with None for Go. It does not wait."""
        keys = " ".join(KEY_LABELS)
        self.tell(
            "Press Go." if pad is None else f"On {pad_name(pad)}, press {keys} in that order."
        )

    def roll(self, count: int) -> None:
        """Asks for a roll of the dice. It does not wait."""
        self.tell(f"Roll {count} dice into the tray, and take your hand away.")


class StepFailed(Exception):
    """The message names the likely cause and the wire to look at."""
