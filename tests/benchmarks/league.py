"""A 40-week season's start beside a new one's, then the league with ten years of nights stored.

python -m tests.benchmarks.league
"""

import gc
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

import httpx
from websockets.sync.client import connect

from spuddle.night.events import (
    Closed,
    Finished,
    Identified,
    Listed,
    Opened,
    Scoring,
    Standing,
    Team,
)
from spuddle.records.commands import RenameTeam
from spuddle.room.hosting import OpenNight
from spuddle.room.team_commands import EnterList
from spuddle.rounds.stages import Stage
from spuddle.rules import HouseRules
from spuddle.store.log import Store
from tests.benchmarks.figures import finish, report
from tests.benchmarks.history import cpu_ms
from tests.night.pub import WORDS, Pub
from tests.running import Sim
from tests.web.pub import AS_HOST
from tests.web.pub import Pub as WebPub

NIGHTS, TEAMS, ROLLS = 500, 30, 8
WEEKS, STARTS = 40, 11
NAME_WORDS = """
    quiz quizzly bears owls night tequila mockingbird universally challenged smarty pints agatha
    quiztie les miserables norfolk chance red hot trivia peppers spanish inquisition know it ales
    gin tonic beer view mirror pub crawlers table scraps sherlock homies brainy bunch cunning plan
"""
DIFFERENT = 20  # nights, which are stored again and again under new dates


def a_night(luck, known):
    """Its events, up to the podium."""
    teams = [f"Quizzly Bears {number}" for number in luck.sample(range(known), TEAMS)]
    pub = Pub(open_a_night=False)
    pub.tell(OpenNight(ROLLS, Scoring.POINTS))
    pub.tell(EnterList(tuple((team, team) for team in teams)))
    pub.begin()
    while pub.button != "podium":
        if pub.room.stage == Stage.ROLL:
            playing = [team.id for team in pub.screen.teams if team.playing]
            pub.reveal(**{team: luck.choice([*WORDS, None]) for team in playing})
        pub.next()
    opened, *rest = pub.next("podium").night_log
    return [opened, Identified({team: team for team in teams}), *rest]


def fill(folder, weeks, known):
    """The last night is left at its podium. Each night's teams are drawn from those `known`."""
    luck = Random(1)
    nights = [a_night(luck, known) for _ in range(DIFFERENT)]
    with closing(Store(folder)) as store:
        for week in range(weeks):
            store.append(night=nights[week % DIFFERENT])
            if week < weeks - 1:
                store.append(night=[Closed(str(date(2027, 1, 4) + timedelta(weeks=week)))])
        store.check_and_back_up()


def fill_a_season(folder):
    fill(folder, WEEKS, TEAMS)
    with closing(Store(folder)) as store:
        store.append(night=[Closed("2027-10-04")])
        for revision, team in enumerate(store.records().league.teams[:10]):
            store.correct(RenameTeam(team.id, f"The {team.name}"), revision)


def start_and_show(folder, rows):
    """Milliseconds from launch to the host's league, and those of them that the request took."""
    with httpx.Client(timeout=60) as web:
        started = time.perf_counter()
        with Sim(folder, timed=True) as sim:
            web.post(f"{sim.url}/api/pin", json={"pin": sim.pin})
            asked = time.perf_counter()
            league = web.get(f"{sim.url}/api/season").json()["league"]
            shown = time.perf_counter()
    assert len(league["rows"]) == rows
    return 1000 * (shown - started), 1000 * (shown - asked)


def a_season_beside_a_new_one():
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        fill_a_season(Path(old))
        # In turn, so that both meet the same machine. The first pair only makes their files.
        pairs = [(start_and_show(new, 0), start_and_show(old, TEAMS)) for _ in range(STARTS + 1)]
    totals = []
    for name, runs in zip(("New", f"{WEEKS}-week"), zip(*pairs[1:], strict=True), strict=True):
        total, request = map(median, zip(*runs, strict=True))
        report(f"{name} season, from launch to its league, median of {STARTS}", total, "ms")
        report("  of which the request for the league", request, "ms")
        totals.append(total)
    report("The long season is slower by", 100 * (totals[1] / totals[0] - 1), "%", under=20)


def milliseconds(web, path):
    started = time.perf_counter()
    web.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def ten_years():
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), NIGHTS, 10 * TEAMS)
        with Sim(scratch) as sim, httpx.Client(base_url=sim.url, timeout=60) as web:
            web.post("/api/pin", json={"pin": sim.pin})
            report(
                "A request at once, while the log is read", milliseconds(web, "/api/nights"), "ms"
            )
            time.sleep(5)  # for the camera to finish starting
            cookie = {"Cookie": web.build_request("GET", "/").headers["cookie"]}
            with connect(f"ws://127.0.0.1:{sim.port}/ws/host", additional_headers=cookie) as host:
                host.send('{"type": "close", "date": "2037-01-01"}')
                while '"type":"done"' not in host.recv():
                    pass
            for path in ("/api/league", "/api/nights", "/api/league.csv"):
                times = [milliseconds(web, path) for _ in range(20)]
                report(f"{path}, median of 20 after closing night {NIGHTS}", median(times), "ms")
                report(f"{path}, the slowest", max(times), "ms", under=50)
            assert [bool(night["date"]) for night in web.get("/api/nights").json()] == [
                True
            ] * NIGHTS


def the_hosts_season():
    """Its 1,500 teams are named from a few dozen words, so that many are nearly alike."""
    luck = Random(1)
    names = set()
    while len(names) < 1500:
        names.add(" ".join(luck.sample(NAME_WORDS.split(), luck.choice([2, 3]))).title())
    names, nights = sorted(names), []
    luck.shuffle(names)
    for week in range(NIGHTS):
        playing = {*names[3 * week : 3 * week + 3], *luck.sample(names, TEAMS - 3)}
        teams = tuple(Team(f"{names.index(name)}", name, True) for name in sorted(playing))
        podium = (Standing(n, team.id, team.name, 0, None, 0) for n, team in enumerate(teams, 1))
        nights += [
            Opened(ROLLS, HouseRules(), "words"),
            Listed(teams),
            Identified({team.id: f"team-{team.id}" for team in teams}),
            Finished(tuple(podium)),
            Closed(str(date(2027, 1, 4) + timedelta(weeks=week))),
        ]
    with tempfile.TemporaryDirectory() as scratch:
        with closing(Store(Path(scratch))) as store:
            store.append(night=nights)
            store.check_and_back_up()
        gc.freeze()  # A console does the same, so its collector never walks the modules.
        with closing(Store(Path(scratch))) as store:
            report("CPU to load 500 nights and 1,500 teams, at start", cpu_ms(store.recall), "ms")
        with WebPub(Path(scratch)) as pub:
            pub.get("/healthz")

            def ask():
                assert len(pub.get("/api/season", headers=AS_HOST).json()["teams"]) == len(names)

            report("CPU for the host's season, the first time", cpu_ms(ask), "ms", under=100)
            report("CPU for the host's season, again", cpu_ms(ask), "ms", under=100)


if __name__ == "__main__":
    the_hosts_season()
    a_season_beside_a_new_one()
    ten_years()
    finish()
