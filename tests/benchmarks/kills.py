"""Kills a playing console at random, and checks that no settled round or mend is lost or doubled.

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

from spuddle.night.mends import Renamed
from spuddle.night.night import Night
from spuddle.room.answers import Answer, Draft
from spuddle.room.command import BOX, HOST
from spuddle.room.go import Go
from spuddle.room.seating import EndGame
from spuddle.room.solo import Solo
from spuddle.rounds.series import GameRecord
from spuddle.store.codec import decode
from spuddle.store.database import Database
from spuddle.store.mends import Undo
from spuddle.store.nights import SEASON
from spuddle.words import solve
from tests.autoplay import Autoplay, quick_console
from tests.table import phone

LONGEST_LIFE = 0.12  # seconds after it has started
ANN = phone("ann")
MENDS = 0  # in place of a stream's number


class Household(Autoplay):
    """Also plays daily games, half of whose words are still drafts when the knock comes."""

    def _party(self):
        room = self.console.runner.room
        if room.between_games and self.luck.random() < 0.3:
            return [(EndGame(), BOX), (Solo("Ann", "2026-12-25"), ANN)]
        if room.format.name == "daily" and room.stage == "over":
            return [(EndGame(), BOX)]
        if not (room.format.name == "daily" and room.stage == "think" and not room.paused):
            return super()._party()
        found = solve(room.in_play.roll.faces, room.words.everyday)
        word = self.luck.choice(found[self.luck.choice(room.in_play.boards["ann"].open_spaces)])
        return [(Draft(word), ANN), self.luck.choice([(Answer(word), ANN), (Go(), HOST)])]


def scores(series):
    return to_jsonable_python([scored for _, scored in series.scored])


def mend(store, luck, pipe):
    """Renames a team or undoes that, and tells the pipe once the host would have been told."""
    mends = store.mends(SEASON)
    change = Undo(luck.choice(mends.standing).id) if len(mends.standing) > 2 else Renamed("t0", "A")
    store.mend(SEASON, change, mends.revision)
    mends = store.mends(SEASON)
    told = [mends.revision, [made.id for made in mends.standing]]
    os.write(pipe, json.dumps([MENDS, told]).encode() + b"\n")


async def play_for_ever(folder, seed, pipe):
    """Tells the pipe the rounds of each game or night, as soon as the table could see them."""
    with quick_console(folder, seed) as console:

        def publish():
            room = console.runner.room
            hosted = room.tonight
            if hosted or room.format.game:
                rounds = scores(room.night.heat if hosted else room.format.series)
                stream = console.store._current["night" if hosted else "game"].id
                os.write(pipe, json.dumps([stream, rounds]).encode() + b"\n")

        assert (console.store.recovery, console.store.fault) == (None, None)
        console.runner.listeners.append(publish)
        os.write(pipe, b"\n")
        publish()
        autoplay = Household(console, seed, nights=0.4)
        while True:
            await autoplay.step()
            if autoplay.luck.random() < 0.1:
                mend(console.store, autoplay.luck, pipe)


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


def stored(folder, since):
    """The rounds of each game or night from that number on, and every mend."""
    # From a copy, so that it is the next console that meets whatever the kill left.
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob("spuddle.db*"):
            Path(scratch, path.name).write_bytes(path.read_bytes())
        with closing(Database(Path(scratch, "spuddle.db"))) as log:
            streams = list(log.streams(f"id >= {since} AND kind != 'mend'"))
            mends = list(log.of_kind("mend"))
    rounds = {}
    for number, kind, rows, _ in streams:
        events = decode(rows)
        played = Night.replay(events).heat if kind == "night" else GameRecord.replay(events).series
        rounds[number] = scores(played)
    return rounds, mends


def run(kills, seed):
    """How many games and nights, rounds and mends survived. Raises if one was lost or doubled."""
    shown, made = {}, (0, [])
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(kills):
            latest = live_and_die(Path(scratch), seed * 1_000_000 + kill)
            revision, standing = latest.pop(MENDS, made)
            for stream, rounds in latest.items():
                assert rounds[: len(shown.get(stream, []))] == shown.get(stream, []), "forgotten"
            shown |= latest
            kept, mends = stored(Path(scratch), min(latest, default=max(shown, default=0)))
            ids = [each.id for each in SEASON.replay(mends[:revision]).standing]
            assert ids == standing, f"a mend was lost at kill {kill}"
            assert revision >= made[0], "a mend was forgotten"
            assert len(mends) - revision in (0, 1), f"a mend was doubled at kill {kill}"
            made = len(mends), [each.id for each in SEASON.replay(mends).standing]
            for stream, rounds in latest.items():
                assert kept[stream][: len(rounds)] == rounds, f"lost at kill {kill}"
                # One more is a round that was committed in the instant before it was shown.
                extra = kept[stream][len(rounds) :]
                assert len(extra) <= 1, f"doubled at kill {kill}"
                shown[stream] = kept[stream]
        everything, mends = stored(Path(scratch), 0)
    assert {stream: everything[stream] for stream in shown} == shown
    return len(everything), sum(map(len, everything.values())), len(mends)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as warm, quick_console(Path(warm)) as first:
        for seed in range(6):  # so that each child starts with everything loaded
            asyncio.run(Household(first, seed).game())
    streams, rounds, mends = run(options.kills, options.seed)
    survivors = f"{rounds} rounds of {streams} games, and {mends} mends"
    print(f"{options.kills} kills: {survivors}, none lost or doubled")
