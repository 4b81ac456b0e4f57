"""How late a reveal comes while each route, in turn, is called as fast as its limit allows.

python -m tests.benchmarks.every_route [PART_OF_A_ROUTE...]

Each route gets a fresh `spuddle sim`, so that nothing is cached, with 10,000 games and 40 nights
stored and a night in play. One address spends its whole burst before the roll and then keeps to the
steady rate. A second spends its burst just before the reveal is due. The figure is how much longer
than usual it takes from the host's Knock now to the reveal, so late knocks count too.
A busy machine can delay any one reveal, so a miss is tried twice more, and the median is given.
"""

import asyncio
import io
import json
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

import numpy as np
from PIL import Image
from starlette.routing import WebSocketRoute
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from spuddle.night.events import Closed
from spuddle.store.log import Store
from spuddle.web import limits
from spuddle.words import shipped_words
from tests.benchmarks import history, league
from tests.benchmarks.figures import finish, report
from tests.benchmarks.night import Page
from tests.records.games import player_id
from tests.running import Sim
from tests.web.pub import Pub

TEAMS, NIGHTS, TARGET_MS = 12, 40, 50
FIRST_NIGHT = history.GAMES + 1


@dataclass
class Load:
    """What to send. `url` and `body` may be functions of the call's number."""

    url: object
    body: object = b""
    rate: limits.Rate = limits.REQUESTS


