from types import SimpleNamespace

import pytest

from spuddle.party import bots
from spuddle.words import solve
from tests.table import Table


@pytest.fixture
def table():
    """Red and Blue, waiting for the first roll."""
    table = Table()
    return table.start(table.red, table.blue)


@pytest.fixture(autouse=True)
def bots_with_one_word_to_find_always_find_it(monkeypatch):
    """Even the best bot misses sometimes, and these tests are about what follows its word."""

    def choose(strength, game, seat, faces, words, luck):
        if len(words) > 1:
            return bots.choose(strength, game, seat, faces, words, luck)
        return next((word for found in solve(faces, words).values() for word in found), None)

    monkeypatch.setattr("spuddle.formats.party_game.bots", SimpleNamespace(choose=choose))
