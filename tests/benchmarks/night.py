"""A pub night on real WebSockets on loopback: the reveal's delay, CPU and memory.

python -m tests.benchmarks.night [--rolls N] [--think SECONDS] [--scoring points|spaces]

Each size of night gets a fresh `spuddle sim`, a host, a big screen and a phone for each team.
The delay runs from the moment the fourth beat is due, so it includes judging and the commit.
"""

import argparse
import asyncio
import json
import math
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random
from statistics import mean

import httpx
import psutil
from websockets.asyncio.client import connect

from spuddle.night.teams import MAX_TEAMS
from spuddle.words import shipped_words, solve
from tests.running import Sim

FEW, USUAL, HUGE = 2, 60, 250
PATIENCE = 120  # seconds for any one step


class Page:
    """Notes when each message came, and leaves parsing until it is asked for."""

    def __init__(self, socket):
        self.socket, self.heard, self._news = socket, [], asyncio.Event()

    async def listen(self):
        async for text in self.socket:
            self.heard.append((time.monotonic(), text))
            self._news.set()

    async def say(self, **message):
        self.heard.clear()
        await self.socket.send(json.dumps(message))

    async def hears(self, pattern):
        """The time and text of the first message since `say` that matches."""
        async with asyncio.timeout(PATIENCE):
            while not (found := next((h for h in self.heard if re.search(pattern, h[1])), None)):
                self._news.clear()
                await self._news.wait()
        return found

    async def view(self, stage):
        return json.loads((await self.hears(f'"stage":"{stage}"'))[1])["view"]


@dataclass
class Figures:
    delays: list = field(default_factory=list)  # to the last phone, in ms, one a roll
    cpu: list = field(default_factory=list)  # of the console's process, in ms, one a roll
    reveal_cpu: list = field(
        default_factory=list
    )  # the part from the third knock to the last phone
    megabytes: float = 0
    screen_bytes: int = 0  # The size of the screen's view at the last reveal.
    wrong: int = 0
    refused_one_more: bool = False


async def play_night(sim, teams, rolls, think, scoring):
    figures, console = Figures(), psutil.Process(sim.process.pid)
    async with AsyncExitStack() as stack:
        web = await stack.enter_async_context(httpx.AsyncClient(base_url=sim.url, trust_env=False))
        await web.post("/api/pin", json={"pin": sim.pin}, timeout=PATIENCE)
        cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in web.cookies.items())}

        async def open_page(name, headers=None):
            url = f"ws://127.0.0.1:{sim.port}/ws/{name}"
            socket = connect(url, additional_headers=headers, proxy=None, open_timeout=PATIENCE)
            page = Page(await stack.enter_async_context(socket))
            stack.callback(asyncio.create_task(page.listen()).cancel)
            return page

        host, screen = await open_page("host", cookie), await open_page("screen")
        await host.say(type="open", rolls=rolls, scoring=scoring)
        await host.hears('"done"')
        phones = [await open_page("phone") for _ in range(teams)]
        ids = [await join(phone, f"The Quizzly Bears {n}") for n, phone in enumerate(phones)]
        await host.say(type="approve", teams=ids)
        await host.say(type="next")
        await screen.view("ready")
        if teams == HUGE:
            spare = "\n".join(f"Spare {n}" for n in range(MAX_TEAMS - teams))
            names = (await web.post("/api/teams", content=spare, timeout=PATIENCE)).json()["teams"]
            extra = await open_page("phone")
            await extra.say(type="join", name="One too many")
            figures.refused_one_more = "up to 300 teams" in (await extra.hears('"refused"'))[1]
            night = json.loads((await host.hears(names[-1]))[1])["view"]
            await host.say(type="remove", teams=list(night["codes"].keys() - set(ids)))
            await host.hears('"done"')

        for roll in range(rolls):
            before = cpu_ms(console)
            if roll and scoring == "points":
                await host.say(type="next")
                await host.hears('"done"')
            await host.say(type="next")
            await play_roll(console, screen, phones, roll + 1, think, figures)
            figures.cpu.append(cpu_ms(console) - before)
            resident = sum(p.memory_info().rss for p in [console, *console.children(True)])
            figures.megabytes = max(figures.megabytes, resident / 1e6)
    return figures


