"""Nothing that a request does makes the game wait. tests/benchmarks/every_route.py times that."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from starlette.exceptions import HTTPException

from spuddle.appliance.live_settings import LiveSettings
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.room.room import Room
from spuddle.room.solo import Solo
from spuddle.room.upkeep import Configure
from spuddle.runner.clock import WallClock
from spuddle.runner.rooms import Rooms
from spuddle.runner.saver import Saver
from spuddle.store.log import Store
from spuddle.web import limits
from spuddle.web.protocols import Turns
from spuddle.web.worker import Worker
from tests.benchmarks.every_route import every_route, load_for, loads
from tests.table import phone

PATIENCE = 30


def test_a_round_is_committed_while_requests_and_the_settings_hold_their_threads(tmp_path):
    clock, file, let_go = WallClock(), SettingsFile(tmp_path), Event()
    write = file.save
    file.save = lambda settings: let_go.wait() and write(settings)
    changed = Settings(timer=45)

    async def play(store):
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(1))
        loop.run_in_executor(None, let_go.wait)
        rooms, saver = Rooms(clock), Saver(store, clock, lambda _: None)
        words, dice = changed.words, changed.dice_to_roll
        runner = rooms.open(Room(file.settings, words, dice, seed=1), saver.save, goes_first=True)
        settings = LiveSettings(file, runner, clock)
        try:
            runner.tell(Configure(changed, words, dice))
            await asyncio.wait_for(rooms.step(), PATIENCE)
            runner.tell(Solo("Ada", None), phone("ada"))
            await asyncio.wait_for(rooms.step(), PATIENCE)
            assert store.last_game()
            assert SettingsFile(tmp_path).settings.timer != 45
        finally:
            let_go.set()
        settings.write()

    with closing(Store(tmp_path)) as store:
        asyncio.run(play(store))
        clock.stop()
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


def test_no_request_starts_around_a_beat(pub):
    turns, served = Turns(), []
    turns.beat = pub.clock.now() + 0.05

    async def ask():
        turns.take(lambda: served.append(pub.clock.now()))

    pub.run(ask())
    assert served == []
    pub.wait(0.4)
    assert served[0] > turns.beat


def test_the_benchmark_knows_how_to_call_every_route(pub):
    routes, known = set(every_route(pub)), loads()
    assert all(load_for(route, known).url for route in routes)
    assert known.keys() <= routes
