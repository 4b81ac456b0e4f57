"""What the history says."""

SOMEONE, BOT = "Someone", "{} bot"
HEADLINE = (
    ("{names} won in {rounds}", "won", "one"),
    ("{names} shared the win in {rounds}", "won", "many"),
    ("Nobody scored in {rounds}", "empty"),
    ("Stopped after {rounds}", "stopped"),
    ("{names} filled it in {rolls}", "filled"),
    ("{names} did not fill it", "unfilled"),
)
REPLAYED = "This day had been played before, so it does not count."
MISSED, HINTED = "Nobody found {}.", "{}, after a hint"
UNSURE, UNSEEN = "The camera was not sure of these dice.", "The camera did not see these dice."
BEST_WORD, FASTEST, LONGEST_RUN = "Best word", "Fastest slice", "Most wins running"
NAMELESS, SINCE = "A phone with no name", "{name}, since game {game}"
SAME_PLAYER = "Is this the same {}?"
NEWCOMER = "Someone new has played as “{}”. They have a record of their own until they are let in."

NOT_LET_IN = (
    "That name has played here on another phone. If it was you, ask the owner to let this phone "
    "in, on the History page."
)

NO_SUCH_GAME = "That game is not in the history."
