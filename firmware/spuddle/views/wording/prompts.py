"""What the table should do next: as a line, as speech and as a sign."""

from enum import StrEnum, auto

from spuddle.formats.answers import Finish
from spuddle.rounds.tray import Trouble
from spuddle.rules import Decider, Ending
from spuddle.views.wording import proofs
from spuddle.views.wording.script import Case, Sign, Wording

PADS, TYPED, PHONE, SHARED = Case.PADS, Case.TYPED, Case.PHONE, Case.SHARED
HOME, PUB, FULL, BRIEF, ONE, MANY = Case.HOME, Case.PUB, Case.FULL, Case.BRIEF, Case.ONE, Case.MANY


class Ask(StrEnum):
    """What a prompt asks of the table. Views carry its value as `prompt.ask`."""

    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        return name.lower().replace("_", "-")

    JOIN = auto()
    START = auto()
    PAUSED = auto()
    ROLL = auto()
    ROLL_THEN_GO = auto()  # The camera is not working.
    GO_TO_ROLL = auto()  # The console rolls its own dice.
    NUDGE = auto()
    THINK = auto()
    ALL_IN = auto()
    WAIT_FOR_CHILD = auto()
    WAIT_FOR_PAD = auto()
    LEAD = auto()
    KNOCK = auto()
    REVEAL = auto()
    QUERY = auto()
    ALONE = auto()
    GATHER = auto()
    TOGETHER = auto()
    CALL = auto()
    WHICH = auto()
    VOTE = auto()
    PROVE = auto()
    PROVED = auto()
    DISPROVED = auto()
    SPELT = auto()  # The console asks whether the dice that it has read are the word.
    LAY = auto()
    LAID = auto()
    LAY_AGAIN = auto()
    NEXT_ROLL = auto()
    NEXT_GO = auto()  # The round needs Go, or no camera will see a roll.
    LAST_GO = auto()  # Go ends the game.
    OVER = auto()
    SIGN_UP = auto()
    HOST_ROLLS = auto()
    HOST_SCORES = auto()
    STANDINGS = auto()
    PODIUM = auto()


_WHY_THEY_WON = (
    ("with a full board!", Ending.FULL_BOARD),
    ("with the most spaces covered!", Decider.MOST_SPACES),
    ("on a tie-break, for using fewer jokers!", Decider.FEWEST_JOKERS),
    ("on a tie-break, for using the joker on a lower number!", Decider.LOWER_JOKER),
    ("on a tie-break, for placing their last piece on a lower number!", Decider.LOWER_LAST_PIECE),
    ("on the pieces placed so far!", Finish.AHEAD),
    ("for doing better in the heat!", Finish.HEAT_DECIDES),
)
_HOW_IT_ENDED = (
    ("Stalemate.", Ending.STALEMATE),
    ("The final was cut short.", Finish.CUT_SHORT),
    ("The final is drawn, so the heat decides.", Finish.HEAT_DECIDES),
    ("Nobody covered a space, so nobody wins.", Decider.EMPTY_BOARD),
)
VERDICT = (
    *_HOW_IT_ENDED,
    ("{names} wins", ONE),
    ("{names} share the win: nothing could split them.", MANY),
    *_WHY_THEY_WON,
)
_MISSED, _SAY_MISSED = "By the way, nobody found {word}.", "Nobody found {word}"
_TAKE_OFF = ("Same word, or not a word? NO takes your piece off, or puts it back.", Case.PAD_WORD)
_NOT_ALLOWED = "If your word is not allowed, press No to take your piece off."
_SAY_TAKE_OFF = (_NOT_ALLOWED, FULL, Case.PAD_WORD)
_AIM = ("Be the first to cover every number from two to seven.", Case.FIRST_ROUND)
_OR_GO = ("Or press Go to play on.", FULL)
_MINE = "If that was your word too, press No."
_CARRY_ON = "Press Go to carry on."

