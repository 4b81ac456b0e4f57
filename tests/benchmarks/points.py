"""How well a heat separates 12 teams over eight rolls, by points and by spaces.

python -m tests.benchmarks.points [NIGHTS]

The teams are a model, and not people. Each spots any everyday word with a chance that grows with
its skill, and plays the longest that it needs. Both scorings get the same teams and dice.
The targets are for the mixed pub. In the strong one nearly every team always finds a word, so
clashes decide.
"""

import sys
from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import correlation, fmean

from spuddle.night import ranking
from spuddle.night.events import Scoring
from spuddle.room.answers import Answer
from spuddle.room.command import CONSOLE, HOST, Order
from spuddle.room.decide import decide
from spuddle.room.flow import Tick
from spuddle.room.go import Go
from spuddle.room.hosting import OpenNight
from spuddle.room.room import Room
from spuddle.room.team_commands import EnterList
from spuddle.rounds.options import Options
from spuddle.rounds.stages import Stage
from spuddle.words import DICE_SETS, shipped_words, solve
from tests.benchmarks.figures import finish, report
from tests.table import phone

TEAMS, ROLLS = 12, 8
# The chance that a team of skill 1 spots any one word, by its length.
GLIMPSE = {2: 0.25, 3: 0.05, 4: 0.015, 5: 0.009, 6: 0.010, 7: 0.015}
WITH_A_JOKER = 0.15  # of that chance
# The weakest team's skill and the strongest's. The others are spread evenly in ratio.
PUBS = {"mixed": (0.4, 4), "strong": (2, 8)}
WORDS = shipped_words()


@lru_cache(maxsize=4 * ROLLS)
def words_in(faces, jokers):
    return solve(faces, WORDS.everyday, jokers)


def choose(skill, board, faces, luck):
    for jokers in range(min(1, board.jokers_left) + 1):
        for length in reversed(board.open_spaces):
            chance = GLIMPSE[length] * skill * WITH_A_JOKER**jokers
            spotted = [word for word in words_in(faces, jokers)[length] if luck.random() < chance]
            if spotted:
                return luck.choice(spotted)
    return None


def play(scoring, skills, seed):
    """One heat, through the console's own room. Gives its standings."""
    room, luck, now = Room(Options(), WORDS, DICE_SETS["spuddle"], seed), Random(seed), 0

    def tell(command, sender=HOST, after=0):
        nonlocal room, now
        now += after
        room = replace(decide(room, Order(command, sender, now)), night_events=())

    tell(OpenNight(ROLLS, scoring))
    tell(EnterList(tuple((team, team) for team in skills)))
    while room.stage != Stage.STANDINGS:
        tell(Go())
        if room.stage == Stage.THINK:
            round_ = room.in_play
            for team, skill in skills.items():
                word = choose(skill, round_.boards[team], round_.roll.faces, luck)
                tell(Answer(word), phone(team))
            tell(Tick(), CONSOLE, after=10)
    return ranking.standings(room.night)


def measure(pub, scoring, nights):
    weakest, strongest = PUBS[pub]
    skills = {f"t{n}": weakest * (strongest / weakest) ** (n / (TEAMS - 1)) for n in range(TEAMS)}
    heats = [play(scoring, skills, seed) for seed in range(nights)]

    def mean(what, figure, unit="", target=None):
        value = fmean(map(figure, heats)) * (100 if unit == "%" else 1)
        wanted = target if (pub, scoring) == ("mixed", Scoring.POINTS) else None
        report(f"{pub} pub, {scoring}: {what}", value, unit, at_least=wanted)

    def follows_skill(rows):
        places, skill = [-row.place for row in rows], [skills[row.team] for row in rows]
        everyone_is_level = len(set(places)) == 1
        return 0 if everyone_is_level else correlation(ranks(places), ranks(skill))

    mean("different scores", lambda rows: len({row.score for row in rows}), target=8)
    mean("sole winner on the score", lambda rows: rows[0].score > rows[1].score, "%")
    mean("sole winner after tie-breaks", lambda rows: rows[1].place > 1, "%", target=95)
    mean("rank correlation of place with skill", follows_skill)


def ranks(values):
    """Equal values share the mean of their ranks."""
    return [sum(v < value for v in values) + (values.count(value) + 1) / 2 for value in values]


if __name__ == "__main__":
    for pub in PUBS:
        for scoring in Scoring:
            measure(pub, scoring, int(sys.argv[1]) if sys.argv[1:] else 1000)
    finish()
