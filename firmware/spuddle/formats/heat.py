"""Every team plays a fixed number of rolls, from the sign-up to the standings and the podium."""

from collections.abc import Mapping
from functools import cached_property
from random import Random

from spuddle.formats.answers import Events, Next, StepBack, Undoing
from spuddle.formats.night_format import NightFormat
from spuddle.night import ranking, teams
from spuddle.night.events import HeatCancelled, PodiumUndone, Scoring
from spuddle.rounds.events import Reopened
from spuddle.rounds.series import Series
from spuddle.rounds.stages import Stage
from spuddle.rules.game import Board


class Heat(NightFormat):
    name = "heat"
    adds_to_standings = True

    @property
    def series(self) -> Series:
        return self.occasion.heat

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
        moved = teams.seat_everyone(self.occasion, luck)
        return (moved,) if moved else ()

    @property
    def last_round(self) -> bool:
        return self.round_number >= self.occasion.rolls

    @property
    def stage(self) -> Stage:
        night = self.occasion
        if night.standings:
            return Stage.PODIUM
        if not night.begun:
            return Stage.SIGN_UP
        return Stage.STANDINGS if night.heat_over else Stage.ROLL

    @property
    def step_after_the_end(self) -> Next | None:
        """A tie for first place gets one sudden death before the podium is offered."""
        if self.stage != Stage.STANDINGS:
            return Next.BEGIN if self.stage == Stage.SIGN_UP else None
        level = ranking.ties(ranking.standings(self.occasion)).get(1)
        tried = level and any(level[0] in duel.moves for _, duel in self.occasion.duels.scored)
        return Next.SUDDEN_DEATH if level and not tried else Next.PODIUM

    def step_after_the_reveal(self, ends: bool) -> Next:
        return super().step_after_the_reveal(ends) if ends or self.rolls_on else Next.SCORES

    @property
    def rolls_on(self) -> bool:
        """A heat for points stops between rolls to show the scores."""
        return self.occasion.scoring != Scoring.POINTS

    @property
    def step_back(self) -> StepBack | None:
        night = self.occasion
        if night.standings:
            # If another game has been played since the final, the final is no longer to hand.
            final_is_lost = night.finalists and not night.final
            return None if final_is_lost else StepBack(Undoing.PODIUM, (PodiumUndone(),))
        if night.heat.scored:
            return StepBack(Undoing.LAST_ROLL, (Reopened(),))
        return StepBack(Undoing.HEAT, (HeatCancelled(),)) if night.earlier else None

    @property
    def title(self) -> str:
        night = self.occasion
        roll = f"roll {self.round_number} of {night.rolls}"
        return f"Heat {len(night.heats)}, {roll}" if night.earlier else roll.capitalize()
