"""Hosts a night of two rolls for two teams on paper: python host.py localhost:8000 PIN"""

import json
import sys
from datetime import date
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

address, pin = sys.argv[1:]
body = json.dumps({"pin": pin}).encode()
login = Request(f"http://{address}/api/pin", body, {"Content-Type": "application/json"})
try:
    cookie = urlopen(login).headers["Set-Cookie"].partition(";")[0]
except HTTPError as refusal:
    sys.exit(json.load(refusal)["error"])

with connect(f"ws://{address}/ws/host", additional_headers={"Cookie": cookie}) as host:

    def send(kind, **fields):
        """The console answers each of the host's messages, with `done` or `refused`."""
        host.send(json.dumps({"type": kind, **fields}))
        while (reply := json.loads(host.recv()))["type"] != "done":
            if reply["type"] == "refused":
                sys.exit(reply["error"])

    def night():
        return json.load(urlopen(f"http://{address}/api/view"))["night"]

    send("open", rolls=2)
    send("enter", name="Ants")
    send("enter", name="Bats")
    while (now := night())["stage"] != "podium":
        if now["stage"] == "answer":
            for team, word in zip(now["teams"], ("tea", "note"), strict=True):
                send("paper", team=team["id"], word=word)
            # The knock begins once every team is in, and a new view comes at each beat.
            while night()["stage"] != "reveal":
                host.recv()
        else:
            send("next")
    for standing in now["standings"]:
        print(standing["place"], standing["name"], standing["points"])
    send("close", date=date.today().isoformat())
