"""Plays a game against a bot: python play.py ws://localhost:8000"""

import json
import sys
import time

from websockets.sync.client import connect

WORDS = {"at", "to", "in", "so", "tea", "rat", "one", "sit", "star", "note", "line", "rain"}


def find_a_word(faces):
    spelt = (word for word in sorted(WORDS) if set(word.upper()) <= set(faces))
    return next(spelt, None)  # None passes.


with connect(f"{sys.argv[1]}/ws/phone") as phone:
    phone.send(json.dumps({"type": "solo", "name": "Robot", "daily": None}))
    for text in phone:
        message = json.loads(text)
        if message.get("code") == "not-a-word":  # The house may have banned it.
            phone.send(json.dumps({"type": "answer", "word": None}))
        if message["type"] != "view":
            continue
        view = message["view"]
        if view["stage"] == "over":
            break
        actions = {action["type"]: action for action in view["actions"]}
        if "answer" in actions:
            answer = {"type": "answer", "roll": view["roll"], "word": find_a_word(view["faces"])}
            phone.send(json.dumps(answer))
        elif "go" in actions and view["stage"] == "reveal":
            time.sleep(max(0, view["guarded_until"] - message["now"]))
            phone.send(json.dumps({"type": "go", "step": actions["go"]["step"]}))

print("Covered:", sorted(piece["space"] for piece in view["pieces"]))
