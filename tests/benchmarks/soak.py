"""A thousand games in one process, and a console with ten thousand games stored.

python -m tests.benchmarks.soak [--games N] [--stored N]
"""

import argparse
import asyncio
import gc
import os
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import psutil

from spuddle.store.log import Store
from tests.autoplay import Autoplay, quick_console
from tests.benchmarks.console import seconds_to_answer
from tests.benchmarks.figures import finish, report
from tests.store.games import game

WARM_UP = 50
COMPARED = 41
SAME = 1.1  # within a tenth


def megabytes():
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


async def soak(folder, games):
    with quick_console(folder) as console:
        autoplay = Autoplay(console)
        for _ in range(WARM_UP):
            await autoplay.game()
        before = megabytes()
        for _ in range(games):
            await autoplay.game()
        report(f"Memory after {WARM_UP} games", before, "MB")
        report(f"Growth over {games} more", 100 * (megabytes() / before - 1), "%", under=5)


async def cost_of_games(folders):
    """For each folder, each game's milliseconds a round, and kilobytes written with its backup.

    The consoles play the same games by turns, so that a slow spell of the disk falls on both.
    """
    with ExitStack() as running:
        tables = [Autoplay(running.enter_context(quick_console(folder))) for folder in folders]
        costs = [[] for _ in folders]
        for _ in range(COMPARED):
            for table, cost in zip(tables, costs, strict=True):
                started, before = time.perf_counter(), written()
                await table.game()
                a_round = (
                    time.perf_counter() - started
                ) / table.console.runner.audiences.table.rounds
                cost.append((1000 * a_round, (written() - before) / 1000))
    return np.array(costs)


def written():
    return psutil.Process().io_counters().write_bytes


def compare(empty, full, games):
    for folder, stored in ((empty, 0), (full, games)):
        with closing(Store(folder)) as store:
            store.append(game() * stored)
            store.check_and_back_up()
    os.sync()
    starts = np.array([[seconds_to_answer(folder) for folder in (empty, full)] for _ in range(7)])
    costs = asyncio.run(cost_of_games([empty, full]))
    for what, unit, (without, with_) in (
        ("Start to first answer", "s", np.median(starts, axis=0)),
        ("A round", "ms", np.median(costs[..., 0], axis=1)),
    ):
        report(f"{what}, with no games stored", without, unit)
        report(f"{what}, with {games:,}", with_, unit, under=round(SAME * without, 2))
    report("Written for a game, at most", costs[..., 1].max(), "kB", under=1000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--stored", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(soak(Path(scratch), options.games))
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        compare(Path(empty), Path(full), options.stored)
    finish()


if __name__ == "__main__":
    main()
