"""A new way of playing needs one file, and one line to register it."""

import re
from pathlib import Path

import pytest

import spuddle
from spuddle import formats
from spuddle.room.answers import Answer
from spuddle.room.dials import SetDial
from spuddle.room.seating import Join
from tests.formats import blitz
from tests.table import Table, phone

ANN = phone("ann")


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(formats, "GAMES", [*formats.GAMES, blitz.Blitz])
    table = Table()
    table.red.presses(2)
    table.tell(Join("Ann"), ANN)
    (game,) = (p for p in table.audiences.phone("ann").home.pickers if p.name == "game")
    (choice,) = (choice for choice in game.choices if choice.text == "Blitz")
    table.tell(SetDial("game", choice.value), ANN)
    table.go()
    return table


def test_a_phone_chooses_it_and_it_is_played_by_its_own_answers(table):
    table.roll()
    assert table.view.timer.seconds == 5
    table.tell(Answer("maze"), ANN)
    table.red.presses(4)
    table.wait_for("next-roll")
    assert table.audiences.phone("ann").jokers.left == 0
    assert (table.audiences.phone("ann").shown.outcome, table.red.blinking) == ("not-in-dice", 4)


def test_it_is_resumed_after_a_power_cut(table):
    table.play(red=4)
    table.power_cut()
    table.go()
    table.roll()
    assert (table.red.covered, table.view.timer.seconds) == ([4], 5)


def test_its_games_still_open_once_it_has_been_removed(table, monkeypatch):
    table.play(red=4)
    monkeypatch.undo()
    table.power_cut()
    assert table.red.covered == [4]


def test_the_manual_shows_this_very_format():
    manual = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text(encoding="utf-8")
    assert Path(blitz.__file__).read_text(encoding="utf-8") in manual


def test_nothing_but_the_formats_and_migrations_asks_which_is_being_played():
    names = "|".join(kind.__name__ for kind in _descendants(formats.Format))
    asks = re.compile(
        rf"isinstance\([^)]*\b({names})\b|format_?\.name (==|!=|in|not in) |started\.(format|daily)"
    )
    package = Path(spuddle.__file__).parent
    migrations = set(package.glob("store/release_*.py"))
    others = set(package.rglob("*.py")) - set(package.glob("formats/*.py")) - migrations
    assert [path.name for path in others if asks.search(path.read_text(encoding="utf-8"))] == []


def _descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *_descendants(child))]
