"""Things the console announces once, as opposed to the prompt, which stands until it is met."""

from dataclasses import dataclass
from enum import StrEnum

from spuddle.rounds.seats import Seat


class News(StrEnum):
    NOBODY = "nobody"
    CHILD = "child"
    ADULT = "adult"
    CHANGED = "changed"
    JOIN_LATER = "join-later"
    WAITING = "waiting"
    WHO_MATCHED = "who-matched"
    HINT = "hint"
    STARTS_WITH = "starts-with"
    CLUE = "clue"
    NO_HINT = "no-hint"
    CARRIED = "carried"
    NOT_CARRIED = "not-carried"
    DICE = "dice"
    NO_END_JOKER = "no-end-joker"
    LAY_IT = "lay-it"
    END_JOKER = "end-joker"
    NOTHING_TO_PROVE = "nothing-to-prove"
    ALREADY_CHECKED = "already-checked"
    CANNOT_PROVE = "cannot-prove"
    DICE_NOT_IN_TRAY = "dice-not-in-tray"
    ROLLED_SINCE = "rolled-since"
    SAME_DICE = "same-dice"
    NIGHT_OPEN = "night-open"
    DICE_UNSEEN = "dice-unseen"
    VOID = "void"
    REOPENED = "reopened"
    UNDONE = "undone"
    NOTHING_TO_UNDO = "nothing-to-undo"
    LEAVING = "leaving"
    LEFT = "left"
    FREED = "freed"
    RECLAIMED = "reclaimed"
    ENDED = "ended"
    STAYING = "staying"
    ABANDONED = "abandoned"
    RESUMED = "resumed"
    UNPLUGGED = "unplugged"
    PLUGGED = "plugged"
    STUCK_KEY = "stuck-key"
    NO_CAMERA = "no-camera"
    NO_SPEAKER = "no-speaker"
    BAD_SETTING = "bad-setting"
    REPAIRED = "mended"
    NOT_SAVING = "not-saving"
    ADDRESS = "address"


@dataclass(frozen=True)
class Notice:
    number: int  # It counts up, so that a repeat is still news.
    news: News
    at: float
    rolls: int  # A phone shows the news until the next roll.
    seats: tuple[Seat, ...] = ()
    detail: str = ""
    guests: frozenset[str] = frozenset()  # These were here at the time. It is old news to others.
