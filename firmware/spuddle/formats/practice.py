"""One roll before the first heat, which teaches the room and does not count."""

from spuddle.formats.answers import Next, StepBack, Undoing
from spuddle.formats.grouped import GroupedFormat
from spuddle.rounds.events import Dropped
from spuddle.rounds.series import Series
from spuddle.rounds.stages import Stage


class Practice(GroupedFormat):
    name = "practice"
    counts = False

    @property
    def series(self) -> Series:
        assert self.occasion.practice is not None
        return self.occasion.practice

    @property
    def last_round(self) -> bool:
        return True

    @property
    def stage(self) -> Stage:
        return Stage.ROLL

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.END_PRACTICE

    @property
    def rolls_on(self) -> bool:
        return False

    @property
    def step_back(self) -> StepBack:
        return StepBack(Undoing.PRACTICE, (Dropped(),))

    @property
    def title(self) -> str:
        return "A practice roll"

    @property
    def aim(self) -> str:
        return "This roll is for practice, and does not count."
