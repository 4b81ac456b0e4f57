"""One player types against a bot, while the console rolls and knocks without being asked."""

from collections.abc import Sequence

from spuddle.formats.party_game import PartyGame
from spuddle.rounds.seats import Seat


class BotGame(PartyGame):
    name = "bot"
    label = None
    takes_real_dice = False
    self_paced = True
    rolls_on = True
    sequel = name

    @classmethod
    def suits(cls, people: Sequence[Seat]) -> bool:
        return len(people) == 1

    @property
    def aim(self) -> str:
        """The rules in brief, since a game that starts with one tap has no lobby to show them."""
        if self.series.scored:
            return ""
        return "A four-letter word covers your 4, unless the bot has it too. Cover 2 to 7 to win."
