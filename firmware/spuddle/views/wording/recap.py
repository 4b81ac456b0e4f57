"""The recap of a game."""

BEST, IN_ROUND = "{}'s best", "Round {}."
CLASH = "Closest clash"
CLASH_NOTE = ("{names}, in round {round}.", ("It would have filled a slice.", "last"))
MISSED = "Nobody found"
MISSED_NOTE = ("Round {round}.", "It means: {meaning}")
