"""Every team plays a fixed number of rolls, from the sign-up to the standings and the podium."""

from spuddle.formats.answers import Events, Next, StepBack, Undoing
from spuddle.formats.night_format import GroupedFormat
from spuddle.night import ranking
from spuddle.night.events import HeatCancelled, HeatEnded, HeatResumed, PodiumUndone, Scoring
from spuddle.rounds.events import Reopened
from spuddle.rounds.series import Series
from spuddle.rounds.stages import Stage


class Heat(GroupedFormat):
    name = "heat"
    adds_to_standings = True
    stage_if_ended_early = Stage.STANDINGS

    @property
    def series(self) -> Series:
        return self.occasion.heat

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
        return super().rolls_on and self.occasion.scoring != Scoring.POINTS

    @property
    def step_back(self) -> StepBack | None:
        night = self.occasion
        if night.standings:
            # If another game has been played since the final, the final is no longer to hand.
            final_is_lost = night.finalists and not night.final
            return None if final_is_lost else StepBack(Undoing.PODIUM, (PodiumUndone(),))
        if night.ended_early and not night.duels.scored:
            return StepBack(Undoing.ENDING_THE_HEAT, (HeatResumed(),))
        if night.heat.scored or night.duels.scored:
            return StepBack(Undoing.LAST_ROLL, (Reopened(),))
        return StepBack(Undoing.HEAT, (HeatCancelled(),)) if night.earlier else None

    def end_early(self) -> Events:
        return () if self.occasion.heat_over else (HeatEnded(),)

    @property
    def title(self) -> str:
        night = self.occasion
        roll = f"roll {self.round_number} of {night.rolls}"
        return f"Heat {len(night.heats)}, {roll}" if night.earlier else roll.capitalize()
