"""A table played the short way: commands straight into `decide`, on a clock that we turn."""

from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest

from spuddle.night.events import Opened
from spuddle.room.command import BOX, CONSOLE, Order, Role, Sender
from spuddle.room.decide import decide, resume
from spuddle.room.dice import Seen
from spuddle.room.flow import Tick, deadline
from spuddle.room.go import Go
from spuddle.room.pads import Cable, Press, Release
from spuddle.room.room import Room
from spuddle.room.transitions import TRANSITIONS
from spuddle.rounds.events import Started
from spuddle.rounds.options import Options
from spuddle.rounds.refusals import Refused
from spuddle.rounds.seats import Colour
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Die, Doubt, Tray
from spuddle.store import codec
from spuddle.views.audiences import Audiences
from spuddle.words import DICE_SETS, shipped_words

DICE = "STAREINGLOPD"


def tray(faces=DICE, *troubles):
    return Tray(tuple(map(Die, faces)), tuple(map(Doubt, troubles)))


def phone(guest):
    return Sender(Role.PHONE, guest)


@contextmanager
def refused(code, **details):
    with pytest.raises(Refused) as raised:
        yield
    assert raised.value.code == code
    assert details.items() <= raised.value.details.items()
    assert raised.value.sentence  # which raises if the details leave a gap unfilled


class Table:
    def __init__(self, *, first_game=False, words=None, **options):
        self.now = 100.0
        self.game_rows, self.night_rows = [], []
        words, dice = words or shipped_words(), DICE_SETS["boggle"]
        self._new = Room(Options(**options), words, dice, seed=1, first_game=first_game)
        self.room, self._audiences = self._new, Audiences(self._new)
        self.red, self.blue, self.yellow, self.pink, self.white, self.green = (
            Pad(self, colour) for colour in Colour
        )

    @property
    def audiences(self):
        """Kept until the room changes, as the console keeps it."""
        if self._audiences.room is not self.room:
            self._audiences = Audiences(self.room)
        return self._audiences

    @property
    def view(self):
        return self.audiences.table

    @property
    def ask(self):
        return self.view.prompt.ask

    @property
    def news(self):
        """What was announced just now."""
        return [notice.news for notice in self.view.notices if notice.at == self.now]

    @property
    def game(self):
        return self.room.format.game.game

    @property
    def game_log(self):
        return codec.decode(self.game_rows)

    @property
    def night_log(self):
        return codec.decode(self.night_rows)

    def tell(self, command, sender=None, step=None):
        """From the first who may send it, unless told. The table of transitions is held to."""
        row = TRANSITIONS[type(command)]
        sender = sender or Sender(next(iter(row.senders)))
        before = decide(self.room, Order(Tick(), CONSOLE, self.now))
        after = decide(before, Order(command, sender, self.now, step))
        obeyed = command.obey(before, sender, self.now)
        assert before.stage in _by_itself(self.room.stage)
        assert obeyed.stage in (before.stage, *row.stages[before.stage])
        assert after.stage in _by_itself(obeyed.stage)
        _store(self.game_rows, after.game_events, Started)
        _store(self.night_rows, after.night_events, Opened)
        self.room = replace(after, game_events=(), night_events=())

    def press(self, command):
        """The box has nobody to tell of a refusal."""
        with suppress(Refused):
            self.tell(command, BOX)

    def actions(self, guest):
        return [action.label for action in self.audiences.phone(guest).actions]

    def wait(self, seconds):
        self.now += seconds
        self.tell(Tick())

    def wait_until(self, met):
        while not met(self.view):
            due = deadline(self.room)
            assert due is not None, f"stuck at {self.view.prompt}"
            self.now = due
            self.tell(Tick())

    def wait_for(self, ask):
        self.wait_until(lambda view: view.prompt.ask == ask)

    def wait_for_reveal(self):
        self.wait_until(lambda view: view.stage == Stage.SAY)

    def wait_for_verdicts(self):
        self.wait_for_reveal()
        self.wait_until(lambda view: all(seat.shown.outcome for seat in view.seats))

    def go(self):
        self.wait(1)
        self.press(Go())

    def start(self, *pads):
        for pad in pads:
            pad.presses(2)
        self.go()
        return self

    def roll(self, faces=DICE, *troubles):
        self.tell(Seen(tray(faces, *troubles), rolled=True))
        self.wait(1)

    def reveal(self, **keys):
        """Rolls, has each named pad press its keys, and waits for the fourth beat."""
        self.roll()
        for colour, pressed in keys.items():
            getattr(self, colour).presses(*str(pressed).split())
        self.wait_for_reveal()

    def play(self, **keys):
        self.reveal(**keys)
        while self.view.stage == Stage.SAY:
            self.go()

    def power_cut(self):
        self.room = resume(self._new, self.game_log, self.night_log, self.now)


class Pad:
    def __init__(self, table, colour):
        self.table, self.colour = table, colour

    def presses(self, *keys):
        for key in keys:
            self.table.tell(Press(self.colour, str(key)))
            if str(key).isdigit():
                self.table.tell(Release(self.colour, int(key), self.table.now))

    def cable(self, plugged):
        self.table.tell(Cable(self.colour, plugged))

    @property
    def seat(self):
        return self.table.view.seat(self.colour)

    @property
    def covered(self):
        return sorted(piece.space for piece in self.seat.pieces)

    @property
    def blinking(self):
        piece = self.seat.shown and self.seat.shown.piece
        return piece.space if piece else None


def _by_itself(phase):
    """The phases that time alone can lead to."""
    reached = [phase]
    for each in reached:
        reached += [to for to in TRANSITIONS[Tick].stages[each] if to not in reached]
    return reached


def _store(rows, events, first):
    for event in events:
        if isinstance(event, first):
            rows.clear()
        rows.append(codec.encode(event))
