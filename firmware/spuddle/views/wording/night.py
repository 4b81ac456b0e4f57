"""What a pub night's pages and exports say about scores, places and heats."""

from spuddle.night.events import Scoring, Split
from spuddle.views.wording.script import Script

RULES = {
    Scoring.POINTS: (
        "A word covers and scores its length, 2 to 7, unless a team at your table has it too.",
        "If nobody else in the room played it, you get one more point.",
        "Cover all six for a fresh slice, but no new joker (your one extra letter).",
    ),
    Scoring.SPACES: (
        "Find a word of 2 to 7 letters in the dice.",
        "It covers its length, unless a rival has the same word.",
        "Cover all six lengths. Your joker is one extra letter, once.",
    ),
}
UNITS = {Scoring.POINTS: "point", Scoring.SPACES: "space"}
EARNED: Script = [
    ("{points} points: {space} for the space, and 1 as no other team played it.", "alone"),
    ("{points} points, with no bonus: another team played it too.", "shared"),
    ("Your slice is full, so you start a fresh one.", "filled"),
]
SPLITS = {
    Split.FINAL: "the final",
    Split.HEAT: "the heat",
    Split.FILLED_SOONER: "filled the slice sooner",
    Split.FEWEST_JOKERS: "kept the joker",
    Split.LOWER_JOKER: "joker on a lower number",
    Split.LOWER_LAST_PIECE: "last piece on a lower number",
    Split.BETTER_START: "scored sooner",
    Split.SUDDEN_DEATH: "sudden death",
}
AHEAD = {
    **{split: f"ahead: {text}" for split, text in SPLITS.items()},
    Split.FINAL: "ahead in the final",
    Split.HEAT: "level in the final, ahead in the heat",
    Split.SUDDEN_DEATH: "ahead on sudden death",
}
JOINT, HEAT, POINTS_HEADING = "joint {}", "Heat {}", "Points"
RESULT_HEADINGS = ("Place", "Team", "Spaces", "Filled on roll", "Jokers used", "Final", "Tie-break")