# fmt: off
PROMPTS = {
    Ask.JOIN: Wording(
        Sign.PLAY,
        [("Scan the code with a phone, or press any number on a pad.", Case.PAD_AT_HAND),
         ("Scan the code with a phone to take a seat.", Case.NO_PAD_AT_HAND)],
        [("Welcome to Spuddle!", FULL), ("Press any number on a pad to join.", Case.PAD_AT_HAND)],
        hint="The board and its pads are a working model of the Spuddle box."),
    Ask.START: Wording(
        Sign.GO,
        [("Press Go to start, or join on another pad.", PADS),
         ("Press Go on a phone when everyone has joined.", TYPED, SHARED),
         ("Press Go when everyone has joined.", PHONE)],
        ["Press Go when everyone is in.", ("For a child's seat, press joker.", FULL, PADS)],
        hint=[("For a child's seat, press JOKER. To leave a seat, press NO.", PADS)],
        reminds=True),
    Ask.PAUSED: Wording(
        Sign.GO, ["Paused.", (_CARRY_ON, HOME), (_CARRY_ON, PUB, PADS)],
        ["Paused.", (_CARRY_ON, HOME), (_CARRY_ON, PUB, PADS),
         ("Two and seven turn the volume down and up.", HOME, Case.PAD_AT_HAND),
         ("To leave the game, press No.", HOME, Case.PAD_AT_HAND, Case.IN_A_GAME)],
        hint=[("2 and 7 turn the volume down and up.", HOME, PADS),
              ("To leave the game, press your NO, then Go.", HOME, PADS, Case.IN_A_GAME)],
        essential=True),
    Ask.ROLL: Wording(
        Sign.ROLL, "Roll the dice.", [_AIM, "Roll the dice."],
        hint="The camera reads them, and the timer starts.", reminds=True),
    Ask.ROLL_THEN_GO: Wording(
        Sign.GO, "Roll the dice, then press Go.", [_AIM, "Roll the dice, then press Go."],
        hint="The console can roll instead: see Options.", reminds=True),
    Ask.GO_TO_ROLL: Wording(
        Sign.GO, "Press Go, and the console will roll.", [_AIM, "Press Go, and I will roll."],
        reminds=True),
    Ask.NUDGE: Wording(
        Sign.CHECK,
        [("One die is hard to read. Nudge it.", Trouble.FACE),
         ("A die is missing. Put it in the tray.", Trouble.MISSING),
         ("There are too many dice. Take the extra out.", Trouble.EXTRA),
         ("One die is not lying flat. Nudge it.", Trouble.STACKED),
         ("Or press Go to play on.", HOME)],
        [("I can't read one die. Give it a nudge.", Trouble.FACE),
         ("A die is missing. Pop it in the tray.", Trouble.MISSING),
         ("There are too many dice in the tray.", Trouble.EXTRA),
         ("One die is not lying flat. Give it a nudge.", Trouble.STACKED), _OR_GO],
        hint="Or tap a die to correct it.", reminds=True),
    Ask.THINK: Wording(
        Sign.PLAY,
        [("Find a word in the dice, and press its length. NO passes.", PADS),
         ("Find a word in the dice, and type it.", TYPED, HOME),
         ("Find a word in the dice on the big screen.", PHONE, PUB, "afar"),
         ("Find a word in the dice, and type it.", PHONE, PUB, "here"),
         ("Find a word that none of your rivals will.", TYPED, PUB, SHARED), "{aim}"],
        [("Find a word in the dice, and keep it secret. Press the number of letters in it.",
          FULL, PADS),
         ("If you need one extra letter, press joker too. To pass, press No.", FULL, PADS)],
        hint=[("Cover 2 to 7 to win. One letter short? Press JOKER too.", PADS),
              ("On a child's pad, 7 means seven letters or more.", PADS, Case.CHILD),
              ("This round is 15 s longer, while the voice explains.", Case.EXTRA_TIME)]),
    Ask.ALL_IN: Wording(
        Sign.GO, "Everyone is in. Press Go to knock.",
        ["Everyone is in.", ("Press Go to knock.", FULL)],
        hint=[("You can change your mind until the knocking ends.", PADS)]),
    Ask.WAIT_FOR_CHILD: Wording(
        Sign.PLAY,
        [("Waiting for {names}.", Case.COMPANY),
         ("Press Go to knock anyway.", Case.COMPANY, SHARED),
         ("Take your time.", Case.ALONE), ("Or press Go to knock.", Case.ALONE, SHARED)],
        ["Waiting for {names}", _OR_GO], reminds=True),
    Ask.WAIT_FOR_PAD: Wording(
        Sign.CHECK, "Plug {names}'s pad back in, or press Go to knock.",
        "Waiting for {names} Plug the pad back in, or press Go.", reminds=True),
    Ask.LEAD: Wording(
        Sign.PLAY,
        [("{names}, you may lead the knocks: tap your number three times.", PADS),
         ("{names}, you may lead the knocks: tap three times.", TYPED)],
        ["{names} you do the knocking!", ("Tap your number three times.", FULL, PADS)]),
    Ask.KNOCK: Wording(
        None,
        [("Get ready to knock.", "beat 0", SHARED), ("Knock…", "beat 1", SHARED),
         ("Knock… Knock…", "beat 2", SHARED), ("Knock… Knock… Knock…", "beat 3", SHARED),
         ("Counting down…", PHONE)]),
    Ask.REVEAL: Wording(None, [("Show your lengths!", PADS), ("The words are in.", TYPED)]),
    Ask.QUERY: Wording(
        Sign.CHECK, "{names}, are you sure? The console finds no word of that length here.",
        "{names} are you sure? I can't find a word of that length.",
        hint="If your word needs a joker, press JOKER. If not, press NO to take your piece off."),
    Ask.ALONE: Wording(
        Sign.SPEAK, "{names}, say your word.",
        [("{names} say your word.", FULL), ("{names} {length}", BRIEF)],
        hint="Say it out loud. If it is not a word, press NO to take your piece off."),
    Ask.GATHER: Wording(
        Sign.SPEAK, "{names} share a length. After three knocks, say your words together.",
        [("{names} you have the same length. After three knocks, say your words together.", FULL),
         ("{names} together!", BRIEF)]),
    Ask.TOGETHER: Wording(
        Sign.SPEAK,
        ["{names}, say your words!", ("If your words are the same, each of you presses NO.", PADS)],
        [("Same word? Then both of you press No.", FULL)]),
    Ask.CALL: Wording(
        Sign.SPEAK,
        [("{names} says {word}.", ONE), ("{names} {all} say {word}.", MANY),
         ("{names}, say your word yourself.", Case.RUDE),
         ("{rivals}: if that was your word, press NO.", PADS)],
        [("{names} says {word}", ONE), ("{names} say {word}", MANY),
         ("{names} say your word.", Case.RUDE), (_MINE, FULL, "contested")], essential=True),
    Ask.WHICH: Wording(
        Sign.CHECK,
        ["{rivals}'s piece is off.", "Was it {word}?", ("Was it {names}'s word?", Case.RUDE),
         (proofs.YES_OR_NO, PADS)],
        ["{rivals} was it {word}", ("{rivals} did you match {names}", Case.RUDE),
         proofs.YES_OR_NO], reminds=True, essential=True),
    Ask.VOTE: Wording(
        Sign.CHECK,
        ["{names} has called a vote on {word}.", ("{names} has called a vote.", Case.RUDE),
         ("Vote on your phones.", SHARED)], "A word is disputed. Vote on your phones."),
    Ask.PROVE: proofs.PROVE,
    Ask.SPELT: proofs.SPELT,
    Ask.PROVED: proofs.PROVED,
    Ask.DISPROVED: proofs.DISPROVED,
    Ask.LAY: proofs.LAY,
    Ask.LAID: proofs.LAID,
    Ask.LAY_AGAIN: proofs.LAY_AGAIN,
    Ask.NEXT_ROLL: Wording(
        Sign.ROLL, [_TAKE_OFF, ("Roll again to keep the blinking pieces.", Case.PIECES),
                    ("Roll again.", Case.NO_PIECES), _MISSED],
        [_SAY_MISSED, _SAY_TAKE_OFF,
         ("Then roll again, to keep the blinking pieces.", FULL, Case.PAD_WORD),
         ("Roll again.", FULL, Case.NO_PAD_WORD), ("Roll again.", BRIEF)], reminds=True),
    Ask.NEXT_GO: Wording(
        Sign.GO, [_TAKE_OFF, ("Press Go to keep the blinking pieces.", PADS, Case.PIECES),
                  ("Press Go for the next round.", PADS, Case.NO_PIECES),
                  ("Press Go for the next round.", TYPED), _MISSED],
        [_SAY_MISSED, _SAY_TAKE_OFF, "Press Go for the next round."], reminds=True),
    Ask.LAST_GO: Wording(
        Sign.GO, ["This round ends the game.", ("Press Go if you all agree.", Case.COMPANY),
                  ("Press Go.", Case.ALONE), _MISSED],
        [_SAY_MISSED, ("That would end the game. Press Go if you all agree.", Case.COMPANY),
         ("That ends the game. Press Go.", Case.ALONE)], reminds=True),
    Ask.OVER: Wording(
        Sign.GO, [*VERDICT, ("Press Go for a rematch.", Finish.REMATCH)],
        [*_HOW_IT_ENDED, ("{names} wins,", ONE),
         ("{names} share the win. Nothing could split them!", MANY), *_WHY_THEY_WON,
         ("Press Go for a rematch.", Finish.REMATCH)], essential=True),
    Ask.SIGN_UP: Wording(
        None,
        [("You're in. The heat starts soon.", PHONE), ("Teams are signing up.", SHARED)]),
    Ask.HOST_ROLLS: Wording(Sign.ROLL, ["Get ready for the roll.", "{aim}"]),
    Ask.HOST_SCORES: Wording(
        None, [("This round ends the final.", "last"), "Wait for the host.", _MISSED],
        _SAY_MISSED),
    Ask.STANDINGS: Wording(None, "The heat is over."),
    Ask.PODIUM: Wording(None, "That's the night. Thank you for playing!"),
}
# fmt: on
WITH_A_MISSED_WORD = frozenset(ask for ask, wording in PROMPTS.items() if _MISSED in wording.line)
MISSED_ASIDE = ("Nobody found {word}.", "It means: {meaning}")
ALL = {Case.TWO: "both", Case.MANY: "all"}