def a_large_photo():
    noise = np.random.default_rng(1).integers(0, 255, (750, 1000, 3), np.uint8)
    Image.fromarray(noise).resize((8000, 6000)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def a_large_logo():
    noise = np.random.default_rng(1).integers(0, 255, (256, 256, 3), np.uint8)
    Image.fromarray(noise).resize((2048, 2048)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def loads(team="a-team"):
    """The dearest call that we know for each route. A plain GET needs no entry."""
    words = sorted(islice((word for word in shipped_words() if len(word) == 7), 2000))
    sheet = "\n".join(
        f"Owls {n % TEAMS},Captain {n},Going,{'note ' * 20}" for n in range(250)
    ).encode()
    mend = {"type": "new-season", "name": "Spring"}
    return {
        "GET /api/check": Load("/api/check?word=crane"),
        "GET /api/history/games": Load("/api/history/games?before=1"),
        "GET /api/history/games/{number}": Load(lambda n: f"/api/history/games/{n + 1}"),
        "GET /api/history/player": Load(
            f"/api/history/player?id={player_id('Ada')}&today=2030-01-01"
        ),
        "GET /api/history/daily": Load(
            lambda n: f"/api/history/daily?today={date(2030, 1, 1) + timedelta(n)}"
        ),
        "POST /api/history/corrections": Load(
            "/api/history/corrections",
            lambda n: {"type": "forget", "player": player_id("Bo"), "revision": n},
        ),
        "POST /api/phone": Load("/api/phone", {"token": ""}),
        "GET /api/season/night": Load("/api/season/night?night=none"),
        "POST /api/room": Load("/api/room", {"code": "WRONG"}),
        "POST /api/pin": Load("/api/pin", {"pin": "wrong"}),
        "POST /api/photo": Load("/api/photo", a_large_photo, limits.PHOTOS),
        "PUT /api/pub-picture": Load("/api/pub-picture", a_large_logo),
        "DELETE /api/pub-picture": Load("/api/pub-picture"),
        "GET /api/nights/{number}/column": Load(
            lambda n: f"/api/nights/{FIRST_NIGHT + n % NIGHTS}/column?out_of=10"
        ),
        "GET /sound/{name}": Load("/sound/cue-reveal"),
        "GET /static": Load("/static/shared/theme.css"),
        "PATCH /api/settings": Load("/api/settings", lambda n: {"banned_words": words[n % 2 :]}),
        "POST /api/inspect": Load("/api/inspect"),
        "POST /api/lessons": Load("/api/lessons", {"dice": [{"x": 0.5, "y": 0.5, "face": "A"}]}),
        "DELETE /api/lessons": Load("/api/lessons"),
        "POST /api/teams": Load("/api/teams?name=teams.csv&column=1", sheet),
        "POST /api/teams/sheet": Load("/api/teams/sheet?name=teams.csv", sheet),
        "GET /api/cards/{team}.svg": Load(f"/api/cards/{team}.svg"),
        "GET /api/nights/{number}/results.{kind}": Load(
            lambda n: f"/api/nights/{FIRST_NIGHT + n % NIGHTS}/results.xlsx"
        ),
        "POST /api/season/phone": Load("/api/season/phone", {"whole": True}),
        "POST /api/season/screen": Load("/api/season/screen", {"shown": False}),
        "GET /api/season/date": Load("/api/season/date?date=2027-01-04"),
        "POST /api/season/teams": Load("/api/season/teams", {"teams": ["Quizzly Bears 1"]}),
        "POST /api/season/mends": Load("/api/season/mends", lambda n: mend | {"revision": n}),
        "POST /api/setup/steps/{step}": Load("/api/setup/steps/selftest"),
        "POST /api/setup/answer": Load("/api/setup/answer", {"question": "1", "text": "yes"}),
        "POST /api/setup/stop": Load("/api/setup/stop"),
        "POST /api/setup/restart": Load("/api/setup/restart"),
        "POST /api/setup/restore": Load("/api/setup/restore", bytes(100_000)),
        "SOCKET /ws/phone": Load("/ws/phone", {"type": "hello", "token": "none"}),
        "SOCKET /ws/screen": Load("/ws/screen", {"type": "go"}),
        "SOCKET /ws/host": Load("/ws/host", {"type": "remove", "teams": ["nobody"]}),
        "SOCKET /ws/box": Load("/ws/box", {"type": "plug", "part": "camera", "plugged": True}),
    }


def every_route(pub):
    """As the app itself lists them, so that a new route cannot be missed."""
    for route in pub.app.routes:
        other = ["SOCKET" if isinstance(route, WebSocketRoute) else "GET"]
        for method in sorted({*getattr(route, "methods", other)} - {"HEAD"}):
            yield f"{method} {route.path}"


def load_for(route, known):
    method, path = route.split()
    return known[route] if route in known or method != "GET" or "{" in path else Load(path)


def requests_for(route, load, cookie):
    """Gives each call as bytes. A socket's call is its opening, then its own burst of messages."""
    method = route.split()[0]
    fixed_body = load.body() if load.body in (a_large_photo, a_large_logo) else load.body
    for number in count():
        url, body = (each(number) if callable(each) else each for each in (load.url, fixed_body))
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = f"Host: 127.0.0.1\r\nCookie: {cookie}\r\nAccept-Encoding: gzip\r\n"
        if method == "SOCKET":
            headers += "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            headers += "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            burst = Frame(Opcode.TEXT, body).serialize(mask=True) * limits.MESSAGES.burst
            yield f"GET {url} HTTP/1.1\r\n{headers}\r\n".encode(), burst
        else:
            headers += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            yield f"{method} {url} HTTP/1.1\r\n{headers}\r\n".encode() + body, b""


async def flood(route, load, port, cookie, pipe):
    """Runs in its own process, so that its work does not delay the phones' stopwatch."""
    statuses, tasks, loop = Counter(), [], asyncio.get_running_loop()
    is_socket = route.startswith("SOCKET")
    burst = limits.MAX_SOCKETS_AN_ADDRESS if is_socket else load.rate.burst
    calls = iter(list(islice(requests_for(route, load, cookie), 2 * burst + 100)))

    async def call(address, request, messages):
        with suppress(OSError, IndexError):
            reader, writer = await asyncio.open_connection(
                "127.0.0.1", port, local_addr=(address, 0)
            )
            with closing(writer):
                writer.write(request)
                statuses[(await reader.readline()).split()[1].decode()] += 1
                writer.write(messages)
                while await reader.read(1 << 20):
                    pass

    def send(address, how_many):
        tasks.extend(loop.create_task(call(address, *each)) for each in islice(calls, how_many))

    async def steadily():
        for _ in range(0 if is_socket else 100):  # The first address can hold no more sockets.
            await asyncio.sleep(60 / load.rate.a_minute)
            send("127.0.0.11", 1)

    send("127.0.0.11", burst)
    await asyncio.sleep(0.3)
    tasks.append(loop.create_task(steadily()))
    pipe.send("begun")
    reveal_due = await asyncio.to_thread(pipe.recv)
    await asyncio.sleep(reveal_due - 0.15 - time.monotonic())
    send("127.0.0.12", burst)
    await asyncio.to_thread(pipe.recv)
    pipe.send(dict(statuses))


def _flood(*arguments):
    os.setsid()  # It stands for another machine, so it must not use the console's share of CPU.
    asyncio.run(flood(*arguments))


async def time_a_knock(sim, route=None, usual=0):
    """Gives the seconds from Knock now to the last phone's reveal, and the flood's statuses."""
    owner = sim.owner_headers()
    async with AsyncExitStack() as stack:

        async def open_page(name, headers=None):
            url = f"ws://127.0.0.1:{sim.port}/ws/{name}"
            socket = connect(url, additional_headers=headers, proxy=None, max_size=None)
            page = Page(await stack.enter_async_context(socket))
            stack.callback(asyncio.create_task(page.listen()).cancel)
            return page

        async def host_says(**message):
            await host.say(**message)
            await host.hears('"type":"done"')

        host = await open_page("host", owner)
        await host_says(type="open", rolls=2, scoring="points")
        phones, teams = [await open_page("phone") for _ in range(TEAMS)], []
        for number, phone in enumerate(phones):
            await phone.say(type="join", name=f"Owls {number}")
            teams.append(json.loads((await phone.hears('"identity"'))[1])["id"])
        await host_says(type="approve", teams=teams)
        await host_says(type="next")

        ours, theirs = multiprocessing.Pipe()
        if route:
            job = route, load_for(route, loads(teams[0])), sim.port, owner["Cookie"], theirs
            flooder = multiprocessing.get_context("fork").Process(target=_flood, args=job)
            flooder.start()
            stack.callback(flooder.kill)
            await asyncio.to_thread(ours.recv)
        await host_says(type="next")
        for phone in phones[1:]:
            await phone.view("answer")
            await phone.say(type="answer", word="at")
        await asyncio.sleep(0.4)
        called = time.monotonic()
        await host.say(type="next")
        ours.send(called + usual)
        revealed = max([(await phone.hears('"stage":"reveal"'))[0] for phone in phones])
        ours.send("enough")
        statuses = await asyncio.to_thread(ours.recv) if route else {}
        sim.process.kill()  # It would otherwise log each flooding socket that it loses.
        return revealed - called, statuses


def on_a_fresh_console(stored, *arguments):
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(stored, Path(scratch) / "data")
        with Sim(folder, "--seed", "1", timed=True) as sim:
            sim.wait_for_the_camera()
            return asyncio.run(time_a_knock(sim, *arguments))


def fill(folder):
    history.fill(folder)
    league.fill(folder, NIGHTS, league.TEAMS)
    with closing(Store(folder)) as store:
        store.append(night=[Closed("2027-10-04")])
        store.check_and_back_up()
    (folder / "settings.toml").write_text('wifi_name = "Crown"\ntimer = 300\n')


def main(chosen):
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So the console is stopped too.
    with tempfile.TemporaryDirectory() as empty, Pub(Path(empty)) as pub:
        routes = [r for r in every_route(pub) if not chosen or any(part in r for part in chosen)]
    with tempfile.TemporaryDirectory() as stored:
        fill(Path(stored))
        usual, *others = sorted(on_a_fresh_console(stored)[0] for _ in range(3))
        report("From the call for the knock to the reveal, with no requests", usual, "s")
        report("  and the slowest of three such is late by", 1000 * (others[-1] - usual), "ms")
        for route in routes:
            tries = [on_a_fresh_console(stored, route, usual)]
            if 1000 * (tries[0][0] - usual) >= TARGET_MS:
                tries += [on_a_fresh_console(stored, route, usual) for _ in range(2)]
                print("  Three tries, in ms:", *(round(1000 * (s - usual)) for s, _ in tries))
            seconds, statuses = sorted(tries, key=lambda each: each[0])[len(tries) // 2]
            replies = ", ".join(f"{n} x {status}" for status, n in sorted(statuses.items()))
            late = 1000 * (seconds - usual)
            report(f"{route} ({replies or 'no reply yet'})", late, "ms", under=TARGET_MS)
    finish()


if __name__ == "__main__":
    main(sys.argv[1:])
