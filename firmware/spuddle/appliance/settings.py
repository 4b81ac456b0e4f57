"""Every setting, with its default and its limits."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from spuddle import formats
from spuddle.inputs import BadInput
from spuddle.rounds.options import MAX_HOUSE_WORDS, Options
from spuddle.rounds.seats import COLOURS, Colour
from spuddle.rules import SPACES
from spuddle.words import DICE_SETS, DiceSet, Spelling, WordList, parse_dice, shipped_words
from spuddle_hardware.ring_chain import ChainOrder, Direction, check_ring_counts
from spuddle_hardware.wiring import RING_COUNTS
from spuddle_hardware.wled import parse_address

if TYPE_CHECKING:
    from spuddle_hardware.ring_layout import RingLayout

_Fraction = Annotated[float, Field(ge=0, le=1)]
_SMALLEST_TRAY = 0.1
WORD_LISTS = ("added_words", "banned_words")
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]")
_LONGEST_NAMES = {"pub_name": 40, "sound_card": 200}
_USB_PAD = re.compile(rf"(?:{'|'.join(COLOURS)}) [0-9a-f]{{4}}:[0-9a-f]{{4}}@[!-~]{{1,200}}")


class Settings(Options):
    spelling: Spelling = Field(
        title="Spelling",
        default=Spelling.UK,
        description="Whether COLOUR scores (UK), or COLOR (US), or either.",
    )
    dice_set: str = Field(
        title="Dice set",
        default="",
        description="The dice you own, which helps the camera. Leave it empty for any dice.",
        json_schema_extra={"enum": ["", *DICE_SETS]},
    )
    dice_faces: tuple[str, ...] = Field(
        title="Your own dice",
        default=(),
        description='Or your own set, a die to an entry: ["A A E E G N", "H I M N U QU"].',
    )
    tray: tuple[_Fraction, _Fraction, _Fraction, _Fraction] = Field(
        title="The camera's tray",
        default=(0, 0, 1, 1),
        description="Where the camera looks: left, top, right and bottom, 0 to 1.",
    )
    camera_height: int = Field(
        title="The camera's height",
        default=330,
        ge=100,
        le=1000,
        description="Millimetres from the tray to the box's lens.",
    )
    mains: Literal["50 Hz", "60 Hz"] = Field(
        title="Mains frequency",
        default="50 Hz",
        description="The mains, so that lamps do not band the camera's picture.",
    )
    has_pads: bool = Field(
        title="The box has pads",
        default=True,
        description="Off for a box that is played by phone only.",
    )
    usb_pads: tuple[str, ...] = Field(
        title="USB number pads",
        default=(),
        description="Each one's colour, make and socket, as the Pads step of setup found them.",
    )
    wled: str = Field(
        title="WLED controller",
        default="",
        description="Its HOST or HOST:PORT, if it drives the rings. Empty for the kit's own wire.",
    )
    brightness: float = Field(
        title="Brightness", default=0.8, ge=0.05, le=1, description="Brightness of the rings."
    )
    max_amps: float = Field(
        title="Current limit, in amps",
        default=2.0,
        ge=0.7,
        le=2.25,
        description="The most current the rings may draw.",
    )
    ring_counts: tuple[int, ...] = Field(
        title="LEDs in each ring", default=RING_COUNTS, description="LEDs a ring, outermost first."
    )
    ring_order: ChainOrder = Field(
        title="Order of the rings", default="outside-in", description="How the rings are chained."
    )
    ring_direction: Direction = Field(
        title="Direction of a ring",
        default="clockwise",
        description="How the chain runs round a ring.",
    )
    ring_start_degrees: float = Field(
        title="First LED, in degrees",
        default=0,
        ge=0,
        lt=360,
        description="Where each ring's first LED is, clockwise from Red's centre.",
    )
    sound_card: str = Field(
        title="Sound card",
        default="",
        description="Part of the sound card's name; empty for the default.",
    )

    wifi_name: str = Field(
        title="Network name",
        default="",
        description="The venue's Wi-Fi, for the big screen to show. Empty for none.",
    )
    wifi_password: str = Field(
        title="Password",
        default="",
        coerce_numbers_to_str=True,
        description="Its password, which anyone who sees the big screen can read. Empty if open.",
    )

    @field_validator("game")
    @classmethod
    def _check_game(cls, name: str) -> str:
        if name not in formats.choices():
            raise ValueError(f"must be one of {', '.join(map(json.dumps, formats.choices()))}")
        return name

    @field_validator("wled")
    @classmethod
    def _check_wled(cls, address: str) -> str:
        if address := address.strip():
            parse_address(address)
        return address

    @field_validator("usb_pads")
    @classmethod
    def _check_usb_pads(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        words = " ".join(entries).split()
        if not all(map(_USB_PAD.fullmatch, entries)) or len(set(words)) < len(words):
            raise ValueError("must be as the Pads step of setup wrote it, with one pad to a colour")
        return entries

    @field_validator(*_LONGEST_NAMES)
    @classmethod
    def _check_name(cls, name: str, info: ValidationInfo) -> str:
        most = _LONGEST_NAMES[str(info.field_name)]
        if _NOT_TEXT.search(name) or len(name) > most:
            raise ValueError(f"must be plain text of up to {most} characters")
        return name.strip()

    @field_validator("wifi_name")
    @classmethod
    def _check_network_name(cls, name: str) -> str:
        # `isprintable` would refuse the joiner within an emoji, and a no-break space.
        if _NOT_TEXT.search(name) or len(name.encode()) > 32:
            raise ValueError("must be plain text of up to 32 bytes")
        return name

    @field_validator("wifi_password")
    @classmethod
    def _check_password(cls, password: str) -> str:
        if password and not (password.isprintable() and 8 <= len(password) <= 63):
            raise ValueError("must be empty, or have 8 to 63 characters")
        return password

    @field_validator(
        "joker_spent",
        "bot_strength",
        "teach",
        "spelling",
        "game",
        "dice_set",
        "ring_order",
        "ring_direction",
        mode="before",
    )
    @classmethod
    def _lower_case(cls, choice: object) -> object:
        return choice.strip().lower() if isinstance(choice, str) else choice

    @field_validator("dice_set")
    @classmethod
    def _check_dice_set(cls, name: str, info: ValidationInfo) -> str:
        if name and name not in DICE_SETS:
            raise ValueError(f"must be empty or one of {', '.join(DICE_SETS)}")
        if name:
            _require_enough_dice(DICE_SETS[name], info)
        return name

    @field_validator("dice_faces")
    @classmethod
    def _check_dice_faces(cls, lines: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if not all("".join(line.split()).isprintable() for line in lines):
            raise ValueError("must be plain text")
        if lines:
            with _as_value_error():
                _require_enough_dice(parse_dice("\n".join(lines), "the set"), info)
        return lines

    @field_validator(*WORD_LISTS)
    @classmethod
    def _check_house_words(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        if phrase := next((word for word in words if len(word.split()) > 1), None):
            raise ValueError(f"{phrase!r:.60} is not one word; put commas between separate words")
        with _as_value_error():
            return tuple(sorted(WordList.of("house", words)))

    @field_validator("tray")
    @classmethod
    def _check_tray(cls, tray: tuple[float, ...]) -> tuple[float, ...]:
        left, top, right, bottom = tray
        if min(right - left, bottom - top) < _SMALLEST_TRAY:
            raise ValueError(
                f"right and bottom must be at least {_SMALLEST_TRAY} past left and top"
            )
        return tray

    @field_validator("ring_counts")
    @classmethod
    def _check_ring_counts(cls, counts: tuple[int, ...]) -> tuple[int, ...]:
        check_ring_counts(counts)
        if len(counts) < len(SPACES) + 2 or counts[len(SPACES)] < len(COLOURS):
            raise ValueError("must list a timer ring, six rings of 6 LEDs or more, and a centre")
        return counts

    def values_after(self, changes: Mapping[str, object]) -> dict[str, object]:
        """Every value with these changes made, and not yet checked.

        A list of words may be given as what to `add` to it and `remove` from it.
        """
        values: dict[str, object] = self.model_dump() | dict(changes)
        for name in WORD_LISTS:
            match values[name]:
                case {"add": [*add], "remove": [*remove]}:
                    values[name] = [w for w in getattr(self, name) if w not in remove] + add
        return values

    @property
    def word_list_fault(self) -> str | None:
        """Why the lists of house words may not be changed to these. Stored ones still load."""
        if max(len(self.added_words), len(self.banned_words)) > MAX_HOUSE_WORDS:
            return f"a list of house words may have up to {MAX_HOUSE_WORDS:,} words"
        both = sorted({*self.added_words} & {*self.banned_words})
        return f"{both[0]!r} is both added and banned; take it off one list" if both else None

    @property
    def layout(self) -> "RingLayout":
        # It loads NumPy, which would add a third to the time that `spuddle check` takes.
        from spuddle_hardware.ring_layout import RingLayout

        order, direction = self.ring_order, self.ring_direction
        return RingLayout(self.ring_counts, order, self.ring_start_degrees, direction)

    @property
    def usb_pad_numbers(self) -> dict[str, int]:
        """Each chosen device's place round the table, by its identity."""
        return {name: Colour(colour).place for colour, name in map(str.split, self.usb_pads)}

    @property
    def known_dice(self) -> DiceSet | None:
        if self.dice_faces:
            return parse_dice("\n".join(self.dice_faces), "own")
        return DICE_SETS.get(self.dice_set)

    @property
    def dice_to_roll(self) -> DiceSet:
        """The set that the console and the simulator draw their own rolls from."""
        if known := self.known_dice:
            return known
        usual = DICE_SETS["spuddle"]
        sets = -(-self.dice_count // len(usual.dice))
        return DiceSet(usual.name, usual.dice * sets)

    @property
    def words(self) -> WordList:
        return shipped_words(self.spelling).with_house(self.added_words, self.banned_words)


GROUPS = {
    "The game": ("game", "timer", "slices", "joker_spent", "child_jokers", "bots", "bot_strength"),
    "Sound": ("volume", "quiet", "teach"),
    "Words": ("spelling", *WORD_LISTS),
    "The big screen": ("pub_name", "wifi_name", "wifi_password"),
    "Dice": ("dice_count", "own_dice", "dice_set", "dice_faces"),
}
"""The sections of the settings page. Every other setting comes last, under `OTHER_GROUP`."""
OTHER_GROUP = "Hardware"

NEED_A_RESTART = frozenset(name for name in Settings.model_fields if name.startswith("ring_")) | {
    "brightness",
    "camera_height",
    "mains",
    "max_amps",
    "sound_card",
    "wled",
}


def _require_enough_dice(dice: DiceSet, info: ValidationInfo) -> None:
    if len(dice.dice) < (count := info.data.get("dice_count", 0)):
        raise ValueError(f"has {len(dice.dice)} dice, and a roll needs {count}")


@contextmanager
def _as_value_error() -> Iterator[None]:
    """Pydantic reports only a `ValueError` as the fault of one setting."""
    try:
        yield
    except BadInput as error:
        raise ValueError(str(error)) from None
