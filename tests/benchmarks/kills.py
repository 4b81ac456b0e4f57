"""Kills a playing console at random moments, and checks that no settled round is lost or doubled.

python -m tests.benchmarks.kills [--kills N] [--seed N]

This proves what `kill -9` can. A power cut also loses what the disk has yet to write, and
for that we rely on SQLite's `synchronous=FULL`.
"""

import argparse
import asyncio
import json
import os
import signal
import tempfile
import time
import traceback
from contextlib import closing
from pathlib import Path
from random import Random

from pydantic_core import to_jsonable_python

from spuddle.night.night import Night
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import Database
from tests.autoplay import Autoplay, quick_console

LONGEST_LIFE = 0.08  # seconds after it has started


def scores(series):
    return to_jsonable_python([scored for _, scored in series.scored])


async def play_for_ever(folder, seed, pipe):
    """Tells the pipe the rounds of each game or night, as soon as the table could see them."""
    with quick_console(folder, seed) as console:

        def publish():
            room = console.room
            hosted = room.format.hosted
            if hosted or room.format.game:
                rounds = scores(room.night.heat if hosted else room.format.series)
                stream = console.store._current["night" if hosted else "game"].id
                os.write(pipe, json.dumps([stream, rounds]).encode() + b"\n")

        assert (console.store.recovery, console.store.fault) == (None, None)
        console.listeners.append(publish)
        os.write(pipe, b"\n")
        publish()
        autoplay = Autoplay(console, seed, nights=0.4)
        while True:
            await autoplay.step()


def live_and_die(folder, seed):
    """The rounds last shown of each stream."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(play_for_ever(folder, seed, writing))
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as told:
        told.readline()
        time.sleep(Random(seed).uniform(0, LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the console died by itself"
        return dict(json.loads(line) for line in told if line.endswith(b"\n"))


def stored_rounds(folder, since):
    # From a copy, so that it is the next console that meets whatever the kill left.
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob("spuddle.db*"):
            Path(scratch, path.name).write_bytes(path.read_bytes())
        with closing(Database(Path(scratch, "spuddle.db"))) as log:
            streams = list(log.streams(f"id >= {since} AND kind != 'mend'"))
    rounds = {}
    for number, kind, rows, _ in streams:
        events = decode(rows)
        played = Night.replay(events).heat if kind == "night" else GameRecord.replay(events).series
        rounds[number] = scores(played)
    return rounds


def run(kills, seed):
    """How many games and nights, and rounds, survived. Raises if one was lost or doubled."""
    shown = {}
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(kills):
            latest = live_and_die(Path(scratch), seed * 1_000_000 + kill)
            for stream, rounds in latest.items():
                assert rounds[: len(shown.get(stream, []))] == shown.get(stream, []), "forgotten"
            shown |= latest
            stored = stored_rounds(Path(scratch), min(latest, default=max(shown, default=0)))
            for stream, rounds in latest.items():
                assert stored[stream][: len(rounds)] == rounds, f"lost at kill {kill}"
                # One more is a round that was committed in the instant before it was shown.
                extra = stored[stream][len(rounds) :]
                assert len(extra) <= 1, f"doubled at kill {kill}"
                shown[stream] = stored[stream]
        everything = stored_rounds(Path(scratch), 0)
    assert {stream: everything[stream] for stream in shown} == shown
    return len(everything), sum(map(len, everything.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as warm, quick_console(Path(warm)) as first:
        asyncio.run(Autoplay(first).game())  # so that each child starts with everything loaded
    streams, rounds = run(options.kills, options.seed)
    print(f"{options.kills} kills: {rounds} rounds of {streams} games, none lost or doubled")
