"""What the formats of a pub night have in common."""

from collections.abc import Callable, Mapping
from random import Random

from spuddle.formats.answers import Next
from spuddle.formats.format import Format
from spuddle.night.night import Night
from spuddle.party import bots
from spuddle.rounds.events import Rolled
from spuddle.words import WordList


class NightFormat(Format):
    occasion: Night

    uses_the_box = False
    # Dice that were not thrown for this roll have been on show to the whole pub.
    trusts_the_tray = False
    helps_players = False

    @property
    def host_leads(self) -> bool:
        return not any(seat.at_pad for seat in self.seats)

    @property
    def on_paper(self) -> frozenset[str]:
        return self.occasion.paper_teams if self.host_leads else frozenset()

    def bots_words(
        self, roll: Rolled, words: WordList, chance: Callable[[str], Random]
    ) -> Mapping[str, str | None]:
        return {
            team: bots.choose_alone(strength, self.boards[team], roll.faces, words, chance(team))
            for team, strength in self.occasion.bots.items()
            if any(team in table for table in self.tables)
        }

    @property
    def step_after_the_end(self) -> Next | None:
        return None

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.STANDINGS if ends else Next.NEXT_ROLL

    @property
    def rolls_on(self) -> bool:
        """Once real dice are chosen, the console waits for each roll of them."""
        return not self.occasion.real_dice
