import sqlite3
from contextlib import closing
from random import Random

import pytest

from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord
from spuddle.store import archive, codec
from spuddle.store.database import StoredEvent, TooNew
from spuddle.store.log import Store
from tests.night.pub import Pub
from tests.records.games import won_by
from tests.store.games import everything_stored, game, keep, kept, restore
from tests.store.shown import shown


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def restart(folder):
    with closing(Store(folder)) as store:
        store.check_and_back_up()
        return store


def test_games_and_nights_come_back_as_they_were_stored(tmp_path):
    pub = Pub("ab").begin()
    pub.play(a=4)
    with closing(Store(tmp_path)) as store:
        store.append(game(), pub.night_log[:2])
        store.append(game(2)[:3], pub.night_log[2:])
    with closing(Store(tmp_path)) as store:
        assert (store.last_game(), store.last_night()) == (game(2)[:3], pub.night_log)
        store.append(game(2)[3:])
    assert kept(tmp_path) == [game(), game(2)]
    assert everything_stored(tmp_path)[2] == pub.night_log


def test_replay_asks_neither_the_rules_nor_the_words(monkeypatch):
    events = game()
    for ruling in ("settling.move_for", "ending._ending", "judging.claim_for"):
        monkeypatch.setattr(f"spuddle.rules.{ruling}", None)
    assert GameRecord.replay(events).game.result.winners == (0,)


def test_a_demo_is_listed_but_never_resumed_nor_in_the_way(tmp_path):
    keep(tmp_path, game(1))
    with closing(Store(tmp_path, demo=True)) as demo:
        assert demo.last_game() == []
        demo.append(game(2))
    assert (kept(tmp_path), restart(tmp_path).last_game()) == ([game(1), game(2)], game(1))


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    keep(tmp_path, game())
    run_sql(tmp_path / "spuddle.db", "PRAGMA user_version = 4")
    before = (tmp_path / "spuddle.db").read_bytes()
    with pytest.raises(TooNew, match="format 4 needs a newer Spuddle"):
        Store(tmp_path)
    with pytest.raises(TooNew):
        codec.decode([StoredEvent(3, "rolled", "{}")])
    assert (tmp_path / "spuddle.db").read_bytes() == before


def test_with_a_full_disk_events_wait_and_none_is_lost_or_doubled(tmp_path):
    with closing(Store(tmp_path)) as store:
        store._database._db.execute("PRAGMA max_page_count = 1")
        for _ in range(3):
            store.append(game())
        assert "full" in store.fault
        store._database._db.execute("PRAGMA max_page_count = 1000")
        store.append(game(1))
        assert store.fault is None
    assert kept(tmp_path) == [game()] * 3 + [game(1)]


def test_a_log_that_cannot_be_opened_is_tried_again_at_each_event(tmp_path):
    with closing(Store(tmp_path / "unmounted")) as store:
        store.append(game(1)[:1])
        assert "unable to open" in store.fault
        (tmp_path / "unmounted").mkdir()
        store.append(game(1)[1:])
    assert kept(tmp_path / "unmounted") == [game(1)]


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(100) + data[100:],
        lambda data: data[:20480] + bytes(4096) + data[24576:],
        lambda data: data.replace(b"scored", b"scared"),
    ],
    ids=["emptied", "truncated", "header", "a page", "flipped bits"],
)
def test_a_damaged_log_is_rebuilt_from_its_backup_and_kept(tmp_path, harm):
    keep(tmp_path, *[game()] * 12)
    log = tmp_path / "spuddle.db"
    log.write_bytes(damaged := harm(log.read_bytes()))
    assert "12 games and nights were saved" in restart(tmp_path).recovery
    assert kept(tmp_path) == [game()] * 12
    assert (tmp_path / "spuddle.db.damaged-1").read_bytes() == damaged or not damaged
    assert restart(tmp_path).recovery is None


def test_rounds_newer_than_the_backup_are_salvaged(tmp_path):
    keep(tmp_path, game())
    keep(tmp_path, game(3), backed_up=False)
    run_sql(tmp_path / "spuddle.db", "UPDATE events SET body = '{}' WHERE number = 8")
    assert restart(tmp_path).last_game() == game(2)
    assert kept(tmp_path) == [game(), game(2)]


def test_a_damaged_backup_is_made_again(tmp_path):
    keep(tmp_path, game(), game())
    (tmp_path / "spuddle-backup.db").write_bytes(b"noise" * 2000)
    assert "the backup was damaged" in restart(tmp_path).recovery
    (tmp_path / "spuddle.db").unlink()
    restart(tmp_path)
    assert kept(tmp_path) == [game()] * 2


