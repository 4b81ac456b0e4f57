"""Why a command cannot be obeyed: a code for programs, and a sentence for people."""

from enum import Enum, unique


@unique
class Why(Enum):
    """Programs see each name as a code, such as `too-late`, so renaming one would break them."""

    NOT_NOW = "That cannot be done now."
    MOVED_ON = "The game has moved on, so that was not done."
    NOTHING_TO_UNDO = "There is nothing to undo."
    NO_NAME = "Type a name."
    LONG_NAME = "A name can be up to {most} characters long."
    NAME_TAKEN = "That name is taken. Choose another."
    TEAM_NAME_TAKEN = "That name is taken. If it is yours, the host can give you its code."
    TEAM_ASKED_FOR = "Another phone has asked to be that team. If that is wrong, tell the host."
    TABLE_FULL = "All six seats are taken."
    GAME_UNDER_WAY = "A game is under way. Join when it ends."
    JOIN_FIRST = "Join first."
    ALREADY_JOINED = "You have already joined."
    SEAT_IN_USE = "That seat is in use."
    NO_SUCH_SEAT = "Nobody is in that seat now."
    NOT_ALONE = "Others have joined, so start a game with them."
    PLAYING_ALREADY = "You are in another game. Finish it or leave it first."
    TOO_MANY_ROOMS = "{most} people are playing the daily game. Try again in a minute."
    TOO_MANY_DAILY_GAMES = "Too many daily games have been started. Try again in half an hour."
    BAD_JOKERS = "A child can have 1 to {most} jokers."
    BAD_DIAL = "That is not one of the choices."
    BETWEEN_GAMES = "That can only change between games."
    NO_MORE_HINTS = "You have had that hint."
    NO_VOTES = "A vote needs two players or more, all on phones."
    VOTE_OPEN = "Another word is being voted on."
    NO_DISPUTE = "That word cannot be put to a vote."
    TOO_LATE = "Too late: that roll is over."
    ALREADY_IN = "Your answer is already in."
    NOT_IN_ROLL = "You are not in this roll."
    TEAM_NOT_IN_ROLL = "That team is not in this roll, or is playing it on a pad."
    TEAM_ANSWERED = "That team has answered. Type a word to replace it, or void it."
    NO_WORD = "Type a word."
    LONG_WORD = "A word can be up to {most} letters long."
    NOT_LETTERS = "Type one word, in letters only."
    BAD_LENGTH = "A word has 2 to 7 letters. Try another."
    NOT_A_WORD = "{word} is {why_not}. Try another."
    NOT_IN_DICE = "The dice cannot make {word}. Try another."
    SHORT_HOUSE_WORD = "A house word needs two letters or more."
    TOO_MANY_HOUSE_WORDS = "That list is full, at {most:,} words. Remove one in Settings first."
    WORD_NOT_PLAYED = "No team has played that word in this roll."
    NO_PEEKING = "No peeking: ask again after the reveal."
    NO_ROLL = "There is no roll in play."
    NO_TIMER = "The timer is not running."
    NOTHING_TO_CORRECT = "Dice can be corrected between the roll and the reveal."
    NO_SUCH_DIE = "That die is no longer there."
    NOTHING_TO_PROVE = "That player has no word to prove."
    CANNOT_SEE_DICE = "To prove a word, the camera must be able to see this round's dice."
    TOO_FEW_DICE = "A roll needs at least {least} dice."
    TOO_MANY_DICE = "A roll can have up to {most} dice."
    NO_NIGHT = "No pub night is open."
    NIGHT_OPEN = "A night is already open."
    NIGHT_OVER = "Tonight's game is over. Thank you for playing!"
    BAD_ROLLS = "A heat has 1 to {most} rolls."
    TOO_MANY_HEATS = "A night can have up to {most} heats."
    NO_SUCH_HEAT = "There is no such heat: that night has {played}."
    BAD_DATE = "Give the date as year-month-day."
    PODIUM_FIRST = "Show the podium first, or end the night without counting it."
    NO_SUCH_TEAM = "That team is no longer in the night."
    TOO_MANY_TEAMS = "A night can have up to {most} teams."
    TOO_FEW_TEAMS = "A heat needs at least two approved teams."
    LAST_TEAMS = "A heat needs two teams. End the night instead."
    ALL_LISTED = "Every team on that list is already in."
    HEAT_OVER = "The heat is over, so no team can join unless the host calls another."
    HEAT_FIRST = "That can only be done once the heat is over."
    HOST_REMOVES = "Ask the host to remove your team."
    IN_THE_FINAL = "That team is in the final. Undo the final first."
    NOBODY_LEVEL = "No teams are level on that place."
    LEVEL_FOR_FINAL = "Teams are level on place {place}. Call sudden death first."
    TOO_FEW_PADS = "The final needs {needed} pads, and {plugged} are plugged in."
    NO_SUCH_SEASON = "There is no such season."
    EMPTY_SEASON = "That would leave this season with no nights."
    NOT_IN_LEAGUE = "That team is not in the league."
    LEAGUE_NAME_TAKEN = "Another team has that name. If they are one team, merge them."
    ONE_TEAM = "Those two are one team already."
    NIGHT_NOT_COUNTED = "That night is not in the league."
    NO_CHANGE = "That is the same as before, so nothing was changed."
    OUT_OF_DATE = "This page was out of date, so nothing was changed. Check it, and try again."
    NO_SUCH_PLAYER = "That player is not in the history."
    PLAYER_NAME_TAKEN = "{name} is already a player. Merge the two, or choose another name."
    COLOUR_NAME = "Bots and unnamed pads are called by their colours, so choose another name."
    SAT_TOGETHER = "Those two have sat in the same game, so they cannot be one player."
    ERASED = "That player has been erased, which cannot be undone."
    SCREEN_IN_USE = "The big screen is showing a roll or a game. Show the league after it."
    BAD_MESSAGE = "Bad {where}: {fault}"
    TOO_MANY_JOINS = "Too many teams have joined from here. Wait a minute."
    TOO_MANY_CODES = "Too many wrong codes. Wait a minute."
    NO_SUCH_CODE = "No team has that code."
    ROOM_CODE_FIRST = "Scan the big screen, or type its room code, before you join."
    NOT_SAVED = "The change applies now, but was not saved: {fault}"
    CAMERA = "{fault}"


class Refused(Exception):
    """The command has changed nothing. `details` fill the gaps in the sentence for `why`."""

    def __init__(self, why: Why, **details: object) -> None:
        super().__init__(why.name)
        self.why, self.details = why, details

    @property
    def code(self) -> str:
        return self.why.name.lower().replace("_", "-")

    @property
    def sentence(self) -> str:
        return self.why.value.format_map(self.details)
