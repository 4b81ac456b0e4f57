"""What a phone says about the daily game."""

from spuddle.views.wording.actions import Label

REPLAY, CARRY_ON = "{} · a replay, which does not count", "Carry on with {}"
HIDDEN = (
    "The rolls and words stay hidden until you have played this daily game, or its day is over."
)
MISSED = "You could have had {}."
NOT_SAVING = "The console cannot save just now, so a power cut would lose this game."

TODAY, LATER, BACK = Label("Today's game"), Label("Finish later"), Label("Back")
LEAVE = Label(
    "Give up…",
    "Give up, and end your streak?",
    "You will have no score for this day. To keep the game, choose Finish later.",
    "Give up",
)
LEAVE_UNPLAYED = Label(
    "Give up…",
    "Leave this game?",
    "You have not played a roll or taken a hint, so it does not end your streak.",
    "Leave",
)
LEAVE_A_REPLAY = Label(
    "Give up…", "Give up this replay?", "A replay makes no difference to your streak.", "Give up"
)
