"""The league, and what the host is asked about it."""

from datetime import date

from spuddle.grammar import counted

SEASON = "Season {}"
AFTER = "After {}"
BEFORE_TONIGHT = "After {}, before tonight"
NO_NIGHTS = "No night has been counted yet"
NEW, UP, DOWN, STILL = "new", "up {}", "down {}", "no change"
STANDING = "{rank} in the league, on {points}"
NOT_YET = "No points yet this season"

NIGHT = "{teams}, won by {winners}"
NEVER_CLOSED = "A night that was never closed"
SAME_TEAM = "Is this the same team?"
NEWCOMER = "“{name}” is a new name. “{other}” last played on {day}."
NEW_NAME = "“{name}” joined on the phone of “{other}”, and counts as a new team."
DOUBLE = "“{name}” and “{other}” have a row each in the league, and never played the same night."

SURE_OF_DATE = "Is {} the right date?"
LATER, EARLIER = "after", "before"
DATE_TAKEN = "Another night has that date already."
FAR = {
    False: "That is {gap} {side} the last night, which was on {day}.",
    True: "That is {gap} {side} the nearest night, which was on {day}.",
}

LOST = "?"  # It stands for a team or a night that a damaged log no longer holds.


def gap(days: int) -> str:
    if days < 100:
        return counted(days, "day")
    months = round(days / 30.44)
    return (
        f"about {counted(months, 'month') if months < 24 else counted(round(months / 12), 'year')}"
    )


def day(iso: str | None) -> str:
    if not iso:
        return LOST
    when = date.fromisoformat(iso)
    return f"{when.day} {when:%B} {when.year}"
