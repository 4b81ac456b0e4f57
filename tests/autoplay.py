"""Plays game after game and night after night, from whatever state a console wakes in."""

from contextlib import closing, contextmanager
from random import Random

from spuddle.appliance.devices import Pace
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.simulation import Simulation
from spuddle.room.answers import Answer
from spuddle.room.command import BOX, CONSOLE, HOST
from spuddle.room.dice import Seen
from spuddle.room.go import Go
from spuddle.room.hosting import CloseNight, OpenNight
from spuddle.room.pads import Press
from spuddle.room.team_commands import EnterList
from spuddle.rounds.seats import COLOURS
from spuddle.runner.clock import FastClock
from spuddle.testing.camera import InstantCamera
from spuddle.views.wording.prompts import Ask
from tests.night.pub import WORDS
from tests.table import phone, tray

SELDOM = Pace(scans=1, frames=1)


@contextmanager
def quick_console(folder, seed=1):
    """The real loop, store, lights and sound, with commands in place of pins and pictures."""
    parts = FastClock(), SettingsFile(folder), InstantCamera()
    with closing(Simulation(*parts, seed, SELDOM)) as simulation:
        yield simulation.console


class Autoplay:
    def __init__(self, console, seed=1, nights=0.0):
        """`nights` is the chance that a night follows a game."""
        self.console, self.luck, self.nights = console, Random(seed), nights

    async def step(self):
        for order in self._night() if self.console.runner.room.tonight else self._party():
            self.console.runner.tell(*order)
        await self.console.rooms.run(1.1)

    async def game(self):
        await self.step()
        while self.console.runner.audiences.table.prompt.ask != Ask.OVER:
            await self.step()

    def _party(self):
        view = self.console.runner.audiences.table
        match view.prompt.ask:
            case Ask.JOIN | Ask.OVER if self.luck.random() < self.nights:
                teams = tuple((f"t{n}", f"Team {n}") for n in range(self.luck.randint(2, 14)))
                return [(OpenNight(4), HOST), (EnterList(teams), HOST)]
            case Ask.JOIN:
                return [(Press(colour, "2"), BOX) for colour in COLOURS[:4]]
            case Ask.ROLL:
                return [(Seen(tray(), rolled=True), CONSOLE)]
            case Ask.THINK:
                return [(self._declare(seat), BOX) for seat in view.seats]
        return [(Go(), BOX)]

    def _declare(self, seat):
        needed = set(WORDS) - {piece.space for piece in seat.pieces}
        if self.luck.random() < 0.2:
            return Press(seat.colour, "NO")
        return Press(seat.colour, str(self.luck.choice(sorted(needed))))

    def _night(self):
        room = self.console.runner.room
        match room.stage:
            case "roll":
                return [(Seen(tray(), rolled=True), CONSOLE)]
            case "think":
                words = list(WORDS.values())
                return [(Answer(self.luck.choice(words)), phone(team)) for team in room.guests]
            case "podium":
                return [(CloseNight("2026-01-01"), HOST)]
        return [(Go(), HOST)]
