"""No sequence of keys, rolls, unplugs, restarts or host's taps may crash or strand the console."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic_core import to_json

from spuddle.box.lights import Lights
from spuddle.box.sound import Sound
from spuddle.night.events import Scoring
from spuddle.night.night import Night
from spuddle.room import answers, hosting, seating, team_commands
from spuddle.room.command import HOST
from spuddle.room.dice import CallDice, Correct, Seen
from spuddle.room.flow import deadline
from spuddle.room.go import Go
from spuddle.room.pads import Cable, Press
from spuddle.room.pausing import Pause
from spuddle.room.photos import ChooseDice
from spuddle.room.undo import Undo
from spuddle.rounds.refusals import Refused
from spuddle.rounds.seats import Colour
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Trouble
from spuddle.views import results
from spuddle.views.actions import offer
from spuddle.views.host import commands_for_team
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.sim.speaker import SimulatedSpeaker
from tests.night.pub import Pub
from tests.table import DICE, Table, phone, tray

colours = st.sampled_from(list(Colour)[:4])
guests = st.sampled_from("abcdefgh")
words = st.sampled_from([None, "at", "rat", "star", "cart", "plane", "staring", "zzz", "arse"])
trays = st.sampled_from([None, tray(""), tray(), tray(), tray(DICE[:9], Trouble.MISSING)])
keys = st.builds(Press, colours, st.sampled_from([*"234567", "JOKER", "JOKER", "NO", "NO", "NO"]))
anything = st.one_of(
    st.sampled_from([Undo(), Pause(), CallDice(), answers.AddTime(), seating.EndGame()]),
    st.builds(Cable, colours, st.booleans()),
    st.builds(Seen, trays, st.booleans()),
    st.builds(Correct, st.none() | st.integers(0, 12), st.sampled_from([None, "QU"])),
    st.builds(seating.Connected, guests, st.booleans()),
    st.builds(answers.Overrule, st.sampled_from(["zzz", "at"]), st.booleans(), st.booleans()),
)
phones_taps = st.one_of(
    st.sampled_from([Go(), seating.Leave(), seating.EndGame(), answers.Wandered()]),
    *(st.builds(command, guests) for command in (seating.Join, seating.Free, seating.Claim)),
    st.builds(answers.Draft, words | st.just("a 1")),
)
hosts_taps = st.one_of(
    st.sampled_from([Undo(), Pause(), hosting.EndFinal(), hosting.EndHeat()]),
    st.just(hosting.CallPractice()),
    st.builds(team_commands.PutOnPaper, st.tuples(guests), st.booleans()),
    st.builds(ChooseDice, st.booleans()),
    st.builds(team_commands.Approve, st.tuples(guests)),
    st.builds(team_commands.Remove, st.tuples(guests)),
    st.builds(answers.Paper, guests, words),
    st.builds(answers.Void, guests),
    st.builds(hosting.CallSuddenDeath, st.integers(1, 3)),
    st.builds(hosting.CallFinal, st.booleans()),
    st.builds(hosting.CallHeat, st.none() | st.integers(0, 2)),
    st.builds(hosting.ShowDice, st.booleans()),
    st.builds(team_commands.BringBack, st.tuples(st.tuples(guests, guests))),
    st.builds(team_commands.Rename, guests, guests),
    st.lists(guests, min_size=1, max_size=4).map(
        lambda names: team_commands.EnterList(tuple((name, name) for name in names), ("", *names))
    ),
)


class Drunks(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.lights, self.sound = Lights(RingLayout()), Sound(SimulatedSpeaker())

    def tell(self, command, sender=None):
        with suppress(Refused):
            self.table.tell(command, sender)

    @rule(command=phones_taps, guest=guests)
    def tap_a_phone(self, command, guest):
        self.tell(command, phone(guest))

    @rule(command=hosts_taps)
    def tap_as_the_host(self, command):
        self.tell(command, HOST)

    @rule(commands=st.lists(keys, min_size=1, max_size=5))
    def press(self, commands):
        for command in commands:
            self.tell(command)

    @rule(command=anything)
    def meddle(self, command):
        self.tell(command)

    @rule(guest=guests, word=words)
    def answer(self, guest, word):
        self.tell(answers.Answer(word), phone(guest))

    @rule()
    def go(self):
        self.table.go()

    @rule()
    def roll(self):
        self.table.roll()

    @rule(seconds=st.sampled_from([0.3, 1, 4, 33, 100]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule()
    def pull_the_plug(self):
        self.table.power_cut()

    @invariant()
    def everything_can_be_shown(self):
        audiences, now = self.table.audiences, self.table.now
        assert self.lights.frame(audiences.table, now).shape == (241, 3)
        self.sound.change(audiences.table, now)
        assert to_json([audiences.host(now), audiences.box])
        assert all(audiences.phone(guest).line for guest in "abcdefgh")

    @invariant()
    def the_host_is_offered_for_each_team_just_what_the_room_allows(self):
        room = self.table.room
        for team in self.table.audiences.host(0).teams:
            commands = commands_for_team(room, team.id)
            allowed = [a.type for each in commands for a in offer(room, each, HOST)]
            assert list(team.may) == allowed

    @invariant()
    def the_log_tells_the_same_game(self):
        if playing := self.table.room.format.game:
            assert GameRecord.replay(self.table.game_log) == playing

    def teardown(self):
        self.sound.close()


class AtTheBox(Drunks):
    @initialize(bots=st.integers(0, 2), slices=st.integers(1, 3), started=st.booleans())
    def sit_down(self, bots, slices, started):
        self.table = Table(bots=bots, slices=slices)
        self.table.red.presses(2, "JOKER")
        self.tell(seating.Join("a"), phone("a"))
        if started:
            self.table.start(self.table.blue)

    @rule(lengths=st.lists(st.integers(2, 7), min_size=1, max_size=6))
    def play_some_rounds(self, lengths):
        for length in lengths:
            self.table.roll()
            self.table.red.presses(length)
            self.table.wait(100)
        self.table.go()

    @invariant()
    def go_and_time_always_lead_on(self):
        """To a roll being thought about, or to a lobby that anyone may join."""
        table = Table()
        table.room, table.now = self.table.room, self.table.now
        rolls = table.room.rolls
        for _ in range(8):
            while (due := deadline(table.room)) is not None:
                table.now = max(table.now, due)
                table.wait(0)
            table.go()
            view = table.view
            if table.room.rolls > rolls or (view.stage == Stage.JOIN and not view.seats):
                return
        raise AssertionError(f"stranded at {table.view.prompt}")


class InThePub(Drunks):
    @initialize(teams=st.integers(2, 7), rolls=st.integers(1, 2), scoring=st.sampled_from(Scoring))
    def open_up(self, teams, rolls, scoring):
        self.table = Pub("abcdefg"[:teams], rolls, scoring=scoring).begin()

    def tell(self, command, sender=None):
        super().tell(command, sender)
        if not self.table.room.tonight:  # set aside from the pads
            self.table.power_cut()

    @rule(times=st.integers(1, 4))
    def next(self, times):
        for _ in range(times):
            self.table.wait(4)
            self.tell(Go(), HOST)

    @invariant()
    def the_log_tells_the_same_night(self):
        assert Night.replay(self.table.night_log) == replace(self.table.room.night, final=None)

    @invariant()
    def each_team_has_one_name_and_one_row_of_the_column(self):
        night = self.table.room.night
        rows = [row.team for row in results.column(night) if row.team]
        assert sorted(rows) == sorted(team.id for team in night.approved)
        assert len({team.name for team in night.teams.values()}) == len(night.teams)

    @rule(command=st.sampled_from([hosting.CallFinal(), hosting.CallFinal(), hosting.CallHeat()]))
    def go_to_the_standings(self, command):
        for _ in range(12):
            self.table.wait(100)
            if self.table.stage == "standings":
                return self.tell(command, HOST)
            self.tell(Go(), HOST)
        return None

    @invariant()
    def the_one_button_and_time_lead_to_the_podium(self):
        """Even from a final on pads, where a round with no press at all is void."""
        pub = Pub()
        pub.room, pub.now = self.table.room, self.table.now
        for _ in range(30):
            if pub.stage == "think" and not pub.room.paused:
                pub.wait(1)
                for seat in pub.view.seats:
                    pub.tell(Press(seat.colour, "NO"))
            pub.wait(400)
            if pub.stage == "podium":
                return
            pub.tell(Go(), HOST)
        raise AssertionError(f"stranded at {pub.view.prompt}")


TestAtTheBox, TestInThePub = AtTheBox.TestCase, InThePub.TestCase
TestAtTheBox.settings = settings(max_examples=30, stateful_step_count=40)
TestInThePub.settings = settings(max_examples=20, stateful_step_count=40)
