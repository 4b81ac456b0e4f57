"""The history's pages and a backup, over a log of 10,000 games.

python -m tests.benchmarks.history
"""

import gc
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from spuddle.rounds.seats import Strength
from spuddle.store.log import Store
from spuddle.views.history import players_page
from tests.benchmarks.figures import finish, report
from tests.records.games import player_id, won_by
from tests.store.games import keep
from tests.web.pub import AS_HOST, Pub

BACK_UP = """
import pathlib, re, sys
from tests.web.pub import AS_HOST, Pub
with Pub(pathlib.Path(sys.argv[1])) as pub:
    pub.get("/healthz")
    from spuddle.appliance.setup.backups import pack
    assert pack(pub.folder)
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6)
"""
GAMES, DAYS = 10_000, 365
TODAY = date(2027, 12, 31)


def fill(folder):
    tables = [won_by(n, "Ada", "Bo", None, Strength.EASY, misses=2) for n in range(4)]
    days = (str(TODAY - timedelta(n)) for n in range(DAYS))
    dailies = [won_by(0, "Ada", Strength.MEDIUM, daily=day) for day in days]
    keep(folder, *(tables[n % 4] for n in range(GAMES - DAYS)), *dailies)


def cpu_ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def players_from_nothing(folder):
    """It opens the log, reads every game's brief, and adds them up."""
    with closing(Store(folder)) as store:
        assert players_page(store.records()).players


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder))
        gc.freeze()  # The collector would otherwise walk all that the filling left behind.
        first_time = cpu_ms(players_from_nothing, Path(folder))
        report("CPU for the players' records, from a closed log", first_time, "ms", under=200)
        with Pub(Path(folder)) as pub:

            def ask(path):
                pub.get(f"/api/history/{path}", headers=AS_HOST).raise_for_status()

            pub.get("/healthz")
            for what, path in (
                ("the players, the first time", "players"),
                ("the first page of games", "games"),
                ("the streak", f"daily?today={TODAY}"),
                ("one player's record", f"player?id={player_id('Ada')}&today={TODAY}"),
                ("the oldest game", "games/1"),
            ):
                report(f"CPU for {what}", cpu_ms(ask, path), "ms", under=200)
        peak = subprocess.check_output([sys.executable, "-c", BACK_UP, folder])
        report("A console's peak memory, having made a backup", float(peak), "MB", under=150)
    finish()
