"""The inputs at one size. They are drawn from a seed that the command line can change."""

import json
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from random import Random

from openpyxl import Workbook
from PIL import Image

from spuddle.night.events import Closed
from spuddle.rounds.seats import Strength
from spuddle.store.log import Store
from spuddle.words import DICE_SETS, shipped_words
from tests.benchmarks import league
from tests.records.games import won_by
from tests.store.games import keep

PHOTO = Path(__file__).parents[3] / "docs" / "images" / "reader-roll.jpg"
TODAY = date(2027, 12, 31)
GAMES, DAILY_GAMES, NIGHTS, TEAMS, PLAYERS, WORDS, ROUNDS, MEGAPIXELS = 300, 30, 20, 25, 6, 5, 15, 2


@dataclass
class Inputs:
    folder: Path
    scale: int
    luck: Random

    @cached_property
    def data(self):
        """A data folder with past games, daily games and nights."""
        folder = self.folder / "data"
        folder.mkdir()
        names = ["Ada", *(f"Player {n}" for n in range(1, PLAYERS * self.scale))]
        tables = [
            won_by(n % 3, name, None, Strength.EASY, misses=2) for n, name in enumerate(names)
        ]
        days = (str(TODAY - timedelta(n)) for n in range(DAILY_GAMES * self.scale))
        daily_games = [won_by(0, "Ada", Strength.MEDIUM, daily=day) for day in days]
        keep(folder, *self.luck.choices(tables, k=GAMES * self.scale), *daily_games)
        league.fill(folder, NIGHTS * self.scale, 2 * league.TEAMS * self.scale)
        with closing(Store(folder)) as store:
            store.append(night=[Closed("2036-01-01")])
            store.check_and_back_up()
        (folder / "settings.toml").write_text("timer = 300\n")
        return folder

    @property
    def a_stored_night(self):
        return (GAMES + DAILY_GAMES) * self.scale + 1

    @cached_property
    def teams(self):
        words, names = league.NAME_WORDS.split(), {}
        while len(names) < TEAMS * self.scale:
            names[" ".join(self.luck.sample(words, 3)).title()] = None
        return list(names)

    @cached_property
    def words(self):
        return self.luck.sample(sorted(shipped_words().everyday), WORDS * self.scale)

    def rolls(self, count):
        return [list(DICE_SETS["spuddle"].roll(self.luck, 12)) for _ in range(count)]

    @cached_property
    def workbook(self):
        book = Workbook()
        book.active.append(["Team name", "Captain", "Paid"])
        for number, name in enumerate(self.teams):
            book.active.append([name, f"Captain {number}", "yes"])
        book.save(path := self.folder / "teams.xlsx")
        return path

    @cached_property
    def written_games(self):
        paths = [self.folder / f"game-{number}.json" for number in range(self.scale)]
        for path in paths:
            rounds = [
                {"dice": dice, "words": {"Ann": self.luck.choice(self.words), "Bob": "at"}}
                for dice in self.rolls(ROUNDS)
            ]
            players = [{"name": "Ann"}, {"name": "Bob"}]
            path.write_text(json.dumps({"players": players, "rounds": rounds}))
        return paths

    @cached_property
    def photo(self):
        with Image.open(PHOTO) as picture:
            growth = (1e6 * MEGAPIXELS * self.scale / picture.width / picture.height) ** 0.5
            size = [round(growth * side) for side in picture.size]
            picture.resize(size).save(path := self.folder / "roll.jpg")
        return path
