"""Five seconds a round, and no jokers."""

from spuddle.formats.party_game import PartyGame
from spuddle.rounds.options import Options
from spuddle.rounds.seats import Seat
from spuddle.rules import Player


class Blitz(PartyGame):
    name = "blitz"
    label = "Blitz"

    @classmethod
    def player(cls, seat: Seat, options: Options) -> Player:
        return Player(seat.name, jokers=0, any_length=seat.child)

    def seconds(self, options: Options) -> float:
        return 5