async def join(phone, name):
    await phone.say(type="join", name=name)
    return json.loads((await phone.hears('"identity"'))[1])["id"]


async def play_roll(console, screen, phones, roll, think, figures):
    screen.heard.clear()
    faces = [die["face"] for die in (await screen.view("answer"))["night"]["tray"]["dice"]]
    known = [word for found in solve(faces, shipped_words().everyday).values() for word in found]
    luck = Random(roll)
    likely = luck.sample(known, min(len(known), 12)) or [None]  # few, so that some clash
    words = [luck.choice(likely) for _ in phones]
    start = time.monotonic()
    for count, (phone, word) in enumerate(zip(phones, words, strict=True), 1):
        await asyncio.sleep(start + think * count / len(phones) - time.monotonic())
        await phone.hears('"stage":"answer"')
        await phone.say(type="answer", roll=roll, word=word)

    await screen.hears('"beat":3|"stage":"reveal"')  # A busy console may skip a beat.
    before = cpu_ms(console)
    last = max([(await phone.hears('"stage":"reveal"'))[0] for phone in phones])
    figures.reveal_cpu.append(cpu_ms(console) - before)
    # The console's clock is this machine's monotonic one, as ours is.
    figures.delays.append(1000 * (last - (await screen.view("reveal"))["night"]["since"]))
    figures.screen_bytes = len((await screen.hears('"stage":"reveal"'))[1].encode())
    views = [await phone.view("reveal") for phone in phones]
    played = Counter((view["table"], word) for view, word in zip(views, words, strict=True))
    seated = Counter(view["table"] for view in views)
    for view, word in zip(views, words, strict=True):
        clash = word is not None and played[view["table"], word] > 1
        seen = (view["shown"]["word"], view["shown"]["outcome"] == "clash", len(view["rivals"]))
        figures.wrong += seen != (word, clash, seated[view["table"]] - 1)


def cpu_ms(process):
    return 1000 * sum(process.cpu_times()[:2])


def p99(values):
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=16, choices=range(1, 31), metavar="N")
    parser.add_argument("--think", type=float, default=3, help="seconds over which answers come")
    parser.add_argument("--scoring", choices=("points", "spaces"), default="points")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the console is stopped too
    nights = {}
    for teams in (FEW, USUAL, HUGE):
        with tempfile.TemporaryDirectory() as folder, Sim(folder, "--seed", "1", timed=True) as sim:
            nights[teams] = night = asyncio.run(
                play_night(sim, teams, options.rolls, options.think, options.scoring)
            )
        print(
            f"{teams:3} teams: reveal mean {mean(night.delays):.0f} ms "
            f"({mean(night.reveal_cpu):.0f} ms of CPU since the third knock), "
            f"CPU {mean(night.cpu):.0f} ms a roll, {night.megabytes:.0f} MB, "
            f"screen's view {night.screen_bytes / 1000:.0f} kB"
        )

    # The lights and the pad scan cost the same for any night, and would flatter a large one.
    each = {n: (mean(nights[n].cpu) - mean(nights[FEW].cpu)) / (n - FEW) for n in (USUAL, HUGE)}
    usual, huge = nights[USUAL], nights[HUGE]
    checks = [
        (f"{USUAL} teams, reveal to last phone, p99 (ms)", p99(usual.delays), 100),
        (f"{HUGE} teams, reveal to last phone, p99 (ms)", p99(huge.delays), 200),
        (f"{HUGE} teams, console and camera (MB)", huge.megabytes, 300),
        (
            f"CPU a roll for each added team at {HUGE}, against {USUAL} (ms)",
            each[HUGE],
            each[USUAL],
        ),
        ("Phones shown a wrong result", sum(night.wrong for night in nights.values()), 0),
        (f"Teams let in beyond {MAX_TEAMS}", int(not huge.refused_one_more), 0),
    ]
    for what, figure, target in checks:
        verdict = "MISSED" if figure > target else "met"
        print(f"{what:58}{figure:7.1f}  target {target:5.1f}  {verdict}")
    sys.exit(any(figure > target for _, figure, target in checks))


if __name__ == "__main__":
    main()
