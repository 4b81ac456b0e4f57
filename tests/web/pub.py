"""The machine behind `spuddle.testing`, with clients that may claim anything and send anything."""

import asyncio
import json
from itertools import count

import httpx

from spuddle.appliance.access import HOST_COOKIE, Secrets
from spuddle.testing.asgi import Caller, Socket
from spuddle.testing.machine import Machine
from spuddle.testing.people import message_for

SECRETS = Secrets("246810", b"a key for tests")
HERE, AWAY, ELSEWHERE = "127.0.0.1", "192.0.2.7", "192.0.2.8"  # only ever written in a scope
ON_THE_NETWORK = "192.0.2.1"  # the console's own address there
SITE = "spuddle.test"
AS_HOST = {"cookie": f"{HOST_COOKIE}={SECRETS.host_pass}"}
FACES = "STAREINGLOPD"


class Pub(Machine):
    allowed_hosts = (SITE,)

    def __init__(self, folder, url=f"http://{SITE}"):
        folder.mkdir(exist_ok=True)
        self._teams = (f"team{number}" for number in count(1))
        super().__init__(folder, "instant", 1, url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.switch_off()

    def switch_on(self):
        self.clients = []
        super().switch_on()

    def restart(self):
        self.switch_off()
        self.switch_on()

    def serve(self, simulator=True):
        self.console.secrets = SECRETS
        super().serve(self.simulation if simulator else None)

    def guest_ids(self):
        return self._teams

    @property
    def room(self):
        return self.console.runner.room

    def connect(self, path, address=AWAY, **headers):
        here = address == HERE
        headers = {"host": HERE if here else SITE} | headers
        client = Client(self, Caller(address, headers, HERE if here else ON_THE_NETWORK), path)
        self.clients.append(client)
        self.attach(client)
        return client

    def phone(self, name=None, address=AWAY):
        phone = self.connect("/ws/phone", address)
        if name:
            phone.says(type="join", name=name)
        return phone

    def host(self):
        return self.connect("/ws/host", **AS_HOST)

    def night(self, *names, rolls=2, scoring="spaces"):
        """The host and a phone for each team, ready for the first roll."""
        host = self.host()
        host.says(type="open", rolls=rolls, scoring=scoring)
        phones = [self.phone(name) for name in names]
        host.says(type="approve", teams=[phone.identity["id"] for phone in phones])
        host.presses_next()
        return host, *phones

    def party(self, *names):
        """A phone for each player, ready for the first roll."""
        phones = [self.phone(name) for name in names]
        self.wait(1.5)
        phones[0].says(type="go")
        return phones

    def roll(self):
        self.simulation.throw(faces=tuple(FACES))
        self.wait_until(lambda: not self.camera.has_news, 1)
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


class Client(Socket):
    def __init__(self, pub, caller, path):
        super().__init__(pub.loop, pub.app, caller, path)
        self.pub, self.accepted = pub, False
        self.reading = asyncio.Event()  # While this is clear, the client has stalled.
        self.reading.set()

    async def _take(self, message):
        await self.reading.wait()
        self.accepted |= message["type"] == "websocket.accept"
        await super()._take(message)

    @property
    def identity(self):
        return self.heard("identity")[-1]

    def action(self, kind, **fields):
        """The message that a page would now send for it."""
        return message_for(self.view, kind, fields)

    def says(self, **message):
        return self.sends(json.dumps(message))

    def posts(self, **message):
        """Without waiting for it to be heard."""
        self.post(json.dumps(message))

    def sends(self, *frames):
        """Returns the code with which the last was refused, if it was."""
        since = len(self.frames)
        for frame in frames:
            self.post(frame)
        self.pub.settle()
        if not self.frames[since:]:
            self.pub.wait(0.2)  # the host's socket rests between views
        refusals = self.heard("refused", since)
        return refusals[-1]["code"] if refusals else None

    def answers(self, word):
        return self.says(**self.action("answer", word=word))

    def presses_next(self):
        self.pub.wait(0.2)  # for the newest view
        assert self.says(**self.action("next")) is None

    def hangs_up(self):
        self.disconnect()
        self.pub.settle()
