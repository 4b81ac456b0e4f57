"""A room in which a host can run a whole night alone, against bot teams."""

from dataclasses import replace
from itertools import cycle

from spuddle.night.events import Listed, Team
from spuddle.room.room import Room
from spuddle.rounds.seats import COLOURS, Strength

_BOTS = (
    "Vowel Play",
    "Les Quizerables",
    "The Spudniks",
    "Word Salad",
    "Dicey Business",
    "Letter Rip",
    "Scrambled Eggheads",
    "Spell Bound",
    "Ana and the Grams",
    "The Silent Ks",
)
_WAITING = 2  # These bots have yet to be approved, so that the host can try that.
_ON_PAPER = Team("on-paper", "Pen and Paper", approved=True, on_paper=True)
_STRENGTHS = (Strength.EXPERT, Strength.HARD, Strength.MEDIUM)


def room_beside(table: Room) -> Room:
    """It has the table's settings, but none of its pads, players or league."""
    bare = Room(table.options, table.house_words, table.own_dice, table.seed + 1)
    return replace(bare, is_rehearsal=True, screen_is_kept=True, unplugged=frozenset(COLOURS))


def let_the_teams_in(room: Room) -> Room:
    """The host plays the team on paper, which keeps the timer running once the bots are in."""
    approved = len(_BOTS) - _WAITING
    teams = [Team(f"bot-{n}", name, approved=n < approved) for n, name in enumerate(_BOTS)]
    bots = dict(zip((team.id for team in teams), cycle(_STRENGTHS), strict=False))
    room = replace(room, online=room.online.union(bots))
    return room.with_occasion(replace(room.night, bots=bots)).log(Listed((*teams, _ON_PAPER)))
