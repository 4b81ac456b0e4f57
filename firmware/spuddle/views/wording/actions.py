"""What each button says, by the `button_key` of its command, and what it asks before it acts."""

from typing import NamedTuple

from spuddle.formats.answers import Next, Undoing
from spuddle.room import aids, answers, dice, hosting, pausing, seating, team_commands
from spuddle.room.answers import Ruling, Voiding
from spuddle.room.photos import ChooseDice, PlayPhoto
from spuddle.room.proving import Challenge
from spuddle.room.solo import Solo
from spuddle.room.voting import Motion


class Label(NamedTuple):
    text: str
    question: str = ""  # If there is one, the action needs a second, deliberate tap.
    detail: str = ""
    yes: str = ""


def _undo(what: str, detail: str = "The game goes back to just before it.") -> Label:
    return Label("Undo…", f"Undo {what}?", detail, f"Undo {what}")


# fmt: off
LABELS: dict[object, Label] = {
    Next.START: Label("Start the game"),
    Next.REMATCH: Label("Rematch"),
    Next.BEGIN: Label("Start the heat"),
    Next.ROLL: Label("Roll the dice"),
    Next.PLAY_TRAY: Label("Play these dice"),
    Next.KNOCK: Label("Knock now"),
    Next.KNOCK_ANYWAY: Label(
        "Stop waiting…", "Knock without them?",
        "Whoever is still thinking plays what they have typed, or else passes.", "Knock now"),
    Next.KNOCK_UNANSWERED: Label(
        "Knock now", "Nobody has answered yet. Knock anyway?",
        "Each team plays what it has typed so far, or else passes.", "Knock anyway"),
    Next.RESUME: Label("Carry on"),
    Next.OTHER_WORD: Label("It was another word"),
    Next.END_PROOF: Label("Carry on"),
    Next.NEXT_ROLL: Label("Next roll"),
    Next.END_ROUND: Label("End the round"),
    Next.REVEAL: Label("Reveal the words"),
    Next.SCORES: Label("Show the scores"),
    Next.END_PRACTICE: Label("End the practice"),
    Next.END_GAME: Label("End the game"),
    Next.END_FINAL: Label("End the final"),
    Next.STANDINGS: Label("Show the standings"),
    Next.SUDDEN_DEATH: Label("Sudden death for first place"),
    Next.PODIUM: Label("Show the podium"),
    Undoing.ROLL: _undo("this roll", "Its dice and all its words are thrown away."),
    Undoing.LAST_ROLL: _undo(
        "the last roll",
        "Its words come back, so that you can correct them. Undo again to cancel the roll."),
    Undoing.CUTTING_SHORT: _undo("the early end", "The final carries on from where it stopped."),
    Undoing.ENDING_THE_HEAT: _undo("the early end", "The heat carries on from where it stopped."),
    Undoing.PRACTICE: Label("Skip the practice"),
    Undoing.SUDDEN_DEATH: _undo("sudden death"),
    Undoing.HEAT: _undo("this heat", "The standings go back to how they were before this heat."),
    Undoing.FINAL: _undo("the final"),
    Undoing.PODIUM: _undo("the podium"),
    pausing.Pause: Label("Pause"),
    dice.Correct: Label("Add a die"),
    PlayPhoto: Label("Photograph real dice…", yes="Play these dice"),
    Challenge: Label("Prove it, {name}"),

    seating.Join: Label("Join"),
    seating.Withdraw: Label("That is not our team"),
    seating.Leave: Label("Leave", "Leave the game?", "", "Yes, leave"),
    seating.Free: Label(
        "Free {name}'s seat", "Free {name}'s seat?",
        "Their phone is not connected. Nobody will wait for it, and another can take the seat.",
        "Free it"),
    seating.Claim: Label("Take {name}'s seat"),
    seating.Ending.GAME: Label(
        "End this game", "Really end it?", "Nobody wins, and you cannot come back to it.",
        "End it"),
    seating.Ending.TABLE: Label("Clear the table"),
    seating.Ending.SEATS: Label("Back to the menu"),
    Solo: Label("Play a bot"),
    aids.ChangeSeat: Label("Change {name}'s seat"),
    aids.Hint(1): Label("Hint"),
    aids.Hint(2): Label("What it means"),
    aids.Knock: Label("Knock!"),
    Motion.APPEAL: Label("Ask the others to allow {name}"),
    Motion.OBJECT: Label(
        "Object to {name}", "Object to {name}?",
        "The word will not score if most of the players vote against it.", "Call a vote"),
    Motion.ALLOW: Label("Allow {name}"),
    Motion.REFUSE: Label("Refuse {name}"),
    answers.Answer: Label("Send"),
    answers.Draft: Label("Keep what is typed"),
    answers.Wandered: Label("left the page"),

    answers.AddTime: Label("+10 s"),
    answers.Paper: Label("Paper answer"),
    Voiding.ANSWER_AGAIN: Label("Void: let them answer again"),
    Voiding.AS_A_PASS: Label("Void: count it as a pass"),
    Ruling.ACCEPT: Label(
        "Accept", "Accept {name}?",
        "This applies to everyone who played the word, and the roll is scored again.",
        "Accept it this time"),
    Ruling.REJECT: Label(
        "Reject", "Reject {name}?",
        "This applies to everyone who played the word, and the roll is scored again.",
        "Reject it this time"),
    Ruling.ADD: Label("Accept, and keep as a house word"),
    Ruling.BAN: Label("Reject, and ban from now on"),

    hosting.OpenNight: Label("Open a pub night"),
    seating.Ending.GAME_FOR_A_NIGHT: Label(
        "Open a pub night", "End the game at the box?", "A pub night takes over the console.",
        "End it and open the night"),
    team_commands.Enter: Label("Add"),
    team_commands.BringBack: Label("Bring back"),
    hosting.CallPractice: Label("Play a practice roll"),
    hosting.CallHeat: Label("Another heat"),
    hosting.EndHeat: Label(
        "End the heat early…", "End the heat now?",
        "The rolls so far count, and so does one that has been revealed.", "End the heat"),
    team_commands.PutOnPaper: Label("They play on paper"),
    ChooseDice(real=True): Label("Use real dice"),
    ChooseDice(real=False): Label("Stop using real dice"),
    hosting.ShowSlide(shown=True): Label("Show the holding slide"),
    hosting.ShowSlide(shown=False): Label("Take the slide down"),
    hosting.HandBack: Label("Hand the screen back"),
    hosting.ShowDice(on_phones=True): Label("Show the dice on phones"),
    hosting.ShowDice(on_phones=False): Label("Take the dice off phones"),
    team_commands.Approve: Label("Approve"),
    team_commands.Rename: Label("Rename"),
    team_commands.Remove: Label(
        "Remove…", "Remove them?", "They leave the standings. Their phone can join again.",
        "Remove them"),
    hosting.CallSuddenDeath: Label("Sudden death for {name}"),
    hosting.CallFinal(on_pads=False): Label("Final on phones"),
    hosting.CallFinal(on_pads=True): Label("Final on pads"),
    hosting.EndFinal: Label(
        "Cut the final short…", "Cut the final short?",
        "A revealed round counts. The team with the most spaces wins. In a draw, the team that "
        "did better in the heat wins.", "End the final now"),
    hosting.CloseNight: Label(
        "Close the night", "Count this night?",
        "The podium leaves the screen, and the results are final.", "Count it"),
    hosting.CloseNight(date=None): Label(
        "End the night without counting it", "End without counting?",
        "The night will not join the league, and cannot be opened again.", "End the night"),
}
PLAY_OFF_FOR_THE_FINAL = Label(
    "Play a final…", "Play sudden death for {name} first?",
    "Teams are level for the last place in the final. One roll can split them, and then you "
    "can call the final.", "Play sudden death")
# fmt: on
