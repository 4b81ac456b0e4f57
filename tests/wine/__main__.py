"""`make wine`: the Windows launcher and the README's commands, from a path with a space."""

import json
import re
import socket
import sys
import time
from contextlib import ExitStack, suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import httpx
from websockets.sync.client import connect

from spuddle.words import shipped_words, solve
from tests.wine.machine import ROOT, Machine

PATIENCE_SECONDS = 300
DATA = r"C:\Quiz night (2)\Saved games"
QUIETLY = ("--no-browser", "--host", "127.0.0.1", "--data-dir", DATA)


def check(what: str, holds: object) -> None:
    print("ok    " if holds else "FAILED", what, flush=True)
    if not holds:
        sys.exit(1)


def read_until(launcher, pattern: str) -> str:
    """Gives what the launcher's window has shown, up to the pattern or its end."""
    shown = ""
    for line in launcher.stdout:
        print("      |", line.rstrip()[:110], flush=True)
        shown += line
        if re.search(pattern, line):
            break
    return shown


def until(find):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with suppress(httpx.TransportError):
            if found := find():
                return found
        time.sleep(0.5)
    return None


def owner_of(launcher) -> httpx.Client:
    shown = read_until(launcher, "Phones:")
    check("the console starts", link := re.search(r"is at (http://\S+)/(\?key=\w+)", shown))
    owner = httpx.Client(base_url=link[1], trust_env=False, timeout=PATIENCE_SECONDS)
    owner.get(link[2])
    return owner


def party(owner: httpx.Client) -> dict:
    return owner.get("/api/view").json()["party"]


def play_a_game(owner: httpx.Client) -> None:
    """Ann plays a word of a length that she needs, and Bob passes, until she has won."""
    url = f"ws://127.0.0.1:{owner.base_url.port}/ws/phone"
    with ExitStack() as phones:
        options = {"proxy": None, "max_queue": None, "ping_interval": None}
        ann, bob = (phones.enter_context(connect(url, **options)) for _ in range(2))
        for phone, name in ((ann, "Ann"), (bob, "Bob")):
            phone.send(json.dumps({"type": "join", "name": name}))
            check(f"{name} joins", until(lambda name=name: name in str(party(owner)["seats"])))

        def take_a_step() -> bool:
            table = party(owner)
            if table["stage"] == "think":
                covered = {piece["space"] for piece in table["seats"][0]["pieces"]}
                faces = [die["face"] for die in table["tray"]["dice"]]
                found = solve(faces, shipped_words().everyday)
                words = [found[n][0] for n in range(7, 1, -1) if found.get(n) and n not in covered]
                ann.send(json.dumps({"type": "answer", "word": next(iter(words), None)}))
                bob.send(json.dumps({"type": "answer", "word": None}))
            if table["stage"] not in ("knock", "over"):
                ann.send(json.dumps({"type": "go"}))
                time.sleep(1.5)
            return table["stage"] == "over"

        check("a game is played to its end", until(take_a_step))
    check("Ann has covered every length", len(party(owner)["seats"][0]["pieces"]) == 6)


def has_the_game(owner: httpx.Client) -> bool:
    return "Ann" in owner.get("/api/history/games").raise_for_status().text


def try_the_owners_tools(owner: httpx.Client) -> None:
    for page in ("/", "/play", "/screen", "/host", "/static/shared/theme.css", "/join.svg"):
        owner.get(page).raise_for_status()
    check("the camera's process answers", owner.get("/healthz").json()["parts"]["camera"]["ok"])
    backup = owner.get("/api/setup/backup")
    check("a backup is made", ZipFile(BytesIO(backup.content)).testzip() is None)


def follow_the_readme(machine: Machine, *options: str) -> None:
    block = re.search(r"```bat\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    # Only python.org's installer brings the `py` command.
    lines = re.sub(r"(?m)^py ", "python ", block).splitlines()
    *installs, start = (line.split() for line in lines)
    for words in installs:
        typed = machine.type_in_the_project(*words, **machine.with_python, **machine.online)
        read_until(typed, "^Successfully installed")
        check(" ".join(words), typed.wait() == 0)
    console = machine.type_in_the_project(*start, *options, **machine.with_python)
    check(f"{' '.join(start)} has the game", has_the_game(owner_of(console)))


def main(folder: Path) -> None:
    (machine := Machine(folder)).build()
    try:
        shown = read_until(machine.double_click(), "double-click")
        check("with no Python, it says where to get one", "python.org/downloads" in shown)

        offline, options = machine.with_python, (*QUIETLY, "--seed", "5", "--port", "0")
        launcher = machine.double_click(*options, **offline, **machine.online)
        play_a_game(owner := owner_of(launcher))
        try_the_owners_tools(owner)
        owner.post("/api/setup/restart").raise_for_status()
        check("after a restart, the game is kept", has_the_game(owner_of(launcher)))
        check("the launcher's window is still open", launcher.poll() is None)

        shown = read_until(machine.double_click(*options, **offline), "^spuddle:")
        check("a second console is kept out of the data", "another console" in shown)
        with socket.create_server(("127.0.0.1", 0)) as busy:
            port = str(busy.getsockname()[1])
            second = machine.double_click(*QUIETLY, "--port", port, **offline)
            check("a busy port is named", "another program" in read_until(second, "^spuddle:"))

        machine.switch_off()
        launcher = machine.double_click(*options, **offline)
        check(
            "after a power cut it starts offline, with the game", has_the_game(owner_of(launcher))
        )

        machine.switch_off()
        follow_the_readme(machine, *options)
    finally:
        machine.switch_off()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
