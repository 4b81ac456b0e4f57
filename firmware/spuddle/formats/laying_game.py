"""One player at the box lays each word in the dice, and the camera reads it."""

from collections.abc import Sequence

from spuddle.formats.party_game import PartyGame
from spuddle.rounds.seats import Seat


class LayingGame(PartyGame):
    name = "laying"
    label = "Lay your words (one player, on a pad)"

    @classmethod
    def suits(cls, people: Sequence[Seat]) -> bool:
        return len(people) == 1 and people[0].at_pad

    @property
    def laying_seat(self) -> Seat:
        return next(seat for seat in self.seats if seat.at_pad)
