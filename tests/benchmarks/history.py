"""The history's pages over a log of 10,000 games, through the web app.

python -m tests.benchmarks.history
"""

import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from spuddle.rounds.seats import Strength
from spuddle.store.past_games import recall
from tests.benchmarks.figures import finish, report
from tests.records.games import won_by
from tests.store.games import keep
from tests.web.pub import AS_HOST, Pub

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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder))
        with Pub(Path(folder)) as pub:

            def ask(path):
                pub.get(f"/api/history/{path}", headers=AS_HOST).raise_for_status()

            pub.get("/healthz")
            report("recalling the latest games, at start", cpu_ms(recall, pub.console.store), "ms")
            for what, path, limit in (
                ("the first page of games", "games", 300),
                ("the streak, the first time", f"daily?today={TODAY}", 1000),
                ("the streak, again", f"daily?today={TODAY}", 100),
                ("the players, the first time", "players", 15_000),
                ("the players, again", "players", 300),
                ("one player's record", "player?name=Ada", 500),
                ("the oldest game", "games/1", 300),
            ):
                report(f"CPU for {what}", cpu_ms(ask, path), "ms", under=limit)
    finish()
