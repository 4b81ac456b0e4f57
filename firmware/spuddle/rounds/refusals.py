"""Why a command cannot be obeyed, as a code. `views.wording` has the sentences."""

from enum import Enum, auto


class Why(Enum):
    NOT_NOW = auto()
    MOVED_ON = auto()
    NOTHING_TO_UNDO = auto()
    NO_NAME = auto()
    LONG_NAME = auto()
    NAME_TAKEN = auto()
    TEAM_NAME_TAKEN = auto()
    TABLE_FULL = auto()
    GAME_UNDER_WAY = auto()
    JOIN_FIRST = auto()
    ALREADY_JOINED = auto()
    SEAT_IN_USE = auto()
    TOO_LATE = auto()
    ALREADY_IN = auto()
    NOT_IN_ROLL = auto()
    TEAM_NOT_IN_ROLL = auto()
    TEAM_ANSWERED = auto()
    NO_WORD = auto()
    LONG_WORD = auto()
    NOT_LETTERS = auto()
    SHORT_HOUSE_WORD = auto()
    WORD_NOT_PLAYED = auto()
    NO_PEEKING = auto()
    NO_ROLL = auto()
    NO_TIMER = auto()
    NOTHING_TO_CORRECT = auto()
    NO_SUCH_DIE = auto()
    TOO_MANY_DICE = auto()
    NO_NIGHT = auto()
    NIGHT_OPEN = auto()
    BAD_ROLLS = auto()
    TOO_MANY_HEATS = auto()
    NO_SUCH_HEAT = auto()
    BAD_DATE = auto()
    PODIUM_FIRST = auto()
    NO_SUCH_TEAM = auto()
    TOO_MANY_TEAMS = auto()
    TOO_FEW_TEAMS = auto()
    LAST_TEAMS = auto()
    ALL_LISTED = auto()
    HEAT_OVER = auto()
    HEAT_FIRST = auto()
    HOST_REMOVES = auto()
    IN_THE_FINAL = auto()
    NOBODY_LEVEL = auto()
    LEVEL_FOR_FINAL = auto()
    TOO_FEW_PADS = auto()
    BAD_MESSAGE = auto()
    TOO_MANY_JOINS = auto()
    TOO_MANY_CODES = auto()
    NO_SUCH_CODE = auto()
    ROOM_CODE_FIRST = auto()
    NOT_SAVED = auto()
    CAMERA = auto()


class Refused(Exception):
    """The command has changed nothing. `details` fill the gaps in the sentence for `why`."""

    def __init__(self, why: Why, **details: object) -> None:
        super().__init__(why.name)
        self.why, self.details = why, details
