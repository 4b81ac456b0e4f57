"""A pub night played the short way. A team's id is its name."""

from spuddle.night import ranking
from spuddle.night.events import Scoring
from spuddle.room.answers import Answer
from spuddle.room.command import HOST
from spuddle.room.go import Go, next_step
from spuddle.room.hosting import OpenNight
from spuddle.room.seating import Join
from spuddle.room.team_commands import Approve, EnterList
from spuddle.views.results import column_to_paste
from tests.table import DICE, Table, phone

WORDS = {2: "at", 3: "rat", 4: "star", 5: "plane", 6: "listen", 7: "staring"}


def pasted(night, heat=None, **choice):
    return [row.figure for row in column_to_paste(night, heat, **choice)]


class Pub(Table):
    def __init__(self, teams="", rolls=8, *, scoring=Scoring.SPACES, open_a_night=True, **options):
        super().__init__(**options)
        if open_a_night:
            self.tell(OpenNight(rolls, scoring))
        if teams:
            self.tell(EnterList(tuple((team, team) for team in teams)))

    @property
    def screen(self):
        return self.audiences.screen.night

    @property
    def stage(self):
        return self.room.stage

    @property
    def button(self):
        """What the host's `next` would do, such as "roll" or "podium", if it is offered."""
        offered = any(action.type == "next" for action in self.host.actions)
        return next_step(self.room).name.lower().replace("_", "-") if offered else None

    @property
    def ties(self):
        return ranking.ties(self.screen.standings)

    @property
    def host(self):
        return self.audiences.host(self.now)

    @property
    def tables(self):
        tables = {}
        for team in self.screen.teams:
            tables.setdefault(team.table, []).append(team.id)
        return list(tables.values())

    @property
    def order(self):
        return [(row.place, row.name, row.split) for row in self.screen.standings]

    @property
    def scores(self):
        return {row.team: row.score for row in self.screen.standings}

    def outcomes(self, teams):
        self.wait_for_verdicts()
        return [self.audiences.phone(team).shown.outcome for team in teams]

    def next(self, expected=None):
        self.wait(1)
        assert self.button
        assert expected in (None, self.button)
        self.tell(Go(), HOST)
        return self

    def begin(self):
        return self.next("begin")

    def admit(self, team):
        self.tell(Join(team), phone(team))
        self.tell(Approve((team,)))

    def answer(self, **words):
        for team, word in words.items():
            self.tell(Answer(WORDS.get(word, word)), phone(team))

    def reveal(self, faces=DICE, **words):
        self.roll(faces)
        self.answer(**words)
        self.wait_for_reveal()

    def play(self, **words):
        self.reveal(**words)
        self.next()
