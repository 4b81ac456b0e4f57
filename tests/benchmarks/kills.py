"""Kills a playing console at random, and checks that no round or correction is lost or doubled.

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
from datetime import date
from pathlib import Path
from random import Random

from pydantic_core import to_jsonable_python

from spuddle.formats import daily
from spuddle.night.night import Night
from spuddle.records.commands import Command, Undo
from spuddle.records.corrections import Renamed, Subject, standing
from spuddle.room.aids import Hint
from spuddle.room.answers import Answer
from spuddle.room.go import PhoneGo
from spuddle.room.solo import own_room, start_daily
from spuddle.rounds.series import GameRecord
from spuddle.store.briefs import brief_of
from spuddle.store.codec import decode
from spuddle.store.database import Database
from spuddle.words import solve
from tests.autoplay import Autoplay, quick_console
from tests.table import phone

LONGEST_LIFE = 0.12  # seconds after it has started
DAY, HINT = date(2026, 12, 25), "hint"
CORRECTIONS = 0  # in place of a stream's number


class DailyPlayer:
    """Plays daily game after daily game beside the table, from wherever the log left off."""

    def __init__(self, console, guest, luck, show):
        self.console, self.guest, self.luck, self.show = console, guest, luck, show
        self.runner = None

    async def step(self):
        if self.runner and self.runner.room.between_games:
            self.console.rooms.close(self.runner)
            self.runner = None
        room = (self.runner or await self._open()).room
        if room.stage != "think":
            return self.runner.tell(PhoneGo(), phone(self.guest))
        found = solve(room.in_play.roll.faces, room.words.everyday)
        length = self.luck.choice(room.in_play.boards[self.guest].open_spaces)
        word = self.luck.choice(found[length])
        return self.runner.tell(self.luck.choice([Answer(word), Hint(1)]), phone(self.guest))

    async def _open(self):
        console, table = self.console, self.console.runner.room
        games = console.store.own_games().items()
        own = [(key, events) for key, events in games if events[0].seats[0].id == self.guest]
        key, events = own[0] if own else (self.guest, [start_daily(table, self.guest, "", DAY)])
        if not own:
            await console.save_own_game(key, events)
        stream = console.store._latest["game", key].head.id
        room = own_room(table, GameRecord.replay(events), DAY, console.clock.now())
        runner = console.rooms.open(room, lambda room: console.save_own_game(key, room.game_events))
        runner.listeners.append(lambda: self.show(stream, scores(runner.room.format.game)))
        self.show(stream, scores(room.format.game))
        self.runner = runner
        return runner


def scores(played):
    """Each settled round of a game or a heat, after each hint that was taken in it."""
    series, steps = getattr(played, "series", played), []
    for record, scored in series.scored:
        steps += [HINT] * sum(record.hints.values()) + [to_jsonable_python(scored)]
    revealed = sum(series.open.hints.values()) if series.open else 0
    return steps + [HINT] * (revealed + len(getattr(played, "hints", ())))


class RenameAnyTeam(Command):
    """The console may not have lived long enough to close a night."""

    def decide(self, records):
        return Renamed(Subject.TEAM, "t0", "A", "B")


def ids_standing(corrections):
    return [made.id for made in standing(corrections)]


def correct(store, luck, pipe):
    """Renames a team or undoes that, and tells the pipe once the host would have been told."""
    ids = ids_standing(store.records().corrections)
    command = Undo(luck.choice(ids)) if len(ids) > 2 else RenameAnyTeam()
    store.correct(command, store.records().revision)
    told = [store.records().revision, ids_standing(store.records().corrections)]
    os.write(pipe, json.dumps([CORRECTIONS, told]).encode() + b"\n")


async def play_for_ever(folder, seed, pipe):
    """Tells the pipe the rounds of each game or night, as soon as the table could see them."""
    with quick_console(folder, seed) as console:

        def show(stream, rounds):
            os.write(pipe, json.dumps([stream, rounds]).encode() + b"\n")

        def publish():
            room = console.runner.room
            hosted = room.tonight
            if hosted or room.format.game:
                rounds = scores(room.night.heat if hosted else room.format.game)
                stream = console.store.night_number if hosted else console.store.game_number
                show(stream, rounds)

        assert (console.store.recovery, console.store.fault) == (None, None)
        console.runner.listeners.append(publish)
        os.write(pipe, b"\n")
        publish()
        autoplay = Autoplay(console, seed, nights=0.4)
        players = [DailyPlayer(console, guest, autoplay.luck, show) for guest in ("ann", "bob")]
        while True:
            for player in (*players, autoplay):
                await player.step()
            await asyncio.sleep(0)  # The daily games' commits end beside the loop.
            if autoplay.luck.random() < 0.1:
                correct(console.store, autoplay.luck, pipe)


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
    """The rounds of each game or night from that number on, and every correction."""
    # From a copy, so that it is the next console that meets whatever the kill left.
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob("spuddle.db*"):
            Path(scratch, path.name).write_bytes(path.read_bytes())
        with closing(Database(Path(scratch, "spuddle.db"))) as log:
            streams = list(log.streams(f"id >= {since} AND kind != 'correction'"))
            corrections = [brief_of(stream) for stream in log.streams("kind = 'correction'")]
    rounds = {}
    for (number, kind, *_), rows, _ in streams:
        events = decode(rows)
        played = Night.replay(events).heat if kind == "night" else GameRecord.replay(events)
        rounds[number] = scores(played)
    return rounds, corrections


def run(kills, seed):
    """How many games, rounds and corrections survived. It raises if one was lost or doubled."""
    shown, made = {}, (0, [])
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(kills):
            latest = live_and_die(Path(scratch), seed * 1_000_000 + kill)
            revision, told = latest.pop(CORRECTIONS, made)
            for stream, rounds in latest.items():
                assert rounds[: len(shown.get(stream, []))] == shown.get(stream, []), "forgotten"
            shown |= latest
            kept, corrections = stored(Path(scratch), min(latest, default=max(shown, default=0)))
            ids = ids_standing(corrections[:revision])
            assert ids == told, f"a correction was lost at kill {kill}"
            assert revision >= made[0], "a correction was forgotten"
            assert len(corrections) - revision in (0, 1), f"a correction was doubled at kill {kill}"
            made = len(corrections), ids_standing(corrections)
            for stream, rounds in latest.items():
                assert kept[stream][: len(rounds)] == rounds, f"lost at kill {kill}"
                # One more is a round that was committed in the instant before it was shown.
                extra = kept[stream][len(rounds) :]
                assert len(extra) <= 1, f"doubled at kill {kill}"
                shown[stream] = kept[stream]
        everything, corrections = stored(Path(scratch), 0)
    assert {stream: everything[stream] for stream in shown} == shown
    return (
        len(everything),
        sum(len(steps) - steps.count(HINT) for steps in everything.values()),
        len(corrections),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as warm, quick_console(Path(warm)) as first:
        for seed in range(6):  # so that each child starts with everything loaded
            asyncio.run(Autoplay(first, seed).game())
    daily.prepare(DAY)
    streams, rounds, corrections = run(options.kills, options.seed)
    survivors = f"{rounds} rounds of {streams} games, and {corrections} corrections"
    print(f"{options.kills} kills: {survivors}, none lost or doubled")