def test_the_backup_follows_a_game_that_was_unfinished_last_time(tmp_path):
    keep(tmp_path, game()[:4])
    keep(tmp_path, game()[4:])
    (tmp_path / "spuddle.db").unlink()
    assert restart(tmp_path).last_game() == game()


def test_a_log_that_lost_the_end_of_its_last_game_gets_it_back(tmp_path):
    keep(tmp_path, game(2))
    shorter = (tmp_path / "spuddle.db").read_bytes()
    keep(tmp_path, game()[len(game(2)) :])
    (tmp_path / "spuddle.db").write_bytes(shorter)
    assert restart(tmp_path).last_game() == game()


@pytest.mark.parametrize("seed", range(20))
def test_no_damage_stops_the_console_from_starting_and_saving(tmp_path, seed):
    keep(tmp_path, *[game()] * 4, game(2))
    luck, log = Random(seed), tmp_path / "spuddle.db"
    data = bytearray(log.read_bytes())
    for _ in range(luck.choice([1, 5, 50])):
        start = luck.randrange(100, len(data))
        data[start : start + 16] = luck.randbytes(16)
    log.write_bytes(data)
    with closing(Store(tmp_path)) as store:
        assert store.last_game() == game(2)
        store.check_and_back_up()
        store.append(game()[len(game(2)) :])
        assert store.fault is None
    assert restart(tmp_path).last_game() == game()


def test_a_backup_that_fails_does_not_stop_the_log_from_saving(tmp_path):
    (tmp_path / "spuddle-backup.db").mkdir()
    store = restart(tmp_path)
    assert (store.fault, "backup is behind" in store.backup_fault) == (None, True)


STREAK = [won_by(0, "Ada", Strength.EASY, daily=f"2027-01-0{day}") for day in (4, 5, 6)]
LOG, BACKUP = "spuddle.db", "spuddle-backup.db"


def spoil(path, number, stream=2):
    run_sql(
        path, f"UPDATE events SET body = body || ' ' WHERE stream = {stream} AND number = {number}"
    )


@pytest.mark.parametrize(
    "rows", [{LOG: 3}, {BACKUP: 3}, {LOG: 3, BACKUP: 5}, {LOG: 1, BACKUP: 19}], ids=str
)
def test_spoilt_rows_of_an_old_game_are_repaired_from_the_other_file(tmp_path, rows):
    keep(tmp_path, *STREAK)
    for name, number in rows.items():
        spoil(tmp_path / name, number)
    store = restart(tmp_path)
    assert ("damaged" in store.recovery, store.loss, store.backup_fault) == (True, None, None)
    assert shown(tmp_path)["household"][0] == 3
    for name in (LOG, BACKUP):  # Each is now whole by itself.
        (alone := tmp_path / f"only-{name}").mkdir()
        (alone / LOG).write_bytes((tmp_path / name).read_bytes())
        assert kept(alone) == STREAK


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM events WHERE stream = 2 AND number = 19",
        "DELETE FROM streams WHERE id = 2",
        "UPDATE events SET number = 99 WHERE stream = 2 AND number = 7",
        "UPDATE streams SET rank = 9 WHERE id = 2",
        "UPDATE streams SET brief = replace(brief, 'true', 'false')",
    ],
)
@pytest.mark.parametrize("name", [LOG, BACKUP])
def test_other_harm_to_either_file_loses_nothing(tmp_path, name, harm):
    keep(tmp_path, *STREAK)
    run_sql(tmp_path / name, harm)
    assert (restart(tmp_path).loss, shown(tmp_path)["household"][0]) == (None, 3)
    (tmp_path / LOG).unlink()
    assert kept(tmp_path) == STREAK


def test_what_is_spoilt_in_both_files_is_reported_and_never_blocks_an_export(tmp_path):
    keep(tmp_path, *STREAK)
    for name in (LOG, BACKUP):
        spoil(tmp_path / name, 8)
    assert archive.export(tmp_path, tmp_path / "all.zip").lost == 1
    restore(tmp_path / "other", tmp_path / "all.zip")
    assert kept(tmp_path / "other") == [STREAK[0], STREAK[1][:7], STREAK[2]]
    store = restart(tmp_path)
    assert ("1 lost" in store.loss, store.backup_fault) == (True, None)


def test_a_console_that_is_left_on_checks_again_each_day(tmp_path, monkeypatch):
    keep(tmp_path, *STREAK)
    with closing(Store(tmp_path)) as store:
        store.check_and_back_up()
        spoil(tmp_path / BACKUP, 3)
        monkeypatch.setattr("spuddle.store.log.CHECK_SECONDS", -1)
        store.check_and_back_up()
        assert "the backup was damaged" in store.recovery
