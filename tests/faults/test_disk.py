"""The card and the clock go wrong at a random moment of a random evening."""

import asyncio
import shutil

import pytest

from spuddle import file_names
from spuddle.cli.storage import repair
from spuddle.rounds.series import GameRecord
from spuddle.store.log import stored_games
from tests.autoplay import Autoplay, quick_console
from tests.store.games import everything_stored

NIGHTS = 0.4


def play(autoplay, steps):
    async def take_steps():
        for _ in range(steps):
            await autoplay.step()

    asyncio.run(take_steps())


def pull_the_plug(folder, luck):
    """A copy of the card in mid-evening, with the log's journal still beside it."""
    (live := folder / "live").mkdir()
    with quick_console(live) as console:  # an earlier evening, so that the log is not all journal
        play(Autoplay(console, luck.random(), NIGHTS), luck.randint(10, 100))
    with quick_console(live) as console:
        play(Autoplay(console, luck.random(), NIGHTS), luck.randint(10, 100))
        card = shutil.copytree(live, folder / "card", ignore=shutil.ignore_patterns("*-shm"))
    return card, everything_stored(live)


def truncate(path, luck):
    data = path.read_bytes()
    path.write_bytes(data[: luck.randrange(len(data))])


def scribble_on(path, luck):
    data = bytearray(path.read_bytes())
    start, noise = luck.randrange(len(data)), luck.randbytes(luck.choice([1, 16, 512, 4096]))
    data[start : start + len(noise)] = noise
    path.write_bytes(data)


@pytest.mark.parametrize("harm", [truncate, scribble_on])
@pytest.mark.parametrize("file", [file_names.LOG, f"{file_names.LOG}-wal", file_names.BACKUP])
def test_a_harmed_file_costs_at_most_the_end_of_the_game_in_play(tmp_path, luck, harm, file):
    card, before = pull_the_plug(tmp_path, luck)
    harm(card / file, luck)
    with quick_console(card) as console:
        assert console.store.fault is None
    repair(card)  # start-up checks the file's structure, but not every old event
    with quick_console(card) as console:
        after = everything_stored(card)
        *finished, last = before
        assert {number: after.get(number) for number in finished} == {
            number: before[number] for number in finished
        }
        kept = after.pop(last, [])
        assert (kept, list(after)) == (before[last][: len(kept)], finished)

        play(Autoplay(console), 20)
        assert (console.store.fault, console.store.backup_fault) == (None, None)
    later = everything_stored(card)
    assert sum(map(len, later.values())) > sum(map(len, after.values())) + len(kept)


def test_a_disk_that_fills_and_is_cleared_loses_nothing(tmp_path, luck, monkeypatch):
    monkeypatch.setattr("spuddle.store.log.token_hex", lambda _: "the same ids on both disks")
    resource = pytest.importorskip("resource")
    roomy = resource.getrlimit(resource.RLIMIT_FSIZE)
    seed, before, during = luck.random(), luck.randint(1, 60), luck.randint(10, 60)
    for disk, limit in (("well", roomy[0]), ("full", luck.randrange(4096))):
        (folder := tmp_path / disk).mkdir()
        with quick_console(folder) as console:
            autoplay = Autoplay(console, seed, NIGHTS)
            play(autoplay, before)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, roomy[1]))
            try:
                play(autoplay, during)
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, roomy)
            assert bool(console.store.fault) == (disk == "full")
            play(autoplay, 15)
            assert console.store.fault is None
    assert everything_stored(tmp_path / "full") == everything_stored(tmp_path / "well")


def test_however_the_clock_jumps_what_is_shown_is_what_is_stored(tmp_path, luck):
    with quick_console(tmp_path) as console:
        autoplay = Autoplay(console, luck.random(), NIGHTS)
        for _ in range(25):
            play(autoplay, luck.randint(1, 6))
            console.clock.jump(luck.choice([0.3, 7, 3600, 1e9]))
        play(autoplay, 1)
        while not (console.runner.room.format.game and console.runner.room.format.series.scored):
            play(autoplay, 1)
        shown = console.runner.room.format.game
    *_, (_, events) = stored_games(tmp_path)
    assert GameRecord.replay(events) == shown
