"""The pages that guests open, in the engines of Firefox and of every iPhone."""

import json

import httpx
import pytest
from websockets.sync.client import connect

from spuddle.words import shipped_words, solve
from tests.browsers.drivers import PATIENCE_SECONDS, Firefox, WebKit
from tests.browsers.window import Window
from tests.running import Sim


@pytest.mark.parametrize("browser", [Firefox, WebKit], indirect=True)
def test_a_round_on_a_phone_and_the_big_screen(browser, tmp_path):
    patiently = {"proxy": None, "open_timeout": PATIENCE_SECONDS, "ping_interval": None}
    with (
        Sim(tmp_path, "--seed", "5") as sim,
        httpx.Client(base_url=sim.url, trust_env=False, timeout=PATIENCE_SECONDS) as console,
        connect(f"ws://127.0.0.1:{sim.port}/ws/phone", max_queue=None, **patiently) as bob,
    ):
        owner = sim.owner_headers()
        console.patch("/api/settings", json={"timer": 300}, headers=owner).raise_for_status()
        screen = Window(browser, f"{sim.url}/screen", 1280, 720)
        ann = Window(browser, f"{sim.url}/play", 390, 740)
        screen.sees("Scan to play")
        ann.type("#name", "Ann")
        ann.tap("Join", to_see="Your code")
        screen.sees("Ann")
        bob.send(json.dumps({"type": "join", "name": "Bob"}))
        ann.sees("Bob")
        ann.tap("Start the game", to_see="Roll the dice")
        ann.tap("Roll the dice", to_see="Find a word")
        ann.has("#faces .die", 12)

        dice = console.get("/api/view").json()["party"]["tray"]["dice"]
        word = solve([die["face"] for die in dice], shipped_words().everyday)[4][0]
        bob.send(json.dumps({"type": "answer", "word": None}))
        ann.type("#word", word)
        ann.tap("Send", to_see="Yes, lock it in")
        ann.tap("Yes, lock it in", to_see="Knock now")
        ann.tap("Knock now", to_see="You cover the 4!")
        screen.has(f"[role=img][aria-label='{word}' i]")
        ann.comes_to_fit()
        screen.comes_to_fit()
        assert (ann.errors(), screen.errors()) == ([], [])
