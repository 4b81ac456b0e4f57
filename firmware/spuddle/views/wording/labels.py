"""What pages and exports call things: outcomes, places, seats and dials."""

from spuddle.rounds.stages import Stage
from spuddle.rules import Outcome
from spuddle.views.wording.script import Case, Script

STAGE_TITLES = {
    Stage.JOIN: "",
    Stage.SIGN_UP: "Signing up",
    Stage.STANDINGS: "The standings",
    Stage.PODIUM: "The podium",
}
OUTCOMES = {
    Outcome.PASS: "pass",
    Outcome.BAD_LENGTH: "wrong length",
    Outcome.NOT_A_WORD: "not allowed",
    Outcome.NOT_IN_DICE: "not in the dice",
    Outcome.CLASH: "clash",
    Outcome.WITHDRAWN: "withdrawn",
    Outcome.ALREADY_COVERED: "already covered",
    Outcome.SCORED: "scores",
}
JOKERS = {0: "No joker", 1: "Joker"}
WITH_THE_JOKER, BLOCKS, YOUR_JOKER = "with the joker", "blocks", "your joker"
OWN_OUTCOMES: dict[Outcome | None, Script] = {
    None: [
        ("Showdown on {length}!", "shared"),
        ("Nobody else has {length} letters…", "alone"),
    ],
    Outcome.PASS: [("You passed.", "chosen"), ("No answer came in time.", "silent")],
    Outcome.BAD_LENGTH: [("That is too short.", "short"), ("A word has 2 to 7 letters.", "long")],
    Outcome.NOT_A_WORD: "That word is not allowed: it is {why_not}.",
    Outcome.NOT_IN_DICE: "The dice cannot make that: {why_not}.",
    Outcome.CLASH: [
        ("Clash! Someone else had it too.", "one"),
        ("Clash! {others} others had it.", "several"),
    ],
    Outcome.WITHDRAWN: "Your piece came off.",
    Outcome.ALREADY_COVERED: "You have already covered the {length}.",
    Outcome.SCORED: [
        ("You cover the {space}!", "plain"),
        ("You cover the {space} with your joker!", "joker"),
        ("You cover the {space}, unless a player on a pad had the same word.", "contested"),
        ("In the heat, that would cover your {space}.", "practice"),
    ],
}
SPELLING: Script = [
    ("{letters}.", "open"),
    ("{letters} is too long: the most is 7.", "long"),
    ("Your {length} is covered, so this cannot score. It stops a rival who has it too.", "covered"),
    ("Not in the dice: {lacking}.", "missing"),
    ("You would spend {jokers} on {jokered}.", "spelt"),
    ("The ? die gives {wild}.", "spelt"),
]
REJECTED, VOTED_DOWN = "rejected by the host", "rejected by a vote"
NO_JOKER = "there is no joker left for it"  # A pad shows no letters, only that it needs one.
RULED = {True: "you accepted it: {}", False: "you rejected it", None: "{}"}
YOUR_PLACE = "You are {place} with {total}."
LEAGUE_HEADINGS = ("Place", "Team", "Nights", "Wins", "Points")
ON_OFF = {True: "On", False: "Off"}
WINNERS: Script = [("{names} wins!", Case.ONE), ("{names} share the win!", Case.MANY)]
WHO_SCORES: Script = [("{names} scores", Case.ONE), ("{names} score", Case.MANY)]
MATCH_POINT: Script = [
    ("Match point! {names} needs the {space}", Case.ONE),
    ("Match point for {names}!", Case.MANY),
]
LAST_GAME = "Last game: {}"
STALEMATE_NEAR = "Stalemate if nobody scores, and the game ends"
PLAYERS, NOT_YET_HEARD = "{} players", "waiting for the others"


class Headline:
    """What the big screen says over a reveal."""

    LENGTHS, SHOWDOWN, ALONE = "Show your lengths!", "Showdown on {}!", "Nobody else shows {}"
    CLASH, ALL_SCORE, NONE_SCORE = "Clash!", "Everyone scores!", "Nobody scores"
    TYPED_LENGTHS, NO_WINNER = "Here are the lengths", "Nobody wins"


class LaptopLine:
    """What the simulator's page says in place of the prompt."""

    ROLL = "Tap Go on a phone to roll the dice."
    CHOOSE = "Choose a way to play."


class SeatStatus:
    """A seat's state, in the few words that fit on a pad's hood."""

    PHONE, CHILD, SEATED = "On a phone", "Child's seat", "Seated"
    WINNER, AWAY, THINKING, READY = "Winner!", "Away", "Thinking…", "Ready ✓"
    SHOWS, COVERS, COVERED = "Shows {}", "Covers {}", "{} of {} covered"
    UNHURRIED, HINTED, BLOCKER = "No hurry", "Hint · {}", "Only blocks"
    LONG = "Over 7: covers {}"


class PhoneLine:
    NAME_TEAM = "Name your team to join."
    PICK_TEAM = "Pick your team below, or type its name."
    NAME_PLAYER = "Type your name, if you like, and take a seat."
    UNAPPROVED = "Waiting for the host to approve your name."
    UNCONFIRMED = "Waiting for the host to confirm that this is your team."
    NEXT_ROLL = "You join at the next roll."
    NO_MORE_ROLLS = "The heat's last roll has been played."
    WATCH = "Watch the big screen."
    WATCH_FINAL = "The final is on the big screen."
    ON_THE_PAD = "Play on the {} pad."
    NO_HURRY = "Take your time. The knock waits for you."
    WAIT_FOR_KNOCK = "Wait for the knock."
    YOUR_TABLE = "Here is how your group did."
    REMOVED = "The host has removed your team."
    LEFT = "You have given up your seat."
    AWAY = "You have left this game. Play a word or pass to come back."
    FREED = "Your seat has been freed."
    NOT_AWAITED = "The game is going on without you. Play a word or pass to come back."
    SEAT_LOST = "The console restarted, so you need to join again."
    VOIDED = "The host cancelled your answer."
    ANSWER_AGAIN = "The host cancelled your answer. You can answer again."
    STANDS = "The answer from the other phone still counts. It stays hidden until the reveal."
    DRAFT_STANDS = "If the other phone left a word unsent, it is played unless you type here."
    ON_PAPER = "The host entered your answer."
    HINT, CLUE = "Try {length} letters, starting with {letter}.", "It means: {}"
    NO_HINT = "No everyday word here fits a number that you need."
    NO_DRAFT = "Your first answer is final."
    DRAFT = "If time runs out, what you have typed is played."


class VoteLine:
    QUESTION, TALLY = "Does {} count?", "{} for, {} against."
    TO_ALLOW, TO_REFUSE = "{} of the {} must vote for it.", "{} of the {} must vote against it."


class RecapLine:
    BEST, IN_ROUND, CLASH = "{}'s best", "Round {}.", "Closest clash"
    CLASH_NOTE = ("{names}, in round {round}.", ("It could have won the game.", "last"))
    MISSED, MISSED_ALONE = "Nobody found", "Also in the dice"
    MISSED_NOTE = ("Round {round}.", "It means: {meaning}")


class HostLine:
    SIGN_UP = "Teams scan the big screen, or go to"
    ROLL = "The timer starts as soon as the dice are rolled."
    CORRECT = "Or tap a die to correct it."
    REVEAL = ("Best word: {best}.", "Everyone missed {missed}.")
    FINAL = "The top {} can play a final. Allow ten minutes."
    ASKS = "A phone has picked this team from your list."
    IN, PAUSED, TABLE, PAPER = "{} of {} in", "Paused", "Group {}", "on paper"
