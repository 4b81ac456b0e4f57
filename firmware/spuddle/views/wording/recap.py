"""The recap of a game."""

BEST, IN_ROUND = "{}'s best", "Round {}."
CLASH = "Closest clash"
CLASH_NOTE = (
    "{names}, in round {round}.",
    ("It would have covered a player's last number.", "last"),
)
MISSED, MISSED_ALONE = "Nobody found", "{} missed"
MISSED_NOTE = ("Round {round}.", "It means: {meaning}")
