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
MISSED, HINTED, BLOCKS = "Nobody found {}.", "{}, after a hint", "blocks"
UNSURE, UNSEEN = "The camera was not sure of these dice.", "The camera did not see these dice."
BEST_WORD, FASTEST, LONGEST_RUN = "Best word", "Fastest slice", "Most wins running"
RENAMED, FORGOTTEN = "{name} became {to}.", "{name} was forgotten."

NO_SUCH_GAME = "That game is not in the history."
NO_SUCH_PLAYER = "Nobody of that name is in the history."
SAME_NAME = "That is their name already."
COLOUR_NAME = "A colour stands for a bot or a pad with no name, so choose another name."
WOULD_MERGE = "{} is already a player. Merge the two, or choose another name."
