"""What the console announces once, and its address."""

from spuddle.room.notices import News
from spuddle.rounds.options import AUTO
from spuddle.rounds.refusals import Why
from spuddle.rounds.seats import Strength
from spuddle.views.wording.script import Case, Sign, Wording, alike

ONE, MANY, PHONE, SHARED = Case.ONE, Case.MANY, Case.PHONE, Case.SHARED


def _fault(line: str, say: str = "") -> Wording:
    return Wording(Sign.CHECK, line, say, waits=True, is_a_fault=True)


# fmt: off
NOTICES = {
    News.NOBODY: Wording(
        Sign.CHECK, "Nobody has joined yet.",
        [("Press any number on a pad to join.", Case.PAD_AT_HAND)]),
    News.CHILD: Wording(
        None, "{names} has a child's seat: more jokers, more time, and any word covers a number.",
        "{names} has a child's seat."),
    News.ADULT: alike(None, "{names} has a grown-up's seat."),
    News.CHANGED: Wording(
        None, "{dial}: {value}.",
        [("Volume {value}", "volume"), ("{value} seconds.", "timer"),
         ("Slices each: {value}", "slices"), ("Bots: {value}", "bots"),
         ("Quiet mode on.", "quiet", "True"), ("Quiet mode off.", "quiet", "False"),
         ("I roll the dice.", "own_dice", "True"), ("You roll the dice.", "own_dice", "False"),
         ("Bots to match you.", AUTO),
         *((f"{strength.title()} bots.", strength) for strength in Strength)]),
    News.JOIN_LATER: alike(Sign.CHECK, Why.GAME_UNDER_WAY.value),
    News.WAITING: Wording(Sign.CHECK, "Waiting for {names}.", "Waiting for {names}"),
    News.WHO_MATCHED: Wording(
        Sign.CHECK, "{names}: if you had the same word, press NO as well.",
        "Who matched? Press No as well."),
    News.HINT: Wording(None, "{names} took a hint.", for_phones=True),
    News.STARTS_WITH: Wording(
        None, "A hint for {names}: try a word that starts with {detail}.",
        "{names} try a word that starts with {faces}", for_phones=True, essential=True),
    News.CLUE: Wording(None, "It means: {detail}"),
    News.NO_HINT: Wording(
        Sign.CHECK, "{names}, the console finds no everyday word of that length.",
        "{names} I can't find an everyday word of that length.", essential=True),
    News.CARRIED: alike(None, "The vote is carried.", for_phones=True),
    News.NOT_CARRIED: alike(Sign.CHECK, "No majority, so the verdict stands.", for_phones=True),
    News.DICE: Wording(None, "The dice are {faces}.", "The dice are: {faces}"),
    News.NO_END_JOKER: alike(None, "No joker at the ends."),
    News.LAY_IT: alike(Sign.CHECK, "In this game, lay your word in the dice."),
    News.END_JOKER: alike(None, "A joker goes at one end."),
    News.NOTHING_TO_PROVE: alike(Sign.CHECK, "Nobody has a word of that length to prove."),
    News.ALREADY_CHECKED: Wording(
        Sign.CHECK, "The console has checked that word already.",
        "I have checked that word already."),
    News.CANNOT_PROVE: alike(
        Sign.CHECK, "The camera has not seen this round's dice, or has stopped working."),
    News.DICE_NOT_IN_TRAY: alike(
        Sign.CHECK, "This round was not rolled in the tray, so its words cannot be proved."),
    News.ROLLED_SINCE: alike(
        Sign.CHECK, "The dice have been rolled again, so it is too late to prove that word."),
    News.SAME_DICE: Wording(
        Sign.CHECK, "Those are the last round's dice. Roll them, or press Go again.",
        "Those are the same dice. Roll them, or press Go again."),
    News.NIGHT_OPEN: Wording(
        Sign.CHECK, "A pub night is still open. To play at the box instead, hold NO.",
        "A pub night is still open. To play here instead, hold No."),
    News.DICE_UNSEEN: Wording(
        Sign.CHECK, "The console can't see any dice.", "I can't see any dice."),
    News.VOID: alike(Sign.CHECK, "Nobody played, so that round does not count.", for_phones=True),
    News.REOPENED: Wording(
        Sign.CHECK,
        [("The last round is open again.", Case.HOME), ("The last roll is open again.", Case.PUB),
         ("Undo again to cancel that round.", Case.HOME, SHARED)],
        "The last round is open again.", for_phones=True),
    News.UNDONE: Wording(
        Sign.CHECK,
        [("That round is undone, and does not count.", Case.HOME),
         ("That roll is undone, and does not count.", Case.PUB)],
        "The last round is undone.", for_phones=True),
    News.NOTHING_TO_UNDO: alike(Sign.CHECK, "There is nothing to undo."),
    News.LEAVING: Wording(
        Sign.CHECK, [("{names} is", ONE), ("{names} are", MANY), "leaving. Press NO to stay."],
        [("{names} is leaving. Press No to stay.", ONE),
         ("{names} are leaving. Press No to stay.", MANY)]),
    News.STAYING: alike(None, [("{names} is staying.", ONE), ("{names} are staying.", MANY)]),
    News.LEFT: Wording(Sign.CHECK, "{names} has left.", for_phones=True),
    News.FREED: Wording(Sign.CHECK, "{names}'s seat has been freed.", for_phones=True),
    News.RECLAIMED: Wording(None, "A phone has taken {names}'s seat.", for_phones=True),
    News.ENDED: alike(Sign.CHECK, "The game has been ended.", for_phones=True),
    News.ABANDONED: alike(
        Sign.CHECK, "Too few players are left, so the game is over.", for_phones=True),
    News.RESUMED: Wording(
        Sign.CHECK,
        [("Welcome back.", SHARED), ("The console restarted.", PHONE),
         "A roll that was not revealed is played again."],
        "Welcome back. Your game is as you left it.", for_phones=True),
    News.UNPLUGGED: Wording(
        Sign.CHECK, "{names}'s pad is unplugged.", "{names} is unplugged.", is_a_fault=True),
    News.PLUGGED: Wording(
        None, "{names}'s pad is plugged in again.", "{names} is plugged in again."),
    News.ADDRESS: Wording(None, "Listen: the box is saying its address and the host's PIN."),
    News.STUCK_KEY: _fault(
        "The {detail} key is stuck on {names}'s pad.", "{names} has a stuck key."),
    News.NO_CAMERA: _fault(
        "The camera is not working, but the game can go on.",
        "The camera is not working. We can play without it."),
    News.NO_SPEAKER: _fault("There is no sound: {detail}. You can play by the lights."),
    News.BAD_SETTING: _fault(
        "{detail}. The default is used instead.",
        "One of the settings is wrong, so I am using the usual value."),
    News.REPAIRED: _fault(
        "The stored games were repaired: {detail}.",
        "The stored games were damaged. I have saved what I could."),
    News.NOT_SAVING: _fault(
        "The game goes on, but it is not being saved: {detail}.",
        "I can't save this game, but we can play on."),
}
# fmt: on
ADDRESS = (
    "The address is {host}",
    "port {port}",
    ("I am not on a network.", "offline"),
    "The pin number is {pin}",
)
AND, BOT, DOT = "and", "bot", "dot"
