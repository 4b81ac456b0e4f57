"""Every setting, with its default and its limits."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from spuddle.box.canvas import RINGS_NEEDED
from spuddle.inputs import BadInput
from spuddle.rounds.options import MAX_HOUSE_WORDS, Options
from spuddle.rounds.seats import COLOURS
from spuddle.words import DICE_SETS, DiceSet, Spelling, WordList, parse_dice, shipped_words
from spuddle_hardware.ring_layout import ChainOrder, Direction, RingLayout
from spuddle_hardware.wiring import RING_COUNTS

_Fraction = Annotated[float, Field(ge=0, le=1)]
_SMALLEST_TRAY = 0.1
WORD_LISTS = ("added_words", "banned_words")


class Settings(Options):
    spelling: Spelling = Field(
        default=Spelling.UK, description="Whether COLOUR scores (UK), or COLOR (US), or either."
    )
    dice_set: str = Field(
        default="",
        description="The dice you own, which helps the camera. Leave it empty for any dice.",
        json_schema_extra={"enum": ["", *DICE_SETS]},
    )
    dice_faces: tuple[str, ...] = Field(
        default=(),
        description='Or your own set, a die to an entry: ["A A E E G N", "H I M N U QU"].',
    )
    tray: tuple[_Fraction, _Fraction, _Fraction, _Fraction] = Field(
        default=(0, 0, 1, 1),
        description="Where the camera looks: left, top, right and bottom, 0 to 1.",
    )
    camera_height: int = Field(
        default=330, ge=100, le=1000, description="Millimetres from the tray to the box's lens."
    )
    mains: Literal["50 Hz", "60 Hz"] = Field(
        default="50 Hz", description="The mains, so that lamps do not band the camera's picture."
    )
    has_pads: bool = Field(default=True, description="Off for a box that is played by phone only.")
    brightness: float = Field(default=0.8, ge=0.05, le=1, description="Brightness of the rings.")
    max_amps: float = Field(
        default=2.0, ge=0.7, le=2.25, description="The most current the rings may draw."
    )
    ring_counts: tuple[int, ...] = Field(
        default=RING_COUNTS, description="LEDs a ring, outermost first."
    )
    ring_order: ChainOrder = Field(default="outside-in", description="How the rings are chained.")
    ring_direction: Direction = Field(
        default="clockwise", description="How the chain runs round a ring."
    )
    ring_start_degrees: float = Field(
        default=0,
        ge=0,
        lt=360,
        description="Where each ring's first LED is, clockwise from Red's centre.",
    )
    sound_card: str = Field(
        default="", description="Part of the sound card's name; empty for the default."
    )

    wifi_name: str = Field(
        default="", description="The venue's Wi-Fi, for the big screen to show. Empty for none."
    )
    wifi_password: str = Field(
        default="",
        coerce_numbers_to_str=True,
        description="Its password, which anyone who sees the big screen can read. Empty if open.",
    )

    @field_validator("wifi_name")
    @classmethod
    def _a_network(cls, name: str) -> str:
        if not name.isprintable() or len(name.encode()) > 32:
            raise ValueError("must be plain text of up to 32 bytes")
        return name

    @field_validator("wifi_password")
    @classmethod
    def _a_passphrase(cls, password: str) -> str:
        if password and not (password.isprintable() and 8 <= len(password) <= 63):
            raise ValueError("must be empty, or have 8 to 63 characters")
        return password

    @field_validator(
        "joker_spent",
        "bot_strength",
        "teach",
        "spelling",
        "dice_set",
        "ring_order",
        "ring_direction",
        mode="before",
    )
    @classmethod
    def _in_any_case(cls, choice: object) -> object:
        return choice.strip().lower() if isinstance(choice, str) else choice

    @field_validator("dice_set")
    @classmethod
    def _a_known_set(cls, name: str, info: ValidationInfo) -> str:
        if name and name not in DICE_SETS:
            raise ValueError(f"must be empty or one of {', '.join(DICE_SETS)}")
        if name:
            _enough(DICE_SETS[name], info)
        return name

    @field_validator("dice_faces")
    @classmethod
    def _whole_dice(cls, lines: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if lines:
            _enough(_checked(parse_dice, "\n".join(lines), "the set"), info)
        return lines

    @field_validator(*WORD_LISTS)
    @classmethod
    def _spellable(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        if phrase := next((word for word in words if len(word.split()) > 1), None):
            raise ValueError(f"{phrase!r:.60} is not one word; put commas between separate words")
        return tuple(sorted(_checked(WordList.of, "house", words)))

    @field_validator("tray")
    @classmethod
    def _a_rectangle(cls, tray: tuple[float, ...]) -> tuple[float, ...]:
        left, top, right, bottom = tray
        if min(right - left, bottom - top) < _SMALLEST_TRAY:
            raise ValueError(
                f"right and bottom must be at least {_SMALLEST_TRAY} past left and top"
            )
        return tray

    @field_validator("ring_counts")
    @classmethod
    def _a_whole_board(cls, counts: tuple[int, ...]) -> tuple[int, ...]:
        RingLayout(counts)
        if len(counts) < RINGS_NEEDED or counts[RINGS_NEEDED - 2] < len(COLOURS):
            raise ValueError("must list a timer ring, six rings of 6 LEDs or more, and a centre")
        return counts

    def values_after(self, changes: Mapping[str, object]) -> dict[str, object]:
        """Unchecked. A list of words may be given as what to `add` to it and `remove` from it."""
        values: dict[str, object] = self.model_dump() | dict(changes)
        for name in WORD_LISTS:
            match values[name]:
                case {"add": [*add], "remove": [*remove]}:
                    values[name] = [w for w in getattr(self, name) if w not in remove] + add
        return values

    @property
    def word_clash(self) -> str | None:
        if max(len(self.added_words), len(self.banned_words)) > MAX_HOUSE_WORDS:
            return f"a list may have up to {MAX_HOUSE_WORDS:,} words"
        both = sorted({*self.added_words} & {*self.banned_words})
        return f"{both[0]!r} is both added and banned; take it off one list" if both else None

    @property
    def layout(self) -> RingLayout:
        order, direction = self.ring_order, self.ring_direction
        return RingLayout(self.ring_counts, order, self.ring_start_degrees, direction)

    @property
    def known_dice(self) -> DiceSet | None:
        if self.dice_faces:
            return parse_dice("\n".join(self.dice_faces), "own")
        return DICE_SETS.get(self.dice_set)

    @property
    def dice_to_roll(self) -> DiceSet:
        """For the console's own rolls, and the simulator's."""
        if known := self.known_dice:
            return known
        usual = DICE_SETS["spuddle"]
        sets = -(-self.dice_count // len(usual.dice))
        return DiceSet(usual.name, usual.dice * sets)

    @property
    def words(self) -> WordList:
        return shipped_words(self.spelling).with_house(self.added_words, self.banned_words)


NEED_A_RESTART = frozenset(name for name in Settings.model_fields if name.startswith("ring_")) | {
    "brightness",
    "camera_height",
    "mains",
    "max_amps",
    "sound_card",
}


def _enough(dice: DiceSet, info: ValidationInfo) -> None:
    if len(dice.dice) < (count := info.data.get("dice_count", 0)):
        raise ValueError(f"has {len(dice.dice)} dice, and a roll needs {count}")


def _checked(read: Any, *arguments: object) -> Any:
    try:
        return read(*arguments)
    except BadInput as error:
        raise ValueError(str(error)) from None
