"""The real console and web app on a fake clock, with clients that speak ASGI. No socket opens."""

import asyncio
import json
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from unittest.mock import patch

import httpx

from spuddle.console.backend import ConsoleBackend
from spuddle.console.camera.requests import Fault, Inspect, Sight, SimulatedTray
from spuddle.console.clock import FastClock
from spuddle.console.console import Pace
from spuddle.console.settings_file import SettingsFile
from spuddle.console.setup.phone_setup import PhoneSetup
from spuddle.console.simulation import Simulation
from spuddle.room.dice import Seen
from spuddle.rounds.tray import Die, Tray
from spuddle.web.access import HOST_COOKIE, Secrets
from spuddle.web.app import make_app

SECRETS = Secrets("246810", b"a key for tests")
HERE, AWAY, ELSEWHERE = "127.0.0.1", "192.0.2.7", "192.0.2.8"  # only ever written in a scope
ON_THE_NETWORK = "192.0.2.1"  # the console's own address there
SITE = "spuddle.test"
AS_HOST = {"cookie": f"{HOST_COOKIE}={SECRETS.host_pass}"}
FACES = "STAREINGLOPD"


class Pub:
    def __init__(self, folder, url=f"http://{SITE}"):
        self.folder, self.url = folder, url
        folder.mkdir(exist_ok=True)
        guests = (f"team{number}" for number in count(1))
        self._same_ids = patch("spuddle.web.access.token_hex", lambda _: next(guests))
        self._same_ids.start()
        self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._same_ids.stop()
        self._stop()

    def restart(self):
        self._stop()
        self._start()

    @property
    def room(self):
        return self.console.room

    def connect(self, path, address=AWAY, **headers):
        client = Client(self, path, address, headers)
        self.clients.append(client)
        self.settle()
        return client

    def phone(self, name=None, address=AWAY):
        phone = self.connect("/ws/phone", address)
        if name:
            phone.says(type="join", name=name)
        return phone

    def host(self):
        return self.connect("/ws/host", **AS_HOST)

    def night(self, *names, rolls=2, **opening):
        """The host and a phone for each team, ready for the first roll."""
        host = self.host()
        host.says(type="open", rolls=rolls, **opening)
        phones = [self.phone(name) for name in names]
        host.says(type="approve", teams=list(self.room.night.teams))
        host.presses("Start the heat")
        return host, *phones

    def party(self, *names):
        """A phone for each player, ready for the first roll."""
        phones = [self.phone(name) for name in names]
        self.wait(1.5)
        phones[0].says(type="go")
        return phones

    def roll(self):
        dice = tuple(Die(face, index / 12, 0.5) for index, face in enumerate(FACES))
        self.console.tell(Seen(Tray(dice), rolled=True))
        self.wait(0.2)

    def request(self, method, url, address=AWAY, **options):
        async def ask():
            transport = httpx.ASGITransport(self.app, client=(address, 50000))
            site = f"http://{HERE if address == HERE else SITE}"
            async with httpx.AsyncClient(transport=transport, base_url=site) as client:
                return await client.request(method, url, **options)

        return self.run(ask())

    def get(self, url, address=AWAY, **options):
        return self.request("GET", url, address, **options)

    def run(self, work):
        task = self.loop.create_task(work)
        while not task.done():
            self.settle()
        return task.result()

    def wait(self, seconds):
        """In steps, so that clients see what they would have seen."""
        for _ in range(round(seconds / 0.2)):
            self.loop.run_until_complete(self.console.run(0.2))
            self.settle()

    def settle(self):
        """Lets all that can happen without time passing happen. A handler's fault is raised."""

        async def turns():
            while True:
                await self.console.step()
                for _ in range(6):
                    await asyncio.sleep(0)
                if not self.stirred:
                    return
                self.stirred = False

        self.stirred = True
        self.loop.run_until_complete(turns())
        for client in self.clients:
            if client.task.done():
                client.task.result()

    def _start(self):
        self.clock, self.clients = FastClock(), []
        self.loop = asyncio.new_event_loop()
        self.loop.time = self.clock.now
        self.loop.set_default_executor(_AtOnce())
        self.simulation = Simulation(
            self.clock, SettingsFile(self.folder), _StillCamera(), 1, Pace(2, 1)
        )
        self.console = self.simulation.console

        self.restarts = []
        self.serve(self.simulation)

    def serve(self, simulator):
        async def make():
            backend, bench = ConsoleBackend(self.console), self.simulation.bench
            self.setup = PhoneSetup(self.console, backend, bench, lambda: self.restarts.append(1))
            return make_app(backend, SECRETS, lambda: self.url, simulator, self.setup, [SITE])

        self.app = self.loop.run_until_complete(make())

    def _stop(self):
        for client in self.clients:
            client.inbox.put_nowait({"type": "websocket.disconnect", "code": 1006})
        try:
            self.settle()
        finally:
            for task in asyncio.all_tasks(self.loop):
                task.cancel()
                with suppress(asyncio.CancelledError):
                    self.loop.run_until_complete(task)
            self.loop.close()
            self.simulation.close()


