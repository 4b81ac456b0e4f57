"""What the console says of a word that is laid in the dice."""

from enum import StrEnum

from spuddle.rounds.proof import RowProblem
from spuddle.rules import Outcome
from spuddle.views.wording.script import Case, Sign, Wording


class ProofCase(StrEnum):
    CHALLENGE = "challenge"
    ALONE = "alone"  # The word was laid against the timer.
    RULED = "ruled"
    OVERRULED = "overruled"
    CLASH = "clash"
    AS_LAID = "as-laid"
    FITS = "fits"  # The row has a gap or a wild face.
    WITH_JOKER = "with-joker"
    NO_JOKER = "no-joker"
    JOKER_IN_HAND = "joker-in-hand"
    NAMED = "named"
    UNNAMED = "unnamed"
    BLIND = "blind"
    END_JOKER = "end-joker"
    STILL_THERE = "still-there"  # The row is the one that was laid for the last challenge.
    BANNED = "banned"
    UNLISTED = "unlisted"


FULL, SHARED = Case.FULL, Case.SHARED
NOT_LISTED = "not in the word list"
_CARRY_ON = ("Press Go to carry on.", ProofCase.CHALLENGE)
YES_OR_NO = "Press {length} if so, or Go if not."
_GAP = "Leave a gap for the joker."
_PROBLEMS = (
    ("I can't read that row. Give it a nudge.", RowProblem.UNCLEAR),
    ("I'm not sure of the row. Straighten it, and move the other dice away.", RowProblem.UNTIDY),
    ("One of those letters was not rolled. Turn it back.", RowProblem.TURNED),
    ("That row is shorter than the number you pressed.", RowProblem.SHORT),
    ("That row is longer than the number you pressed.", RowProblem.LONG),
    ("A word can have up to seven letters.", RowProblem.OFF_THE_BOARD),
    ("I can't see the dice, so you must decide together. Press Go to carry on.", ProofCase.BLIND),
)
_END_JOKER = ("A joker goes at one end.", ProofCase.END_JOKER)
_GOOD = (("{word} is a word.", ProofCase.AS_LAID), ("{word} fits.", ProofCase.FITS))
_GOOD_UNNAMED = ("That is a word.", ProofCase.UNNAMED)
_JOKER = (("It needs the joker.", ProofCase.WITH_JOKER), ("It needs no joker.", ProofCase.NO_JOKER))
_CLASH = ("But someone else has it too, so that is a clash.", ProofCase.CLASH)
_BAD_UNNAMED = ("That does not count.", ProofCase.UNNAMED)
_NO_JOKER_LEFT = ("{word} needs more jokers than you have.", Outcome.NOT_IN_DICE)

# fmt: off
PROVE = Wording(
    Sign.SPEAK, "{names}, prove it: lay your word in a row, in the middle of the tray.",
    ["{names} prove it! Lay your word in a row.", "Put it in the middle.", (_GAP, FULL),
     ("To give up, press No. To drop the challenge, press Go.", FULL)],
    hint=f"{_GAP} If it goes at one end, press JOKER. NO gives up, and Go drops the challenge.",
    reminds=True, essential=True)
SPELT = Wording(
    Sign.CHECK,
    [("{names}, prove it.", ProofCase.STILL_THERE), "The console reads {word}.", _END_JOKER,
     "Is that row {names}'s word?", (YES_OR_NO, SHARED)],
    [("{names} prove it!", ProofCase.STILL_THERE), "I read {letters}", _END_JOKER,
     "Is that your word?", YES_OR_NO], reminds=True, essential=True)
LAY_AGAIN = Wording(
    Sign.CHECK,
    [*_PROBLEMS, ("If the joker goes at one end, press JOKER.", ProofCase.JOKER_IN_HAND)],
    [*_PROBLEMS, ("If the joker goes at one end, press joker.", ProofCase.JOKER_IN_HAND)],
    reminds=True, essential=True)
PROVED = Wording(
    Sign.GO,
    [*_GOOD, _GOOD_UNNAMED, *_JOKER, _CLASH,
     ("Overruled: {names}'s word counts.", ProofCase.OVERRULED), (*_CARRY_ON, SHARED)],
    [*_GOOD, _GOOD_UNNAMED, *_JOKER, _CLASH, ("Overruled. The word counts.", ProofCase.OVERRULED),
     _CARRY_ON],
    hint=[("If you all disagree, {names} presses NO to take the piece off.", ProofCase.RULED)],
    reminds=True, essential=True)
DISPROVED = Wording(
    Sign.CHECK,
    ["{word} is {why_not}.", _NO_JOKER_LEFT, _BAD_UNNAMED,
     ("Overruled: {names}'s word does not count.", ProofCase.OVERRULED),
     ("If you all disagree, {names} presses NO.", ProofCase.RULED, SHARED),
     (*_CARRY_ON, SHARED)],
    [("{letters} is not in my word list.", ProofCase.UNLISTED),
     ("{letters} is banned by the house.", ProofCase.BANNED), _NO_JOKER_LEFT, _BAD_UNNAMED,
     ("Overruled. The word does not count.", ProofCase.OVERRULED),
     ("If you all disagree, press No on your own pad.", ProofCase.RULED), _CARRY_ON],
    reminds=True, essential=True)
LAY = Wording(
    Sign.PLAY, "Lay your word in a row before the time is up. NO passes.",
    ["Lay your word in a row.", (_GAP, FULL), ("If the joker goes at one end, press joker.", FULL)],
    hint=f"{_GAP} If it goes at one end, press JOKER.")
LAID = Wording(
    Sign.GO, ["The console reads {word}.", "Press Go to play it."],
    ["I read {letters}", "Press Go to play it."],
    hint="You can change it until the knocking ends.", essential=True)
# fmt: on
