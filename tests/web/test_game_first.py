"""Nothing that a request does makes the game wait. tests/benchmarks/every_route.py times that."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from types import SimpleNamespace

import pytest
from starlette.exceptions import HTTPException

from spuddle.appliance.saver import Saver
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.runner.clock import WallClock
from spuddle.store.log import Store
from spuddle.web import limits
from spuddle.web.protocols import Turns
from spuddle.web.worker import Worker
from tests.benchmarks.every_route import every_route, load_for, loads
from tests.records.games import won_by

PATIENCE = 30


def test_a_round_is_committed_while_requests_and_the_settings_hold_their_threads(tmp_path):
    clock, file, let_go = WallClock(), SettingsFile(tmp_path), Event()
    write = file.save
    file.save = lambda settings: let_go.wait() and write(settings)
    events, changed = won_by(0, "Ada", "Bo"), Settings(timer=45)

    async def play(saver):
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(1))
        loop.run_in_executor(None, let_go.wait)
        try:
            room = SimpleNamespace(game_events=events, night_events=(), options=changed)
            await asyncio.wait_for(saver.save(room), PATIENCE)
            assert saver.settings_waiting
        finally:
            let_go.set()

    with closing(Store(tmp_path)) as store:
        asyncio.run(play(saver := Saver(store, file, clock, lambda _: None)))
        clock.stop()
        saver.catch_up()
        assert len(store.last_game()) == len(events)
    assert SettingsFile(tmp_path).settings.timer == 45


def test_a_client_that_asks_for_a_great_deal_delays_only_itself(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WAITING_JOBS", 5)
    worker, done, let_go = Worker("test"), [], Event()

    def work(client):
        let_go.wait(PATIENCE)
        done.append(client)

    async def ask():
        clients = ["greedy"] * 5 + ["host"]
        jobs = [asyncio.create_task(worker.run_for(each, work, each)) for each in clients]
        await asyncio.sleep(0)
        with pytest.raises(HTTPException, match="429"):
            await worker.run_for("greedy", work, "one too many")
        let_go.set()
        await asyncio.gather(*jobs)

    asyncio.run(ask())
    assert done == ["greedy", "host", "greedy", "greedy", "greedy", "greedy"]


def test_the_games_timer_comes_between_the_requests_of_a_burst():
    served = []

    async def burst():
        turns = Turns()
        for number in range(100):
            turns.take(lambda number=number: served.append(number))
        asyncio.get_running_loop().call_later(0, served.append, "the reveal")
        while len(served) <= 100:
            await asyncio.sleep(0)

    asyncio.run(burst())
    assert served.index("the reveal") <= 2
    assert [job for job in served if job != "the reveal"] == list(range(100))


def test_the_benchmark_knows_how_to_call_every_route(pub):
    routes, known = set(every_route(pub)), loads()
    assert all(load_for(route, known).url for route in routes)
    assert known.keys() <= routes
