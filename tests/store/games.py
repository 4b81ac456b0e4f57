"""Real games to store."""

from contextlib import closing
from functools import cache

from spuddle.appliance.restoring import Restoring
from spuddle.store.backup import Salvage
from spuddle.store.codec import decode
from spuddle.store.log import Store, stored_games
from tests.table import Table


@cache
def game(rounds=6):
    """Its events. Six rounds finish it."""
    table = Table()
    table.start(table.red, table.blue)
    for length in range(2, 2 + rounds):
        table.play(red=length, blue=3)
    return table.game_log


def keep(folder, *games, backed_up=True):
    with closing(Store(folder)) as store:
        for events in games:
            store.append(events)
        if backed_up:
            store.check_and_back_up()


def kept(folder):
    return [events for _, events in stored_games(folder)]


def everything_stored(folder):
    """The events of each game, night and correction, by its number."""
    salvage = Salvage(folder)
    stored = {head.id: decode(rows) for head, rows, _ in salvage}
    assert not salvage.lost
    return stored


def restore(folder, path):
    """Imports an archive as `spuddle import` does, and gives what it would print."""
    folder.mkdir(exist_ok=True)
    keep(folder)
    lines = Restoring(folder, path).restore()
    with closing(Store(folder)) as store:
        store.back_up_import()
    return " ".join(lines)
