"""Decides what is heard, and when: cues at once, and speech in its turn."""

import math
from collections.abc import Callable

from spuddle.box import script
from spuddle.box.cues import Cue, cues
from spuddle.box.voice import Voice
from spuddle.room.notices import News
from spuddle.rounds.countdown import TICKING_SECONDS
from spuddle.rounds.options import MAX_VOLUME
from spuddle.rounds.stages import Stage
from spuddle.views.table import TableView
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import PROMPTS, Ask
from spuddle_hardware.speaker import Listener, Speaker

REMIND_AFTER = 25.0
QUIET_EFFECTS = 0.35
# The voice lets the table's own shout, or the fanfare, go first.
_VOICE_WAITS = {Ask.TOGETHER: 2.0, Ask.OVER: 1.6, Ask.PROVE: 0.4, Ask.PROVED: 0.3}


class Sound:
    def __init__(self, speaker: Speaker, *, in_real_time: bool = True) -> None:
        self.address: Callable[[], script.Speech] = list
        """It gives what to say for `News.ADDRESS`. Whoever serves the pages sets it."""
        self.listeners: list[Listener] = [speaker]
        """They hear all but the address and the PIN, which only the box's own speaker says."""
        self._speaker = speaker
        self._voice = Voice(in_real_time=in_real_time)
        self._view: TableView | None = None
        self._voice_from = 0.0
        self._remind_at = math.inf
        self._ticked = 0
        for cue in Cue:  # Each is played silently now, so that no knock waits to be decoded.
            speaker.play(cue.clip, 0)

    @property
    def speaking(self) -> bool:
        return self._voice.speaking

    def change(self, view: TableView, now: float) -> None:
        before, self._view = self._view, view
        for cue in cues(before, view) if before else ():
            self._cue(view, cue)
        heard = before.notices[-1].number if before and before.notices else 0
        notices = [notice for notice in view.notices if notice.number > heard]
        prompted = not before or view.prompt != before.prompt

        if prompted:
            # The dice that the console calls out matter more than "everyone is in".
            self._voice.hush(news_too=view.stage in (Stage.KNOCK, Stage.SAY))
        cuts_in = (not NOTICES[notice.news].waits for notice in notices)  # These answer a key.
        if view.prompt.ask != Ask.CALL and any(cuts_in):
            self._voice.hush()
        for notice in notices:
            self._voice.say(script.for_notice(view, notice), self.listeners, news=True)
            if notice.news == News.ADDRESS:
                self._voice.say(self.address(), [self._speaker], news=True)
        if prompted:
            self._prompt(view, in_full=view.teaching)
            self._voice_from = now + _VOICE_WAITS.get(view.prompt.ask, 0)
            stands = PROMPTS[view.prompt.ask].reminds
            self._remind_at = now + REMIND_AFTER if stands else math.inf

    def tick(self, now: float) -> None:
        if not (view := self._view):
            return
        second = math.ceil(view.timer.left(now)) if view.timer else 0
        if second != self._ticked and 0 < second <= TICKING_SECONDS:
            self._cue(view, Cue.TICK)
        self._ticked = second
        if now >= self._remind_at:
            self._remind_at = math.inf
            self._prompt(view, in_full=True)
        if now >= self._voice_from:
            self._voice.tick(_volume(view), now)

    def close(self) -> None:
        self._voice.close()

    def _prompt(self, view: TableView, *, in_full: bool) -> None:
        if not view.quiet or PROMPTS[view.prompt.ask].essential:
            self._voice.say(script.for_prompt(view, in_full=in_full), self.listeners)

    def _cue(self, view: TableView, cue: Cue) -> None:
        softness = QUIET_EFFECTS if view.quiet else 1
        for listener in self.listeners:
            listener.play(cue.clip, _volume(view) * softness)


def _volume(view: TableView) -> float:
    return (view.volume / MAX_VOLUME) ** 2  # Squaring makes the steps roughly even to the ear.
