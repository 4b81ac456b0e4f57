"""What the formats of a pub night have in common."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from spuddle.formats.answers import Events, Next
from spuddle.formats.format import Format
from spuddle.night import teams
from spuddle.night.night import Night
from spuddle.party.bots import choose_among
from spuddle.rounds.events import Rolled
from spuddle.rules.game import Board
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
            team: choose_among(bot, self.boards[team], roll.faces, words.everyday, chance(team))
            for team, bot in self.occasion.bots.items()
            if any(team in table for table in self.tables)
        }

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.STANDINGS if ends else Next.NEXT_ROLL

    @property
    def rolls_on(self) -> bool:
        """Once real dice are chosen, the console waits for each roll of them."""
        return not self.occasion.real_dice


class GroupedFormat(NightFormat):
    """In a heat and in its practice roll, every team plays in its group."""

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        return self.occasion.boards

    @cached_property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        seated: dict[int, list[str]] = {}
        for team in self.occasion.approved:
            seated.setdefault(team.table or 0, []).append(team.id)
        return tuple(tuple(seated.get(n + 1, ())) for n in range(max(seated, default=0)))

    @property
    def has_latecomers(self) -> bool:
        return self.occasion.has_latecomers

    def seat_everyone(self, luck: Random) -> Events:
        return teams.seat_everyone(self.occasion, luck)
