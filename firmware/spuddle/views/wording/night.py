"""What a pub night's pages and exports say about scores, places and heats."""

from spuddle.night.events import Scoring, Split
from spuddle.views.wording.script import Script

RULES = {
    Scoring.POINTS: (
        "Make a word of 2 to 7 letters from the dice. A ? is any letter, and so is your one joker.",
        "A four-letter word covers your 4 and scores 4, unless a team in your group has it too.",
        "Add a point if no other team plays it. Each length scores once, until you have all six.",
    ),
    Scoring.SPACES: (
        "Find a word of 2 to 7 letters in the dice.",
        "A four-letter word covers your 4, unless a rival has the same word.",
        "Cover every number from 2 to 7. A joker adds any one letter that the dice lack.",
    ),
}
DUEL: Script = [
    ("{names} wins sudden death with {word}!", "one"),
    ("{names} are still level, with {length} letters each.", "many"),
    ("Nobody has a word that counts, so the teams are still level.", "none"),
]
OWN_DUEL = {
    "one": "You win sudden death, with the longest word!",
    "many": "You are still level: another word is as long as yours.",
    "beaten": "Your word counts, but another team has a longer one.",
}
DUEL_VERDICTS = {"one": "wins", "many": "still level", "beaten": "beaten"}
WOULD_SCORE = "would score"
PRACTICE_OVER = "That was the practice roll, so it does not count."
COLLECTING = "Time is up. The host is collecting the paper slips."
TYPE_THE_SLIPS = "Collect the slips and type them in. Leave the box empty if a team has no word."
SCREEN_KEPT = (
    "The big screen is still yours. Once you hand it back, any phone can start a game and put a "
    "name on it."
)
HERE = "{} of {} here"
REHEARSE = "Open a night, and bot teams will arrive. You play the one team that is on paper."
LEVEL_FOR_FINAL = "A final is for the top {}, so the tie for {} needs sudden death first."
IN_THE_FINAL = "{} in the final"
AHEAD_IN_THE_HEAT = "ahead in the heat with {}"
RARE = "a rare word"
UNITS = {Scoring.POINTS: "point", Scoring.SPACES: "space"}
EARNED: Script = [
    ("{points} points: {space} for the word, and 1 because no other team played it.", "alone"),
    ("{points} points, with no bonus: another team played it too.", "shared"),
    ("You have covered 2 to 7, so every number can score again.", "filled"),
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
    Split.FINAL: "ahead on the final's tie-breaks",
    Split.HEAT: "level in the final, ahead in the heat",
    Split.SUDDEN_DEATH: "ahead on sudden death",
}
JOINT, HEAT, POINTS_HEADING = "joint {}", "Heat {}", "Points"
RESULT_HEADINGS = ("Place", "Team", "Spaces", "Filled on roll", "Jokers used", "Final", "Tie-break")
