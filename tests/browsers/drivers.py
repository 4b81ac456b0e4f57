"""Debian's Firefox and WebKitGTK, which Playwright cannot drive.

Firefox speaks WebDriver BiDi by itself, so it needs no geckodriver, which Debian lacks.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

PATIENCE_SECONDS = 180
FIREFOX_SETTINGS = {
    # It fetches nothing of its own, and could not find a server if it tried.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    # Each spare process would cost a second to start.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 5,
}


def until(find, describe):
    """Gives the first true answer of `find`. A busy machine only makes that take longer."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < give_up, describe()
        time.sleep(0.1)
    return found


@contextmanager
def program(command, home, environment=None, **options):
    """Runs it in a home of its own, out of the desktop's reach, and ends all that it started."""
    alone = {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    alone |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with (home / f"{command[0]}.log").open("wb") as log:
        options = {"stdout": log, "stderr": log, "start_new_session": True} | options
        with subprocess.Popen(command, env=alone | (environment or {}), **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


class Firefox(ExitStack):
    PROGRAMS = ("firefox-esr",)

    def start(self, home):
        settings = (f"user_pref({json.dumps(pair)[1:-1]});" for pair in FIREFOX_SETTINGS.items())
        (home / "user.js").write_text("\n".join(settings))
        command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port=0"]
        self.enter_context(program([*command, "about:blank"], home))
        log, said = home / "firefox-esr.log", home / "WebDriverBiDiServer.json"
        until(lambda: said.exists() and "}" in said.read_text(), log.read_text)
        url = f"ws://127.0.0.1:{json.loads(said.read_text())['ws_port']}/session"
        link = connect(url, proxy=None, open_timeout=PATIENCE_SECONDS, ping_interval=None)
        self._link, self._ids = self.enter_context(link), count()
        self._ask("session.new", capabilities={})

    def open(self, url, width, height):
        window = self._ask("browsingContext.create", type="window")["context"]
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=window, viewport=size)
        self._ask("browsingContext.navigate", context=window, url=url, wait="complete")
        return window

    def evaluate(self, window, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self._ask("script.evaluate", target={"context": window}, **script)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def _ask(self, method, **parameters):
        self._link.send(json.dumps({"id": next(self._ids), "method": method, "params": parameters}))
        reply = json.loads(self._link.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit(ExitStack):
    PROGRAMS = ("WebKitWebDriver", "Xvfb")

    def start(self, home):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
        display = self.enter_context(program(command, home, stdout=subprocess.PIPE))
        self.callback(display.wait)
        self.callback(display.terminate)  # It would leave its socket behind if it were killed.
        environment = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "GIO_USE_NETWORK_MONITOR": "base",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.enter_context(program(["WebKitWebDriver", f"--port={port}"], home, environment))
        url = f"http://127.0.0.1:{port}"
        client = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE_SECONDS)
        self._driver = self.enter_context(client)
        until(self._is_listening, (home / "WebKitWebDriver.log").read_text)
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = self._ask("/session", capabilities={"alwaysMatch": options})["sessionId"]
        self._driver.base_url = f"{url}/session/{session}"

    def open(self, url, width, height):
        window = self._ask("/window/new", type="window")["handle"]
        self._ask("/window", handle=window)
        self._ask("/window/rect", width=width, height=height)
        self._ask("/url", url=url)
        return window

    def evaluate(self, window, expression):
        self._ask("/window", handle=window)
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def _is_listening(self):
        with suppress(httpx.TransportError):
            return self._driver.get("/status").is_success
        return False

    def _ask(self, path, **body):
        reply = self._driver.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]
