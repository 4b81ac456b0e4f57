"""Reads the date that a page sends, since a Pi has no clock of its own."""

from datetime import date

from spuddle.rounds.refusals import Refused, Why


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(Why.BAD_DATE) from None
