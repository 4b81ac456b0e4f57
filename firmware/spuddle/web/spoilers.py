"""Keeps a day's rolls and words from anyone who may yet play that day, even from the owner."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from spuddle.records.past import PastGame
from spuddle.views.past_game import GamePage
from spuddle.views.wording.daily import HIDDEN


def without_spoilers(
    page: GamePage, day: date, dailies: Sequence[PastGame], phone: str | None, today: date | None
) -> GamePage:
    """`phone` is the guest who asks, unless they are part-way through that day's game."""
    has_played = any(game.day == day and game.parts[0].phone == phone for game in dailies)
    if today:
        is_over = day < today
    else:  # A Pi may not know the date, so only a later day's game shows that this one has passed.
        is_over = day < date.today() and any(game.day and game.day > day for game in dailies)
    if is_over or (phone and has_played):
        return page
    return replace(page, notes=(HIDDEN, *page.notes), highlights=(), rounds=())
