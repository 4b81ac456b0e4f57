"""Whenever NO is pressed, a truthful table ends with what the rules make of its true words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from spuddle.room.answers import Answer
from spuddle.room.pausing import Pause
from spuddle.room.proving import HoldNumber
from spuddle.room.seating import Join
from spuddle.rounds.stages import Stage
from spuddle.rules import Outcome, jokers_needed, judge, settle
from spuddle.views.wording.prompts import Ask
from spuddle.words import WordList
from tests.table import DICE, Table, phone

# There are so few that they often clash. PLACE needs a joker, and PLORN is not a word.
GOOD = ["plane", "stare", "place", "line", "staring"]
WORDS = WordList.of("a few", [*GOOD, "departing"])
ADULTS = st.sampled_from([*GOOD, "plorn", None])
CHILDS = st.sampled_from(["departing", "staring", "plane"])
BOTS_WORD = "the word of a bot"
MOMENTS = st.floats(0, 45)


class Round(Table):
    """A revealed round. Only its players know the words that the pads stand for."""

    def __init__(self, pads, phones, bots=0, child=None, teach="never"):
        super().__init__(words=WORDS, bots=bots, bot_strength="expert", teach=teach)
        self.pads = [self.red, self.blue, self.yellow][: len(pads)]
        for pad in self.pads:
            pad.presses(2)
        if child:
            self.pads, pads = [*self.pads, self.green], [*pads, child]
            self.green.presses(2, "JOKER")
        for guest in phones:
            self.tell(Join(guest), phone(guest))
        self.go()
        self.roll()
        self.words = {seat: play.word for seat, play in self.room.in_play.plays.items()}
        bots_word = next(iter(self.words.values()), None)
        for guest, word in phones.items():
            self.words[guest] = word
            self.tell(Answer(word), phone(guest))
        for pad, choice in zip(self.pads, pads, strict=True):
            word = self.words[pad.colour] = bots_word if choice == BOTS_WORD else choice
            keys = [min(len(word), 7), *["JOKER"] * jokers_needed(word, DICE)] if word else ["NO"]
            pad.presses(*keys)
        self.wait_for_reveal()
        self.revealed_at = self.now
        said = [self.words[seat.id] for seat in self.room.seats]
        self.by_the_rules = settle(self.game, judge(self.game, DICE, said, WORDS)).rounds[0].moves

    @property
    def losers(self):
        """The pads whose players hear that their word does not count."""
        moves = zip(self.room.seats, self.by_the_rules, strict=True)
        lost = [s.colour for s, m in moves if m.outcome in (Outcome.CLASH, Outcome.NOT_A_WORD)]
        return [pad for pad in self.pads if pad.colour in lost]

    def wait_till(self, moment):
        self.wait(max(0, self.revealed_at + moment - self.now))

    def answer_truthfully(self):
        if self.ask == Ask.WHICH:
            prompt = self.view.prompt
            pad = getattr(self, prompt.may_match[0])
            if self.words[pad.colour] == prompt.word:
                pad.presses(prompt.length)
            else:
                self.go()

    def finish(self, impatience):
        """Answers each question, and otherwise hurries the round along or lets it run."""
        if impatience == "roll":
            self.roll()
        for _ in range(200):
            if self.view.stage != Stage.SAY:
                return
            self.wait(1)
            if self.ask == Ask.WHICH:
                self.answer_truthfully()
            elif self.view.stage == Stage.SAY and (impatience or self.ask == Ask.NEXT_ROLL):
                self.go()

    def check(self):
        # A child's 7 covers the 7, where the same long word on a phone would cover the lowest.
        wanted = [(m.space and min(m.length, 7), m.jokers) for m in self.by_the_rules]
        assert [(move.space, move.jokers) for move in self.game.rounds[0].moves] == wanted


def slip(table, pad):
    pad.presses("NO", "NO")


def answer(table, pad):
    table.answer_truthfully()


def stray_number(table, pad):
    if table.ask != Ask.WHICH or pad.colour not in table.view.prompt.may_match:
        pad.presses(2, 3, 4, 5, 6, 7)


def pause(table, pad):
    table.tell(Pause())
    table.go()


def power_cut(table, pad):
    table.power_cut()
    table.go()


def dropped_challenge(table, pad):
    table.tell(HoldNumber(pad.colour, 5))
    if table.ask == Ask.PROVE:
        table.go()


def no(table, pad):
    pad.presses("NO")


MISHAPS = st.sampled_from([slip, answer, stray_number, pause, power_cut, dropped_challenge])


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.lists(ADULTS | st.just(BOTS_WORD), min_size=1, max_size=3),
    st.dictionaries(st.sampled_from(["Ann", "Bob"]), ADULTS),
    st.integers(0, 2),
    st.none() | CHILDS,
    st.data(),
)
def test_any_table_at_any_moment(pads, phones, bots, child, data):
    table = Round(pads, phones, bots, child, data.draw(st.sampled_from(["never", "always"])))
    events = [(data.draw(MOMENTS), no, pad) for pad in table.losers]
    events += data.draw(st.lists(st.tuples(MOMENTS, MISHAPS, st.sampled_from(table.pads))))
    for moment, event, pad in sorted(events, key=lambda event: event[0]):
        table.wait_till(moment)
        event(table, pad)
    table.finish(data.draw(st.sampled_from([None, "go", "roll"])))
    table.check()


def test_one_no_at_each_tenth_of_a_second_from_the_reveal_to_after_the_last_call():
    asks = set()
    for tenths in range(220):
        table = Round(["stare", "line"], {"Ann": "plane", "Bob": "stare"}, bots=1)
        table.wait_till(tenths / 10)
        asks.add(table.ask)
        for pad in table.losers:
            pad.presses("NO")
        table.finish([None, "go", "roll"][tenths % 3])
        table.check()
    assert asks == {Ask.REVEAL, Ask.ALONE, Ask.CALL, Ask.NEXT_ROLL}
