"""Five seconds a round, and no jokers."""

from dataclasses import replace

from spuddle.formats.party_game import PartyGame
from spuddle.rounds.options import Options
from spuddle.rounds.seats import Seat
from spuddle.rules import Player


class Blitz(PartyGame):
    name = "blitz"
    label = "Blitz"

    @classmethod
    def player(cls, seat: Seat, options: Options) -> Player:
        return replace(super().player(seat, options), jokers=0)

    def seconds(self, options: Options) -> float:
        return 5
