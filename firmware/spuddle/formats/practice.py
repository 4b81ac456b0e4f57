"""One roll before the first heat, which teaches the room and does not count."""

from spuddle.formats.answers import Next, StepBack, Undoing
from spuddle.formats.night_format import GroupedFormat
from spuddle.rounds.events import Dropped
from spuddle.rounds.series import Series
from spuddle.rounds.stages import Stage


class Practice(GroupedFormat):
    name = "practice"
    counts = False
    title = "A practice roll"
    aim = "This roll is for practice, and does not count."
    stage = Stage.ROLL
    last_round = True
    rolls_on = False
    step_back = StepBack(Undoing.PRACTICE, (Dropped(),))

    @property
    def series(self) -> Series:
        assert self.occasion.practice is not None
        return self.occasion.practice

    def step_after_the_reveal(self, ends: bool) -> Next:
        return Next.END_PRACTICE
