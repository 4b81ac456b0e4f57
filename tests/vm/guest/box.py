"""The console as its owner reaches it: by its commands, its pages and systemd."""

import json
import re
import subprocess
import time
from pathlib import Path
from urllib.request import HTTPCookieProcessor, Request, build_opener

CHECKOUT = "/mnt/checkout"

_BROWSER = build_opener(HTTPCookieProcessor())


def run(*command, typed="", status=0):
    """With no terminal, a password too is read from `typed`."""
    done = subprocess.run(
        command, input=typed, capture_output=True, text=True, start_new_session=True
    )
    assert status in (None, done.returncode), done
    return done.stdout.strip()


def until(what, test, seconds=60, every=0.5):
    """Gives the first true result of `test`. The seconds are the guest's own."""
    end, result = time.monotonic() + seconds, None
    while time.monotonic() < end:
        try:
            if result := test():
                return result
        except OSError as error:  # The console is starting.
            result = error
        time.sleep(every)
    raise AssertionError(f"waited {seconds} s for {what}; the last result was {result!r}")


def ask(path, method="GET", **body):
    data = None if method == "GET" else json.dumps(body).encode()
    request = Request(f"http://127.0.0.1{path}", data, {"Content-Type": "application/json"})
    request.method = method
    with _BROWSER.open(request, timeout=60) as response:
        return json.loads(response.read() or "null")


def printed():
    """All that an installer or `spuddle card` has told the owner, oldest first."""
    files = Path("/root/first-install.txt"), Path("/mnt/printed")
    return "".join(file.read_text() for file in files if file.exists())


def pins():
    return re.findall(r"PIN +(\d{6})", printed())


def hotspot_password():
    return re.findall(r"password (\w+),", printed())[-1]


def unlock():
    """Gives the newest PIN, so that later requests are the owner's."""
    ask("/api/pin", "POST", pin=pins()[-1])


def ask_as_owner(path, method="GET", **body):
    unlock()
    return ask(path, method, **body)


def download(path):
    unlock()
    with _BROWSER.open(f"http://127.0.0.1{path}", timeout=60) as response:
        return response.read()


def take_a_step(name, *answers):
    """Takes a step of /setup as a phone would, and gives its result."""

    def step():
        return ask("/api/setup")["steps"][name]

    ask_as_owner(f"/api/setup/steps/{name}", "POST")
    for text in answers:
        question = until("a question", lambda: step()["asking"])
        ask("/api/setup/answer", "POST", question=question["id"], text=text)
    return until("the step's result", lambda: step()["result"], 240, every=3)


def address():
    return run("hostname", "-I")


def party():
    return ask("/api/view")["party"]


def part(name):
    return ask("/healthz")["parts"][name]


def history():
    return [json.loads(line) for line in run("spuddle", "history", "--json").splitlines()]


def unit(setting, name="spuddle"):
    return run("systemctl", "show", "--value", "--property", setting, name)


def stop():
    """For a check that needs no console, which is dear to emulate."""
    run("systemctl", "stop", "spuddle")


def start():
    run("systemctl", "start", "spuddle")
    wait_until_up()


def wait_until_up():
    until("the unit", lambda: unit("ActiveState") == "active", 180, every=2)
    until("the pages", party)
