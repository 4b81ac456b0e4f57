"""The top teams of a night play an ordinary game at the box, on phones or on pads."""

from collections.abc import Sequence

from spuddle.formats.answers import Events, Finish, Next, StepBack, Undoing, Verdict
from spuddle.formats.night_format import NightFormat
from spuddle.night import ranking
from spuddle.night.events import FinalCalled, FinalCancelled, FinalPlayed
from spuddle.rounds.events import Abandoned, Reopened, Scored, Started
from spuddle.rounds.options import Options
from spuddle.rounds.seats import Seat
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage
from spuddle.rules import HouseRules, Move, Player
from spuddle.words import WordList


class Final(NightFormat):
    name = "final"
    uses_the_box = True
    stage_if_ended_early = Stage.OVER
    step_after_the_end = Next.PODIUM

    @classmethod
    def call(cls, seats: Sequence[Seat], options: Options, words: WordList) -> Events:
        players = tuple(Player(seat.name) for seat in seats)
        rules = HouseRules(joker_spent=options.joker_spent)
        started = Started(tuple(seats), players, rules, words.version, cls.name)
        return FinalCalled(tuple(seat.id for seat in seats)), started

    @property
    def game(self) -> GameRecord:
        assert self.occasion.final
        return self.occasion.final

    def score(self, moves: dict[str, Move]) -> Events:
        scored = Scored(moves, self.result(moves))
        if not scored.result:
            return (scored,)
        return scored, FinalPlayed(ranking.final_places(self.game.apply(scored)))

    def end_early(self) -> Events:
        return () if self.occasion.final_places else (FinalPlayed(ranking.final_places(self.game)),)

    @property
    def verdict(self) -> Verdict:
        """A final that is drawn or cut short is won by whoever the night's ranking puts first."""
        result = self.game.game.result
        if result and len(result.winners) == 1:
            return super().verdict
        in_the_final = self.occasion.final_places or ranking.final_places(self.game)
        level = [team for team, place in in_the_final.items() if place == 1]
        places = {row.team: row.place for row in ranking.standings(self.occasion)}
        best = min(places.get(team, 0) for team in level)
        winners = tuple(team for team in level if places.get(team, 0) == best)
        reasons = [] if result else [Finish.CUT_SHORT]
        if len(winners) == 1:
            reasons.append(Finish.AHEAD if len(level) == 1 else Finish.HEAT_DECIDES)
        return Verdict(winners, tuple(reasons))

    @property
    def stage(self) -> Stage:
        return Stage.OVER if self.occasion.final_places or self.game.finished else Stage.ROLL

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.END_FINAL if ends else Next.NEXT_ROLL

    @property
    def step_back(self) -> StepBack:
        night, game = self.occasion, self.game
        taken_up_again = (FinalCalled(night.finalists),) if night.final_places else ()
        if night.final_places and not game.finished:
            return StepBack(Undoing.CUTTING_SHORT, taken_up_again)
        if game.series.scored and not game.abandoned:
            return StepBack(Undoing.LAST_ROLL, (*taken_up_again, Reopened()))
        given_up = () if game.finished else (Abandoned(),)
        return StepBack(Undoing.FINAL, (*given_up, FinalCancelled()))

    @property
    def title(self) -> str:
        return f"The final: round {self.round_number}"
