"""A pub night and a lone player's games on real sockets, and each page in Chromium.

A message is timed until the console has answered it. A page is timed by the work of its main
thread, since it spends the rest of its time waiting for routes that are timed already.
"""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
from playwright.async_api import async_playwright
from websockets.asyncio.client import connect

from spuddle.words import shipped_words, solve
from tests.benchmarks.features.inputs import TODAY
from tests.benchmarks.night import Page
from tests.running import Sim

PAGES = "/ /play /check /keys /settings /calibrate /setup /history /cards /host /screen"
PAGE_SETTLES = 2
HOST_RESTS = 0.2  # The host's socket rests after each view, and a person is never that quick.


class Night(AsyncExitStack):
    def __init__(self, sim, inputs, timing):
        super().__init__()
        self.sim, self.inputs, self.timing = sim, inputs, timing
        self.owner = sim.owner_headers()

    async def connect(self, name, headers=None):
        url = f"ws://127.0.0.1:{self.sim.port}/ws/{name}"
        socket = connect(url, additional_headers=headers, proxy=None, max_size=None)
        page = Page(await self.enter_async_context(socket))
        self.callback(asyncio.create_task(page.listen()).cancel)
        await page.hears('"view"')
        return page

    async def send(self, page, kind, note="", **fields):
        await asyncio.sleep(HOST_RESTS)
        with self.timing(f"socket: {kind}{note}"):
            await page.say(type=kind, **fields)
            await page.socket.send("ping")  # Its pong is the answer if no view changes.
            await page.hears("")
        await page.hears('"pong"')
        assert not [text for _, text in page.heard if '"type":"refused"' in text], page.heard[-2:]

    async def upload(self, url, path):
        async with httpx.AsyncClient(headers=self.owner, trust_env=False, timeout=60) as web:
            with self.timing(f"POST {url.partition('?')[0]}"):
                (await web.post(self.sim.url + url, content=path.read_bytes())).raise_for_status()

    async def play_alone(self):
        phone = await self.connect("phone")
        await self.send(phone, "solo", ", the daily game", name="Cy", daily=TODAY.isoformat())
        await self.send(phone, "hint", number=1)
        await self.send(phone, "answer", ", in the daily game", word=None)
        await self.send(phone, "put-aside")
        await self.send(phone, "solo", ", against a bot", name="Cy", daily=None)
        await self.send(phone, "answer", ", against a bot", word=None)
        await self.send(phone, "leave")

    async def sign_up(self):
        self.host = host = await self.connect("host", self.owner)
        await self.send(host, "open", rolls=2)
        await self.upload("/api/teams?name=teams.xlsx", self.inputs.workbook)
        self.phones = [await self.connect("phone") for _ in self.inputs.teams]
        for phone, name in zip(self.phones[1:], self.inputs.teams[1:], strict=True):
            await phone.say(type="join", name=name)
            await phone.hears('"identity"')
        await self.send(self.phones[0], "join", name=self.inputs.teams[0])
        await self.send(host, "approve", ", every team", teams=await self.ids())
        await self.send(host, "enter", name="Latecomers", on_paper=False)
        _, self.team, *_ = await self.ids()
        await self.send(host, "rename", team=self.team, name="Vowel Play")
        await self.send(host, "show-dice", on_phones=True)

    async def ids(self):
        """The ids of the teams that wait for approval, or of all the teams if none does."""
        host = await self.connect("host", self.owner)
        teams = json.loads(host.heard[0][1])["view"]["teams"]
        await host.socket.close()
        return [team["id"] for team in teams if not team["approved"]] or [t["id"] for t in teams]

    async def play_a_roll(self):
        host, (first, *others) = self.host, self.phones
        await self.send(host, "next", ", to start the heat")
        await self.upload("/api/photo", self.inputs.photo)
        await self.send(host, "next", ", to roll")
        found = solve((await first.view("answer"))["faces"], shipped_words().everyday)
        self.common = found[3][0]
        longest = next(words[0] for _, words in sorted(found.items(), reverse=True) if words)
        await self.send(host, "add-time")
        await self.send(first, "draft", word="at")
        await self.send(first, "answer", ", in a heat", word=longest)
        for phone in others:
            await phone.say(type="answer", word=self.inputs.luck.choice(found[3]))
            await asyncio.sleep(5 / len(others))
        await self.send(host, "next", ", to knock")
        await first.hears('"stage":"reveal"')
        await asyncio.sleep(1)

    async def finish(self):
        host = self.host
        await self.send(host, "overrule", word=self.common, allowed=False, keep=True)
        await self.send(host, "void", team=self.team)
        await self.send(host, "end-heat")
        await self.send(host, "next", ", to the podium")
        await self.send(host, "close", date="2036-01-08")

    async def open_pages(self):
        """Gives the host's page and the screen, which stay open."""
        playwright = await self.enter_async_context(async_playwright())
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium)
        self.push_async_callback(browser.close)
        pages = {}
        for path in PAGES.split():
            pages[path] = page = await browser.new_page(extra_http_headers=self.owner)
            async with self.working(page, f"page {path}, to load"):
                await page.goto(self.sim.url + path)
                await asyncio.sleep(PAGE_SETTLES)
            if path not in ("/host", "/screen"):
                await pages.pop(path).close()
        return pages.values()

    @asynccontextmanager
    async def working(self, page, name):
        tools = await page.context.new_cdp_session(page)
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        self.timing.add(name, next(m["value"] for m in metrics if m["name"] == "TaskDuration"))
        await tools.detach()


async def _play(night):
    async with night:
        await night.play_alone()
        await night.sign_up()
        host, screen = await night.open_pages()
        async with (
            night.working(host, "page /host, through a roll"),
            night.working(screen, "page /screen, through a roll"),
        ):
            await night.play_a_roll()
        await night.finish()


def time_all(inputs, timing):
    data = shutil.copytree(inputs.data, inputs.folder / "for-sockets")
    with Sim(data, "--seed", "1", timed=True) as sim:
        sim.wait_for_the_camera()
        asyncio.run(_play(Night(sim, inputs, timing)))
