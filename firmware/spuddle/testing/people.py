"""Phones and the host. They send the messages of docs/web.md, as the real pages do."""

import json
from datetime import date

from spuddle.testing.asgi import Caller, Json, Socket
from spuddle.testing.machine import MOMENT, Machine

PATIENCE = 120.0
_HOSTS_LAG = 0.2  # The host's socket rests for a little less than this after each view.


class Stuck(AssertionError):
    """What a test was waiting for did not happen."""


class Refused(Exception):
    """The console would not do what a phone or the host asked. `code` says why."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(f"{code}: {sentence}")
        self.code = code


def message_for(view: Json, kind: str, fields: Json) -> Json:
    """Fills in the view's likeliest action. With none, the console is left to refuse or obey."""
    actions = [
        action
        for action in view["actions"]
        if action["type"] == kind and fields.keys() <= action["fields"].keys()
    ]
    if not actions:
        return {"type": kind, **fields}
    action = max(actions, key=lambda a: sum(a["fields"][k] == fields[k] for k in fields))
    return {"type": kind, "step": action["step"], **action["fields"], **fields}


class _Person:
    _path: str

    def __init__(self, machine: Machine, caller: Caller) -> None:
        self._machine, self._caller = machine, caller
        self._connect()

    @property
    def view(self) -> Json:
        """What their page has been sent to show."""
        self._let_the_page_catch_up()
        return self._socket.view

    def send(self, kind: str, /, **fields: object) -> None:
        """Takes the view's action of that type, or raises `Refused`."""
        self._check_the_line()
        message, since = message_for(self.view, kind, fields), len(self._socket.frames)
        self._socket.post(json.dumps(message))
        self._let_the_page_catch_up()
        if refusals := self._socket.heard("refused", since):
            raise Refused(refusals[0]["code"], refusals[0]["error"])
        self._check_the_line()

    def disconnect(self) -> None:
        self._socket.disconnect()
        self._machine.settle()

    def reconnect(self) -> None:
        if self.connected:
            self.disconnect()
        self._connect()

    @property
    def connected(self) -> bool:
        return not self._socket.task.done()

    def _connect(self) -> None:
        self._socket = Socket(self._machine.loop, self._machine.app, self._caller, self._path)
        self._machine.attach(self._socket)

    def _let_the_page_catch_up(self) -> None:
        self._machine.settle()

    def _check_the_line(self) -> None:
        if code := self._socket.closed_with:
            raise ConnectionError(f"the console closed this socket, with code {code}")
        if not self.connected:
            raise ConnectionError("this socket is not connected; call reconnect()")


class Phone(_Person):
    _path = "/ws/phone"
    _earlier_identity: Json | None = None

    @property
    def id(self) -> str | None:
        """By which the host's messages name this team. None until it has joined."""
        return self._identity["id"] if self._identity else None

    def answer(self, word: str | None) -> None:
        """None passes."""
        self.send("answer", word=word)

    def go(self) -> None:
        """Presses Go, once the second in which its room would ignore it has passed."""
        self._machine.play(self._machine.simulation.wait_until_go_counts())
        if (rest := self.view.get("guarded_until", 0) - self._machine.clock.now()) > 0:
            self._machine.wait(rest + MOMENT)
        self.send("go")

    def daily(self, day: date | str, name: str = "") -> None:
        """Starts this phone's own daily game, or goes on with the one that it has for that day."""
        self.send("solo", name=name, daily=str(day))

    def wait_for(self, stage: str, *, within: float = PATIENCE) -> None:
        """Lets time pass until this phone's view is at this stage, or raises `Stuck`."""
        __tracebackhide__ = True
        if not self._machine.wait_until(lambda: self._socket.view["stage"] == stage, within):
            raise Stuck(f"waited {within:g} s for {stage!r}, stuck in {self.view['stage']!r}")

    def reconnect(self) -> None:
        self._earlier_identity = self._identity
        super().reconnect()
        if self._identity and self._identity["token"]:
            self.send("hello", token=self._identity["token"])

    @property
    def _identity(self) -> Json | None:
        identities = self._socket.heard("identity")
        return identities[-1] if identities else self._earlier_identity


class Host(_Person):
    _path = "/ws/host"

    def approve(self, *teams: Phone) -> None:
        self.send("approve", teams=[team.id for team in teams])

    def next(self) -> None:
        """Presses the host's main button, which takes whatever the next step is."""
        self.send("next")

    def _let_the_page_catch_up(self) -> None:
        self._machine.settle()
        self._machine.wait(_HOSTS_LAG)