class Client:
    def __init__(self, pub, path, address, headers):
        self.pub, self.inbox = pub, asyncio.Queue()
        self.frames, self.accepted, self.closed_with = [], False, None
        self.reading = asyncio.Event()
        self.reading.set()
        headers = {"host": HERE if address == HERE else SITE} | headers
        scope = {
            "type": "websocket",
            "path": path,
            "query_string": b"",
            "client": (address, 50000),
            "server": (HERE if address == HERE else ON_THE_NETWORK, 80),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        self.inbox.put_nowait({"type": "websocket.connect"})
        self.task = pub.loop.create_task(pub.app(scope, self._receive, self._send))

    @property
    def view(self):
        views = (frame for frame in reversed(self.frames) if frame[:14] == '{"type":"view"')
        return json.loads(next(views))["view"]

    @property
    def identity(self):
        return self.heard("identity")[-1]

    def heard(self, kind, since=0):
        messages = (json.loads(frame) for frame in self.frames[since:] if isinstance(frame, str))
        return [message for message in messages if message["type"] == kind]

    def says(self, **message):
        return self.sends(json.dumps(message))

    def posts(self, **message):
        """Without waiting for it to be heard."""
        self.inbox.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

    def sends(self, *frames):
        """Returns why the last was refused, if it was."""
        since = len(self.frames)
        for frame in frames:
            kind = "text" if isinstance(frame, str) else "bytes"
            self.inbox.put_nowait({"type": "websocket.receive", kind: frame})
        self.pub.settle()
        if not self.frames[since:]:
            self.pub.wait(0.2)  # the host's socket rests between views
        refusals = self.heard("refused", since)
        return refusals[-1]["error"] if refusals else None

    def answers(self, word):
        return self.says(type="answer", roll=self.view["roll"], word=word)

    def presses(self, label):
        assert self.says(type="next", label=label) is None

    def hangs_up(self):
        self.inbox.put_nowait({"type": "websocket.disconnect", "code": 1001})
        self.pub.settle()

    async def _receive(self):
        message = await self.inbox.get()
        self.pub.stirred = True
        return message

    async def _send(self, message):
        await self.reading.wait()
        self.pub.stirred = True
        if message["type"] == "websocket.accept":
            self.accepted = True
        elif message["type"] == "websocket.close":
            self.closed_with = message.get("code", 1000)
        else:
            self.frames.append(message.get("text") or message["bytes"])


class _StillCamera:
    source = SimulatedTray(1)

    def ask(self, request):
        return Fault("no picture") if isinstance(request, Inspect) else Sight(None, False, None)

    def close(self):
        pass


class _AtOnce(ThreadPoolExecutor):
    """Real threads would make the order of events a matter of luck."""

    def submit(self, work, *arguments):
        done = Future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done
